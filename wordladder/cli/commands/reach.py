"""`reach`: the words at each cost from a word, and the farthest."""

import shutil
import textwrap
from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import ANY_ENDS, GRAPH, Command
from wordladder.cli.inputs import graph_of, one_word
from wordladder.phrasing import counted, some_of


def run(args: Namespace) -> None:
    typed = one_word(args, "reach")
    reach = graph_of(args).reach(typed, any_ends=args.any_ends)
    if args.json:
        return output.show_json(reach.to_dict())
    levels, farthest = reach.levels[1:], reach.farthest
    if not levels:
        return output.show(f"No word is one move from {reach.word}.")
    width = max(40, min(100, shutil.get_terminal_size().columns))
    for level in levels:
        line = f"Cost {level.cost}, {counted(len(level.words), 'word')}: {' '.join(level.words)}"
        output.show(textwrap.fill(line, width, subsequent_indent="  ", break_long_words=False))
    total = counted(sum(len(level.words) for level in levels), "word")
    far = some_of(farthest.words, 10)
    return output.show(f"{reach.word} reaches {total}. Farthest, at cost {farthest.cost}: {far}.")


COMMAND = Command(
    run=run,
    summary="List the words at each cost from a word, and the farthest",
    operands="WORD",
    flags=(ANY_ENDS, *GRAPH),
    examples=("reach cold --tier easy", "reach chaos --rules weighted --json"),
)
