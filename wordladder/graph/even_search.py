"""The search for rules whose moves all cost the same: breadth first, from both ends.

A whole level is grown by one set operation, which keeps the work out of the interpreter.
"""

from __future__ import annotations

from itertools import chain, pairwise

from wordladder.graph.cheapest import Cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping

    from wordladder.graph.moves import Table

    # The least sum of ranks from a word to the goal, the word, and the same for the next word.
    Trail = tuple[int, str, "Trail | None"]

_NOTHING: set[str] = set()
_union, _flattened = _NOTHING.union, chain.from_iterable


def search_even(
    table: Table, move_cost: int, start: str, goal: str, avoid: frozenset[str]
) -> Cheapest | None:
    neighbours = table.__getitem__
    edge, far_edge = {start}, {goal}
    levels, far_levels = from_start, from_goal = [_NOTHING, edge], [_NOTHING, far_edge]
    while True:
        if len(edge) > len(far_edge):
            edge, far_edge = far_edge, edge
            levels, far_levels = far_levels, levels
        grown = _union(*map(neighbours, edge))
        if middle := grown & far_edge:
            break
        # A neighbour that is not new can only be in this level or the one before.
        grown -= edge
        grown -= levels[-2]
        if avoid:
            grown -= avoid
        if not grown:
            return None
        levels.append(grown)
        edge = grown
    far_levels.pop()
    # Follow the levels from where the sides met out to each end, keeping what leads there.
    layers = [middle]
    for side in (from_goal, from_start):
        layers.reverse()
        layer = middle
        for level in side[:0:-1]:
            if len(layer) == 1:
                (word,) = layer
                layer = level.intersection(neighbours(word))
            else:
                layer = level.intersection(_flattened(map(neighbours, layer)))
            layers.append(layer)
    return _Layered(start, goal, move_cost, layers, table)


class _Layered(Cheapest):
    """Cheapest ladders whose words stand in layers, one for each step, from the goal back."""

    def __init__(
        self, start: str, goal: str, move_cost: int, layers: list[set[str]], table: Table
    ) -> None:
        self.start = start
        self.goal = goal
        self.cost = move_cost * (len(layers) - 1)
        self._layers = layers
        self._table = table

    @property
    def onward(self) -> Mapping[str, Collection[str]]:
        if "_onward" not in vars(self):
            self._onward = {
                word: after.intersection(self._table[word])
                for after, layer in pairwise(self._layers)
                for word in layer
            }
        return self._onward

    def most_familiar(self, rank: Callable[[str], int]) -> list[str]:
        """As for any other, but with no choosing where a layer holds a single word."""
        neighbours = self._table.__getitem__
        only: Trail | None = None
        several: dict[str, Trail] = {}
        for layer in self._layers:
            if len(layer) == 1:
                (word,) = layer
                only = (0, word, min(several.values()) if several else only)
                several = {}
            elif several:
                after, several = several, {}
                for word in layer:
                    best = min(filter(None, map(after.get, neighbours(word))))
                    several[word] = (best[0] + rank(word), word, best)
            else:
                for word in layer:
                    several[word] = (rank(word), word, only)
        words = []
        while only:
            _, word, only = only
            words.append(word)
        return words
