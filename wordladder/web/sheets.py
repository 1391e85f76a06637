"""A worksheet's preview and its PDF. The same order, with its seed, gives both the same puzzles."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from wordladder.errors import BadRequest
from wordladder.phrasing import listed, printable, quoted
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.options import Options
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.variety import SHEET_SIZE
from wordladder.web.controls import Control, worded
from wordladder.web.fields import Fields, option_names
from wordladder.web.limits import PASTED_WORDS, TITLE, TooLarge
from wordladder.web.routes import WorkerRoute
from wordladder.words.text import could_be_word
from wordladder.words.wordlist import WordList
from wordladder.worksheets.blanks import sheet_puzzles
from wordladder.worksheets.exercise import class_exercises

_LETTERED = re.compile(r"^[ \t]*\(?[a-zA-Z][.)][ \t]", re.MULTILINE)  # "a) because"
_BETWEEN = re.compile(r"[\s\d,;:/|.、，]+")
_DECORATION = "-–—*•◦▪●·‣()[]\"'“”‘’!?#>\u200b\ufeff\uf0b7"


_CONTROLS = {
    "theme": Control("Spelling list", clearing="empty “{}”"),
    "number": Control("Puzzles", clearing="empty “{}”"),
    "length": Control("Length"),
    "difficulty": Control("Difficulty"),
    "spelling": Control("Spelling", clearing="set “{}” to “Either”"),
    "seed": Control("Set code", clearing="empty “{}”"),
    "unique": Control("A clue for each rung", {}, "tick “{}”"),
}
_FIELDS = (*option_names("worksheet"), "title", "clues", "paper")


class Order(NamedTuple):
    options: dict[str, Any]  # of the puzzles, but for the next two
    seed: str
    theme: list[str]
    title: str
    clues: bool
    paper: str


def _order(fields: Fields) -> Order:
    options = fields.options("worksheet")
    return Order(
        options,
        seed=printable(fields.text("seed", 40) or new_seed()),
        theme=pasted_entries(options.get("theme", "")),
        title=printable(fields.text("title", TITLE) or "").strip() or "Word ladders",
        clues=fields.switch("clues", default=True),
        paper=fields.choice("paper", ("a4", "letter")) or "a4",
    )


def pasted_entries(text: str) -> list[str]:
    """The entries of a spelling list, without its numbers, bullets and commas."""
    pieces = (piece.strip(_DECORATION) for piece in _BETWEEN.split(_LETTERED.sub("", text)))
    entries = list(dict.fromkeys(filter(None, pieces)))
    if len(entries) > PASTED_WORDS:
        raise TooLarge(f"The spelling list has {len(entries)} words; paste at most {PASTED_WORDS}.")
    if text.strip() and not any(map(could_be_word, entries)):
        raise BadRequest("The spelling list has no words; paste some, or leave it empty.")
    return entries


def preview(words: WordList, order: Order) -> dict[str, Any]:
    notes: list[str] = []
    puzzles = _puzzles(words, order, notes)
    _printed(puzzles, order, notes)  # for its notes, and so that a sheet that previews also prints
    return {
        "title": order.title,
        "seed": order.seed,
        "puzzles": [_previewed(puzzle, order) for puzzle in puzzles],
        "notes": [worded(note, _CONTROLS) for note in notes],
    }


def pdf(words: WordList, order: Order) -> bytes:
    return _printed(_puzzles(words, order, []), order, [])


def _previewed(puzzle: Puzzle, order: Order) -> dict[str, Any]:
    rungs = class_exercises([puzzle], with_clues=order.clues)[0].rungs
    return {
        "id": puzzle.id,
        "difficulty": puzzle.difficulty,
        "solution": puzzle.solution,
        "clues": [rung.clue or rung.hint or None for rung in rungs],
    }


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
    if others := [quoted(entry) for entry in order.theme if not could_be_word(entry)]:
        notes.append(f"Could not use {listed(others)}: a ladder's words have only letters.")
    options = {
        "number": None if order.theme else SHEET_SIZE,
        **order.options,
        "seed": order.seed,
        "theme": list(filter(could_be_word, order.theme)) or None,
    }
    return sheet_puzzles(
        Options(words, tier="easy", unique=not order.clues, on_note=notes.append, **options)
    )


ROUTES = {
    "worksheet": WorkerRoute(_FIELDS, _order, preview, _CONTROLS),
    "worksheet.pdf": WorkerRoute(_FIELDS, _order, pdf, _CONTROLS),
}
