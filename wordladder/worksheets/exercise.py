"""A puzzle as its solver sees it: a heading, each rung's boxes, and what stands beside them."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.related import title_of
from wordladder.words.text import words_in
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
    title: str  # as it prints: the puzzle's, or else its ends
    day: str = ""  # for the press: a daily's date
    links: str = ""  # and how many words are to be found

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}"


def class_exercises(
    puzzles: Sequence[Puzzle],
    clues: Sequence[Sequence[str | None]] | None = None,
    *,
    with_clues: bool = True,
) -> list[Exercise]:
    """`clues` are a teacher's, one for each word of each solution."""
    answers = {word for puzzle in puzzles for word in puzzle.solution[1:-1]}
    exercises = []
    for at, puzzle in enumerate(puzzles):
        title = _title(puzzle, answers) or f"{puzzle.start} → {puzzle.goal}"
        rungs = _rungs(at + 1, puzzle, clues[at] if clues else None, with_clues)
        exercises.append(Exercise(at + 1, puzzle, rungs, title + wording.price(puzzle)))
    return exercises


def press_exercises(puzzles: Sequence[Puzzle], first_date: date | None) -> list[Exercise]:
    """Each may be printed on its own, so its title need keep only its own answers secret."""
    exercises = []
    for at, puzzle in enumerate(puzzles):
        language = puzzle.words.language
        rungs = [
            Rung(
                wording.capitals(rung.word, language),
                [wording.capitals(box, language) for box in rung.boxes],
                rung.given,
            )
            for rung in _rungs(at + 1, puzzle, None, with_clues=False)
        ]
        title = _title(puzzle, set(puzzle.solution[1:-1])) or f"{rungs[0].word} to {rungs[-1].word}"
        day = wording.long_date(first_date + timedelta(at)) if first_date else ""
        links = wording.links(puzzle.steps) + wording.price(puzzle)
        exercises.append(Exercise(at + 1, puzzle, rungs, title, day, links))
    return exercises


def _title(puzzle: Puzzle, answers: set[str]) -> str | None:
    """None if a built-in title holds an answer. A setter's own is printed as typed."""
    is_builtin = puzzle.title == title_of(puzzle.start, puzzle.goal, puzzle.words)
    # An end is printed in any case.
    said = set(words_in(puzzle.title or "")) - {puzzle.start, puzzle.goal}
    return None if is_builtin and said & answers else puzzle.title


def _rungs(
    number: int, puzzle: Puzzle, clues: Sequence[str | None] | None, with_clues: bool
) -> list[Rung]:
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
    return rungs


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
