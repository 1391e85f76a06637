"""`worksheet_pdf`: the pupils' pages, and then the key."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wordladder.errors import BadRequest
from wordladder.puzzles.puzzle import Puzzle
from wordladder.worksheets import fairness, wording
from wordladder.worksheets.document import new_document
from wordladder.worksheets.exercise import exercise
from wordladder.worksheets.frame import Frame
from wordladder.worksheets.key_pages import key_pages
from wordladder.worksheets.pupil_pages import pupil_pages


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
) -> bytes:
    """The PDF of a worksheet. The same arguments give the same bytes.

    `clues` replaces `sheet_clues` for each puzzle, and `font` is the path of a TrueType file.
    The key prints `command` as the way to make the sheet again. `on_note` is told what a teacher
    should know, such as which ladders have other answers.
    """
    if not puzzles:
        raise BadRequest("A worksheet needs at least one puzzle.")
    if clues is not None and len(clues) != len(puzzles):
        raise BadRequest("Give one list of clues for each puzzle.")
    exercises = [
        exercise(at + 1, puzzle, clues[at] if clues else None, with_clues=with_clues)
        for at, puzzle in enumerate(puzzles)
    ]
    open_ended = [one.number for one in exercises if fairness.has_other_answers(one)]
    with new_document(paper, font) as document:
        face = document.face
        frame = Frame(face, paper, title, seed)
        sections = (
            pupil_pages(exercises, face, frame),
            key_pages(exercises, set(open_ended), command, face, frame),
        )
        for pages in sections:
            for number, page in enumerate(pages, 1):
                with document.page(frame, f"{number}/{len(pages)}") as pen:
                    page.draw(pen, frame)
        data = document.finished(title)
    if on_note:
        for note in fairness.notes(exercises, open_ended, title, seed):
            on_note(note)
    return data
