"""The pupils' pages: ladders in rows, under the name and date lines and the rule."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from wordladder.worksheets import wording
from wordladder.worksheets.exercise import Exercise
from wordladder.worksheets.figure import GUTTER, Figure, draw, figures, fits_three_across
from wordladder.worksheets.frame import MARGIN, Frame
from wordladder.worksheets.pen import Pen, height_of
from wordladder.worksheets.typeface import Typeface

BOX_SIZES = (34, 30, 28, 26, 24)  # 12 mm down to 8.5 mm, the least that a child can write in
_TEXT_SIZE = 11
_NAME_LINE = 22  # below the title
_ROW_GAP, _WIDEST_ROW_GAP = 9, 26

Row = list[Figure]


class PupilPage(NamedTuple):
    rule: list[str]
    rows: list[Row]

    def draw(self, pen: Pen, frame: Frame) -> None:
        y = frame.top + _NAME_LINE
        date = MARGIN + frame.width * 0.66
        for label, x, end in ((wording.NAME, MARGIN, date - 16), (wording.DATE, date, frame.right)):
            pen.text(x, y, label, _TEXT_SIZE)
            pen.line(x + pen.face.width(label, _TEXT_SIZE) + 5, y + 1, end, y + 1, 0.6)
        pen.lines(MARGIN, y + 9, self.rule, _TEXT_SIZE)
        y = _below_rule(frame, self.rule)
        spare = frame.bottom - y - _height(self.rows)
        extra = min(spare / len(self.rows), _WIDEST_ROW_GAP - _ROW_GAP)
        for row in self.rows:
            x, y = float(MARGIN), y + extra
            for figure in row:
                draw(pen, figure, x, y)
                x += figure.width + GUTTER
            y += _height([row]) + _ROW_GAP


def pupil_pages(exercises: list[Exercise], face: Typeface, frame: Frame) -> list[PupilPage]:
    """With the largest boxes that cost no extra paper."""
    layouts = (_pages(exercises, face, frame, box) for box in BOX_SIZES)
    return min(layouts, key=lambda pages: (len(pages), _pieces(pages)))


def _pages(exercises: list[Exercise], face: Typeface, frame: Frame, box: float) -> list[PupilPage]:
    pages: list[PupilPage] = []
    across = 3 if all(fits_three_across(one, box, frame.width) for one in exercises) else 2
    # A page states one rule, so other rules start another page.
    for rules, alike in groupby(exercises, lambda exercise: exercise.puzzle.rules):
        rule = face.wrap(wording.rule(rules), _TEXT_SIZE, frame.width)
        room = frame.bottom - _below_rule(frame, rule)
        pieces = [
            part for one in alike for part in figures(one, face, box, frame.width, room, across)
        ]
        for at, row in enumerate(_rows(pieces, frame.width)):
            if at == 0 or _height([*pages[-1].rows, row]) > room:
                pages.append(PupilPage(rule, []))
            pages[-1].rows.append(row)
    return pages


def _rows(pieces: list[Figure], width: float) -> list[Row]:
    rows: list[Row] = [[]]
    for piece in pieces:
        if sum(figure.width + GUTTER for figure in rows[-1]) + piece.width > width + 0.01:
            rows.append([])
        rows[-1].append(piece)
    return rows


def _height(rows: list[Row]) -> float:
    return sum(max(figure.height for figure in row) + _ROW_GAP for row in rows) - _ROW_GAP


def _pieces(pages: list[PupilPage]) -> int:
    return sum(len(row) for page in pages for row in page.rows)


def _below_rule(frame: Frame, rule: list[str]) -> float:
    return frame.top + _NAME_LINE + 9 + height_of(rule, _TEXT_SIZE) + 8
