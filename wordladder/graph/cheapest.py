"""All the cheapest ladders between two words, held as the small graph that they make together.

There may be hundreds of millions of them, so they are counted, ranked and listed from the graph.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping


class Cheapest:
    def __init__(
        self, start: str, goal: str, cost: int, onward: Mapping[str, Collection[str]]
    ) -> None:
        self.start = start
        self.goal = goal
        self.cost = cost
        # What follows each word but the goal. Each word is listed after all that follow it.
        self.onward = onward

    def count(self) -> int:
        ways = {self.goal: 1}
        for word, following in self.onward.items():
            ways[word] = sum(map(ways.__getitem__, following))
        return ways[self.start]

    def most_familiar(self, rank: Callable[[str], int]) -> list[str]:
        """The ladder with the least sum of ranks; of several, the first in the alphabet."""
        best = self._best_from_each(rank)
        _, word, rest = best[self.start]
        words = [word]
        while rest:
            _, word, rest = best[rest]
            words.append(word)
        return words

    def each(self, rank: Callable[[str], int]) -> Iterator[list[str]]:
        """Every ladder, the most familiar first."""
        best = self._best_from_each(rank)
        words: list[str] = []
        branches = [iter([self.start])]
        while branches:
            word = next(branches[-1], None)
            if word is None:
                branches.pop()
                del words[-1:]
            elif word == self.goal:
                yield [*words, word]
            else:
                words.append(word)
                branches.append(iter(sorted(self.onward[word], key=best.__getitem__)))

    def _best_from_each(self, rank: Callable[[str], int]) -> dict[str, tuple[int, str, str]]:
        """For each word: the least sum of ranks from it to the goal, itself, and the next word."""
        best = {self.goal: (0, self.goal, "")}
        best_from = best.__getitem__
        for word, following in self.onward.items():
            if len(following) == 1:
                (only,) = following
                total, after, _ = best[only]
            else:
                total, after, _ = min(map(best_from, following))
            best[word] = (total + rank(word), word, after)
        return best
