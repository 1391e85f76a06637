"""Every command: what it is for, what it takes, and examples for its help."""

from __future__ import annotations

from wordladder.cli.flags import PUZZLES, WORD_LIST


class Command:
    def __init__(
        self,
        summary: str,
        *,
        operands: str = "",
        flags: tuple[str, ...],
        examples: tuple[str, ...],
        interactive: bool = False,
    ) -> None:
        self.summary = summary
        self.operands = operands
        self.flags = flags
        self.examples = examples
        self.interactive = interactive


_GRAPH = ("--rules", "--tier", "--json", *WORD_LIST)

COMMANDS = {
    "solve": Command(
        "Find a cheapest ladder between two words",
        operands="START GOAL",
        flags=(
            *("--count", "--all", "--limit", "--dot", "--pairs"),
            *("--via", "--avoid", "--any-ends", *_GRAPH),
        ),
        examples=(
            "solve cold warm",
            "solve cold warm --all --limit 5",
            "solve earth water --rules weighted --count",
            "solve cat horse --rules one=1,resize=1 --tier easy",
            "solve --pairs pairs.txt --words mine.txt --json",
        ),
    ),
    "moves": Command(
        "List the legal moves from a word",
        operands="WORD",
        flags=("--any-ends", *_GRAPH),
        examples=("moves cold", "moves stop --rules anagram=1"),
    ),
    "check": Command(
        "Tell whether a ladder is legal, and how near the best",
        operands="WORD...",
        flags=("--any-ends", *_GRAPH),
        examples=("check cold cord card ward warm",),
    ),
    "stats": Command(
        "Measure the graph: components, and the longest ladder",
        flags=("--length", *_GRAPH),
        examples=("stats --length 4", "stats --words mine.txt --rules weighted --json"),
    ),
    "words": Command(
        "Print a word list as it was read",
        flags=("--length", "--spelling", *_GRAPH),
        examples=("words --length 3 --tier easy", "words --words mine.csv --column 2"),
    ),
    "define": Command(
        "Show a word's meaning, clue and tier",
        operands="WORD",
        flags=_GRAPH,
        examples=("define cord",),
    ),
    "generate": Command(
        "Make puzzles",
        flags=(*PUZZLES, "--json", *WORD_LIST),
        examples=(
            "generate --number 5 --difficulty medium",
            "generate --number 30 --tier easy --unique --seed 3b --json",
            "generate --daily",
        ),
    ),
    "worksheet": Command(
        "Print puzzles and their key as a PDF",
        flags=(
            *("--out", "--title", "--no-clues", "--from", "--paper", "--font"),
            *(*PUZZLES, "--json", *WORD_LIST),
        ),
        examples=(
            "worksheet --out ladders.pdf --number 30",
            'worksheet --out week3.pdf --theme spellings.txt --title "Week 3" --paper letter',
        ),
    ),
    "play": Command(
        "Play in the terminal",
        flags=(*PUZZLES, "--plain", *WORD_LIST),
        examples=("play", "play --daily", "play --length 5 --difficulty hard"),
        interactive=True,
    ),
    "history": Command(
        "Show past games, streaks and scores",
        flags=("--json", "--plain"),
        examples=("history",),
        interactive=True,
    ),
    "serve": Command(
        "Play, solve and print worksheets in a browser",
        flags=("--host", "--port", *WORD_LIST),
        examples=("serve", "serve --host 0.0.0.0"),
        interactive=True,
    ),
}
