"""What makes one ladder better than another, and a beam search for a good one.

A path runs downward from the top rung, because a hard word often has one way in and no way on.
Its last word is the printed one. All costs are in the unit of a step's effort.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from heapq import nsmallest
from math import inf, log10
from random import Random

from wordladder.lesson.steps import legal_step
from wordladder.lesson.vocabulary import GLUE, Vocabulary, are_relatives, clue_stems
from wordladder.lesson.wording import PAGE_WORDS
from wordladder.words.masking import stems

Path = tuple[str, ...]

UNLISTED = 10  # a rung spent on a word that is not being taught
_DULL = 5  # a word such as the, or one that the page prints anyway
_INFLECTED = 3
_UNCLUED = 8  # only in a user's own list
_USED = 7  # for each other ladder that has the word
_RELATIVE = 9  # the next word is a form of this one; twice that if it is further off
_GIVEAWAY = 12  # a clue holds another answer
_COPIED = 8  # the first answer can be read in the printed word
_SAME_STEP = 2  # for each step just before that had the same instruction


class Search:
    def __init__(self, vocabulary: Vocabulary, seed: str) -> None:
        self.vocabulary = vocabulary
        # Of the random module, only random() is promised to stay the same in every Python.
        self.random = Random(seed.encode("utf-8", "backslashreplace")).random
        self.used: Counter[str] = Counter()
        self.word_cost = cache(self._word_cost)
        self._good_ends = cache(vocabulary.words.good_ends)
        self._pair_cost = cache(self._clash)
        self._shape = cache(lambda before, after: legal_step(before, after).instruction())

    def cost(self, path: Path) -> float:
        """Of a whole ladder."""
        total = self.word_cost(path[0]) + _USED * self.used[path[0]] + self._start_cost(path)
        return total + sum(self.next_cost(path[:at], path[at]) for at in range(1, len(path)))

    def next_cost(self, path: Path, word: str) -> float:
        """Of putting a word below a path."""
        above = path[-1]
        if word in path:
            return inf
        cost = self.vocabulary.neighbors(above).get(word)
        if cost is None:
            cost = self.vocabulary.neighbors(word)[above]
        cost += self.word_cost(word) + _USED * self.used[word]
        cost += sum([self._pair_cost(word, other) for other in path])
        if are_relatives(word, above):
            if len(path) > 1 and are_relatives(above, path[-2]):
                return inf
            cost -= _RELATIVE
        shape = self._shape(word, above)
        for at in range(len(path) - 1, 0, -1):
            if self._shape(path[at], path[at - 1]) != shape:
                break
            cost += _SAME_STEP
        return cost

    def completed(
        self,
        paths: Iterable[Path],
        rungs: int,
        width: int,
        outlook: Callable[[str, int], float] = lambda word, left: 0,
    ) -> Path | None:
        """The best ladder found below any of these paths, which are of one length.

        `outlook` says how unpromising a word is with so many still to come below it.
        """
        beam = [(self.word_cost(path[0]) + _USED * self.used[path[0]], path) for path in paths]
        for left in reversed(range(rungs + 1 - len(beam[0][1]))):
            longer = []
            for spent, path in beam:
                # The full cost is slow, so it is worked out only for the likeliest words.
                likely = [
                    (effort + self.word_cost(word) + outlook(word, left), word)
                    for word, effort in self.vocabulary.neighbors(path[-1]).items()
                    if word not in path
                ]
                for guess, word in nsmallest(2 * width, likely):
                    cost = spent + self.next_cost(path, word) + 3 * self.random()
                    cost += 0 if left else self._start_cost((*path, word))
                    if cost + guess < inf:
                        longer.append((cost + outlook(word, left), cost, (*path, word)))
            # One path to each word, or the beam would fill with near copies.
            best = {path[-1]: (cost, path) for _, cost, path in sorted(longer, reverse=True)}
            beam = sorted(best.values(), key=lambda one: one[0] + outlook(one[1][-1], left))[:width]
        return beam[0][1] if beam else None

    def _word_cost(self, word: str) -> float:
        vocabulary = self.vocabulary
        if vocabulary.theme and word in vocabulary.listed:
            return 0
        # Rare words cost little, as the easy ones are all known to a child, and long ones more.
        cost = max(0, log10(vocabulary.words.rank(word)) - 3.6) * 2 + max(0, len(word) - 5)
        cost += UNLISTED * (word not in vocabulary.listed)
        cost += _DULL * (word in GLUE or word in PAGE_WORDS)
        cost += _INFLECTED * (word not in self._good_ends(len(word)))
        return round(cost + _UNCLUED * (vocabulary.clue(word) is None), 1)

    def _clash(self, one: str, other: str) -> float:
        """Of having both on one page."""
        clue = self.vocabulary.clue
        giveaways = sum(
            not stems(a).isdisjoint(clue_stems(clue(b))) for a, b in ((one, other), (other, one))
        )
        return _GIVEAWAY * giveaways + 2 * _RELATIVE * are_relatives(one, other)

    def _start_cost(self, path: Path) -> float:
        first, answer = path[-1], path[-2]
        if are_relatives(first, answer):
            return inf
        if self.vocabulary.theme and first in self.vocabulary.listed:
            return inf
        copied = answer in first or (first in answer and len(first) >= len(answer) - 1 > 3)
        return _COPIED * copied * (1 + (answer in self.vocabulary.listed))
