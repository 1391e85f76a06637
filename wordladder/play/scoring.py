"""The score of a round, and the streak of dailies."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

HINT_PRICE = 10


def score(par: int, cost: int, hints: int) -> int:
    """The points for a solved puzzle."""
    return max(0, 100 * par // cost - HINT_PRICE * hints)


class Streaks(NamedTuple):
    current: int
    longest: int


def streaks(solved: Iterable[date], today: date) -> Streaks:
    """Runs of days on which that day's puzzle was solved. A streak lives until a day is missed."""
    run_to: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in solved}):
        run_to[day] = run_to.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streaks(run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0))
