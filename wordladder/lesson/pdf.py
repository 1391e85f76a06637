"""`lesson_pdf`: a page for each ladder, and then the key."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil
from unicodedata import normalize

from wordladder.errors import BadRequest
from wordladder.lesson.ladder import MOST_RUNGS, Lesson
from wordladder.lesson.page import draw_page
from wordladder.worksheets.document import new_document
from wordladder.worksheets.frame import MARGIN, Frame
from wordladder.worksheets.pen import Pen

_ACROSS, _DOWN = 4, 3  # ladders on a page of the key
_KEY = "Answer key"


def page_count(ladders: Sequence[Lesson]) -> int:
    return len(ladders) + ceil(len(ladders) / (_ACROSS * _DOWN))


def lesson_pdf(
    ladders: Sequence[Lesson],
    *,
    title: str | None = None,
    seed: str | None = None,
    paper: str = "a4",
    word_bank: bool = False,
    font: str | None = None,
    on_note: Callable[[str], None] = lambda _: None,
) -> bytes:
    """The same arguments give the same bytes. `title` heads each page, above the ladder's own."""
    if not ladders:
        raise BadRequest("A lesson needs at least one ladder.")
    with new_document(paper, font) as document:
        face = document.face
        heading = face.without_emoji(title or "")
        if set(normalize("NFC", title or "")) - {*heading, " "}:
            on_note("The title is printed without its emoji, which the font lacks.")
        for number, lesson in enumerate(ladders, 1):
            own = face.without_emoji(lesson.title)
            frame = Frame(face, paper, heading or own, seed)
            with document.page(frame, f"Ladder {number} of {len(ladders)}") as pen:
                draw_page(pen, frame, lesson, own if heading not in ("", own) else "", word_bank)
        frame = Frame(face, paper, f"{_KEY}: {heading}" if heading else _KEY, seed)
        starts = range(0, len(ladders), _ACROSS * _DOWN)
        for number, start in enumerate(starts, 1):
            with document.page(frame, f"Key {number} of {len(starts)}") as pen:
                _draw_key(pen, frame, ladders[start : start + _ACROSS * _DOWN], start)
        return document.finished(heading or face.without_emoji(ladders[0].title))


def _draw_key(pen: Pen, frame: Frame, ladders: Sequence[Lesson], before: int) -> None:
    """Each ladder climbs as on its page, so that the two can be laid side by side."""
    width = frame.width / _ACROSS
    height = (frame.bottom - frame.top - 10) / max(2, ceil(len(ladders) / _ACROSS))
    line = min(22, height / (MOST_RUNGS + 3.5))
    for at, lesson in enumerate(ladders):
        x, y = MARGIN + at % _ACROSS * width, frame.top + 10 + at // _ACROSS * height + line
        longest = max(pen.face.width(word, 1) for word in lesson.words)
        size = min(line * 0.72, (width - 38) / longest)
        pen.text(x, y, f"Ladder {before + at + 1}", line * 0.68, bold=True)
        pen.line(x, y + 4, x + width - 14, y + 4, 0.6)
        for number, word in reversed(list(enumerate(lesson.words))):
            y += line
            pen.text(x, y + 2, f"{number}." if number else "→", line * 0.55)
            pen.text(x + 26, y + 2, word, size, bold=number > 0 and lesson.rungs[number - 1].listed)
