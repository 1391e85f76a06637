"""The practice puzzles of a published site, made in advance."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice, takewhile

from wordladder.errors import NoPuzzle
from wordladder.puzzles.generating import endless
from wordladder.puzzles.grading import DIFFICULTIES
from wordladder.puzzles.options import Options
from wordladder.puzzles.puzzle import Puzzle
from wordladder.service.views import Json
from wordladder.words.wordlist import WordList

STOCK = 100  # of each length and difficulty under classic rules, and a fifth of that under others
_OTHER_RULES = ("weighted", "alphabetic", "one=1,resize=1", "one=1,anagram=1")


def practice_stock(words: WordList, number: int, dailies: set[str]) -> list[Json]:
    """A shelf of ids for each kind of puzzle. The first `related` of them have related ends.

    It leaves out the ids in `dailies`, which are not to be spoiled.
    """
    # The four lengths nearest to those that play best.
    lengths = sorted(sorted(words.lengths, key=lambda length: abs(length - 4.6))[:4])
    kinds = [("classic", length, number) for length in lengths]
    if words.is_builtin:
        kinds += [(rules, length, number // 5) for rules in _OTHER_RULES for length in (3, 4, 5)]
    shelves = []
    for rules, length, most in kinds:
        for difficulty in DIFFICULTIES:
            options = Options(
                words, rules=rules, length=length, difficulty=difficulty, seed="stock"
            )
            puzzles = [puzzle for puzzle in _up_to(most, options) if puzzle.id not in dailies]
            if puzzles:
                shelves.append(
                    {
                        "rules": rules,
                        "length": length,
                        "difficulty": difficulty,
                        "ids": [puzzle.id for puzzle in puzzles],
                        "related": sum(1 for _ in takewhile(lambda p: p.title, puzzles)),
                    }
                )
    return shelves


def _up_to(most: int, options: Options) -> list[Puzzle]:
    with suppress(NoPuzzle):
        if most:
            return list({puzzle.id: puzzle for puzzle in islice(endless(options), most)}.values())
    return []
