"""Every flag: its name, what it takes, and its line of help.

They are plain data, so that a command without flags need not wait for argparse to be imported.
"""

from __future__ import annotations

SWITCH, NUMBER, TEXT, REPEATED = "switch", "number", "text", "repeated"

# flag: (kind, placeholder, help)
FLAGS = {
    "--json": (SWITCH, "", "print JSON for programs"),
    "--words": (TEXT, "FILE", "use this word list instead of the built-in one"),
    "--skip-names": (SWITCH, "", "leave out Capitalised entries"),
    "--encoding": (TEXT, "NAME", "the list's encoding, such as utf-8 or cp1252"),
    "--list-format": (TEXT, "NAME", "lines, words, table, json, graphbase or hunspell"),
    "--column": (TEXT, "NAME_OR_NUMBER", "the column that holds the words, counted from 1"),
    "--language": (TEXT, "CODE", "tr for Turkish case"),
    "--rules": (
        TEXT,
        "RULES",
        "classic (the default), weighted, alphabetic, or moves with costs, such as "
        "one=1,two=5,resize=1,anagram=2",
    ),
    "--tier": (TEXT, "TIER", "accepted, common or easy: the words that may stand between the ends"),
    "--via": (REPEATED, "WORD", "pass through this word; repeat for several, in order"),
    "--avoid": (REPEATED, "WORD", "keep away from this word; repeat for several"),
    "--any-ends": (SWITCH, "", "the ends need not be in the list"),
    "--count": (SWITCH, "", "also count the cheapest ladders"),
    "--all": (SWITCH, "", "list every cheapest ladder"),
    "--limit": (NUMBER, "N", "list at most N of them"),
    "--dot": (SWITCH, "", "print all cheapest ladders as a Graphviz graph"),
    "--pairs": (TEXT, "FILE", "answer one pair a line of FILE; - is standard input"),
    "--length": (NUMBER, "N", "words of N letters"),
    "--number": (NUMBER, "N", "how many puzzles"),
    "--steps": (NUMBER, "N", "solutions of N moves"),
    "--difficulty": (TEXT, "LEVEL", "easy, medium or hard"),
    "--unique": (SWITCH, "", "the solution is the only cheapest ladder among all accepted words"),
    "--seed": (TEXT, "TEXT", "the same seed gives the same puzzles"),
    "--start": (TEXT, "WORD", "start from this word"),
    "--goal": (TEXT, "WORD", "end at this word"),
    "--theme": (TEXT, "FILE", "take an end of each puzzle from these words, such as spellings"),
    "--spelling": (TEXT, "us|uk", "keep to American or British words"),
    "--ladder": (TEXT, "WORD,WORD,...", "make a puzzle of your own ladder"),
    "--daily": (SWITCH, "", "today's puzzle"),
    "--date": (TEXT, "YYYY-MM-DD", "that day's puzzle"),
    "--puzzle": (TEXT, "ID", "the puzzle with this id"),
    "--out": (TEXT, "FILE.pdf", "where to write the worksheet"),
    "--title": (TEXT, "TEXT", "the title of each page"),
    "--no-clues": (SWITCH, "", "leave out the clues; implies --unique"),
    "--from": (TEXT, "FILE", "check and print these lines of generate --json, edited or not"),
    "--paper": (TEXT, "a4|letter", "the size of the paper (default: a4)"),
    "--font": (TEXT, "FILE", "a TrueType font, for scripts that the default one lacks"),
    "--plain": (SWITCH, "", "plain lines with no colour or tiles, as for a screen reader"),
    "--host": (TEXT, "HOST", "the address to listen on; 0.0.0.0 lets a class connect"),
    "--port": (NUMBER, "N", "the port to listen on (default: 8765)"),
}

READING = ("--skip-names", "--encoding", "--list-format", "--column", "--language")
WORD_LIST = ("--words", *READING)
# What decides a new puzzle, and so has no place beside --daily, --date or --puzzle.
SHAPING = (
    *("--rules", "--length", "--steps", "--difficulty", "--seed"),
    *("--start", "--goal", "--theme", "--spelling", "--ladder"),
)
PUZZLES = ("--number", "--tier", *SHAPING, "--unique", "--daily", "--date", "--puzzle")


def name_of(flag: str) -> str:
    """The attribute of the parsed options that holds a flag's value."""
    return "from_file" if flag == "--from" else flag[2:].replace("-", "_")


def default_of(flag: str) -> bool | list[str] | None:
    kind = FLAGS[flag][0]
    return False if kind == SWITCH else [] if kind == REPEATED else None
