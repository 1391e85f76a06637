from datetime import date, timedelta
from hashlib import sha256
from statistics import mean

import pytest

from tools import build_doublets, check_dailies
from wordladder import NoPuzzle, Puzzle
from wordladder.puzzles.daily import FIRST_DAY, daily_date, daily_id, daily_ids, daily_solutions
from wordladder.puzzles.related import related_pairs

DAYS = [FIRST_DAY + timedelta(number) for number in range(len(daily_ids(related=True)))]


def test_no_shipped_date_ever_changes():
    ids = " ".join(daily_id(day, related=True) for day in DAYS if day <= date(2028, 12, 31))
    assert sha256(ids.encode()).hexdigest()[:16] == "b4c200a0b36da6f7"
    assert list(check_dailies.faults(related=True)) == []


def test_each_is_a_titled_pair_that_comes_once_and_is_no_classic_daily():
    ends = [tuple(puzzle_id.split("-")[:2]) for puzzle_id in daily_ids(related=True)]
    assert set(ends) <= related_pairs().keys()
    classic = {frozenset(puzzle_id.split("-")[:2]) for puzzle_id in daily_ids()}
    assert len(set(map(frozenset, ends)) - classic) == len(DAYS)
    assert daily_date(daily_id(DAYS[9], related=True), DAYS[20]) == DAYS[9]


def test_the_week_runs_from_easy_to_hard():
    weekdays = [[Puzzle.daily(day, related=True) for day in DAYS[n::7]] for n in (0, 3, 6)]
    assert [{p.difficulty for p in some} for some in weekdays] == [{"easy"}, {"medium"}, {"hard"}]
    monday, thursday, sunday = (mean(puzzle.par for puzzle in some) for some in weekdays)
    assert monday < thursday < sunday


@pytest.mark.parametrize("day", [FIRST_DAY - timedelta(1), DAYS[-1] + timedelta(1)])
def test_a_date_outside_the_table_has_none_yet(day):
    with pytest.raises(NoPuzzle, match=f"runs from {FIRST_DAY} to {DAYS[-1]}"):
        Puzzle.daily(day, related=True)


def test_the_table_grows_by_new_pairs():
    shipped = daily_solutions(related=True)[:14]
    more = list(build_doublets.more_days(shipped, DAYS[20]))
    assert len({*shipped, *more}) == 21
