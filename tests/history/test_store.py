import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from wordladder import Game, Puzzle, WordList, load_words
from wordladder.history import store as store_module
from wordladder.history.autosave import Autosave
from wordladder.history.report import report
from wordladder.history.saved import Origin, SavedGame
from wordladder.history.store import VERSION, Store, StoreError, default_path

FIXTURES = Path(__file__).parent / "fixtures"
DAY = date(2026, 3, 1)


def game_after(actions):
    return Game(Puzzle.from_id("cold-warm-classic-common-en"), actions.split())


def saved(actions, daily=None, on=DAY):
    return SavedGame.of(game_after(actions), Origin(daily), datetime(on.year, on.month, on.day))


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def path(store):
    return Path(store.path)


def test_the_store_is_in_wordladder_home_or_the_platforms_folder(tmp_path, monkeypatch):
    from platformdirs import user_data_path

    assert Path(default_path()).parent == tmp_path / "home"
    monkeypatch.setenv("WORDLADDER_HOME", "")
    assert Path(default_path()).parent == user_data_path("wordladder", appauthor=False)


def test_reading_creates_nothing(store, path):
    assert store.games() == store.unfinished("en") == []
    assert not path.parent.exists()


def test_a_game_is_one_row_that_each_move_replaces(store):
    first = store.save(saved("/hint"))
    second = store.save(saved("/hint cord"), first)
    assert store.games() == store.unfinished("en") == [second]
    assert second.game(load_words()) == game_after("/hint cord")
    assert store.unfinished("0123abcd") == []


def test_two_windows_that_go_on_from_one_save_keep_a_game_each(store):
    shared = store.save(saved("cord"))
    one = store.save(saved("cord card"), shared)
    other = Store().save(saved("cord word"), shared)
    store.save(saved("cord card ward warm"), one)
    Store().save(saved("cord word worm warm"), other)
    assert [game.words[2:4] for game in store.games()] == [("card", "ward"), ("word", "worm")]


def test_only_the_first_result_of_a_daily_is_stored(store):
    slower = store.save(saved("cord", DAY))
    store.save(saved("/giveup", DAY))
    assert store.save(saved("cord card ward warm", DAY), slower) is None
    assert store.save(saved("cord", DAY)) is None
    assert [game.status for game in store.games()] == ["playing", "gave-up"]
    assert store.unfinished("en") == []


def test_an_edit_to_the_words_changes_no_history(store):
    store.save(saved("/hint cord card ward warm"))
    game = store.games()[0].game(WordList(["cold", "warm"]))
    assert (game.status, game.puzzle.par, game.score) == ("solved", 4, 90)


def test_both_dailies_of_a_date_join_a_released_store(store, path):
    path.parent.mkdir()
    shutil.copyfile(FIXTURES / "version-1.sqlite3", path)
    before = store.games()
    taken = next(game.daily for game in before if game.daily)
    other = store.save(saved("/giveup", taken, on=taken))
    assert store.games() == [*before, other]


def test_a_daily_that_was_played_early_is_still_open_on_its_date(store):
    store.save(saved("/giveup", DAY, on=date(2026, 2, 1)))
    assert store.save(saved("cord card ward warm", DAY))


def test_the_byte_that_sqlite_leaves_on_a_fat_disk_is_an_empty_store(store, path):
    path.parent.mkdir()
    path.write_bytes(b"S")
    assert store.games() == []
    game = store.save(saved("cord"))
    assert store.games() == [game]


def test_every_version_has_a_stored_fixture():
    assert {file.stem for file in FIXTURES.iterdir()} == {
        f"version-{n + 1}" for n in range(VERSION)
    }


