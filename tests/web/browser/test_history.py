import json
from pathlib import Path

from playwright.sync_api import expect

# Every later release must open this file. Its first id no longer opens, and the second's par has
# changed since it was played.
VERSION_1 = Path(__file__).with_name("history-1.json")


def test_a_version_1_history_opens_and_outlives_edits_to_the_words(visit):
    player = visit().at(2026, 3, 3, 12)
    player.open().press("Your results")
    player.imports(VERSION_1.read_text(encoding="utf-8"))
    player.sees("#imported", "Added 3 games")
    player.sees_exactly("#totals dd", ["2", "2", "107.5", "2", "2"])
    player.sees_exactly("#chart dd", ["1", "0", "1", "0", "0", "0", "0"])
    assert player.exported() == json.loads(VERSION_1.read_bytes())
    player.open("?date=2026-03-01", "solved").sees_ladder("zold zord zard zarm")
    player.sees("#ladders", "zalm")
    player.open("?date=2026-03-02", "solved").sees_exactly("#score", "125")
    player.open("?puzzle=head-tail-classic-common-en").sees_ladder("head heal teal tail")
    assert not any(json.loads(v)["pending"] for k, v in player.storage().items() if ".game." in k)


def test_waiting_lines_of_version_1_are_judged_in_order(visit):
    game = json.loads(VERSION_1.read_bytes())["games"][2]
    game["pending"] = ["zzzz", "/hint", "teal tell", "tall", "", "late"]
    entry = {f"wordladder.game.{game['key']}": json.dumps(game)}
    player = visit().open("help.html", None)
    player.page.evaluate("(entry) => Object.assign(localStorage, entry) && 0", entry)
    player.open(f"?puzzle={game['id']}", "solved").sees_exactly("#score", "90")


def test_an_export_merges_into_another_browser_and_a_bad_file_changes_nothing(visit):
    first, second = visit().open(), visit().open("?puzzle=cat-dog-classic-common-en")
    for player, ladder in ((first, "cord card ward"), (second, "cot dot")):
        player.enter(ladder)
        player.sees_status("solved")
        player.press("Your results")
    file = first.exported()
    before = second.storage()
    for bad, says in [
        ("{", "not a wordladder history"),
        ({**file, "version": 2}, "newer"),
        ({**file, "games": [*file["games"], {"version": 1}]}, "damaged"),
    ]:
        second.imports(bad)
        second.sees("#imported", says)
        assert second.storage() == before
    for says in ("Added 1 game", "already"):
        second.imports(file)
        second.sees("#imported", says)
        second.sees_exactly("#played", "2")


def test_damaged_and_newer_entries_are_never_overwritten(visit):
    games = json.loads(VERSION_1.read_bytes())["games"]
    foreign = {
        f"wordladder.game.{games[0]['key']}": "{damaged",
        f"wordladder.game.{games[1]['key']}": json.dumps({**games[1], "version": 2}),
    }
    player = visit().open()
    player.page.evaluate("(entries) => Object.assign(localStorage, entries) && 0", foreign)
    player.open().enter("cord card ward")
    player.sees_status("solved")
    player.press("Your results")
    player.sees("#imported", "Left untouched: 2 saved games")
    player.imports(VERSION_1.read_text(encoding="utf-8"))
    player.sees_exactly("#imported", "Added 3 games.")
    player.open("?puzzle=cat-dog-classic-common-en").press("Your results")
    assert len(player.exported()["games"]) == 4
    assert foreign.items() <= player.storage().items()


def test_without_storage_the_game_plays_on_and_can_be_exported(visit):
    script = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    player = visit(returning=False, script=script).open()
    player.press("Play")
    player.enter("cord", "card", "ward", "warm")
    player.sees_exactly("#score", "100")
    player.sees("#unsaved", "Not saving")
    player.press("Your results")
    assert [game["score"] for game in player.exported()["games"]] == [100]
    player.imports(VERSION_1.read_text(encoding="utf-8"))
    player.sees("#imported", "would not save 3 games")
    expect(player("#imported")).not_to_contain_text("Added")
    player.follow("head to tail")
    player.sees_ladder("head heal teal tail")


def test_two_tabs_follow_one_round_and_keep_each_others(visit):
    first = visit().open()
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
