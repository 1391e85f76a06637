"""One ladder on the page: how much room it takes, and its drawing."""

from __future__ import annotations

from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.worksheets.direction import runs_leftward
from wordladder.worksheets.exercise import Exercise, Rung, printed_letter
from wordladder.worksheets.layouts import CLASS, Layout
from wordladder.worksheets.pen import Pen, height_of
from wordladder.worksheets.typeface import Typeface

GUTTER = 14  # between ladders
_HEADING_SIZE, _CLUE_SIZE = 11, 10
_TIP = 5  # how far the rails pass the first and last rungs
_BEFORE_CLUE = 7
_BETWEEN_CLUES = 7
_NARROWEST_CLUE = 92
_MOST_NARROW_LINES = 4


class Step(NamedTuple):
    rung: Rung
    lines: list[str]
    height: float


class Figure(NamedTuple):
    """A ladder, or as much of one as a page holds."""

    layout: Layout
    heading: list[str]
    captions: list[str]
    above: float  # the room for those two
    steps: list[Step]
    box: float
    rails: float  # from one rail to the other
    width: float

    @property
    def height(self) -> float:
        return self.above + sum(step.height for step in self.steps) + _TIP


def figures(
    exercise: Exercise,
    layout: Layout,
    face: Typeface,
    box: float,
    room: tuple[float, float],
    most_across: int,
) -> list[Figure]:
    """A ladder with boxes no larger than `box`, in pieces that fit the room's width and height."""
    width, height = room
    rungs = exercise.rungs
    texts = [rung.clue or rung.hint for rung in rungs]
    beside = _BEFORE_CLUE + _NARROWEST_CLUE if any(texts) else 0
    letters = max(len(rung.boxes) for rung in rungs)
    box = min(box, (width - beside - 2 * layout.inset) / letters)
    rails = letters * box + 2 * layout.inset
    for across in range(most_across, 0, -1):
        column = (width + GUTTER) / across - GUTTER
        if across == 1 or rails + beside <= column:
            wrapped = [face.wrap(t, _CLUE_SIZE, column - rails - _BEFORE_CLUE) for t in texts]
            if max(map(len, wrapped)) <= _MOST_NARROW_LINES:
                break
    least = box + 2 * layout.clearance
    steps = [
        Step(rung, lines, max(least, height_of(lines, _CLUE_SIZE) + _BETWEEN_CLUES))
        for rung, lines in zip(rungs, wrapped, strict=True)
    ]

    def figure(part: list[Step], label: str = "") -> Figure:
        heading = face.wrap(exercise.heading + label, _HEADING_SIZE, column)
        captions = list(filter(None, (exercise.day, exercise.links)))
        above = height_of(heading, _HEADING_SIZE) + height_of(captions, _CLUE_SIZE) + 3 + _TIP
        return Figure(layout, heading, captions, above, part, box, rails, column)

    if (whole := figure(steps)).height <= height:
        return [whole]
    parts = _cut(exercise, steps, height - figure([], " 000/000").height)
    return [figure(part, f" {at}/{len(parts)}") for at, part in enumerate(parts, 1)]


def fits_three_across(exercise: Exercise, layout: Layout, box: float, width: float) -> bool:
    room = (width - 2 * GUTTER) / 3 - 2 * layout.inset
    return all(not (r.clue or r.hint) and len(r.boxes) * box <= room for r in exercise.rungs)


def _cut(exercise: Exercise, steps: list[Step], room: float) -> list[list[Step]]:
    """The fewest parts that fit, of about one height, so that no rung is left on its own."""
    tallest = max(steps, key=lambda step: step.height)
    if tallest.height > room:
        raise BadRequest(
            f"The clue for {tallest.rung.word} in ladder {exercise.number} "
            "is longer than a page; shorten it."
        )
    total = sum(step.height for step in steps)
    room = min(room, total / (total // room + 1) + tallest.height)
    parts: list[list[Step]] = [[]]
    for step in steps:
        if sum(earlier.height for earlier in parts[-1]) + step.height > room:
            parts.append([])
        parts[-1].append(step)
    return parts


def draw(pen: Pen, figure: Figure, left: float, top: float) -> None:
    y = pen.lines(left, top, figure.heading, _HEADING_SIZE, bold=True)
    pen.lines(left, y + 1, figure.captions, _CLUE_SIZE)
    right = left + figure.rails
    edges = [top + figure.above]
    for rung, lines, height in figure.steps:
        middle = edges[-1] + height / 2
        _draw_boxes(pen, figure, rung, left + figure.layout.inset, middle - figure.box / 2)
        pen.lines(
            right + _BEFORE_CLUE, middle - height_of(lines, _CLUE_SIZE) / 2, lines, _CLUE_SIZE
        )
        edges.append(edges[-1] + height)
    if figure.layout is CLASS:  # For the press, the boxes alone make a grid like a crossword's.
        for y in edges:
            pen.line(left, y, right, y, 1.8)
        for x in (left, right):
            pen.line(x, edges[0] - _TIP, x, edges[-1] + _TIP, 3)


def _draw_boxes(pen: Pen, figure: Figure, rung: Rung, left: float, top: float) -> None:
    box, size = figure.box, figure.box * 0.68
    for at, letters in enumerate(rung.boxes[::-1] if runs_leftward(rung.word) else rung.boxes):
        x = left + at * box
        pen.square(x, top, box, 0.6, shaded=rung.given and figure.layout is not CLASS)
        if rung.given:
            letter = printed_letter(letters)
            x += (box - pen.face.width(letter, size)) / 2
            pen.text(x, top + box * 0.74, letter, size, bold=True)
