"""`define`: a word's meaning, clue and tier."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import GRAPH, Command
from wordladder.cli.inputs import graph_of, one_word
from wordladder.phrasing import printable
from wordladder.words.meanings import clue, definition
from wordladder.words.spelling import known_word


def run(args: Namespace) -> None:
    typed = one_word(args, "define")
    words = graph_of(args).words
    word = known_word(typed, words)
    tier, meaning, hint = words.tier_of(word), definition(word, words), clue(word, words)
    if args.json:
        output.show_json({"word": word, "tier": tier, "definition": meaning, "clue": hint})
        return
    heading = f"{word} ({tier})" if words.has_tiers else word
    output.show(f"{heading}: {printable(meaning or 'no definition is known.')}")
    if hint and hint != meaning:
        output.show(f"Clue: {printable(hint)}")


COMMAND = Command(
    run=run,
    summary="Show a word's meaning, clue and tier",
    operands="WORD",
    flags=GRAPH,
    examples=("define cord",),
)
