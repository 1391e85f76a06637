import re
from datetime import date

import pytest
from playwright.sync_api import expect

from wordladder import Puzzle


def test_a_first_visit_on_a_phone_plays_the_daily_by_touch(visit):
    player = visit("phone", returning=False, timezone_id="Pacific/Auckland", reduced_motion=None)
    player.at(2026, 3, 1, 20)  # 2 March there
    doublet = Puzzle.daily(date(2026, 3, 2), related=True)
    solution = doublet.solution
    player.open("").sees("#how", "How to play")
    player.press("Play")
    player.sees_exactly("h1", doublet.title)
    for word in solution[1:]:
        for key in ["x", "Backspace", *word, "Enter"]:
            player.tap_key(key)
    player.sees_exactly("#score", "100")
    player.sees_ladder(" ".join(solution))
    player.sees("#streak", "Your streak is 1 day.")
    expect(player("#share")).to_be_in_viewport()
    player.open("", "solved")
    expect(player("#how")).to_be_hidden()


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit(returning=False).open()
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
    player.sees("#paid", "Change letter 3")
    expect(player(".hinted")).to_have_text("l")
    tab_to("Hint")
    player.sees("#paid", "Clue:")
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


def test_the_review_compares_ladders_and_explains(visit):
    player = visit().open("?puzzle=head-tail-classic-common-en")
    player.enter("bead -> beat -> belt -> bell -> ball -> tall")
    player.sees("#verdict", "2 over par")
    player.sees("#ladders h3", ["You 7 steps", "Par 5 steps"])
    player.sees("#slip", "lost ground")
    player.sees("#best h3", "Best 4 steps")
    player.sees("#best p", "rare")
    rare = player("#best li").nth(3).text_content()
    expect(player("#meanings, #no-meanings").filter(has_text=rare)).to_be_visible()


def test_practice_by_length_and_rules_shows_each_cost_and_can_be_given_up(visit):
    player = visit("phone").open()
    for length, rules, ends in [("5", "classic", r"\w{5}-\w{5}"), ("", "weighted", r"\w+-\w+")]:
        player.press("Practice")
        player.page.get_by_label("Length").select_option(length)
        player("select[name=rules]").select_option(rules)
        player.press("New puzzle")
        expect(player.page).to_have_url(re.compile(f"puzzle={ends}-{rules}"))
    player.press("Practice")
    player("[name=link]").fill(f"Try it: {player.url}?puzzle=cold-warm-weighted-common-en")
    player.press("Open")
    player.sees_ladder("cold warm")
    player.enter("card")
    player.sees("[data-word=card]", "+5")
    player.press("Give up")
    player.press("Show the answer")
    player.sees("#verdict", "You gave up")


def test_a_reload_and_a_lost_connection_lose_no_move(visit):
    player = visit("phone").open()
    player.enter("cord", "/hint", "/hint")
    player.sees("#paid", "Clue:")
    player.page.reload()
    player.sees_ladder("cold cord warm")
    player.sees("#paid", "Clue:")
    player.page.route("**/*", lambda route: route.abort())
    player.enter("card", "ward", "warm")
    player.sees_exactly("#score", "80")


def test_what_cannot_be_fetched_is_named_and_can_be_tried_again(visit):
    player = visit()
    player.page.route("**/data/words/*", lambda route: route.abort())
    player.open(status="broken").sees("#message", "connection")
    player.page.unroute("**/data/words/*")
    player.follow("Try again")
    player.sees_status("playing")


def test_sharing_needs_no_clipboard_api(visit):
    script = """
        delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
        addEventListener("copy", () => (window.copied = getSelection().toString()));
    """
    player = visit(script=script).at(2026, 1, 5).open("")
    doublet = Puzzle.daily(date(2026, 1, 5), related=True)
    player.solve(doublet)
    player.press("Share")
    player.sees("#shared", "Copied")
    copied = player.page.evaluate("copied")
    assert copied.startswith("wordladder 2026-01-05")
    assert doublet.title in copied
    assert copied.endswith(f"{player.url}?doublet=2026-01-05")
    assert not set(doublet.solution[1:-1]) & set(re.findall(r"\w+", copied))


def test_a_users_list_has_its_own_keys_and_its_text_stays_text(visitor, own_server, markup):
    player = visitor("phone", url=own_server).open("")
    expect(player("#open-daily")).to_be_hidden()
    player.tap_key("ß")
    expect(player("#word")).to_have_value("ß")
    player.press("Define")
    player.sees("#message", markup)
    player.press("Hint")
    player.sees_exactly("#hints", "1")
    player.open("").sees_exactly("#hints", "1")
    player.enter("/giveup")
    player.sees("#meanings", markup)
    player.open("?puzzle=<img src=x>y", "broken").sees("#message", "<img src=x>")
    expect(player("main img")).to_have_count(0)
