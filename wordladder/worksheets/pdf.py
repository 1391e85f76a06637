"""`worksheet_pdf`: the pages to solve, and then the key."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from unicodedata import normalize

from wordladder.errors import BadRequest
from wordladder.puzzles.puzzle import Puzzle
from wordladder.worksheets import fairness, wording
from wordladder.worksheets.blanks import require_blanks
from wordladder.worksheets.document import new_document
from wordladder.worksheets.exercise import class_exercises, press_exercises
from wordladder.worksheets.frame import Frame
from wordladder.worksheets.key_pages import KeyPage, key_pages
from wordladder.worksheets.layouts import CLASS, layout_named
from wordladder.worksheets.puzzle_pages import PuzzlePage, puzzle_pages
from wordladder.worksheets.typeface import Typeface


def worksheet_pdf(
    puzzles: Sequence[Puzzle],
    *,
    title: str = wording.TITLE,
    seed: str | None = None,
    paper: str = "a4",
    with_clues: bool = True,
    clues: Sequence[Sequence[str | None]] | None = None,
    font: str | None = None,
    command: str = "",
    on_note: Callable[[str], None] | None = None,
    layout: str = "class",
    first_date: date | None = None,
) -> bytes:
    """The PDF of a worksheet. The same arguments give the same bytes.

    `clues` replaces `sheet_clues` for each puzzle, and `font` is the path of a TrueType file.
    The key prints `command` as the way to make the sheet again. `on_note` is told what a teacher
    should know, such as which ladders have other answers. The layout "press" prints no clues,
    and dates the puzzles, a day each, from `first_date`.
    """
    style = layout_named(layout)
    if not puzzles:
        raise BadRequest("A worksheet needs at least one puzzle.")
    if clues is not None and len(clues) != len(puzzles):
        raise BadRequest("Give one list of clues for each puzzle.")
    require_blanks(puzzles)
    notes: list[str] = []
    with new_document(paper, font) as document:
        face = document.face
        title = _printable_title(title, face, notes)
        puzzles = [
            replace(one, title=_printable_title(one.title, face, notes)) if one.title else one
            for one in puzzles
        ]
        if style is CLASS:
            exercises = class_exercises(puzzles, clues, with_clues=with_clues)
        else:
            exercises = press_exercises(puzzles, first_date)
        open_ended = [one.number for one in exercises if fairness.has_other_answers(one)]
        key_frame = Frame(face, paper, title, seed)
        # A page for the press may be printed as it stands, where a seed means nothing.
        frame = key_frame if style is CLASS else Frame(face, paper, title, None)
        sections: tuple[tuple[Frame, Sequence[PuzzlePage | KeyPage]], ...] = (
            (frame, puzzle_pages(exercises, style, face, frame)),
            (key_frame, key_pages(exercises, set(open_ended), style, command, face, key_frame)),
        )
        for around, pages in sections:
            for number, page in enumerate(pages, 1):
                with document.page(around, f"{number}/{len(pages)}") as pen:
                    page.draw(pen, around)
        data = document.finished(title)
    if on_note:
        if style is CLASS:
            notes += fairness.class_notes(exercises, open_ended, title, seed)
        else:
            notes += fairness.press_notes(exercises)
        for note in dict.fromkeys([*notes, *fairness.script_notes(exercises, title)]):
            on_note(note)
    return data


def _printable_title(title: str, face: Typeface, notes: list[str]) -> str:
    printed = face.without_emoji(title)
    if set("".join(normalize("NFC", title).split())) - set(printed):
        notes.append("A title is printed without its emoji, which the font lacks.")
    return printed
