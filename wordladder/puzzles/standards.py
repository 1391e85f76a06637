"""The standards by which pairs of ends are tried, from the highest down."""

from __future__ import annotations

from typing import NamedTuple

from wordladder.puzzles.request import Request

DEFAULT_LENGTHS = (3, 4, 5)
_ANY_STEPS = 10_000


class Standard(NamedTuple):
    """How good a puzzle must be. A lower standard is tried only once a higher one runs dry."""

    steps: range
    letters_apart: int
    lengths: tuple[int, ...]
    good_ends: bool = True  # or else any word of the tier
    near_best: bool = True  # par exceeds best by at most one


def standards(request: Request) -> list[Standard]:
    board = request.board
    chosen = bool(request.start or request.goal or request.theme)
    every = (request.length,) if request.length else board.words.lengths
    usual = every if request.length or (chosen and not board.rules.resize) else DEFAULT_LENGTHS
    if request.steps:
        spans = [range(request.steps, request.steps + 1)]
    else:
        # Long ladders tire children, fill a page, and are hardly ever unique.
        most = 5 if board.tier == "easy" or request.unique else 6
        most += 2 * (request.difficulty == "hard")
        spans = [range(3, most + 1), range(most + 1, _ANY_STEPS), range(2, 3), range(1, 2)]
    apart = min(3, request.steps or 3, request.length or 3)
    good = [Standard(steps, apart, usual) for steps in spans]
    if board.words.is_builtin and not chosen:
        return good
    # The user's own words matter more than our taste.
    return good[:1] + [
        Standard(steps, letters, every, good_ends=False, near_best=False)
        for steps in spans
        for letters in sorted({min(apart, steps.start), 1}, reverse=True)
    ]
