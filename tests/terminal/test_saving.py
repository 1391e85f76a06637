"""The real program and its history: resuming, dailies, several games at once, and trouble."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from wordladder import Puzzle, generate

ID = "cold-warm-classic-common-en"
COLD = ("--puzzle", ID)


@pytest.fixture
def today(monkeypatch):
    """The date in a time zone where it is about noon, so that no test runs past midnight."""
    now = datetime.now(UTC)
    monkeypatch.setenv("TZ", f"NOON{now.hour - 12:+}")
    return now.date()


def test_history_is_empty_and_creates_nothing_until_a_move_is_made(play, wordladder, tmp_path):
    play(lines=["zzzq", "/help", "quit"])
    assert '"games": [], "streak": 0' in wordladder("history", "--json").stdout
    assert "No games yet" in wordladder("history").stdout
    assert not (tmp_path / "home").exists()


def test_history_lists_games_with_streaks_averages_and_a_chart(play, history, wordladder, today):
    play(*COLD, lines=["/hint", "cord card ward"])
    play(*COLD, lines=["/giveup"])
    play(*COLD, lines=["bold"])
    games = history()["games"]
    assert games[0] | {"id": ID, "date": str(today), "par": 4, "hints": 1} == games[0]
    assert [(game["status"], game["words"], game["score"]) for game in games] == [
        ("solved", ["cold", "cord", "card", "ward", "warm"], 90),
        ("gave-up", ["cold"], 0),
        ("playing", ["cold", "bold"], 0),
    ]
    out = wordladder("history").stdout
    for said in ("cold to warm", "Daily streak: 0", "(replay)", "Average score: 90", "80-99: 1 #"):
        assert said in out


@pytest.mark.parametrize("flags", [(), COLD, ("--start", "cold", "--goal", "warm")])
def test_a_killed_game_goes_on_where_it_stood(terminal, play, history, flags):
    game = terminal("play", *COLD)
    for prompt, line in [("cold", "/hint"), ("cold", "cord"), ("cord", "/flip"), ("warm", "ward")]:
        game.expect_exact(f"{prompt}> ")
        game.sendline(line)
    game.expect_exact("ward> ")
    game.kill(9)
    game.wait()
    assert play(*flags, lines=["card", "cord"]).endswith("Final score: 90\n")
    assert [game["status"] for game in history()["games"]] == ["solved"]


def test_an_unfinished_game_does_not_hijack_another_request(play, word_file):
    play(*COLD, lines=["cord"])
    others = [("--seed", 1), ("--length", 4), ("--daily",), ("--words", word_file("cold cord"))]
    assert not any("saved game" in play(*flags) for flags in others)


def test_a_seeded_run_goes_on_from_its_unfinished_round(play):
    puzzles = generate(seed=7, number=3)
    flags = ("--seed", 7, "--number", 3)
    play(*flags, lines=["/giveup", puzzles[1].solution[1]])
    out = play(*flags, lines=[" ".join(puzzle.solution) for puzzle in puzzles[1:]])
    assert re.findall(r"Round \d: (\w+)", out) == [puzzle.start for puzzle in puzzles[1:]]
    assert out.endswith("Final score: 200\n")


def test_a_users_list_resumes_without_repeats_and_its_history_outlives_it(play, history, word_file):
    words = word_file("cold cord card")
    play("--words", words, lines=["/hint"])
    out = play("--words", words, lines=["/giveup"] * 2)
    assert "saved game" in out
    assert len({frozenset(pair) for pair in re.findall(r"Round \d: (\w+) to (\w+)", out)}) == 3
    words.unlink()
    assert [game["hints"] for game in history()["games"]] == [1, 0]


@pytest.mark.parametrize("first_by_id", [False, True])
def test_a_daily_counts_once_however_it_is_asked_for(play, history, today, first_by_id):
    puzzle = Puzzle.daily(today)
    ways = [("--daily",), ("--puzzle", puzzle.id), ("--date", today)]
    first = play(*ways[first_by_id], lines=["/hint", " ".join(puzzle.solution)])
    shared = first.partition("To share:")[2].partition("Final score")[0]
    assert "90 points" in shared
    assert "Streak: 1 day" in first
    for flags in ways:
        again = play(*flags, lines=[" ".join(puzzle.solution)])
        assert "practice" in again
        assert shared in again
    assert ([game["score"] for game in history()["games"]], history()["streak"]) == ([90], 1)


def test_another_days_daily_counts_once_and_makes_no_streak(play, history, today):
    yesterday = today - timedelta(1)
    puzzle = Puzzle.daily(yesterday)
    play("--date", yesterday, lines=[" ".join(puzzle.solution)])
    play("--puzzle", puzzle.id, lines=[" ".join(puzzle.solution)])
    assert (len(history()["games"]), history()["streak"]) == (1, 0)


def test_giving_up_and_then_solving_twice_averages_nothing(play, history):
    play(*COLD, lines=["/giveup"])
    for _ in range(2):
        assert "Only your first result counts: 0" in play(*COLD, lines=["cord card ward warm"])
    assert history()["average_score"] == 0
    assert [game["replay"] for game in history()["games"]] == [False, True, True]


def test_a_daily_before_its_date_is_practice_and_says_so(play, history, today):
    tomorrow = today + timedelta(1)
    puzzle = Puzzle.daily(tomorrow)
    for flags in (("--date", tomorrow), ("--puzzle", puzzle.id)):
        out = play(*flags, lines=[" ".join(puzzle.solution)])
        assert f"daily of {tomorrow}, so until then it is practice" in out
    assert ([game["daily"] for game in history()["games"]], history()["streak"]) == ([None] * 2, 0)


def test_the_daily_follows_the_players_own_calendar(play):
    west, east = (
        date.fromisoformat(re.search(r"Daily (\S+):", play("--daily", TZ=zone))[1])
        for zone in ("WEST+12", "EAST-14")
    )
    assert west < east


def test_games_at_once_lose_nothing(play, history):
    def played(seed):
        lines = [word for p in generate(seed=seed, number=4) for word in p.solution[1:]]
        return play("--seed", seed, lines=lines)

    with ThreadPoolExecutor(4) as pool:
        outputs = list(pool.map(played, range(4)))
    assert all(out.endswith("Final score: 400\n") for out in outputs)
    assert [game["score"] for game in history()["games"]] == [100] * 16


def test_two_windows_that_resume_one_game_both_keep_theirs(terminal, play, history):
    play(*COLD, lines=["cord"])
    windows = {"card ward": terminal("play", *COLD), "word worm": terminal("play", *COLD)}
    for window in windows.values():
        window.expect_exact("cord> ")
    for line, window in windows.items():
        window.sendline(line)
        window.expect_exact("Final score: 100")
    assert [" ".join(game["words"][2:4]) for game in history()["games"]] == list(windows)


def test_with_a_damaged_store_the_game_plays_on_and_history_says_why(play, wordladder, tmp_path):
    play(*COLD, lines=["cord"])
    (store,) = (tmp_path / "home").iterdir()
    store.write_bytes(b"junk" * 1000)
    out = play(*COLD, lines=["cord", "card ward"])
    assert "Final score: 100" in out
    assert out.count("without saving") == 1
    done = wordladder("history", "--json")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "damaged" in done.stdout
    assert store.read_bytes() == b"junk" * 1000
