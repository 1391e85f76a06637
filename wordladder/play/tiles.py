"""What a front end marks on the letters of each word."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wordladder.puzzles.puzzle import Puzzle


class Rung(NamedTuple):
    word: str
    cost: int  # of the move that made it; 0 for an end
    changed: tuple[int, ...]  # positions that the move changed
    matching: tuple[int, ...]  # positions that agree with the end aimed at
    rare: bool  # outside the puzzle's tier


def rungs(puzzle: Puzzle, words: Sequence[str]) -> list[Rung]:
    """Mark a whole ladder, or a half that begins at either end."""
    aim = puzzle.goal if words[0] == puzzle.start else puzzle.start
    return [
        Rung(
            word,
            cost=puzzle.rules.cost(before, word) or 0,
            changed=_changed(before, word),
            matching=tuple(n for n, letter in enumerate(word) if aim[n : n + 1] == letter),
            rare=is_rare(puzzle, word),
        )
        for before, word in zip([words[0], *words], words, strict=False)
    ]


def is_rare(puzzle: Puzzle, word: str) -> bool:
    return word not in (puzzle.start, puzzle.goal) and word not in puzzle.words.within(puzzle.tier)


def _changed(before: str, word: str) -> tuple[int, ...]:
    differing = tuple(n for n, letter in enumerate(word) if before[n : n + 1] != letter)
    if len(word) == len(before):
        return differing
    return differing[:1] if len(word) > len(before) else ()
