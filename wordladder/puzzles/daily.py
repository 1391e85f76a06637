"""The daily puzzle: a fixed table, so that no later edit can change a date's puzzle.

`dailies.txt` holds one solution a line, from `FIRST_DAY` on, and wraps at its end.
"""

from __future__ import annotations

import os
from datetime import date
from functools import cache

from wordladder.errors import BadRequest
from wordladder.phrasing import quoted

FIRST_DAY = date(2026, 1, 5)  # a Monday
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
TABLE = os.path.join(os.path.dirname(__file__), "dailies.txt")


@cache
def daily_solutions() -> list[str]:
    with open(TABLE, encoding="utf-8") as table:
        return [line for line in table.read().splitlines() if not line.startswith("#")]


def daily_id(day: date) -> str:
    solutions = daily_solutions()
    words = solutions[(day.toordinal() - FIRST_DAY.toordinal()) % len(solutions)].split()
    return f"{words[0]}-{words[-1]}-classic-common-en"


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadRequest(f"{quoted(text)} is not a date; write it as YYYY-MM-DD.") from None
