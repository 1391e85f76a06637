"""A puzzle as a pupil sees it: the boxes of each rung, and what stands beside them."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.puzzles.puzzle import Puzzle
from wordladder.worksheets import wording
from wordladder.worksheets.clues import sheet_clues

_MARK_HOLDER = "◌"


class Rung(NamedTuple):
    word: str
    boxes: list[str]
    given: bool  # an end, whose letters are printed
    clue: str = ""
    hint: str = ""  # only where the clue is missing


class Exercise(NamedTuple):
    number: int
    puzzle: Puzzle
    rungs: list[Rung]

    @property
    def heading(self) -> str:
        return wording.heading(self.number, self.puzzle)


def exercise(
    number: int, puzzle: Puzzle, clues: Sequence[str | None] | None, *, with_clues: bool
) -> Exercise:
    """`clues` are a teacher's, one for each word of the solution."""
    usual = sheet_clues(puzzle)
    chosen = usual if clues is None else clues
    if len(chosen) != len(usual):
        raise BadRequest(f"Ladder {number} has {len(usual)} words; give a clue or None for each.")
    boxes = _boxes(puzzle)
    rungs = []
    for at, word in enumerate(puzzle.solution):
        given = at in (0, puzzle.steps)
        clue = (chosen[at] or "").strip()
        # An end needs no clue, but one that a teacher took the trouble to write is printed.
        if not with_clues or (given and chosen[at] == usual[at]):
            clue = ""
        needs_hint = with_clues and not clue and not given
        hint = wording.hint(puzzle.rules, boxes[at - 1], boxes[at]) if needs_hint else ""
        rungs.append(Rung(word, boxes[at], given, clue, hint))
    return Exercise(number, puzzle, rungs)


def letters_of(text: str) -> list[str]:
    """Each letter together with its combining marks."""
    letters: list[str] = []
    for character in text:
        if letters and _is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _boxes(puzzle: Puzzle) -> list[list[str]]:
    """A mark shares its letter's box, unless the ladder trades marks for letters."""
    words = puzzle.solution
    marks = {tuple(at for at, c in enumerate(word) if _is_mark(c)) for word in words}
    if len(marks) == 1:
        return [letters_of(word) for word in words]
    return [list(word) for word in words]


def printed_letter(box: str) -> str:
    return _MARK_HOLDER + box if _is_mark(box[0]) else box


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"
