import io

import pytest
from pypdf import PdfReader

from wordladder import generate
from wordladder.web.sheets import pasted_entries


def test_a_pasted_list_loses_its_numbers_and_bullets():
    pasted = "1. cat\n2)rain, ship;\r\n• boat\n- coat\tgoat\na) lamp\n(10) cat"
    assert pasted_entries(pasted) == ["cat", "rain", "ship", "boat", "coat", "goat", "lamp"]


def test_a_spelling_list_gives_a_puzzle_a_word_and_names_the_rest(api):
    sheet = api.answer("worksheet", theme="1. Cat\n2. rain\n3. don't\n4. zzzzq", seed="1")
    ends = {puzzle["solution"][at] for puzzle in sheet["puzzles"] for at in (0, -1)}
    assert {"cat", "rain"} <= ends
    assert len(sheet["puzzles"]) == 2
    assert all(word in " ".join(sheet["notes"]) for word in ("don't", "zzzzq"))


@pytest.mark.parametrize("clues", [True, False])
def test_the_pdf_holds_the_previewed_puzzles(api, clues):
    title = '<b>Week 3</b> "\r\nSet-Cookie: a=b'
    sheet = api.answer("worksheet", number=3, clues=clues, title=title)
    expected = generate(tier="easy", number=3, seed=sheet["seed"], unique=not clues)
    assert [puzzle["id"] for puzzle in sheet["puzzles"]] == [puzzle.id for puzzle in expected]
    assert any(any(puzzle["clues"]) for puzzle in sheet["puzzles"]) == clues
    order = {"number": 3, "clues": clues, "title": title, "seed": sheet["seed"]}
    response = api.post("api/worksheet.pdf", json=order)
    assert "set-cookie" not in response.headers
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages)
    assert "<b>Week 3</b>" in text
    letters = "".join(text.lower().split())
    assert all(word in letters for puzzle in expected for word in puzzle.solution)
