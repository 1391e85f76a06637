"""Propose pairs of ends in a seeded order: related ones from the table, or any that may do."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, count, islice

from wordladder.graph.searching import levels_from
from wordladder.puzzles.board import Board
from wordladder.puzzles.budget import Budget
from wordladder.puzzles.grading import letters_apart
from wordladder.puzzles.related import closest_pairs, pairs_for
from wordladder.puzzles.request import Request
from wordladder.puzzles.seeds import seeded, shuffled
from wordladder.puzzles.standards import Standard, two_is_dear

Pair = tuple[str, str]  # start and goal
Levels = Iterator[tuple[int, set[str]]]  # each cost, and the words at it

_PAIRS_IN_A_TURN = 3
_ANCHORS_IN_PLAY = 150
_SHUFFLED_STEPS = 8  # Any more come in order, so that a search goes no deeper than need be.
_LARGE_COMPONENT = 100


class Pairing:
    """An anchor is the end that is chosen first, by the request or by chance."""

    def __init__(self, request: Request, budget: Budget) -> None:
        self._request = request
        self._board = request.board
        self._budget = budget
        self._random = seeded(request.seed)
        self._related = pairs_for(request.board.words)
        self._good_ends = cache(request.board.in_tier.words.good_ends)

    @cached_property
    def related_to(self) -> dict[str, list[Pair]]:
        """The table's pairs by each of their ends."""
        pairs = defaultdict(list)
        for pair in self._related:
            for end in pair:
                pairs[end].append(pair)
        return pairs

    def pairs(self, standard: Standard, anchor: str | None) -> Iterator[Pair]:
        if standard.related:
            return self._from_table(anchor)
        return self._around(anchor, standard) if anchor else self._anywhere(standard)

    def _from_table(self, anchor: str | None) -> Iterator[Pair]:
        request, of_length = self._request, self._board.in_tier.of_length
        chosen = set(filter(None, (anchor, request.start, request.goal)))
        if request.theme and anchor in (request.start, request.goal):
            return
        pairs = set(self.related_to[anchor] if anchor else self._related)
        # A pair that must be played backwards loses its title, so it comes last.
        backwards = {pair for pair in pairs if anchor and self._directed(*pair) != pair}
        closest = pairs & closest_pairs()
        groups = closest - backwards, pairs - closest - backwards, backwards
        for pair in chain.from_iterable(shuffled(group, self._random) for group in groups):
            fits = request.length in (None, *map(len, pair)) and chosen.issubset(pair)
            if fits and all(end in chosen or end in of_length(len(end)) for end in pair):
                yield self._directed(*pair)

    def _anywhere(self, standard: Standard) -> Iterator[Pair]:
        """Pairs around every possible end in turn, a few at a time."""
        ends = chain.from_iterable(self._ends(length, standard) for length in standard.lengths)
        fresh = shuffled(ends, self._random)
        waiting: deque[Iterator[Pair]] = deque()
        for turn in count():
            # The search around a new anchor costs most, so a long batch returns to old ones.
            anchor = None if turn % 3 and len(waiting) > _ANCHORS_IN_PLAY else next(fresh, None)
            if self._budget.spent or not (anchor or waiting):
                return
            pairs = self._around(anchor, standard) if anchor else waiting.popleft()
            given = list(islice(pairs, _PAIRS_IN_A_TURN))
            yield from given
            if len(given) == _PAIRS_IN_A_TURN:
                waiting.append(pairs)

    def _around(self, anchor: str, standard: Standard) -> Iterator[Pair]:
        request = self._request
        fixed = request.theme and (request.start or request.goal)
        apart = max(1, min(standard.letters_apart, len(anchor)))
        for partner in [fixed] if fixed else self._partners(anchor, standard):
            if letters_apart(anchor, partner) >= apart:
                pair = anchor, partner
                if request.theme and self._random.random() < 0.5:  # starts and goals alike
                    pair = partner, anchor
                yield self._directed(*(pair[::-1] if pair[::-1] in self._related else pair))

    def _directed(self, start: str, goal: str) -> Pair:
        """The pair as it is, unless the request fixes an end the other way round."""
        backwards = start == self._request.goal or goal == self._request.start
        return (goal, start) if backwards else (start, goal)

    def _partners(self, anchor: str, standard: Standard) -> Iterator[str]:
        board, rules = self._board, self._board.rules
        ends = [
            self._ends(n, standard) for n in standard.lengths if rules.resize or n == len(anchor)
        ]
        least, most = min(board.in_tier.tables), max(board.in_tier.tables)
        if rules.alphabetic:  # Its cheapest ladder has at least the steps of the classic one.
            classic = Board(board.words, rules.unweighted(), board.tier, board.spelling)
            groups = self._at(range(1, standard.steps.stop), levels_from(classic.in_tier, anchor))
        elif least == most or (standard.needs_two and two_is_dear(rules)):
            # So many steps cost so much, if just one of them is the dearest move.
            steps = standard.steps
            costs = range(most + least * (steps.start - 1), most + least * (steps.stop - 1), least)
            groups = self._at(costs, self._levels(anchor))
        else:
            groups = self._in_reach(anchor, ends)
        for group in groups:
            yield from shuffled((word for some in ends for word in group & some), self._random)

    def _in_reach(self, anchor: str, ends: list[frozenset[str]]) -> Iterator[set[str]]:
        """Where cost says nothing of steps: the anchor's component or, if it is large, any end."""
        component: set[str] = set()
        for _, level in levels_from(self._board.in_tier, anchor):
            component |= level
            if len(component) > _LARGE_COMPONENT:
                component = component.union(*ends)
                break
        self._budget.spend(words=len(component))
        yield component

    def _at(self, costs: range, levels: Levels) -> Iterator[set[str]]:
        """The levels at these costs, in a random order."""
        found: dict[int, set[str]] = {}
        deepest = 0
        for cost in chain(shuffled(costs[:_SHUFFLED_STEPS], self._random), costs[_SHUFFLED_STEPS:]):
            while deepest < cost and (level := next(levels, None)):
                deepest, words = level
                found[deepest] = words
                self._budget.spend(words=len(words))
            if cost in found:
                yield found[cost]
            elif deepest < cost and cost in costs[_SHUFFLED_STEPS:]:
                return

    def _levels(self, anchor: str) -> Levels:
        """For a unique puzzle, without the words that are nearer by way of others."""
        board = self._board
        levels = levels_from(board.in_tier, anchor)
        one_cost = len(board.in_tier.tables) == 1
        if not (self._request.unique and one_cost) or board.in_tier is board.with_blocked:
            yield from levels
            return
        wider = levels_from(board.with_blocked, anchor)
        for (cost, level), (_, as_near) in zip(levels, wider, strict=False):
            self._budget.spend(words=len(as_near))
            if not (level := level & as_near):
                return
            yield cost, level

    def _ends(self, length: int, standard: Standard) -> frozenset[str]:
        return (self._good_ends if standard.good_ends else self._board.in_tier.of_length)(length)
