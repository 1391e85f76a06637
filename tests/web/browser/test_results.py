"""What counts: replays, imports from another device, and practice."""

from datetime import date

from playwright.sync_api import expect

from wordladder import Puzzle

DAILY = Puzzle.daily(date(2026, 3, 9), related=True)


def export_of(player):
    player.press("Your results")
    file = player.exported()
    player.page.keyboard.press("Escape")
    return file


def test_an_earlier_give_up_elsewhere_takes_nothing_away(visit):
    laptop, phone = visit().at(2026, 3, 9, 8).open(""), visit().at(2026, 3, 9, 12).open("")
    laptop.enter("/giveup")
    laptop.sees_status("gave-up")
    phone.solve(DAILY)
    phone.press("Your results")
    phone.imports(export_of(laptop))
    phone.sees("#imported", "Added 1 game. For 1 game, the result that you had here still counts.")
    phone.sees_exactly("#totals dd", ["1", "1", "100", "1", "1"])
    phone.another_tab().at(2026, 3, 9, 13).open("", "solved")


def test_a_round_continued_on_two_devices_is_kept_both_ways(visit):
    phone, laptop = visit().open(), visit().open("?puzzle=cat-dog-classic-common-en")

    def carry(source, target, says):
        file = export_of(source)
        target.press("Your results")
        target.imports(file)
        target.sees("#imported", says)
        target.page.keyboard.press("Escape")

    phone.enter("cord")
    carry(phone, laptop, "Added 1 game.")
    laptop.open().enter("word")
    carry(laptop, phone, "Brought 1 game up to date.")
    phone.sees_ladder("cold cord word warm")
    phone.enter("ward")
    laptop.enter("wore", "ware")
    carry(laptop, phone, "both ways are kept")
    carry(laptop, phone, "You have all those games already.")
    carry(phone, laptop, "Added 1 game.")
    phone.another_tab().open().sees_ladder("cold cord word ward warm")
    for player in (phone, laptop):
        ways = sorted(game["words"][-1] for game in export_of(player)["games"])
        assert ways == ["ward", "ware"]


def test_every_listed_round_opens_as_itself_and_only_the_first_counts(visit):
    player = visit().open()
    player.enter("/hint", "cord card ward")
    player.press("Replay")
    player.sees("#note", "only your first result counts")
    player.enter("cord word worm")
    player.sees_exactly("#score", "100")
    player.press("Replay")
    player.sees_status("playing")
    player.enter("bold")
    player.sees_ladder("cold bold warm")
    player.open(status="solved").sees_exactly("#score", "90")
    player.sees_exactly("#total", "90")
    player.press("Resume replay")
    player.sees_ladder("cold bold warm")
    ladders = ["cold bold warm", "cold cord word worm warm", "cold cord card ward warm"]
    for row, ladder in enumerate(ladders):
        player.press("Your results")
        expect(player("#games li").filter(has_text="Replay")).to_have_count(2)
        player.follow(player("#games a").nth(row))
        player.sees_ladder(ladder)
        player.page.reload()
        player.sees_ladder(ladder)


def test_practice_deals_no_puzzle_twice_in_either_direction(visit):
    player = visit().open()
    player.press("Practice")
    player.page.get_by_label("Length").select_option("3")
    player.page.get_by_label("Difficulty").select_option("medium")
    # The server's deals are made to repeat, as a small stock's do.
    pairs = ["cat-dog", "dog-cat", "pig-sty", "cat-dog", "sty-pig", "ape-man", "dog-cat", "eye-lid"]
    deals = iter(f"{pair}-classic-common-en" for pair in pairs)
    player.page.route("**/api/puzzle", lambda route: route.fulfill(json={"id": next(deals)}))
    dealt = set()
    for button in ("New puzzle", *["Next puzzle"] * 3):
        player.press(button)
        expect(player("dialog[open]")).to_have_count(0)
        player.sees_status("playing")
        dealt.add(frozenset(player("#board li .tiles").all_text_contents()))
        player.enter("/giveup")
        player.sees_status("gave-up")
        player.page.reload()
    assert len(dealt) == 4


def test_practice_is_resumed_from_its_tab(visit):
    player = visit().open("?puzzle=cold-warm-weighted-common-en")
    player.enter("cord")
    player.press("Classic")
    player.sees("#heading", "Classic daily")
    player.press("Practice")
    player.press("Resume cold to warm")
    player.sees_ladder("cold cord warm")
