"""`moves`: each legal move from a word, and its cost."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import ANY_ENDS, GRAPH, Command
from wordladder.cli.inputs import graph_of, one_word


def run(args: Namespace) -> None:
    typed = one_word(args, "moves")
    graph = graph_of(args)
    word = graph.words.normalize(typed)
    moves = graph.neighbors(word, any_ends=args.any_ends)
    if args.json:
        listed = [{"word": other, "cost": cost} for other, cost in moves.items()]
        output.show_json({"word": word, "moves": listed})
    elif moves:
        output.show("\n".join(f"{other} ({cost})" for other, cost in moves.items()))
    else:
        output.show(f"No word is one move from {word}.")


COMMAND = Command(
    run=run,
    summary="List the legal moves from a word",
    operands="WORD",
    flags=(ANY_ENDS, *GRAPH),
    examples=("moves cold", "moves stop --rules anagram=1"),
)
