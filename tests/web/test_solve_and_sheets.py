import io
from collections import Counter

import networkx
import pytest
from pypdf import PdfReader

from wordladder import CLASSIC, WordGraph, WordList, generate, load_words
from wordladder.web.sheets import pasted_entries
from wordladder.web.solving import Question, solve


def drawn_ladders(answer):
    graph = answer["graph"]
    drawing = networkx.DiGraph(edge[:2] for edge in graph["edges"])
    paths = list(networkx.all_simple_paths(drawing, 0, len(graph["nodes"]) - 1))
    assert {at for path in paths for at in path} == set(range(len(graph["nodes"])))
    return {tuple(graph["nodes"][at]["word"] for at in path) for path in paths}


@pytest.mark.parametrize(
    ("start", "goal", "rules"), [("cold", "warm", "classic"), ("cat", "dog", "one=1,two=2")]
)
def test_the_drawing_holds_every_cheapest_ladder(api, start, goal, rules):
    answer = api.answer("solve", start=start, goal=goal, rules=rules, tier="easy", across=20)
    graph = WordGraph(load_words(), rules=rules, tier="easy")
    assert answer["words"] == list(graph.solve(start, goal).words)
    assert drawn_ladders(answer) == {ladder.words for ladder in graph.solutions(start, goal)}
    assert answer["count"] == answer["graph"]["count"] == graph.count(start, goal)


def test_very_many_ladders_are_cut_down_to_whole_ones():
    words = WordList(f"{n:09b}".translate({48: "a", 49: "b"}) for n in range(512))
    answer = solve(words, Question("a" * 9, "b" * 9, CLASSIC, "accepted", 4))
    assert answer["count"] == 362_880
    assert max(Counter(node["row"] for node in answer["graph"]["nodes"]).values()) == 4
    assert 1 < len(drawn_ladders(answer)) == answer["graph"]["count"]
    assert tuple(answer["words"]) in drawn_ladders(answer)


class Filtering(WordList):
    def filtered(self, length):
        return frozenset({"cot"})


def test_a_filtered_word_is_avoided_or_masked_unless_it_was_typed():
    def answer(words, start, goal):
        return solve(Filtering(words.split()), Question(start, goal, CLASSIC, "accepted", 8))

    avoided = answer("cat cot cag cog", "cat", "cog")
    assert (avoided["count"], avoided["filtered"]) == (2, 1)
    assert drawn_ladders(avoided) == {("cat", "cag", "cog")}
    masked = answer("cat cot cog", "cat", "cog")
    assert masked["words"] == ["cat", None, "cog"]
    assert "cot" not in str(masked)
    assert answer("cat cot", "cot", "cat")["words"] == ["cot", "cat"]


def test_solving_says_why_not(api):
    assert api.refusal("solve", start="cold", goal="water")[:2] == (422, "no-ladder")
    assert "did you mean" in api.refusal("solve", start="cold", goal="wram")[2]
    assert api.answer("solve", start="cold", goal="cold")["steps"] == 0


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
