"""`worksheet_pdf`: the pupils' pages, and then the key."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from threading import Lock

from reportlab.pdfgen.canvas import Canvas

from wordladder.errors import BadRequest
from wordladder.puzzles.puzzle import Puzzle
from wordladder.worksheets import fairness, wording
from wordladder.worksheets.exercise import exercise
from wordladder.worksheets.frame import Frame
from wordladder.worksheets.key_pages import KeyPage, key_pages
from wordladder.worksheets.pen import Pen
from wordladder.worksheets.pupil_pages import PupilPage, pupil_pages
from wordladder.worksheets.typeface import Typeface

# ReportLab's fonts are shared by the whole process, and a server makes sheets in threads.
_ONE_AT_A_TIME = Lock()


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
    with _ONE_AT_A_TIME:
        face = Typeface(font)
        frame = Frame(face, paper, title, seed)
        sections = (
            pupil_pages(exercises, face, frame),
            key_pages(exercises, set(open_ended), command, face, frame),
        )
        data = _drawn(sections, face, frame, title)
    if on_note:
        for note in fairness.notes(exercises, open_ended, title, seed):
            on_note(note)
    return data


def _drawn(
    sections: Sequence[Sequence[PupilPage | KeyPage]], face: Typeface, frame: Frame, title: str
) -> bytes:
    file = io.BytesIO()
    # Naming the first font keeps out Helvetica, which would not be embedded.
    first_font, _ = face.runs(" ")[0]
    canvas = Canvas(file, frame.size, invariant=True, initialFontName=first_font)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("wordladder")
    pen = Pen(canvas, face, frame.size[1])
    for pages in sections:
        for number, page in enumerate(pages, 1):
            frame.draw(pen, f"{number}/{len(pages)}")
            page.draw(pen, frame)
            canvas.showPage()
    canvas.save()
    return file.getvalue()
