import json
from datetime import UTC, date, datetime
from pathlib import Path

from wordladder import Puzzle

# Every later release must open this file. Its first id no longer opens, and the second's par has
# changed since it was played.
VERSION_1 = Path(__file__).with_name("history-1.json")


def import_text(player, text):
    file = {"name": "history.json", "mimeType": "application/json", "buffer": text.encode()}
    player("#import-file").set_input_files(file)


def export(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_text(encoding="utf-8")


def test_a_version_1_history_opens_and_outlives_edits_to_the_words(visitor):
    player = visitor(timezone_id="UTC")
    player.page.clock.set_fixed_time(datetime(2026, 3, 3, 12, tzinfo=UTC))
    player.open().press("Your results")
    import_text(player, VERSION_1.read_text(encoding="utf-8"))
    player.sees("#imported", "Added 3 games")
    player.sees_exactly("#totals dd", ["2", "2", "108", "2", "2"])
    player.sees_exactly("#chart dd", ["1", "0", "1", "0", "0", "0"])
    assert json.loads(export(player)) == json.loads(VERSION_1.read_bytes())
    player.open("?date=2026-03-01", "solved").sees_ladder("zold zord zard zarm")
    player.sees("#ladders", "zalm")
    player.open("?date=2026-03-02", "solved").sees_exactly("#score", "125")
    player.open("?puzzle=head-tail-classic-common-en").sees_ladder("head heal teal tail")


def test_an_export_merges_into_another_browser_and_a_bad_file_changes_nothing(visitor):
    first, second = visitor().open(), visitor().open("?puzzle=cat-dog-classic-common-en")
    for player, ladder in ((first, "cord card ward"), (second, "cot dot")):
        player.enter(ladder)
        player.sees_status("solved")
        player.press("Your results")
    text = export(first)
    before = second.storage()
    file = json.loads(text)
    for bad, says in [
        ("{", "not a wordladder history"),
        (json.dumps({**file, "version": 2}), "newer"),
        (json.dumps({**file, "games": [*file["games"], {"version": 1}]}), "damaged"),
    ]:
        import_text(second, bad)
        second.sees("#imported", says)
        assert second.storage() == before
    for says in ("Added 1 game", "already"):
        import_text(second, text)
        second.sees("#imported", says)
        second.sees_exactly("#played", "2")


def test_replaying_a_daily_does_not_count_twice(visitor):
    player = visitor().open("?date=2026-01-06")
    player.enter("/giveup")
    player.press("Replay")
    player.sees_status("playing")
    player.enter(" ".join(Puzzle.daily(date(2026, 1, 6)).solution))
    player.sees("#streak", "only your first result counts")
    player.sees_exactly("#total", "0")
    player.open("?date=2026-01-06", "gave-up").press("Your results")
    player.sees_exactly("#played", "1")


def test_damaged_and_newer_entries_are_never_overwritten(visitor):
    games = json.loads(VERSION_1.read_bytes())["games"]
    foreign = {
        f"wordladder.game.{games[0]['key']}": "{damaged",
        f"wordladder.game.{games[1]['key']}": json.dumps({**games[1], "version": 2}),
    }
    player = visitor().open()
    player.page.evaluate("(entries) => Object.assign(localStorage, entries) && 0", foreign)
    player.open().enter("cord card ward")
    player.sees_status("solved")
    player.press("Your results")
    player.sees("#imported", "Left untouched: 2 saved games")
    import_text(player, VERSION_1.read_text(encoding="utf-8"))
    player.sees("#imported", "Added")
    assert foreign.items() <= player.storage().items()


def test_without_storage_the_game_plays_on_and_can_be_exported(visitor):
    script = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    player = visitor(returning=False, script=script).open()
    player.press("Play")
    player.enter("cord", "card", "ward", "warm")
    player.sees_exactly("#score", "100")
    player.sees("#unsaved", "not saving")
    player.press("Your results")
    assert [game["score"] for game in json.loads(export(player))["games"]] == [100]


def test_two_tabs_follow_one_round_and_keep_each_others(visitor):
    first = visitor().open()
    second = first.another_tab().open()
    first.enter("cord")
    first.sees_ladder("cold cord warm")
    second.sees_ladder("cold cord warm")
    second.enter("card")
    first.sees_ladder("cold cord card warm")
    second.open("?puzzle=cat-dog-classic-common-en").enter("cot dot")
    first.enter("ward warm")
    first.sees_exactly("#total", "200")
    second.sees_exactly("#total", "200")
