"""The search for rules with a few different costs: levels of equal cost, from both ends.

The words at cost k are the neighbours of level k - c by each move of cost c, less those seen.
Once one side knows every word cheaper than a, and the other every word cheaper than b, each
ladder cheaper than a + b crosses from one side to the other in a single move. So after each
level the search tries just the crossings that the new bound adds, from their smaller end.
"""

from __future__ import annotations

from bisect import bisect_left

from wordladder.graph.cheapest import Cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Mapping

    from wordladder.graph.moves import AnyTable, Group

    # The level it leaves on the start's side, the move's cost, its level on the goal's side.
    Crossing = tuple[int, int, int]


class Side:
    """The words around one end, level by level."""

    def __init__(self, tables: Mapping[int, AnyTable], end: str, avoid: frozenset[str]) -> None:
        self.tables = tables
        self.next_depth = min(tables)
        self.groups = groups = tables[self.next_depth]  # Any table can make and read groups.
        self.levels: dict[int, Group] = {0: groups.group((end,))}
        self.sizes = {0: 1}
        self.depths = [0]
        # For each cost not yet reached, the costs of the moves that arrive there.
        self.waiting = {cost: [cost] for cost in tables}
        self.work_to_grow = 1
        self.reached: dict[tuple[int, int], Group] = {}
        self._seen = groups.group((end, *avoid))

    def reach(self, depth: int, cost: int) -> Group:
        """The neighbours of a level by the move of this cost."""
        reached = self.reached.get((depth, cost))
        if reached is None:
            reached = self.reached[depth, cost] = self.tables[cost].around(self.levels[depth])
        return reached

    def grow(self) -> bool:
        """Add the next level. False once every word that can be reached has been."""
        depth, waiting, groups = self.next_depth, self.waiting, self.groups
        level = groups.group(())
        for cost in waiting.pop(depth):
            level |= self.reach(depth - cost, cost)
        if level := groups.drop(level, self._seen):
            self.levels[depth] = level
            self.sizes[depth] = groups.size(level)
            self.depths.append(depth)
            self._seen |= level
            for cost in self.tables:
                waiting.setdefault(depth + cost, []).append(cost)
        if not waiting:
            return False
        self.next_depth = depth = min(waiting)
        self.work_to_grow = 0
        for cost in waiting[depth]:
            self.work_to_grow += self.sizes[depth - cost]
        return True

    def trace(self, marked: dict[int, set[str]]) -> Iterator[tuple[str, Collection[str]]]:
        """Pair each marked word with those before it on the way from this end, and mark them."""
        for depth in reversed(self.depths):
            if words := marked.get(depth):
                for cost, table in self.tables.items():
                    if level := self.levels.get(depth - cost):
                        for word in words:
                            if earlier := table.among(word, level):
                                before = table.words(earlier)
                                marked.setdefault(depth - cost, set()).update(before)
                                yield word, before


def search_levels(
    tables: Mapping[int, AnyTable], start: str, goal: str, avoid: frozenset[str]
) -> Cheapest | None:
    near, far = Side(tables, start, avoid), Side(tables, goal, avoid)
    ruled_out = 0  # No ladder is cheaper than this.
    while True:
        bound = near.next_depth + far.next_depth
        if crossings := _cheapest_crossings(near, far, ruled_out, bound):
            return _join(near, far, start, goal, crossings)
        ruled_out = bound
        if not (near if near.work_to_grow <= far.work_to_grow else far).grow():
            return None


def _cheapest_crossings(near: Side, far: Side, least: int, bound: int) -> list[Crossing]:
    found: list[Crossing] = []
    depths = far.depths
    for arrival, costs in near.waiting.items():
        for there in depths[bisect_left(depths, least - arrival) :]:
            if arrival + there >= bound:
                break
            for cost in costs:
                here = arrival - cost
                if (here, cost) in near.reached or (
                    (there, cost) not in far.reached and near.sizes[here] <= far.sizes[there]
                ):
                    meeting = near.reach(here, cost) & far.levels[there]
                else:
                    meeting = far.reach(there, cost) & near.levels[here]
                if meeting:
                    found.append((here, cost, there))
                    bound = arrival + there + 1
    return found and [crossing for crossing in found if sum(crossing) < bound]


def _join(near: Side, far: Side, start: str, goal: str, crossings: list[Crossing]) -> Cheapest:
    onward: dict[str, set[str]] = {}
    near_marks: dict[int, set[str]] = {}
    far_marks: dict[int, set[str]] = {}
    for here, cost, there in crossings:
        table, leaving, landing = near.tables[cost], near.levels[here], far.levels[there]
        if (here, cost) in near.reached:
            landing = landing & near.reach(here, cost)
            leaving = leaving & table.around(landing)
        else:
            leaving = leaving & far.reach(there, cost)
        for word in table.words(leaving):
            following = table.words(table.among(word, landing))
            onward.setdefault(word, set()).update(following)
            near_marks.setdefault(here, set()).add(word)
            far_marks.setdefault(there, set()).update(following)
    for word, following in far.trace(far_marks):
        onward.setdefault(word, set()).update(following)
    for word, before in near.trace(near_marks):
        for earlier in before:
            onward.setdefault(earlier, set()).add(word)
    layers = [far_marks[depth] for depth in sorted(far_marks)[1:]]
    layers += [near_marks[depth] for depth in sorted(near_marks, reverse=True)]
    ordered = {word: onward[word] for layer in layers for word in layer}
    return Cheapest(start, goal, sum(crossings[0]), ordered)
