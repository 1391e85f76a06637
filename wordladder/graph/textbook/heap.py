"""A binary min-heap with handles.

Each vertex knows its place in the heap's array, its handle, so its key can be lowered in
logarithmic time with no search for it. Places count from 1: the parent of place i is i // 2, its
children are 2i and 2i + 1, and a handle of 0 means "not in the heap".
"""

from __future__ import annotations

from wordladder.graph.textbook.vertex import Vertex


class Heap:
    """Vertices, kept so that none has a smaller key than its parent."""

    def __init__(self) -> None:
        self._array = [Vertex("")]  # Place 0 is never used.

    def __len__(self) -> int:
        return len(self._array) - 1

    def insert(self, vertex: Vertex) -> None:
        self._array.append(vertex)
        self._sift_up(vertex, len(self._array) - 1)

    def remove_min(self) -> Vertex:
        """Take out a vertex with the least key. Raises IndexError if there is none."""
        least = self._array[1]
        last = self._array.pop()
        if last is not least:
            self._sift_down(last, 1)
        least.setHandle(0)
        return least

    def decrease_key(self, vertex: Vertex, key: float) -> None:
        if not vertex.getHandle():
            raise ValueError(f"{vertex} is not in the heap")
        if key > vertex.getKey():
            raise ValueError(f"{key} is more than the key of {vertex}")
        vertex.key = key
        self._sift_up(vertex, vertex.getHandle())

    def _sift_up(self, vertex: Vertex, place: int) -> None:
        """Move greater parents down until `vertex` fits."""
        array, key = self._array, vertex.getKey()
        while place > 1 and (parent := array[place // 2]).key > key:
            array[place] = parent
            parent.handle = place
            place //= 2
        array[place] = vertex
        vertex.setHandle(place)

    def _sift_down(self, vertex: Vertex, place: int) -> None:
        """Move lesser children up until `vertex` fits."""
        array, key = self._array, vertex.getKey()
        last = len(array) - 1
        while (below := 2 * place) <= last:
            if below < last and array[below + 1].key < array[below].key:
                below += 1
            child = array[below]
            if child.key >= key:
                break
            array[place] = child
            child.handle = place
            place = below
        array[place] = vertex
        vertex.setHandle(place)
