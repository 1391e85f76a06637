from datetime import date, timedelta
from hashlib import sha256

from tools import check_dailies
from wordladder import Puzzle
from wordladder.puzzles.daily import FIRST_DAY, daily_id, daily_solutions

DAYS = [FIRST_DAY + timedelta(number) for number in range(len(daily_solutions()))]


def test_no_dates_puzzle_ever_changes():
    ids = " ".join(map(daily_id, DAYS))
    assert sha256(ids.encode()).hexdigest()[:16] == "7e2d898d0353d418"


def test_no_edit_to_the_words_changed_a_par_or_broke_a_solution():
    assert list(check_dailies.faults()) == []


def test_a_changed_par_and_a_broken_solution_are_both_noticed(monkeypatch):
    first = daily_solutions()[0].split()
    table = [" ".join(first[:2] + first), "cold wold word"]
    monkeypatch.setattr(check_dailies, "daily_solutions", lambda related: table)
    longer, broken = check_dailies.faults()
    assert "par is now" in longer
    assert "wold" in broken


def test_the_week_runs_from_easy_to_hard():
    week = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
    assert all(Puzzle.daily(day).difficulty == week[day.weekday()] for day in DAYS)


def test_no_pair_comes_twice_in_over_five_years_and_then_the_table_wraps():
    assert len({frozenset(daily_id(day).split("-")[:2]) for day in DAYS}) == len(DAYS) > 5 * 366
    assert len(DAYS) % 7 == 0
    assert daily_id(DAYS[-1] + timedelta(1)) == daily_id(FIRST_DAY)
    assert daily_id(FIRST_DAY - timedelta(1)) == daily_id(DAYS[-1])
    assert Puzzle.daily(date.max).par > 0
