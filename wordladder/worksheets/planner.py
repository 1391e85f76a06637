"""`ShortPlanner`: make a sheet of short ladders for a class, and change one ladder at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from wordladder.errors import NoPuzzle
from wordladder.graph.rules import CLASSIC
from wordladder.messages import Message, Option, leave_out
from wordladder.phrasing import quoted, some_of
from wordladder.puzzles.board import Board
from wordladder.puzzles.options import Options
from wordladder.puzzles.picking import Picker
from wordladder.puzzles.puzzle import Puzzle, of_ladder
from wordladder.puzzles.request import make_request
from wordladder.puzzles.seeds import seeded, shuffled
from wordladder.puzzles.setting import is_unique
from wordladder.puzzles.variety import SHEET_SIZE, Variety
from wordladder.words.text import could_be_word
from wordladder.words.wordlist import WordList
from wordladder.worksheets.blanks import FEWEST_STEPS, sheet_puzzles
from wordladder.worksheets.layouts import CLASS

_CANDIDATES = 4  # that are weighed for one place


@dataclass(frozen=True)
class ShortPlanner:
    """`theme` holds a teacher's entries, normalized, whether or not they are words."""

    words: WordList
    theme: Sequence[str] = ()
    length: int | None = None
    difficulty: str | None = None
    spelling: str | None = None

    def ladders(self, number: int | None, seed: str) -> list[Puzzle]:
        if not self.theme:
            options = replace(self._options(seed), number=number or SHEET_SIZE)
            if self._can_be_unique:  # These can stay when the clues are turned off.
                found = list(islice(_puzzles(replace(options, unique=True)), options.number))
                if len(found) == options.number:
                    return found
            return sheet_puzzles(options)
        if not (one_each := self._one_each(self.theme, seed)):
            hers = some_of(list(map(quoted, self.theme)), 12, "or")
            cause = f"No short ladder can start or end on {hers}"
            looser = [leave_out(name) for name in ("length", "difficulty") if getattr(self, name)]
            raise NoPuzzle(Message(cause, *looser, ("try ", Option("kind", "lesson"))))
        if number is None or number <= len(one_each):
            return one_each[:number]
        return sheet_puzzles(replace(self._options(seed, self.theme), number=number))

    def puzzle(self, ladder: Sequence[str]) -> Puzzle:
        return of_ladder(Board(self.words, CLASSIC, CLASS.tier, self.spelling), ladder)

    def replacement(
        self, puzzles: Sequence[Puzzle], at: int, seed: str, *, unique: bool = False
    ) -> Puzzle:
        """Another ladder for one place, on the same word of the theme, that suits the rest."""
        own = [end for end in (puzzles[at].start, puzzles[at].goal) if end in self.theme]
        options = replace(self._options(seed, own), unique=unique and self._can_be_unique)
        taken = {frozenset((one.start, one.goal)) for one in puzzles}
        others = (one for one in _puzzles(options) if frozenset((one.start, one.goal)) not in taken)
        fresh = {one.id: one for one in islice(others, _CANDIDATES)}
        if not fresh:
            those = f"on {some_of(own, last='or')}" if own else f"in place of ladder {at + 1}"
            raise NoPuzzle(f"There is no other short ladder {those}.")
        variety = Variety(make_request(options))
        for other in (*puzzles[:at], *puzzles[at + 1 :]):
            variety.add(other.solution)
        candidates = (fresh[name] for name in shuffled(fresh, seeded(seed)))
        return min(candidates, key=lambda one: variety.penalty(one.solution, None))

    def without_clues(self, puzzles: Sequence[Puzzle], seed: str) -> list[Puzzle]:
        """The same, but for those that would have other answers and can be replaced."""
        settled = list(puzzles)
        for at, puzzle in enumerate(puzzles):
            if self._can_be_unique and not is_unique(puzzle):
                with suppress(NoPuzzle):
                    settled[at] = self.replacement(settled, at, f"{seed}/{at}", unique=True)
        return settled

    def unused(self, puzzles: Sequence[Puzzle]) -> dict[str, str]:
        """Each entry of the theme that is in none of these ladders, and why."""
        used = {word for puzzle in puzzles for word in puzzle.solution}
        rest = [word for word in self.theme if word not in used]
        possible = {end for one in self._one_each(rest, "") for end in (one.start, one.goal)}
        return {word: self._reason(word, word in possible) for word in rest}

    def _reason(self, word: str, is_possible: bool) -> str:
        if is_possible:
            return "No room is left in these ladders."
        if not could_be_word(word):
            return "A short ladder holds only single words made of letters."
        if word not in self.words:
            return "A short ladder holds only words in the dictionary, and no names."
        if self.length not in (None, len(word)):
            return f"The sheet keeps to words of {self.length} letters."
        level = f"{self.difficulty} " if self.difficulty else ""
        return f"No {level}short ladder with a blank starts or ends on it."

    def _one_each(self, theme: Sequence[str], seed: str) -> list[Puzzle]:
        return list(_puzzles(self._options(seed, theme), one_round=True)) if theme else []

    def _options(self, seed: str, theme: Sequence[str] = ()) -> Options:
        return Options(
            self.words,
            tier=CLASS.tier,
            seed=seed,
            theme=list(filter(could_be_word, theme)) if theme else None,
            length=self.length,
            difficulty=self.difficulty,
            spelling=self.spelling,
        )

    @property
    def _can_be_unique(self) -> bool:
        """A hard ladder hardly ever is, and the search for one takes seconds."""
        return self.difficulty != "hard"


def _puzzles(options: Options, *, one_round: bool = False) -> Iterator[Puzzle]:
    """As many as there are. `generate` would go on to search for advice, which takes longer."""
    with suppress(NoPuzzle):  # No word of the theme is usable.
        yield from Picker(make_request(options, FEWEST_STEPS)).puzzles(one_round=one_round)
