"""The textbook graphs and searches, against networkx on a graph made by comparing every pair."""

import random
from itertools import combinations, product
from operator import ne

import networkx as nx
import pytest

from wordladder.course.dictionary import read_dictionary
from wordladder.graph.textbook.adjacency import classic_graph, weighted_graph
from wordladder.graph.textbook.breadth_first import breadth_first
from wordladder.graph.textbook.dijkstra import dijkstra
from wordladder.graph.textbook.vertex import INFINITY, Vertex


@pytest.fixture(params=range(15))
def words(request):
    rng = random.Random(request.param)
    letters, length = rng.choice([("abcdefgh", 3), ("abcé", 4), ("abcd", 5)])
    return rng.sample(["".join(word) for word in product(letters, repeat=length)], 60)


def by_comparing(words, costs):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    for a, b in combinations(words, 2):
        if cost := costs.get(sum(map(ne, a, b))):
            graph.add_edge(a, b, weight=cost)
    return graph


def test_breadth_first(words):
    graph, expected = classic_graph(words), by_comparing(words, {1: 1})
    assert {w: sorted(graph[w]) for w in graph} == {w: sorted(expected[w]) for w in words}
    for source in words[:5]:
        steps = nx.shortest_path_length(expected, source)
        for goal in words:
            path = breadth_first(graph, source, goal)
            if goal in steps:
                assert (path[0], path[-1], len(path) - 1) == (source, goal, steps[goal])
                assert nx.is_path(expected, path)
            else:
                assert path is None


def test_dijkstra(words):
    graph, expected = weighted_graph(words), by_comparing(words, {1: 1, 2: 5})
    edges = [(w, v.word, cost) for w in words for cost, others in graph[w].edges for v in others]
    assert sorted(edges) == sorted(expected.to_directed().edges(data="weight"))
    for source in words[:5]:
        for vertex in graph.values():
            vertex.reset()
        settled = dijkstra(graph[source])
        costs = nx.single_source_dijkstra_path_length(expected, source)
        assert {vertex.word: vertex.key for vertex in settled} == costs
        assert [vertex.key for vertex in settled] == sorted(costs.values())
        assert all(nx.path_weight(expected, v.path(), "weight") == v.key for v in settled)


def test_the_order_of_the_words_does_not_change_a_ladder(words):
    def ladders(order):
        classic, weighted = classic_graph(order), weighted_graph(order)
        dijkstra(weighted[words[0]])
        return [(breadth_first(classic, words[0], w), weighted[w].path()) for w in words]

    assert ladders(words) == ladders(sorted(words))


def test_dijkstra_takes_edges_from_a_function_and_stops_at_the_goal():
    line = [Vertex(letter) for letter in "abcde"]
    settled = dijkstra(line[0], line[2], lambda v: [(3, [line[line.index(v) + 1]])])
    assert settled == line[:3]
    assert [vertex.key for vertex in line] == [0, 3, 6, INFINITY, INFINITY]


@pytest.mark.parametrize(
    ("name", "size", "near", "both"),
    [
        ("5lw-s.dat", 12, 12, 29),
        ("5lw-m.dat", 1390, 539, 8075),
        ("5lw.dat", 8938, 26115, 333963),
        ("words.dat", 5757, 14135, None),
    ],
)
def test_known_sizes(reference, name, size, near, both):
    words = read_dictionary(str(reference(name)))
    assert len(words) == size
    assert sum(map(len, classic_graph(words).values())) == 2 * near
    if both:
        vertices = weighted_graph(words).values()
        assert sum(len(others) for v in vertices for _, others in v.edges) == 2 * both
