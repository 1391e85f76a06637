"""The search for rules whose moves all cost the same: breadth first, from both ends.

A level is a group of words, as a set or a mask, so that it grows by few steps of the interpreter.
"""

from __future__ import annotations

from wordladder.graph.cheapest import Cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from wordladder.graph.moves import AnyTable, Group


def search_even(
    table: AnyTable, move_cost: int, start: str, goal: str, avoid: frozenset[str]
) -> Cheapest | None:
    around, size, beyond = table.around, table.size, table.beyond
    edge, far_edge = table.group((start,)), table.group((goal,))
    shunned = avoid and table.group(avoid)
    # Each end stands twice, so that every level has one before it.
    levels, far_levels = from_start, from_goal = [edge, edge], [far_edge, far_edge]
    width = far_width = 1
    while True:
        if width > far_width:
            edge, far_edge = far_edge, edge
            width, far_width = far_width, width
            levels, far_levels = far_levels, levels
        grown = around(edge)
        if middle := grown & far_edge:
            break
        # A neighbour that is not new can only be in this level or the one before.
        edge = beyond(grown, edge, levels[-2])
        if shunned:
            edge = table.drop(edge, shunned)
        if not edge:
            return None
        width = size(edge)
        levels.append(edge)
    far_levels.pop()
    cost = move_cost * (len(from_start) + len(from_goal) - 2)
    return Cheapest(start, goal, cost, _trace(table, middle, from_start[:0:-1], from_goal[:0:-1]))


def _trace(
    table: AnyTable, middle: Group, to_start: list[Group], to_goal: list[Group]
) -> dict[str, Collection[str]]:
    """Follow the levels from where the sides met out to each end, keeping what leads there."""
    layers = [middle]
    for levels in (to_goal, to_start):
        layers.reverse()
        for level in levels:
            layers.append(level & table.around(layers[-1]))
    words, among = table.words, table.among
    onward: dict[str, Collection[str]] = {}
    after, following = layers[0], words(layers[0])
    for layer in layers[1:]:
        here = words(layer)
        if len(following) == 1 or len(here) == 1:
            for word in here:
                onward[word] = following
        else:
            for word in here:
                onward[word] = words(among(word, after))
        after, following = layer, here
    return onward