def test_a_version_1_store_opens_and_goes_on(store, path):
    """The fixture is never made again: it stands for the stores that players already have."""
    path.parent.mkdir()
    shutil.copyfile(FIXTURES / "version-1.sqlite3", path)
    games = store.games()
    assert [(game.status, game.hints, game.score) for game in games] == [
        ("solved", 0, 100),
        ("solved", 0, 100),
        ("solved", 1, 115),
        ("gave-up", 0, 0),
        ("playing", 2, 0),
    ]
    assert games[3].words == ("été", "ôté")
    assert report(games, date(2026, 3, 3)).summary.streaks == (2, 2)
    (unfinished,) = store.unfinished("en")
    finished = unfinished.game(load_words()).enter("card cord")
    store.save(SavedGame.of(finished, unfinished.origin, datetime.now()), unfinished)
    assert [game.score for game in store.games()] == [100, 100, 115, 0, 80]


def spoil_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)


TROUBLES = {
    "not a database": (lambda path: path.write_bytes(b"Dear diary" * 500), "damaged"),
    "one byte": (lambda path: path.write_bytes(b"x"), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    "a spoilt page": (spoil_a_page, "damaged"),
    "no table": (lambda path: sql(path, "DROP TABLE games"), "damaged"),
    "foreign": (lambda path: (path.unlink(), sql(path, "CREATE TABLE t (x)")), "not wordladder's"),
    "newer": (lambda path: sql(path, f"PRAGMA user_version = {VERSION + 1}"), "newer release"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
    "read-only folder": (lambda path: path.parent.chmod(0o555), "read-only"),
}


@pytest.mark.parametrize("in_mid_game", [False, True])
@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_store_in_trouble_is_left_alone_and_the_player_told_once(path, trouble, in_mid_game):
    spoil, cause = TROUBLES[trouble]
    notes = []
    saves = Autosave(Store(), notes.append)
    last = saves.save(game_after("cord"), Origin(), None)
    spoil(path)
    before = path.read_bytes()
    if not in_mid_game:
        saves = Autosave(Store(), notes.append)
        assert saves.unfinished(load_words()) == []
    assert saves.save(game_after("cord card"), Origin(), last) is None
    assert saves.save(game_after("cord card ward"), Origin(), None) is None
    (note,) = notes
    assert cause in note
    assert "without saving" in note
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    path.parent.chmod(0o755)


@pytest.mark.parametrize(
    "edit",
    [
        "par = 'four'",
        "solution = ''",
        "day = 'today'",
        "rules = 'none'",
        "tier = 'top'",
        "actions = 'warm'",
        "actions = '/giveup'",
        "why = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_row_that_no_game_wrote_is_damage(store, path, edit):
    store.save(saved("cord"))
    sql(path, f"UPDATE games SET {edit}")
    notes = []
    saves = Autosave(Store(), notes.append)
    assert not any(saves.replay(game, load_words()) for game in saves.unfinished(load_words()))
    assert "damaged" in notes[0]
    assert not saves.saving


def test_a_read_only_store_can_still_be_read(store, path):
    game = store.save(saved("cord"))
    path.chmod(0o444)
    assert store.games() == [game]


def test_a_home_that_is_a_file_or_a_store_that_is_a_folder(store, path):
    path.parent.write_text("mine")
    with pytest.raises(StoreError, match="WORDLADDER_HOME"):
        store.save(saved("cord"))
    path.parent.unlink()
    path.mkdir(parents=True)
    with pytest.raises(StoreError, match="WORDLADDER_HOME"):
        store.games()


def test_a_store_that_stays_locked(store, path, monkeypatch):
    store.save(saved("cord"))
    monkeypatch.setattr(store_module, "_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked"):
            store.save(saved("bold"))


def test_a_write_that_was_killed_half_way_is_undone(store, path, python):
    game = store.save(saved("cord"))
    python(
        "-c",
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]);"
        "db.execute('PRAGMA cache_size = 1');"
        "db.execute('UPDATE games SET why = hex(zeroblob(200000))'); os._exit(0)",
        path,
    )
    assert len(list(path.parent.iterdir())) == 2  # The journal is still there.
    assert Store().games() == [game]
