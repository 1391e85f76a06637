"""Two dictionary formats with rules of their own: Knuth's GraphBase and Hunspell."""

from __future__ import annotations

import re

from wordladder.words.collector import Collector
from wordladder.words.notes import Note

_GRAPHBASE_ROW = re.compile(r"^([^\W\d_]+)([*+ ]?)([\d,]{0,80}) *$", re.MULTILINE)
_HUNSPELL_STEM = re.compile(r"^[^\s#/][^\t/\n]*?(?=/|\t| +\w\w:| *$)", re.MULTILINE)
# Knuth's own judgement of a word (common, advanced, unusual) comes before its counts.
_GRAPHBASE_CLASSES = {"*": 2 * 10**12, "+": 10**12}


def is_graphbase(lines: list[str]) -> bool:
    comments = [line for line in lines if line.startswith("*")]
    rows = [_GRAPHBASE_ROW.fullmatch(line) for line in lines if not line.startswith("*")]
    found = [row for row in rows if row]
    if not found or len(found) * 10 < len(rows) * 9:
        return False
    if any(row[2] in _GRAPHBASE_CLASSES for row in found):
        return True
    # Otherwise the stars may be bullets, and the other rows their title.
    bullets = len(comments) > len(found) and all(len(line.split()) <= 2 for line in comments)
    return bool(comments) and not bullets and all(len(row[1]) == 5 for row in found)


def read_graphbase(text: str, collector: Collector) -> None:
    rows = _GRAPHBASE_ROW.findall(text)
    collector.add([word for word, _, _ in rows])
    for word, mark, counts in rows:
        count = sum(map(int, filter(None, counts.split(","))))
        collector.describe(word, count=count, familiarity=_GRAPHBASE_CLASSES.get(mark, 0) + count)
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("*")]
    if len(lines) > len(rows):
        collector.tally("not-a-word", [row for row in lines if not _GRAPHBASE_ROW.fullmatch(row)])


def is_hunspell(lines: list[str], path: str) -> bool:
    flagged = sum(bool(re.match(r"[^\s/]+/[^\sa-z/]", line)) for line in lines)
    if lines and lines[0].strip().isdecimal():
        return flagged > 0 or ".dic" in path.lower()[-8:]
    return flagged * 2 > len(lines)


def read_hunspell(text: str, collector: Collector) -> None:
    collector.add([stem for stem in _HUNSPELL_STEM.findall(text) if not stem.isdecimal()])


HUNSPELL_NOTE = Note(
    "Read only the stems of a Hunspell dictionary, not their inflections (see --list-format).",
    kind="stems",
    flag="--list-format",
)
