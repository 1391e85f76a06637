"""Make the adjacency lists of a graph of words that all have one length.

Comparing every pair of 9,000 words takes 40 million comparisons. Instead, each word goes into a
bucket for each way of blanking out letters: "cold" into "_old", "c_ld", "co_d" and "col_". Words
that share a bucket differ only at its blanks, so they are neighbours.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from wordladder.graph.textbook.vertex import Vertex

ONE_LETTER_COST = 1
TWO_LETTER_COST = 5


def classic_graph(words: Iterable[str]) -> dict[str, list[str]]:
    """A map from each word to those that differ from it in one letter."""
    # Sorted, so that a search meets the neighbours in one order whatever the order of `words`.
    graph: dict[str, list[str]] = {word: [] for word in sorted(words)}
    for blank in range(_length(graph)):
        buckets: dict[str, list[str]] = {}
        after = blank + 1
        for word, neighbors in graph.items():
            pattern = word[:blank] + word[after:]
            if pattern in buckets:
                bucket = buckets[pattern]
                for other in bucket:
                    graph[other].append(word)
                neighbors += bucket
                bucket.append(word)
            else:
                buckets[pattern] = [word]
    return graph


def weighted_graph(words: Iterable[str]) -> dict[str, Vertex]:
    """Each word's vertex, with an edge to every word that differs in one letter or in two."""
    graph = {word: Vertex(word) for word in words}
    vertices = list(graph.values())
    places = range(_length(graph))
    one_blank = [_buckets(vertices, blanks) for blanks in combinations(places, 1)]
    two_blanks = [_buckets(vertices, blanks) for blanks in combinations(places, 2)]
    for at, vertex in enumerate(vertices):
        near = set().union(*[buckets[at] for buckets in one_blank])
        far = set().union(*[buckets[at] for buckets in two_blanks])
        far -= near
        near.remove(vertex)
        vertex.edges = [(ONE_LETTER_COST, list(near)), (TWO_LETTER_COST, list(far))]
    return graph


def _buckets(vertices: list[Vertex], blanks: tuple[int, ...]) -> list[list[Vertex]]:
    """For each vertex in turn, all that match it outside one or two blanks, itself among them."""
    first, last = blanks[0], blanks[-1]
    buckets: dict[str, list[Vertex]] = {}
    found = []
    for vertex in vertices:
        word = vertex.word
        bucket = buckets.setdefault(word[:first] + word[first + 1 : last] + word[last + 1 :], [])
        bucket.append(vertex)
        found.append(bucket)
    return found


def _length(words: Iterable[str]) -> int:
    return len(next(iter(words), ""))
