"""Pick the search that suits the rules."""

from __future__ import annotations

from wordladder.graph.cheapest import Cheapest
from wordladder.graph.even_search import search_even
from wordladder.graph.level_search import Side, search_levels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordladder.graph.moves import Moves

_NONE: frozenset[str] = frozenset()


def cheapest(moves: Moves, start: str, goal: str, avoid: frozenset[str] = _NONE) -> Cheapest | None:
    """Every cheapest ladder, or None. The ends need not be in the list, nor be kept out of it."""
    if start == goal:
        return Cheapest(start, goal, 0, {})
    if len(start) != len(goal) and not moves.rules.resize:
        return None
    tables = moves.quickest_tables(start, goal)
    if moves.rules.alphabetic:
        from wordladder.graph.alphabetic_search import search_alphabetic

        return search_alphabetic(tables[1], start, goal, avoid)
    if len(tables) == 1:
        ((cost, table),) = tables.items()
        return search_even(table, cost, start, goal, avoid)
    return search_levels(tables, start, goal, avoid)


def levels_from(
    moves: Moves, source: str, limit: float = float("inf")
) -> Iterator[tuple[int, set[str]]]:
    """Each cost up to the limit, rising, with the words that it takes just so much to reach."""
    tables = moves.tables_with(source, source)
    if moves.rules.alphabetic:
        from wordladder.graph.alphabetic_search import alphabetic_costs

        levels: dict[int, set[str]] = {}
        for word, cost in alphabetic_costs(tables[1], source, limit).items():
            levels.setdefault(cost, set()).add(word)
        yield from levels.items()
    elif len(tables) == 1:
        ((cost, table),) = tables.items()
        depth, before, level = 0, set[str](), {source}
        while level:
            yield depth, level
            if depth + cost > limit:
                return
            before, level = level, table.beyond(table.around(level), level, before)
            depth += cost
    else:
        side = Side(tables, source, _NONE)
        yield 0, {source}
        while (depth := side.next_depth) <= limit and side.grow():
            if depth in side.levels:
                yield depth, side.levels[depth]
