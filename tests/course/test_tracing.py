import json
import re

import networkx
import pytest

from wordladder import WordGraph, load_words
from wordladder.cli.main import main
from wordladder.course.tracing.page import page
from wordladder.course.tracing.recording import trace

WORDS = ["cold", "cord", "card", "ward", "warm", "quiz"]


@pytest.fixture
def traced(capsys, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS))

    def run(line):
        status = main(["trace", *line.split(), "--words", str(tmp_path / "list.txt")])
        return status, capsys.readouterr().out

    return run


def data_of(html):
    return json.loads(re.search(r'id="data">(.*?)</script>', html)[1])


def test_each_word_taken_with_those_added_and_lowered(traced):
    steps = list(map(json.loads, traced("cold warm --rules weighted --json")[1].splitlines()))
    assert [(step["word"], step["cost"]) for step in steps] == list(
        zip(WORDS, range(5), strict=False)
    )
    assert steps[1] == {
        "word": "cord",
        "cost": 1,
        "added": [{"word": "ward", "cost": 6}],
        "lowered": [{"word": "card", "cost": 2, "was": 5}],
    }


def test_the_table_shows_the_way_back(traced):
    status, out = traced("cold warm --rules weighted")
    assert (status, "card 5>2" in out, "warm <- ward <- card <- cord <- cold" in out) == (0, 1, 1)


def test_a_search_that_fails_is_shown_too(traced, tmp_path):
    status, out = traced("cold quiz")
    assert (status, len(out.splitlines())) == (1, 6)
    assert traced(f"cold quiz --html {tmp_path / 'a.html'}")[0] == 1
    assert "no ladder" in data_of((tmp_path / "a.html").read_text())["frames"][-1]["caption"]
    assert traced("cold warm --rules alphabetic")[0] == 2


@pytest.mark.parametrize("rules", ["classic", "weighted"])
def test_a_large_search_is_true_and_its_page_small(rules):
    words = load_words().within("easy").of_length(4)
    found = trace(words, "head", "foot", weighted=rules == "weighted")
    oracle = networkx.Graph()
    oracle.add_weighted_edges_from(WordGraph(words, rules=rules).edges())
    costs = networkx.single_source_dijkstra_path_length(oracle, "head")
    assert [step.taken.cost for step in found.steps] == [costs[s.taken.word] for s in found.steps]
    html = page(found)
    assert (len(found.steps) > 100, len(html) < 60_000, "left out" in html) == (True, True, True)
    frames = data_of(html)["frames"]
    assert frames[-1]["path"] == found.ladder[::-1]
    for slots in (frame["slots"] for frame in frames):
        assert all(slots[(at - 1) // 2][1] <= slots[at][1] for at in range(1, len(slots)))
