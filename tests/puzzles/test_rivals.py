import random
from itertools import product

import networkx as nx
import pytest

from wordladder import Rules, WordGraph, load_words
from wordladder.puzzles.board import Board
from wordladder.puzzles.rivals import clean_best


@pytest.mark.parametrize("rules", ["classic", "one=1,anagram=1", "one=2,anagram=3", "alphabetic"])
def test_exactly_the_pairs_that_a_filtered_word_can_match_are_refused(rules):
    words, chance = load_words(), random.Random(rules)
    board = Board(words, Rules.parse(rules), "common", None)
    graph = nx.Graph()
    graph.add_weighted_edges_from(WordGraph(words.of_length(3), rules=rules).edges())
    ends = chance.sample(sorted(words.good_ends(3) & set(graph)), 9)
    costs = {end: nx.single_source_dijkstra_path_length(graph, end) for end in ends}
    refused = set()
    for start, goal in product(ends[:4], ends[4:]):
        best = costs[start][goal]
        filtered = words.filtered(3) & set(costs[start])
        by_filtered = min(costs[start][word] + costs[goal][word] for word in filtered)
        for par in (best, best + 1, best + 2):
            expected = best if by_filtered > par else None
            assert clean_best(board, start, goal, par, 0) == expected
            refused.add(expected is None)
        assert clean_best(board, start, goal, best + 2, best + 1) is None
    assert refused == {True, False}
