"""Breadth-first search: a path of the fewest edges."""

from __future__ import annotations

from collections import deque


def breadth_first(
    graph: dict[str, list[str]], source: str, destination: str, queue: deque[str] | None = None
) -> list[str] | None:
    """A shortest path in a map from each word to its neighbours, or None if there is none.

    To watch the search, give it an empty `queue` of your own.
    """
    if source not in graph or destination not in graph:
        return None
    predecessor = {source: source}
    queue = deque() if queue is None else queue
    queue.append(source)
    while queue and destination not in predecessor:
        word = queue.popleft()
        for neighbor in graph[word]:
            if neighbor not in predecessor:
                predecessor[neighbor] = word
                queue.append(neighbor)
    if destination not in predecessor:
        return None
    path = [destination]
    while path[-1] != source:
        path.append(predecessor[path[-1]])
    return path[::-1]
