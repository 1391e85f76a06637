"""The two daily series: fixed tables, so that no later edit can change a date's puzzle.

Each holds one solution a line, from `FIRST_DAY` on. The classic table wraps at both ends. The
doublets' does not, so that days can be added to it.
"""

from __future__ import annotations

from datetime import date, timedelta
from functools import cache
from pathlib import Path

from wordladder.errors import BadRequest, NoPuzzle
from wordladder.messages import Message, leave_out
from wordladder.phrasing import quoted

FIRST_DAY = date(2026, 1, 5)  # a Monday


def table_path(related: bool) -> Path:
    return Path(__file__).with_name("doublets.txt" if related else "dailies.txt")


@cache
def daily_solutions(related: bool = False) -> list[str]:
    lines = table_path(related).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def daily_ids(related: bool = False) -> list[str]:
    ladders = map(str.split, daily_solutions(related))
    return [f"{words[0]}-{words[-1]}-classic-common-en" for words in ladders]


def daily_id(day: date, related: bool = False) -> str:
    ids, number = daily_ids(related), day.toordinal() - FIRST_DAY.toordinal()
    if related and not 0 <= number < len(ids):
        last = FIRST_DAY + timedelta(len(ids) - 1)
        cause = f"The doublet of the day runs from {FIRST_DAY} to {last}"
        raise NoPuzzle(Message(cause, "choose one of those days", leave_out("related")))
    return ids[number % len(ids)]


def daily_date(puzzle_id: str, today: date) -> date | None:
    """The latest day, from the first until today, on which a puzzle was a daily."""
    elapsed = (today - FIRST_DAY).days
    for related in (False, True):
        places = _places(related)
        if (place := places.get(puzzle_id, elapsed + 1)) <= elapsed:
            ago = elapsed - place if related else (elapsed - place) % len(places)
            return today - timedelta(ago)
    return None


def first_date(puzzle_id: str) -> date | None:
    """The first day on which a puzzle is a daily, even one that is still to come."""
    places = (_places(related).get(puzzle_id) for related in (False, True))
    return next((FIRST_DAY + timedelta(place) for place in places if place is not None), None)


@cache
def _places(related: bool) -> dict[str, int]:
    return {puzzle_id: place for place, puzzle_id in enumerate(daily_ids(related))}


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadRequest(f"{quoted(text)} is not a date; write it as YYYY-MM-DD.") from None
