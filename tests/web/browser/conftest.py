import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SIZES = {"phone": (360, 640), "desktop": (1280, 800)}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
COLD = "?puzzle=cold-warm-classic-common-en"
expect.set_options(timeout=30_000)


def missing(reason):
    (pytest.fail if os.environ.get("WORDLADDER_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        missing("no chromium on the PATH; on Debian: sudo apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def axe():
    if not (path := os.environ.get("WORDLADDER_AXE")):
        missing("set WORDLADDER_AXE to axe.min.js, from: npm pack axe-core")
    return Path(path).read_text(encoding="utf-8")


class Player:
    """A page, and what a player does on it."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, address=COLD, status="playing"):
        self.page.goto(self.url + address)
        if status:
            self.sees_status(status)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def enter(self, *lines):
        for line in lines:
            self.page.keyboard.type(line)
            self.page.keyboard.press("Enter")

    def sees(self, selector, text):
        expect(self(selector)).to_contain_text(text)

    def sees_exactly(self, selector, text):
        expect(self(selector)).to_have_text(text)

    def sees_status(self, status):
        expect(self("main")).to_have_attribute("data-status", status)

    def sees_ladder(self, words):
        self.sees_exactly("#board li[data-word] .tiles", words.split())

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)


@pytest.fixture
def visitor(browser, server):
    """Make a player with a new browser profile.

    The test fails if a script breaks, the policy blocks something, or a request leaves the site.
    """
    contexts, faults = [], []

    def visit(size="desktop", *, url=server, returning=True, script="", **options):
        width, height = SIZES[size]
        options = {"reduced_motion": "reduce", "has_touch": size == "phone", **options}
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("dialog", lambda box: faults.append(box.message) or box.dismiss())
        context.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        if returning:
            context.add_init_script("try { localStorage['wordladder.introduced'] = 1 } catch {}")
        if script:
            context.add_init_script(script)
        return Player(context.new_page(), url)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
