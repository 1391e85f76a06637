"""/api/worksheet: short ladders in one request. With its seed, an order gives the same again."""

from __future__ import annotations

from typing import Any, NamedTuple

from wordladder.errors import BadRequest
from wordladder.phrasing import printable, quoted, some_of
from wordladder.puzzles.options import Options
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.seeds import new_seed
from wordladder.puzzles.variety import SHEET_SIZE
from wordladder.web.controls import worded
from wordladder.web.fields import Fields, option_names
from wordladder.web.limits import PASTED_WORDS, TITLE
from wordladder.web.sheets.controls import CONTROLS
from wordladder.web.sheets.kind import pasted_list
from wordladder.words.wordlist import WordList
from wordladder.worksheets import wording
from wordladder.worksheets.blanks import sheet_puzzles
from wordladder.worksheets.exercise import class_exercises
from wordladder.worksheets.layouts import CLASS

FIELDS = (*option_names("worksheet"), "title", "clues", "paper")


class Order(NamedTuple):
    options: dict[str, Any]  # of the puzzles
    seed: str
    title: str
    clues: bool
    paper: str


def read_order(fields: Fields) -> Order:
    return Order(
        fields.options("worksheet"),
        seed=printable(fields.text("seed", 40) or new_seed()),
        title=(fields.text("title", TITLE) or "").strip() or wording.TITLE,
        clues=fields.switch("clues", default=True),
        paper=fields.choice("paper", ("a4", "letter")) or "a4",
    )


def preview(words: WordList, order: Order) -> dict[str, Any]:
    notes: list[str] = []
    puzzles = _puzzles(words, order, notes)
    _printed(puzzles, order, notes)  # for its notes, and so that a sheet that previews also prints
    return {
        "title": printable(order.title),
        "seed": order.seed,
        "puzzles": [
            {
                "id": one.puzzle.id,
                "title": one.puzzle.title,
                "difficulty": one.puzzle.difficulty,
                "solution": one.puzzle.solution,
                "clues": [rung.clue or rung.hint or None for rung in one.rungs],
            }
            for one in class_exercises(puzzles, with_clues=order.clues)
        ],
        "notes": [worded(note, CONTROLS) for note in notes],
    }


def pdf(words: WordList, order: Order) -> bytes:
    return _printed(_puzzles(words, order, []), order, [])


def _printed(puzzles: list[Puzzle], order: Order, notes: list[str]) -> bytes:
    from wordladder.worksheets.pdf import worksheet_pdf  # Only workers need ReportLab.

    return worksheet_pdf(
        puzzles,
        title=order.title,
        seed=order.seed,
        paper=order.paper,
        with_clues=order.clues,
        on_note=notes.append,
    )


def _puzzles(words: WordList, order: Order, notes: list[str]) -> list[Puzzle]:
    theme = _theme(order.options.get("theme", ""), words, notes)
    options = {
        "number": None if theme else SHEET_SIZE,
        **order.options,
        "seed": order.seed,
        "theme": theme,
    }
    return sheet_puzzles(
        Options(words, tier=CLASS.tier, unique=not order.clues, on_note=notes.append, **options)
    )


def _theme(text: str, words: WordList, notes: list[str]) -> WordList | None:
    if not text.strip():
        return None
    theme = pasted_list(text, words, PASTED_WORDS)
    if theme.left_out:
        others = some_of(list(map(quoted, theme.left_out)))
        notes.append(f"Could not use {others}: a ladder's words have only letters.")
        if not theme:
            raise BadRequest(notes[-1])
    return theme
