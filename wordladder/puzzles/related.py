"""Pairs of ends that are related in meaning, and their titles, from `related.tsv`."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from wordladder.words.meanings import looks_english
from wordladder.words.wordlist import WordList

TABLE = Path(__file__).with_name("related.tsv")
CLOSEST = Path(__file__).with_name("closest.txt")


@cache
def related_pairs() -> dict[tuple[str, str], str]:
    """Each start and goal, in the direction in which it is set, and its title."""
    lines = TABLE.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line.strip() and not line.startswith("#"))
    return {(start, goal): title for start, goal, _, title, *_ in rows}


@cache
def closest_pairs() -> frozenset[tuple[str, str]]:
    """Those whose link is plainest, by word vectors: see `tools/build_closest.py`."""
    rows = (line.split() for line in CLOSEST.read_text(encoding="utf-8").splitlines()[1:])
    return frozenset((start, goal) for start, goal in rows)


def pairs_for(words: WordList) -> dict[tuple[str, str], str]:
    """The table, if the list is English. In French, pain and main are no such pair."""
    return related_pairs() if words.has_spellings or looks_english(words) else {}


def title_of(start: str, goal: str, words: WordList) -> str | None:
    """None for unrelated ends. A pair played backwards loses its joke, and gets a plain title."""
    pairs = pairs_for(words)
    if (goal, start) in pairs:
        return f"Turn {start.upper()} into {goal.upper()}"
    return pairs.get((start, goal))
