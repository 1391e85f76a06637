"""How long the generator looks before it gives up.

Work is counted and never timed, so that a seed gives the same puzzles on a slow machine. The unit
is one classic search between two words, about a tenth of a millisecond.
"""

from __future__ import annotations

from wordladder.graph.rules import Rules
from wordladder.puzzles.variety import SHEET_SIZE

FULL_BUDGET = 40_000  # a few seconds
_LEAST_FOR_A_STANDARD = 2_000  # so that a lower standard is tried even after a long failure
_EARNED_TOWARD_A_SHEET = 5_000  # for each early puzzle, so that a narrow request fills one page
_SEARCHES_EARNED = 20  # for each puzzle, so that a long batch goes on while 1 pair in 20 is good
_WORDS_LISTED_IN_A_SEARCH = 200


class Budget:
    def __init__(self, rules: Rules, units: int) -> None:
        self._left = float(units)
        self._reserve = min(units, _LEAST_FOR_A_STANDARD)
        self._puzzles = 0
        # What a search costs under these rules, as measured on the built-in words.
        self.search_cost = 12 if rules.alphabetic else 1 if rules.costs.keys() == {"one"} else 6

    @property
    def spent(self) -> bool:
        return self._left <= 0

    def spend(self, *, searches: int = 0, words: int = 0) -> None:
        """Count searches between two words, or words listed by a search around one."""
        self._left -= self.search_cost * (searches + words / _WORDS_LISTED_IN_A_SEARCH)

    def earn(self) -> None:
        """A puzzle was found, so there may well be more."""
        self._puzzles += 1
        self._left += self.search_cost * _SEARCHES_EARNED
        if self._puzzles <= SHEET_SIZE:
            self._left += _EARNED_TOWARD_A_SHEET

    def top_up(self) -> None:
        self._left = max(self._left, self._reserve)
