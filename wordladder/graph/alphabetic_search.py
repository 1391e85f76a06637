"""The search for the alphabetic rule, whose costs are too many for levels: textbook Dijkstra."""

from __future__ import annotations

from collections.abc import Iterator

from wordladder.graph.cheapest import Cheapest
from wordladder.graph.moves import Table
from wordladder.graph.textbook.dijkstra import dijkstra
from wordladder.graph.textbook.vertex import Vertex


def _distance(a: str, b: str) -> int:
    return abs(sum(map(ord, a)) - sum(map(ord, b)))


def alphabetic_costs(
    table: Table, start: str, goal: str | None = None, avoid: frozenset[str] = frozenset()
) -> dict[str, int]:
    """The least cost of each word, cheapest first, up to the goal if there is one."""
    vertices = {word: Vertex(word) for word in (start, goal or start)}

    def edges_of(vertex: Vertex) -> Iterator[tuple[int, list[Vertex]]]:
        for word in table[vertex.word]:
            if word not in avoid:
                if word not in vertices:
                    vertices[word] = Vertex(word)
                yield _distance(vertex.word, word), [vertices[word]]

    settled = dijkstra(vertices[start], vertices[goal] if goal else None, edges_of)
    return {vertex.word: int(vertex.getKey()) for vertex in settled}


def search_alphabetic(
    table: Table, start: str, goal: str, avoid: frozenset[str]
) -> Cheapest | None:
    costs = alphabetic_costs(table, start, goal, avoid)
    if goal not in costs:
        return None
    useful = {goal}
    onward: dict[str, list[str]] = {}
    for word in reversed(costs):
        following = [
            after
            for after in useful.intersection(table[word])
            if costs[word] + _distance(word, after) == costs[after]
        ]
        if following:
            onward[word] = following
            useful.add(word)
    return Cheapest(start, goal, costs[goal], onward)
