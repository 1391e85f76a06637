"""The search for rules whose moves all cost the same: breadth first, from both ends."""

from __future__ import annotations

from collections.abc import Collection

from wordladder.graph.cheapest import Cheapest
from wordladder.graph.tables import Group, Table


def search_breadth_first(
    table: Table[Group],
    move_cost: int,
    start: str,
    goal: str,
    avoid: frozenset[str],
    twice: Table[Group] | None = None,
) -> Cheapest | None:
    """`twice` is a table for two moves: by it a level grows from the smaller last but one."""
    around, size, without = table.around, table.size, table.without
    edge, far_edge = table.group((start,)), table.group((goal,))
    levels, far_levels = from_start, from_goal = [edge], [far_edge]
    seen = edge | far_edge | table.group(avoid)  # The sides share no word until they meet.
    width = far_width = 1
    while True:
        if width > far_width:
            edge, far_edge = far_edge, edge
            width, far_width = far_width, width
            levels, far_levels = far_levels, levels
        grown = twice.around(levels[-2]) if twice and len(levels) > 1 else around(edge)
        if middle := grown & far_edge:
            break
        if not (edge := without(grown, seen)):
            return None
        seen |= edge
        width = size(edge)
        levels.append(edge)
    far_levels.pop()
    cost = move_cost * (len(from_start) + len(from_goal))
    return Cheapest(start, goal, cost, _trace(table, middle, from_start[::-1], from_goal[::-1]))


def _trace(
    table: Table[Group], middle: Group, to_start: list[Group], to_goal: list[Group]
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
