import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from wordladder import Puzzle


def test_a_first_visit_on_a_phone_plays_the_daily_by_touch(visitor):
    player = visitor("phone", returning=False, timezone_id="Pacific/Auckland", reduced_motion=None)
    player.page.clock.set_fixed_time(datetime(2026, 3, 1, 20, tzinfo=UTC))  # 2 March there
    solution = Puzzle.daily(date(2026, 3, 2)).solution
    player.open("").sees("#how", "How to play")
    player.press("Play")
    for word in solution[1:]:
        for key in ["x", "Backspace", *word, "Enter"]:
            player(f"[data-key={key}]").tap()
    player.sees_exactly("#score", "100")
    player.sees_ladder(" ".join(solution))
    player.sees("#streak", "Your streak is 1 day.")
    expect(player("#share")).to_be_in_viewport()
    player.open("", "solved")
    expect(player("#how")).to_be_hidden()


def test_a_whole_game_by_keyboard_alone(visitor):
    player = visitor(returning=False).open()
    keys = player.page.keyboard

    def tab_to(name, key="Tab"):
        button = player.page.get_by_role("button", name=name, exact=True)
        for _ in range(25):
            keys.press(key)
            if button.evaluate("(button) => button === document.activeElement"):
                return keys.press("Enter")
        pytest.fail(f"Tab never reached {name}")

    keys.press("Enter")
    expect(player("#word")).to_be_focused()
    player.enter("card")
    player.sees("#message", "changes 2 letters")
    player.enter("bold")
    player.sees("#spoken", "At bold, changed letter 1.")
    tab_to("Undo")
    player.sees_ladder("cold warm")
    tab_to("Hint")
    player.sees("#message", "Change letter 3")
    expect(player(".hinted")).to_have_text("l")
    keys.press("Enter")
    player.sees("#message", "Clue:")
    player.enter("cord", "/flip", "worm")
    player.sees_ladder("cold cord worm warm")
    player.enter("/define")
    player.sees("#message", "worm: ")
    player.enter("word")
    player.sees("#message", "Press Enter to finish")
    keys.press("Enter")
    expect(player("#verdict")).to_be_focused()
    player.sees_exactly("#score", "80")
    tab_to("Next puzzle")
    player.sees_status("playing")
    expect(player("#word")).to_be_focused()
    player.sees_exactly("#total", "80")


def test_the_review_compares_ladders_and_explains(visitor):
    player = visitor().open("?puzzle=head-tail-classic-common-en")
    player.enter("bead -> beat -> belt -> bell -> ball -> tall")
    player.sees("#verdict", "2 over par")
    player.sees("#ladders h3", ["You 7 steps", "Par 5 steps", "Best 4 steps"])
    player.sees("#slip", "lost ground")
    player.sees("#ladders", "taal")


def test_practice_by_length_and_rules_shows_each_cost_and_can_be_given_up(visitor):
    player = visitor("phone").open()
    player.press("Practice")
    player.page.get_by_label("Length").select_option("5")
    player("select[name=rules]").select_option("weighted")
    player.press("New puzzle")
    expect(player.page).to_have_url(re.compile(r"puzzle=\w{5}-\w{5}-weighted"))
    player.press("Practice")
    player("[name=link]").fill(f"Try it: {player.url}?puzzle=cold-warm-weighted-common-en")
    player.press("Open")
    player.sees_ladder("cold warm")
    player.enter("card")
    player.sees("[data-word=card]", "+5")
    player.press("Give up")
    player.press("Show the answer")
    player.sees("#verdict", "You gave up")


def test_the_archive_opens_past_days_only_and_they_make_no_streak(visitor):
    player = visitor(timezone_id="UTC")
    player.page.clock.set_fixed_time(datetime(2026, 3, 10, 12, tzinfo=UTC))
    player.open("?date=2026-03-11", "broken").sees("#message", "still to come")
    player.press("Archive")
    expect(player.page.get_by_role("button", name="11 March")).to_be_disabled()
    player.page.get_by_role("button", name="Monday 9 March").click()
    player.sees_status("playing")
    player.enter(" ".join(Puzzle.daily(date(2026, 3, 9)).solution))
    player.sees_status("solved")
    player.press("Your results")
    player.sees_exactly("#current-streak", "0")
    player.page.keyboard.press("Escape")
    player.press("Archive")
    expect(player.page.get_by_role("button", name="9 March, solved, 100 points")).to_be_visible()


def test_an_open_page_moves_on_to_the_next_days_daily(visitor):
    player = visitor(timezone_id="UTC")
    player.page.clock.set_fixed_time(datetime(2026, 3, 10, 23, tzinfo=UTC))
    player.open("").sees("#subtitle", "10 Mar")
    player.page.clock.set_fixed_time(datetime(2026, 3, 11, 7, tzinfo=UTC))
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees("#subtitle", "11 Mar")


def test_a_reload_and_a_lost_connection_lose_no_move(visitor):
    player = visitor("phone").open()
    player.enter("cord", "/hint")
    player.sees_exactly("#hints", "1")
    player.page.reload()
    player.sees_ladder("cold cord warm")
    player.sees("#message", "Change letter")
    player.page.context.set_offline(True)
    player.enter("card")
    player.sees("#message", "No connection. 1 move saved")
    player.page.context.set_offline(False)
    player.sees_ladder("cold cord card warm")
    player.page.route("**/api/game", lambda route: route.fulfill(status=502, body="Bad gateway"))
    player.enter("ward", "warm")
    player.sees("#message", "2 moves saved")
    player.page.reload()
    player.sees("#message", "Waiting for the server")
    player.page.unroute("**/api/game")
    player.sees_exactly("#score", "90")


def test_sharing_needs_no_clipboard_api(visitor):
    script = """
        delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
        addEventListener("copy", () => (window.copied = getSelection().toString()));
    """
    player = visitor(script=script).open("?date=2026-01-05")
    solution = Puzzle.daily(date(2026, 1, 5)).solution
    player.enter(" ".join(solution))
    player.press("Share")
    player.sees("#shared", "Copied")
    copied = player.page.evaluate("copied")
    assert copied.startswith("wordladder 2026-01-05")
    assert copied.endswith(f"{player.url}?date=2026-01-05")
    assert not set(solution) & set(re.findall(r"\w+", copied))


def test_a_users_list_has_its_own_keys_and_its_text_stays_text(visitor, own_server, markup):
    player = visitor("phone", url=own_server).open("")
    expect(player("#open-daily")).to_be_hidden()
    player("[data-key=ß]").tap()
    expect(player("#word")).to_have_value("ß")
    player.press("Define")
    player.sees("#message", markup)
    player.press("Hint")
    player.sees_exactly("#hints", "1")
    player.open("").sees_exactly("#hints", "1")
    player.enter("/giveup")
    player.sees("#meanings", markup)
    player.open("?puzzle=<img src=x>", "broken").sees("#message", "<img src=x>")
    expect(player("main img")).to_have_count(0)
