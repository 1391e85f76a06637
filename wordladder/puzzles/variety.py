"""What counts against a puzzle beside those already in its batch."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from wordladder.puzzles.request import Request
from wordladder.words.meanings import clue
from wordladder.words.text import words_in

# Within this many puzzles no word should come twice; each as many again allows one more use.
CLASS_SET = 60
# A worksheet prints these itself, so a pupil could copy them into a rung.
SHEET_WORDS = frozenset(
    words_in(
        "word ladders name date seed make a new at each step change one letter two letters "
        "add or remove reorder the and costs which how far it moves in alphabet 1st 2nd 3rd 4th"
    )
)


@lru_cache(maxsize=10_000)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


class Variety:
    def __init__(self, request: Request) -> None:
        self._words = request.board.words
        self._for_sheets = request.board.tier == "easy"
        self._fixed = {request.start, request.goal}
        self._theme = frozenset(request.theme)
        self._uses: Counter[str] = Counter()
        self._size = 0
        self._printed = set(SHEET_WORDS)
        self._hidden: set[str] = set()

    def penalty(self, solution: tuple[str, ...], anchor: str) -> int:
        """0 for a ladder that repeats nothing, has all its clues, and gives no answer away."""
        allowed = self._size // CLASS_SET
        bound = self._fixed | {anchor} if self._theme else self._fixed  # These must come again.
        points = 2 * sum(self._uses[word] > allowed and word not in bound for word in solution)
        points += len(self._theme.intersection(solution[1:-1]))  # Keep them for their own puzzles.
        if self._for_sheets:
            middle = solution[1:-1]
            clues, printed = self._clues(middle)
            points += 6 * clues.count(None) + len(printed.intersection(middle))
            if not allowed:
                points += len(self._printed.intersection(middle)) + len(self._hidden & printed)
        return points

    def add(self, solution: tuple[str, ...]) -> None:
        self._size += 1
        self._uses.update(solution)
        if self._for_sheets and self._size < CLASS_SET:
            self._hidden.update(solution[1:-1])
            self._printed |= self._clues(solution[1:-1])[1]

    def _clues(self, words: tuple[str, ...]) -> tuple[list[str | None], set[str]]:
        clues = [clue(word, self._words, for_children=True) for word in words]
        return clues, set().union(*map(_words_of, filter(None, clues)))
