from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

STANDALONE_HELP = Path(__file__).parents[3] / "docs" / "game.html"
MOUNTED = """
from starlette.applications import Starlette
from starlette.routing import Mount
from wordladder.web import create_app, listening

listener = listening.listen("127.0.0.1", 0)
print(f"Open http://127.0.0.1:{listener.getsockname()[1]}/games/ladders/", flush=True)
listening.serve(Starlette(routes=[Mount("/games/ladders", create_app())]), listener)
"""
# What an application sees behind a proxy that strips the prefix, under uvicorn's --root-path.
PROXIED = """
from wordladder.web import app, listening

async def rooted(scope, receive, send):
    await app({**scope, "root_path": "/games/ladders"}, receive, send)

listener = listening.listen("127.0.0.1", 0)
print(f"Open http://127.0.0.1:{listener.getsockname()[1]}/games/ladders/", flush=True)
listening.serve(rooted, listener)
"""


def test_solve_shows_the_ladder_the_count_and_the_graph(visitor, api):
    player = visitor().open("solve", None)
    player.sees("#summary", "cold to warm")
    player.page.get_by_label("Start").fill("Head")
    player.page.get_by_label("Goal").fill("tail")
    player.page.get_by_label("Words between").select_option("common")
    player.press("Solve")
    answer = api.answer("solve", start="head", goal="tail", tier="common")
    for _ in ("asked", "reloaded"):
        player.sees_exactly("#ladder li", answer["words"])
        player.sees("#count", f"{answer['count']} cheapest")
        expect(player("#drawing g")).to_have_count(len(answer["graph"]["nodes"]))
        player.page.reload()
    player.open("solve?start=<img src=x>&goal=tail", None).sees("#problem", "<img src=x>")


def test_a_worksheet_is_previewed_and_downloaded(visitor, markup):
    player = visitor("phone").open("worksheets", None)
    player.page.get_by_label("Title").fill(markup)
    player.page.get_by_label("Spelling list").fill("1. rain\n2. boat\n3. zzzzq")
    player.press("Preview")
    player.sees("#status", "zzzzq")
    player.sees_exactly("#sheet-title", markup)
    player.page.get_by_label("Show answers").check()
    previewed = player("#puzzles .boxes").all_text_contents()
    assert {"rain", "boat"} <= set(previewed)
    with player.page.expect_download() as download:
        player.press("Download PDF")
    assert download.value.suggested_filename.endswith(".pdf")
    text = "".join(page.extract_text() for page in PdfReader(download.value.path()).pages)
    assert all(word in "".join(text.lower().split()) for word in previewed)


@pytest.mark.parametrize("script", [MOUNTED, PROXIED], ids=["mounted", "proxied"])
def test_everything_works_under_a_path_prefix(visitor, start, script):
    player = visitor(url=start("-c", script).url).open()
    player.enter("cord card ward")
    player.sees_exactly("#score", "100")
    for link, selector, text in [
        ("Solve", "#summary", "cold to warm"),
        ("Worksheets", "#status", "6 puzzles"),
        ("Help", "main", "100 * par // cost"),
        ("Play", "#title", "Daily puzzle"),
    ]:
        player.page.get_by_role("link", name=link, exact=True).click()
        player.sees(selector, text)


def test_the_theme_follows_the_system_until_one_is_chosen(visitor):
    player = visitor(color_scheme="dark").open("help", None)
    expect(player("html")).to_have_attribute("data-theme", "dark")
    player.press("Dark theme")
    player.open("solve", None)
    expect(player("html")).to_have_attribute("data-theme", "light")


def test_the_help_opens_with_no_server(visitor):
    player = visitor(url=STANDALONE_HELP.as_uri(), returning=False).open("", None)
    player.sees("main", "100 * par // cost")


@pytest.mark.parametrize(("size", "theme"), [("phone", "light"), ("desktop", "dark")])
def test_every_page_fits_and_axe_finds_no_fault(visitor, axe, size, theme):
    player = visitor(size, returning=False, color_scheme=theme)
    page = player.page
    faults = []

    def audit():
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        for fault in found["violations"]:
            faults.append((page.url, fault["id"], [node["target"] for node in fault["nodes"]]))

    player.open("?date=2026-01-05")
    audit()
    player.press("Play")
    player.enter("/giveup")
    player.sees_status("gave-up")
    player.open().enter("bold", "bald", "/flip", "ward", "/hint")
    player.sees_exactly("#hints", "1")
    audit()
    player.enter("xxxx")
    player.sees("#message", "not a word")
    audit()
    player.enter("wald", "")
    player.sees_status("solved")
    audit()
    for dialog in ("Archive", "Practice", "Your results"):
        player.press(dialog)
        audit()
        page.keyboard.press("Escape")
    for address, selector, text in [
        ("solve", "#summary", "cold"),
        ("worksheets", "#status", "6 puzzles"),
        ("help", "h1", "How to play"),
    ]:
        player.open(address, None).sees(selector, text)
        audit()
    assert faults == []
