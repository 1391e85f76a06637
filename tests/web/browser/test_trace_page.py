from playwright.sync_api import expect

from wordladder.course.tracing.page import page
from wordladder.course.tracing.recording import trace


def test_the_page_steps_by_button_and_key_with_no_server(browser, tmp_path):
    words = ["cold", "cord", "card", "ward", "warm"]
    (tmp_path / "a.html").write_text(page(trace(words, "cold", "warm", weighted=True)), "utf-8")
    with browser.new_page() as shown:
        shown.goto((tmp_path / "a.html").as_uri())
        expect(shown.locator("#graph g")).to_have_count(5)
        for _ in range(3):
            shown.get_by_role("button", name="Next").click()
        expect(shown.locator("#slots .waiting")).to_have_text(
            ["handle 1cordkey 1", "handle 2cardkey 5"]
        )
        shown.keyboard.press("ArrowLeft")
        expect(shown.locator("#caption")).to_contain_text("Add cord")
        shown.keyboard.press("End")
        expect(shown.locator("#graph line.path")).to_have_count(4)
