"""Dijkstra's algorithm: cheapest paths from one vertex, where no weight is negative."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wordladder.graph.textbook.heap import Heap
from wordladder.graph.textbook.vertex import Vertex


def own_edges(vertex: Vertex) -> list[tuple[int, list[Vertex]]]:
    return vertex.edges


def dijkstra(
    source: Vertex,
    goal: Vertex | None = None,
    edges_of: Callable[[Vertex], Iterable[tuple[int, Iterable[Vertex]]]] = own_edges,
    heap: Heap | None = None,
) -> list[Vertex]:
    """Settle vertices, nearest first, until `goal` is settled or none is left, and return them.

    A settled vertex's `key` is its distance from `source`. Of its equally good predecessors it
    keeps the first in alphabetical order, so its path does not depend on the order of the edges.
    Every vertex must be fresh or reset, also those that an earlier search reached but did not
    settle. To watch the search, give it an empty `heap` of your own.
    """
    settled = []
    heap = Heap() if heap is None else heap
    source.key = 0
    heap.insert(source)
    while heap:
        vertex = heap.remove_min()
        settled.append(vertex)
        if vertex is goal:
            break
        for weight, neighbors in edges_of(vertex):
            distance = vertex.key + weight
            for neighbor in neighbors:
                if distance > neighbor.key:
                    continue
                if neighbor.predecessor is None:  # reached for the first time
                    neighbor.key = distance
                    heap.insert(neighbor)
                elif distance < neighbor.key:
                    heap.decrease_key(neighbor, distance)
                elif neighbor.predecessor.word < vertex.word:
                    continue
                neighbor.predecessor = vertex
    return settled
