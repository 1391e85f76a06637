"""`moves`: each legal move from a word, and its cost."""

from types import SimpleNamespace

from wordladder.cli import output
from wordladder.cli.inputs import graph_of, one_word


def run(options: SimpleNamespace) -> None:
    typed = one_word(options, "moves")
    graph = graph_of(options)
    word = graph.words.normalize(typed)
    moves = graph.neighbors(word, any_ends=options.any_ends)
    if options.json:
        listed = [{"word": other, "cost": cost} for other, cost in moves.items()]
        output.show_json({"word": word, "moves": listed})
    elif moves:
        output.show("\n".join(f"{other} ({cost})" for other, cost in moves.items()))
    else:
        output.show(f"No word is one move from {word}.")
