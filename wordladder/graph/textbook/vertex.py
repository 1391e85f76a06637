"""A word in a weighted graph, with the state that Dijkstra's algorithm keeps for it."""

from __future__ import annotations

INFINITY = float("inf")


class Vertex:
    """One word and its adjacency list.

    `edges` groups the neighbours by weight, as in `[(1, near), (5, far)]`, so that an edge costs
    one reference. `key` is the least distance from the source found so far, `predecessor` is the
    vertex before this one on that path, and `handle` is this vertex's place in the heap, or 0.
    """

    __slots__ = ("edges", "handle", "key", "predecessor", "word")

    def __init__(self, word: str) -> None:
        self.word = word
        self.edges: list[tuple[int, list[Vertex]]] = []
        self.reset()

    def reset(self) -> None:
        """Forget the last search."""
        self.key: float = INFINITY
        self.predecessor: Vertex | None = None
        self.handle = 0

    # The weighted game's assignment spells these three names.

    def getKey(self) -> float:
        return self.key

    def getHandle(self) -> int:
        return self.handle

    def setHandle(self, handle: int) -> None:
        self.handle = handle

    def path(self) -> list[str]:
        """The words from the last search's source to this vertex."""
        words = []
        vertex: Vertex | None = self
        while vertex is not None:
            words.append(vertex.word)
            vertex = vertex.predecessor
        return words[::-1]

    def __repr__(self) -> str:
        return f"Vertex({self.word!r})"
