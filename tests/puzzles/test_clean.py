"""No new puzzle has a ladder within par through a filtered or a blocked word."""

from functools import cache

import networkx as nx
import pytest

from wordladder import CLASSIC, NoPuzzle, WordGraph, generate, load_words
from wordladder.puzzles.board import Board
from wordladder.puzzles.setting import is_unique
from wordladder.words.builtin import blocked_words

WORDS = load_words()


@cache
def graph_with_blocked(length, rules):
    graph = nx.Graph()
    words = WORDS.of_length(length) | blocked_words(length)
    graph.add_weighted_edges_from(WordGraph(words, rules=rules).edges())
    return graph


@pytest.mark.parametrize(
    ("length", "rules", "options"),
    [
        (3, "classic", {}),
        (3, "one=1,two=3", {}),
        (3, "one=2,anagram=3", {}),
        (3, "alphabetic", {}),
        (4, "classic", {"start": "shoe"}),
        (4, "classic", {"start": "shoe", "unique": True, "tier": "easy"}),
        (4, "classic", {"theme": ["shot", "duck"], "tier": "accepted"}),
    ],
)
def test_no_offensive_word_offers_a_ladder_as_cheap(length, rules, options):
    graph = graph_with_blocked(length, rules)
    offensive = WORDS.filtered(length) | blocked_words(length)
    for puzzle in generate(number=10, length=length, rules=rules, seed="filter", **options):
        near, far = (
            nx.single_source_dijkstra_path_length(graph, end, cutoff=puzzle.par - 1)
            for end in (puzzle.start, puzzle.goal)
        )
        assert all(near[w] + far[w] > puzzle.par for w in offensive & near.keys() & far.keys())


def test_a_second_answer_through_a_blocked_word_counts():
    ends = {"start": "spit", "goal": "shot"}
    assert WordGraph(WORDS).count(**ends) == 1
    assert len(list(nx.all_shortest_paths(graph_with_blocked(4, "classic"), *ends.values()))) == 2
    notes = []
    (puzzle,) = generate(**ends, on_note=notes.append)
    assert not is_unique(puzzle)
    assert notes == ["Check spit to shot: a solver can match par through an obscenity or a slur."]
    with pytest.raises(NoPuzzle, match="another ladder"):
        generate(**ends, unique=True)


def test_a_setter_is_not_warned_of_every_mild_word():
    notes = []
    (puzzle,) = generate(start="head", goal="tail", on_note=notes.append)
    assert not Board(WORDS, CLASSIC, "common", None).is_clean("head", "tail", puzzle.par)
    assert notes == []


def test_a_pair_is_clean_only_below_the_cost_of_its_first_offensive_ladder():
    board = Board(WORDS, CLASSIC, "common", None)
    assert [board.is_clean("spit", "shot", par) for par in (1, 2, 3)] == [True, False, False]


def test_a_hidden_word_of_a_users_list_spoils_the_pairs_that_it_joins(tmp_path):
    (tmp_path / "list.txt").write_text("aaa\nbaa\nbba\nbbb\naba\n")
    words = load_words(tmp_path / "list.txt", hide=["aba"])
    with pytest.raises(NoPuzzle):
        generate(words, steps=3)
    assert generate(words, steps=2)[0].solution in {("baa", "bba", "bbb"), ("bbb", "bba", "baa")}
