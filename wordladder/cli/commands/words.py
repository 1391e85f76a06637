"""`words`: the words as they were read, sorted."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import GRAPH, Command, Flag
from wordladder.cli.inputs import graph_of, positive
from wordladder.cli.puzzle_flags import OPTIONS


def run(args: Namespace) -> None:
    length = positive(args, "length")
    graph = graph_of(args)
    kept = graph.words.within(graph.tier, spelling=args.spelling)
    words = list(kept) if length is None else sorted(kept.of_length(length))
    if args.isolated:
        words = [word for word in graph.isolated(length=length) if word in kept]
    if args.json:
        output.show_json({"words": words})
    elif words:
        output.show("\n".join(words))


COMMAND = Command(
    run=run,
    summary="Print a word list as it was read",
    flags=(
        OPTIONS["length"],
        OPTIONS["spelling"],
        Flag("--isolated", "", "only the words with no move"),
        *GRAPH,
    ),
    examples=(
        "words --length 3 --tier easy",
        "words --isolated --length 5",
        "words --words mine.csv --column 2",
    ),
)
