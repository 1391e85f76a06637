"""A pupil's page: one ladder that climbs from the bottom, with what to do beside each rung."""

from __future__ import annotations

from wordladder.lesson import wording
from wordladder.lesson.ladder import Lesson, Rung
from wordladder.worksheets.direction import runs_leftward
from wordladder.worksheets.exercise import printed_letter
from wordladder.worksheets.frame import MARGIN, Frame
from wordladder.worksheets.pen import Pen, height_of
from wordladder.worksheets.wording import DATE, NAME

_TEXT_SIZE = 12
_CLUE_SIZES = (14, 13, 12, 11, 10, 9, 8, 7, 6)
_LARGEST_BOX, _SMALL_BOX = 43, 29  # 15 and 10 mm
_TALLEST_ROW = 92
_LADDER_SHARE = 0.62  # of the page's width; more than half only to keep the boxes from shrinking
_INSET = 11  # from a rail to the boxes
_NUMBER_ROOM = 28
_THIN, _BOLD, _RAIL = 0.7, 2.8, 5


def draw_page(pen: Pen, frame: Frame, lesson: Lesson, subtitle: str, word_bank: bool) -> None:
    top = _heading(pen, frame, lesson, subtitle) + 16
    bottom = (_word_bank(pen, frame, lesson) if word_bank else frame.bottom) - 18
    rows, longest = len(lesson.words), max(map(len, lesson.words))
    row = min(_TALLEST_ROW, (bottom - top) / rows)
    half, most = ((frame.width * share - 2 * _INSET) / longest for share in (0.5, _LADDER_SHARE))
    box = min(_LARGEST_BOX, row - 10, max(half, _SMALL_BOX), most)
    bottom -= (bottom - top - rows * row) / 2
    right = frame.right - _RAIL
    left = right - max(longest, 4) * box - 2 * _INSET
    with pen.gray():
        for x in (left, right):
            pen.line(x, bottom - rows * row - 6, x, bottom + 8, _RAIL)
        for at in range(rows + 1):
            pen.line(left, bottom - at * row, right, bottom - at * row, 2)
            if at:
                pen.line(MARGIN, bottom - at * row, left - 8, bottom - at * row, 0.4)
    width = left - MARGIN - _NUMBER_ROOM - 10
    size = next(
        (s for s in _CLUE_SIZES if all(_fits(pen, rung, s, width, row) for rung in lesson.rungs)),
        _CLUE_SIZES[-1],
    )
    middle, start = bottom - row / 2, f"{wording.START} →"
    pen.text(left - 12 - pen.face.width(start, size), middle + size / 3, start, size, bold=True)
    _boxes(pen, lesson.first, None, left + _INSET, middle - box / 2, box)
    for number, rung in enumerate(lesson.rungs, 1):
        middle -= row
        pen.text(MARGIN, middle + size / 3, f"{number}.", size, bold=True)
        instruction, clue = _wrapped(pen, rung, size, width)
        y = middle - height_of(instruction + clue, size) / 2
        y = pen.lines(MARGIN + _NUMBER_ROOM, y - 0.5, instruction, size, bold=True)
        pen.lines(MARGIN + _NUMBER_ROOM, y + 1, clue, size)
        _boxes(pen, rung.word, rung, left + _INSET, middle - box / 2, box)


def _heading(pen: Pen, frame: Frame, lesson: Lesson, subtitle: str) -> float:
    """Returns where it ends."""
    y = pen.lines(MARGIN, frame.top + 2, pen.face.wrap(subtitle, 15, frame.width), 15) + 24
    date = MARGIN + frame.width * 0.66
    for label, x, end in ((NAME, MARGIN, date - 16), (DATE, date, frame.right)):
        pen.text(x, y, label, _TEXT_SIZE)
        pen.line(x + pen.face.width(label, _TEXT_SIZE) + 5, y + 1, end, y + 1, 0.6)
    lines = [line for text in wording.directions(lesson) for line in _lines(pen, frame, text)]
    return pen.lines(MARGIN, y + 11, lines, _TEXT_SIZE)


def _word_bank(pen: Pen, frame: Frame, lesson: Lesson) -> float:
    """At the foot of the page. Returns where it begins."""
    size, gap = 14, 22
    rows: list[list[tuple[float, str]]] = [[]]
    x = indent = MARGIN + pen.face.width(wording.WORD_BANK, _TEXT_SIZE) + gap
    for word in lesson.word_bank:
        if x + pen.face.width(word, size) > frame.right:
            rows.append([])
            x = indent
        rows[-1].append((x, word))
        x += pen.face.width(word, size) + gap
    top = frame.bottom - 14 - 19 * len(rows)
    for y in (top, frame.bottom - 4):
        pen.line(MARGIN, y, frame.right, y, _THIN)
    pen.text(MARGIN, top + 19, wording.WORD_BANK, _TEXT_SIZE, bold=True)
    for at, row in enumerate(rows, 1):
        for x, word in row:
            pen.text(x, top + 19 * at, word, size)
    return top


def _boxes(pen: Pen, word: str, rung: Rung | None, x: float, y: float, side: float) -> None:
    """The first word's are filled in."""
    for at, letter in enumerate(word[::-1] if runs_leftward(word) else word):
        pen.square(x + at * side, y, side, _BOLD if rung and rung.listed else _THIN)
        if rung is None:
            letter, size = printed_letter(letter), side * 0.62
            indent = (side - pen.face.width(letter, size)) / 2
            pen.text(x + at * side + indent, y + side * 0.7, letter, size)


def _lines(pen: Pen, frame: Frame, text: str) -> list[str]:
    return pen.face.wrap(text, _TEXT_SIZE, frame.width)


def _wrapped(pen: Pen, rung: Rung, size: float, width: float) -> tuple[list[str], list[str]]:
    clue = pen.face.without_emoji(rung.clue or "")
    return pen.face.wrap(rung.instruction, size, width), pen.face.wrap(clue, size, width)


def _fits(pen: Pen, rung: Rung, size: float, width: float, row: float) -> bool:
    instruction, clue = _wrapped(pen, rung, size, width)
    return height_of(instruction + clue, size) <= row - 6
