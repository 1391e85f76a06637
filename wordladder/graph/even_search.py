"""The search for rules whose moves all cost the same: breadth first, from both ends.

A whole level is grown by one set operation, which keeps the work out of the interpreter.
"""

from __future__ import annotations

from wordladder.graph.cheapest import Cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from wordladder.graph.moves import Table

_NOTHING: set[str] = set()


def search_even(
    table: Table, move_cost: int, start: str, goal: str, avoid: frozenset[str]
) -> Cheapest | None:
    neighbours, union = table.__getitem__, _NOTHING.union
    edge, far_edge = {start}, {goal}
    from_start, from_goal = [_NOTHING, edge], [_NOTHING, far_edge]
    levels, far_levels = from_start, from_goal
    while True:
        if len(edge) > len(far_edge):
            edge, far_edge, levels, far_levels = far_edge, edge, far_levels, levels
        grown = union(*map(neighbours, edge))
        if not grown.isdisjoint(far_edge):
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
    onward = _trace(table, grown & far_edge, from_start[:0:-1], from_goal[:0:-1])
    return Cheapest(start, goal, move_cost * (len(from_start) + len(from_goal) - 2), onward)


def _trace(
    table: Table, middle: set[str], to_start: list[set[str]], to_goal: list[set[str]]
) -> dict[str, Collection[str]]:
    """Follow the levels from the words where the two sides met, out to each end."""
    union = _NOTHING.union
    ahead: list[tuple[str, Collection[str]]] = []
    layer = middle
    for level in to_goal:
        reached: set[str] = set()
        for word in layer:
            following = level.intersection(table[word])
            ahead.append((word, following))
            reached |= following
        layer = reached
    onward = dict(reversed(ahead))
    layer = middle
    for level in to_start:
        if len(layer) == 1:
            (only,) = layer
            before = level.intersection(table[only])
            for word in before:
                onward[word] = layer
        else:
            before = level & union(*map(table.__getitem__, layer))
            for word in before:
                onward[word] = layer.intersection(table[word])
        layer = before
    return onward
