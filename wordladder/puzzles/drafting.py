"""Propose pairs of ends, and check them against a request.

A draft costs one search in the tier. Checking it against every accepted word costs more, so that
waits until the draft is wanted. Work is counted and never timed, so that a seed gives the same
puzzles on a slow machine.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from wordladder.graph.cheapest import Cheapest
from wordladder.graph.rules import CLASSIC
from wordladder.graph.searching import cheapest, levels_from
from wordladder.puzzles.board import Board
from wordladder.puzzles.chance import Chance
from wordladder.puzzles.grading import grade, letters_apart
from wordladder.puzzles.puzzle import Puzzle, assemble
from wordladder.puzzles.request import Request
from wordladder.puzzles.rivals import clean_best
from wordladder.puzzles.standards import Standard
from wordladder.puzzles.variety import SHEET_SIZE

_WORDS_IN_A_UNIT = 200  # A unit of work is about one classic search.
_EARNED_BY_A_PUZZLE = 20
_EARNED_TOWARD_A_SHEET = 5000  # Even a narrow request should fill one page.
_DRAFTS_IN_A_TURN = 3
_ENDS_IN_PLAY = 150


class Draft(NamedTuple):
    ladders: Cheapest
    solution: tuple[str, ...]
    anchor: str
    standard: Standard


def _ends(draft: Draft) -> frozenset[str]:
    return frozenset((draft.ladders.start, draft.ladders.goal))


class Drafter:
    def __init__(self, request: Request, allowance: int) -> None:
        self.request = request
        self.allowance = float(allowance)
        self._board = board = request.board
        self._chance = Chance(request.seed)
        self._tried: dict[frozenset[str], Standard] = {}
        self._retired: set[frozenset[str]] = set()
        self._end_words: dict[tuple[int, bool], frozenset[str]] = {}
        self._components: dict[str, set[str]] = {}
        rules = board.rules
        self._effort = 12 if rules.alphabetic else 1 if rules.costs.keys() == {"one"} else 6

    def anywhere(self, standard: Standard) -> Iterator[Draft]:
        """Drafts from every possible end in turn, a few at a time."""
        ends = [end for length in standard.lengths for end in self._ends_of(length, standard)]
        fresh = self._chance.shuffled(ends)
        waiting: deque[Iterator[Draft]] = deque()
        for turn in count():
            # Searching around a new end is the dearest part, so a long batch returns to old ones.
            anchor = None if turn % 3 and len(waiting) > _ENDS_IN_PLAY else next(fresh, None)
            if self.allowance <= 0 or not (anchor or waiting):
                return
            drafts = self.around(anchor, standard) if anchor else waiting.popleft()
            for given, draft in enumerate(drafts, 1):
                yield draft
                if given == _DRAFTS_IN_A_TURN or _ends(draft) in self._retired:
                    waiting.append(drafts)
                    break

    def around(self, anchor: str, standard: Standard) -> Iterator[Draft]:
        """Drafts with `anchor` at one end."""
        request, board = self.request, self._board
        fixed = request.start or request.goal
        apart = min(standard.letters_apart, len(anchor))
        for partner in self._partners(anchor, standard):
            self.allowance -= 0.02
            pair = frozenset((anchor, partner))
            if self._tried.get(pair) == standard or letters_apart(anchor, partner) < apart:
                continue
            if self.allowance <= 0:
                return
            self.allowance -= self._effort
            self._tried[pair] = standard
            if fixed:
                backwards = anchor == request.goal or partner == request.start
            else:
                backwards = bool(request.theme) and self._chance.coin()
            start, goal = (partner, anchor) if backwards else (anchor, partner)
            ladders = cheapest(board.in_tier, start, goal)
            if ladders is None:
                self._learn_component(anchor)
            if ladders is None or (request.unique and ladders.count() > 1):
                continue
            solution = tuple(ladders.most_familiar(board.words.rank))
            if board.rules.alphabetic:  # Its search slows sharply with the ladder's length.
                self.allowance -= self._effort * max(0, len(solution) - 8)
            if len(solution) - 1 in standard.steps:
                yield Draft(ladders, solution, anchor, standard)

    def checked(self, draft: Draft) -> Puzzle | None:
        """The draft as a puzzle, if it meets the request."""
        request, board, ladders = self.request, self._board, draft.ladders
        start, goal, par = ladders.start, ladders.goal, ladders.cost
        if _ends(draft) in self._retired:
            return None
        wanted = request.difficulty
        if wanted and grade(board.in_tier, ladders, draft.solution).difficulty != wanted:
            return None
        if board.accepted is board.in_tier:
            return assemble(board, ladders, draft.solution, par)
        self.allowance -= 2 * self._effort
        if request.unique:
            rival = cheapest(board.accepted, start, goal) or ladders
            only = rival.cost == par and rival.count() == 1
            return assemble(board, ladders, draft.solution, par) if only else None
        best = clean_best(board, start, goal, par, par - 1 if draft.standard.near_best else 0)
        if best is None:
            return None
        if (
            board.spelling
            and (cheapest(board.in_either_spelling, start, goal) or ladders).cost < par
        ):
            return None
        return assemble(board, ladders, draft.solution, best)

    def retire(self, puzzle: Puzzle) -> None:
        """Never offer this pair of ends again. Each puzzle taken earns work for more."""
        self.allowance += _EARNED_BY_A_PUZZLE * self._effort
        if len(self._retired) < SHEET_SIZE:
            self.allowance += _EARNED_TOWARD_A_SHEET
        self._retired.add(frozenset((puzzle.start, puzzle.goal)))

    def _partners(self, anchor: str, standard: Standard) -> Iterator[str]:
        request = self.request
        if request.theme and (fixed := request.start or request.goal):
            yield from {fixed} - {anchor}
            return
        lengths = (
            standard.lengths if self._board.rules.resize else {len(anchor)} & {*standard.lengths}
        )
        ends = [self._ends_of(length, standard) for length in lengths]
        if len(self._board.in_tier.tables) > 1:
            yield from self._any_in_reach(anchor, ends)
            return
        for group in self._groups(anchor, standard):
            yield from self._chance.shuffled(word for some in ends for word in group & some)

    def _any_in_reach(self, anchor: str, ends: list[frozenset[str]]) -> Iterator[str]:
        """For rules under which cost says nothing of steps."""
        if self._board.in_tier.is_isolated(anchor):
            return
        known = self._components.get(anchor)
        pool = set[str]().union(*(known & some if known else some for some in ends)) - {anchor}
        self._spend_on(pool)
        for partner in self._chance.shuffled(pool):
            if anchor not in self._components or partner in self._components[anchor]:
                yield partner

    def _groups(self, anchor: str, standard: Standard) -> Iterator[set[str]]:
        """The words that the anchor can reach, by a random number of steps at a time."""
        board = self._board
        moves, distances = board.in_tier, standard.steps
        if board.rules.alphabetic:  # Its cheapest ladder has at least the steps of the classic one.
            moves = Board(board.words, CLASSIC, board.tier, board.spelling).in_tier
            distances = range(1, distances.stop)
        deeper = levels_from(moves, anchor)
        if self.request.unique and moves is board.in_tier and moves is not board.accepted:
            deeper = self._without_shortcuts(anchor, deeper)
        levels: list[set[str]] = []
        usual, rest = distances[:8], distances[8:]
        for steps in chain(self._chance.shuffled(usual), rest):
            for _, level in islice(deeper, max(0, steps + 1 - len(levels))):
                levels.append(level)
                self._spend_on(level)
            if steps < len(levels):
                yield levels[steps]
            elif steps in rest:
                return

    def _without_shortcuts(
        self, anchor: str, levels: Iterator[tuple[int, set[str]]]
    ) -> Iterator[tuple[int, set[str]]]:
        """Of each level, the words that are no nearer by other accepted words."""
        rivals = levels_from(self._board.accepted, anchor)
        for (cost, level), (_, rival) in zip(levels, rivals, strict=False):
            self._spend_on(rival)
            if not (level := level & rival):
                return
            yield cost, level

    def _learn_component(self, anchor: str) -> None:
        """After one pair without a ladder, spare the searches for the others."""
        levels = levels_from(self._board.in_tier, anchor)
        component = set[str]().union(*(level for _, level in levels))
        self._spend_on(component)
        self._components.update(dict.fromkeys(component, component))

    def _spend_on(self, words: set[str]) -> None:
        self.allowance -= 0.1 + len(words) * min(self._effort, 6) / _WORDS_IN_A_UNIT

    def _ends_of(self, length: int, standard: Standard) -> frozenset[str]:
        key = length, standard.good_ends
        if key not in self._end_words:
            words = self._board.in_tier.words
            self._end_words[key] = words.good_ends(length) if key[1] else words.of_length(length)
        return self._end_words[key]
