"""The published facts about the assignments' own word lists."""

import pytest

from wordladder import ALPHABETIC, WEIGHTED, WordGraph, load_words


@pytest.mark.parametrize(
    ("name", "words", "one_letter", "two_letter"),
    [("5lw-s.dat", 12, 12, 29), ("5lw-m.dat", 1390, 539, 8075), ("5lw.dat", 8938, 26115, 333963)],
)
def test_sizes_of_the_weighted_lists(reference, name, words, one_letter, two_letter):
    graph = WordGraph(load_words(reference(name)), rules=WEIGHTED)
    costs = [cost for _, _, cost in graph.edges()]
    assert (len(graph.words), costs.count(1), len(costs)) == (words, one_letter, two_letter)


def test_weighted_ladders(reference):
    graph = WordGraph(load_words(reference("5lw.dat")), rules=WEIGHTED)
    assert (graph.solve("earth", "water").cost, graph.count("earth", "water")) == (9, 35)
    assert graph.solve("goofy", "yahoo").cost == 13
    assert (len(graph.neighbors("shale")), graph.neighbors("foehn")) == (113, {})


def test_the_shape_of_knuths_list(reference):
    stats = WordGraph(load_words(reference("words.dat"))).stats()
    assert (stats.word_count, stats.edge_count) == (5757, 14135)
    assert (stats.component_count, stats.isolated_count) == (853, 671)
    assert (stats.largest_component, stats.diameter, stats.farthest[0]) == (4493, 29, "amigo")


def test_ladders_in_knuths_list(reference):
    words = load_words(reference("words.dat"))
    (only,) = WordGraph(words).solutions("smart", "bears")
    assert str(only) == "smart -> start -> stars -> sears -> bears"
    alphabetic = WordGraph(words, rules=ALPHABETIC)
    assert alphabetic.solve("words", "graph").cost == 65
    assert alphabetic.solve("chaos", "order").cost == 68
