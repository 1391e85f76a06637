"""Steer a search toward the goal's length, as A* does.

Where `resize` is dear, a plain search from cat to information exhausts every length on the way
before it pays for the next letter. But every ladder between them adds eight letters more than it
removes. So a discount on adding one, and the same surcharge on removing one, changes the cost of
them all alike: the cheapest stay the cheapest, and the search heads for the goal's length first.
"""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from wordladder.graph.level_search import Tables
from wordladder.graph.moves import Moves
from wordladder.graph.tables import SetTable


class Steering(NamedTuple):
    """The tables from each end. By them a whole ladder costs `scale` × its cost − `discount`."""

    forward: Tables[Any]
    back: Tables[Any]
    scale: int = 1
    discount: int = 0


def needs_steering(moves: Moves, start: str, goal: str) -> bool:
    """With one cost, and the few neighbors of one-letter moves, a plain search is quicker."""
    return len(start) != len(goal) and (len(moves.tables) > 1 or bool(moves.rules.two))


def steer(moves: Moves, start: str, goal: str) -> Steering:
    resize = moves.rules.resize
    if not (resize and needs_steering(moves, start, goal)):
        tables = moves.quickest_tables(start, goal)
        return Steering(tables, tables)
    sets = moves.set_tables(start, goal)
    forward, back = (
        _toward(len(b), len(a), sets, resize) for a, b in ((start, goal), (goal, start))
    )
    return Steering(forward, back, 2, (2 * resize - 1) * abs(len(start) - len(goal)))


def _toward(aim: int, origin: int, tables: dict[int, SetTable], resize: int) -> dict[int, SetTable]:
    """The old costs are doubled, so that the two new ones, which are odd, clash with none."""

    def letters_to_go(length: int) -> int:
        # Outside the ends' lengths nothing changes, so that both ends put one cost on each move.
        return abs(aim - sorted((origin, length, aim))[1])

    def gaining(letters: int) -> SetTable:
        @cache
        def lengths(now: int) -> set[int]:
            wanted = letters_to_go(now) - letters
            return {then for then in (now - 1, now, now + 1) if letters_to_go(then) == wanted}

        def find(word: str) -> list[str]:
            allowed = lengths(len(word))
            return (
                [near for near in tables[resize][word] if len(near) in allowed] if allowed else []
            )

        return SetTable(find)

    doubled = {2 * cost: table for cost, table in tables.items()}
    return doubled | {1: gaining(1), 2 * resize: gaining(0), 4 * resize - 1: gaining(-1)}
