"""The graphs on which a puzzle is set and played, shared between puzzles."""

from __future__ import annotations

from functools import lru_cache

from wordladder.graph.moves import Moves
from wordladder.graph.rules import Rules
from wordladder.graph.searching import cheapest
from wordladder.words.wordlist import WordList


@lru_cache(maxsize=24)
def _moves(identity: int, words: WordList, rules: Rules) -> Moves:
    """`identity` keeps the cache from comparing two lists word by word."""
    return Moves(words, rules)


class Board:
    """The moves among a tier's words, among all that may be shown, and among all accepted."""

    def __init__(self, words: WordList, rules: Rules, tier: str, spelling: str | None) -> None:
        self.words = words
        self.rules = rules
        self.tier = tier
        self.spelling = spelling if words.is_builtin else None
        self.in_tier = self._among(words.within(tier, spelling=spelling, shown=True))
        self.in_either_spelling = self._among(words.within(tier, shown=True))
        self.shown = self._among(words.within("accepted", shown=True))
        self.accepted = self._among(words)

    def _among(self, words: WordList) -> Moves:
        return _moves(id(words), words, self.rules)

    def route(
        self, moves: Moves, start: str, goal: str, avoid: frozenset[str] = frozenset()
    ) -> tuple[str, ...]:
        """The most familiar cheapest ladder by these moves; empty if there is none."""
        found = cheapest(moves, start, goal, avoid)
        return tuple(found.most_familiar(self.words.rank)) if found else ()
