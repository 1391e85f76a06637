"""Seeded choices that come out the same on every machine and version of Python.

Of the random module, only `random()` after seeding is promised to stay as it is.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

Item = TypeVar("Item", str, int, tuple[str, str])


def new_seed() -> str:
    """A seed short enough to copy from a printed sheet."""
    return str(Random().randrange(100_000, 1_000_000))


def seeded(seed: str) -> Random:
    return Random(seed.encode("utf-8", "backslashreplace"))


def shuffled(items: Iterable[Item], random: Random) -> Iterator[Item]:
    """The items in a random order, whatever order they came in, drawn as they are needed."""
    left = sorted(items)
    while left:
        at = int(random.random() * len(left))
        left[at], left[-1] = left[-1], left[at]
        yield left.pop()
