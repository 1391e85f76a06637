"""Hunspell's .dic format: the number of stems, then rows such as "card/SM"."""

from __future__ import annotations

from wordladder.messages import Note
from wordladder.words.collector import Collector

STEMS_NOTE = Note(
    "Read only the stems of a Hunspell dictionary, not their inflections (see --list-format).",
    kind="stems",
    option="list_format",
)


def is_hunspell(lines: list[str], path: str) -> bool:
    parts = [line.split()[0].partition("/") for line in lines]
    flags = [flags for stem, _, flags in parts if stem and flags]
    if lines and lines[0].strip().isdecimal():
        return bool(flags) or ".dic" in path.lower()[-8:]
    # With no count on top, "card/cold" is more likely two words.
    return sum(not (text.islower() or "/" in text) for text in flags) * 2 > len(lines)


def read_hunspell(text: str, collector: Collector) -> None:
    # A row that begins with white space, # or / is a comment.
    rows = [row for row in text.split("\n") if row and row[0] not in " \t#/"]
    stems = [row.partition("/")[0] for row in rows]
    stems = [stem if stem.isalpha() else _without_fields(stem) for stem in stems]
    collector.add([stem for stem in stems if not stem.isdecimal()])


def _without_fields(stem: str) -> str:
    """Drop what follows a tab, and fields such as "po:noun"."""
    parts = stem.partition("\t")[0].partition(" #")[0].split()
    return " ".join(part for part in parts if part[2:3] != ":")
