"""`check`: whether a ladder is legal, and how near the best."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import ANY_ENDS, GRAPH, Command
from wordladder.cli.inputs import graph_of
from wordladder.errors import BadRequest
from wordladder.graph.wordgraph import WordGraph
from wordladder.phrasing import counted
from wordladder.words.text import split_words


def run(args: Namespace) -> None:
    words = split_words(" ".join(args.operands))
    if not words:
        raise BadRequest("Give a ladder, as in: wordladder check cold cord card")
    graph = graph_of(args)
    ladder = graph.check(words, any_ends=args.any_ends)
    every_word = WordGraph(graph.words, rules=graph.rules)
    best = every_word.solve(ladder.start, ladder.goal, any_ends=args.any_ends)
    if args.json:
        output.show_json({"valid": True, "cost": ladder.cost, "best": best.cost})
        return
    legal = f"Legal: {counted(ladder.steps, 'step')}, cost {ladder.cost}."
    if ladder.cost == best.cost:
        output.show(f"{legal} No ladder is cheaper.")
    else:
        output.show(f"{legal} The best costs {best.cost}, which is {ladder.cost - best.cost} less.")


COMMAND = Command(
    run=run,
    summary="Tell whether a ladder is legal, and how near the best",
    operands="WORD...",
    flags=(ANY_ENDS, *GRAPH),
    examples=("check cold cord card ward warm",),
)
