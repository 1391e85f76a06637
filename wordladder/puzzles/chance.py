"""Chance that gives the same results on every machine and version of Python.

Of the random module, only `random()` after seeding is promised to stay as it is.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

Item = TypeVar("Item", str, int)


def new_seed() -> str:
    """A seed short enough to copy from a printed sheet."""
    return str(Random().randrange(100_000, 1_000_000))


class Chance:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode("utf-8", "backslashreplace")).random

    def coin(self) -> bool:
        return self._random() < 0.5

    def shuffled(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items in a random order, whatever order they came in, drawn as they are needed."""
        left = sorted(items)
        while left:
            at = int(self._random() * len(left))
            left[at], left[-1] = left[-1], left[at]
            yield left.pop()
