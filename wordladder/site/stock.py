"""The practice puzzles of a published site, made in advance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile

from wordladder.errors import NoPuzzle
from wordladder.puzzles.generating import endless
from wordladder.puzzles.grading import DIFFICULTIES
from wordladder.puzzles.options import Options
from wordladder.puzzles.puzzle import Puzzle
from wordladder.service.views import Json
from wordladder.words.wordlist import WordList

STOCK = 100
_OTHER_RULES = ("weighted", "alphabetic", "one=1,resize=1", "one=1,anagram=1")


def practice_stock(words: WordList, number: int, dailies: set[str]) -> list[Json]:
    """A shelf of ids for each kind of puzzle. The first `related` of them have related ends.

    It leaves out the ids in `dailies`, which are not to be spoiled.
    """
    shelves: dict[tuple[str, int, str], dict[str, Puzzle]] = defaultdict(dict)
    for options, most in _requests(words, number):
        try:
            puzzles = list(islice(endless(options), most)) if most else []
        except NoPuzzle:
            continue
        for puzzle in puzzles:
            if puzzle.id not in dailies:
                shelves[str(puzzle.rules), len(puzzle.start), puzzle.difficulty][puzzle.id] = puzzle
    return [
        {
            "rules": rules,
            "length": length,
            "difficulty": difficulty,
            "ids": list(shelf),
            "related": len(list(takewhile(lambda puzzle: puzzle.title, shelf.values()))),
        }
        for (rules, length, difficulty), shelf in shelves.items()
    ]


def _requests(words: WordList, number: int) -> Iterator[tuple[Options, int]]:
    """Hard puzzles are scarce, and those under other rules slow to make, so there are fewer."""
    # The four lengths nearest to those that play best: 3 to 6, if the list has them.
    lengths = sorted(sorted(words.lengths, key=lambda length: abs(length - 4.6))[:4])
    for difficulty in DIFFICULTIES:
        for length in lengths:
            most = number // 2 if difficulty == "hard" else number
            yield Options(words, length=length, difficulty=difficulty, seed="stock"), most
        for rules in _OTHER_RULES if words.is_builtin else ():
            yield Options(words, rules=rules, difficulty=difficulty, seed="stock"), number // 8
