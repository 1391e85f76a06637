"""The key: each ladder in full with its id, and the command that makes the sheet again."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.worksheets import wording
from wordladder.worksheets.exercise import Exercise
from wordladder.worksheets.frame import MARGIN, SMALL, Frame
from wordladder.worksheets.layouts import CLASS, Layout
from wordladder.worksheets.pen import LEADING, Pen
from wordladder.worksheets.typeface import Typeface

_HEADING_SIZE, _ANSWER_SIZE = 14, 11
_BELOW_HEADING = 32
_GAP = 7
_MOST_COMMAND_LINES = 3


class Line(NamedTuple):
    text: str
    size: float
    aside: str = ""  # in small print, at the right
    bold: bool = False

    @property
    def height(self) -> float:
        return self.size * LEADING


class KeyPage(NamedTuple):
    lines: list[Line]

    def draw(self, pen: Pen, frame: Frame) -> None:
        pen.lines(MARGIN, frame.top + 6, ["Answer key"], _HEADING_SIZE, bold=True)
        y = frame.top + _BELOW_HEADING
        for line in self.lines:
            y += line.height
            if line.text:
                pen.text(MARGIN, y - 3, line.text, line.size, line.bold)
            if line.aside:
                pen.text(frame.right - pen.face.width(line.aside, SMALL), y - 3, line.aside, SMALL)


def key_pages(
    exercises: list[Exercise],
    open_ended: Collection[int],
    layout: Layout,
    command: str,
    face: Typeface,
    frame: Frame,
) -> list[KeyPage]:
    """`open_ended` holds the numbers of the ladders that have other answers too."""
    entry_of = _class_entry if layout is CLASS else _press_entry
    entries = [entry_of(one, one.number in open_ended, face, frame.width) for one in exercises]
    entries.append(_command(command, face, frame.width))
    room = frame.bottom - frame.top - _BELOW_HEADING
    pages, used = [KeyPage([])], 0.0
    for entry in entries:
        needed = sum(line.height for line in entry)
        # An entry stays in one piece if any page could hold it.
        for part in [entry] if needed <= room else [[line] for line in entry]:
            height = sum(line.height for line in part)
            if part and used + height > room:
                pages.append(KeyPage([]))
                used = 0
            pages[-1].lines.extend(part)
            used += height
        pages[-1].lines.append(Line("", _GAP))
        used += _GAP * LEADING
    return pages


def _class_entry(exercise: Exercise, is_open: bool, face: Typeface, width: float) -> list[Line]:
    lines = _wrapped(f"{exercise.number}. {_solution(exercise)}", face, width)
    others = [Line("      Other answers are possible: accept any that fit.", 9)]
    return _with_id(lines, exercise, face, width) + others * is_open


def _press_entry(exercise: Exercise, is_open: bool, face: Typeface, width: float) -> list[Line]:
    heading = " · ".join(filter(None, (exercise.heading, exercise.day)))
    lines = [line._replace(bold=True) for line in _wrapped(heading, face, width)]
    lines = _with_id(lines, exercise, face, width) + _wrapped(_solution(exercise), face, width)
    return lines + [Line(wording.other_solutions(exercise.puzzle), 9)] * is_open


def _solution(exercise: Exercise) -> str:
    return " → ".join(rung.word for rung in exercise.rungs) + wording.price(exercise.puzzle)


def _wrapped(text: str, face: Typeface, width: float) -> list[Line]:
    return [Line(line, _ANSWER_SIZE) for line in face.wrap(text, _ANSWER_SIZE, width)]


def _with_id(lines: list[Line], exercise: Exercise, face: Typeface, width: float) -> list[Line]:
    """The difficulty and id go beside the last line, or under it if they do not fit."""
    facts = f"{exercise.puzzle.difficulty} · {exercise.puzzle.id}"
    if face.width(lines[-1].text, _ANSWER_SIZE) + face.width(facts, SMALL) + 12 <= width:
        return [*lines[:-1], lines[-1]._replace(aside=facts)]
    return lines + [Line("", SMALL, text) for text in face.wrap(facts, SMALL, width)]


def _command(command: str, face: Typeface, width: float) -> list[Line]:
    """A convenience, so it is left out if it is long or names a file that the font cannot."""
    try:
        lines = face.wrap(command and f"To make this sheet again: {command}", SMALL, width)
    except BadRequest:
        return []
    return [Line(text, SMALL) for text in lines] if len(lines) <= _MOST_COMMAND_LINES else []
