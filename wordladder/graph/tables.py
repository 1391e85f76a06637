"""Tables of neighbors: what the searches know of a graph.

A search handles whole groups of words at a time, so that it takes few steps of the interpreter.
`SetTable` holds a group as a set and serves any list. `MaskTable` holds it as an integer, which
is several times quicker, and serves a few thousand words of one length.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import count
from typing import Protocol, TypeVar

from wordladder.graph.masks import Masks

# Either kind has & and |, and is false when empty.
Group = TypeVar("Group", set[str], int)


class Table(Protocol[Group]):
    """The moves of one cost."""

    def group(self, words: Iterable[str], /) -> Group: ...

    def words(self, group: Group, /) -> Collection[str]: ...

    def size(self, group: Group, /) -> int: ...

    def without(self, group: Group, unwanted: Group, /) -> Group: ...

    def around(self, group: Group, /) -> Group:
        """The words that are one move from some word of the group."""

    def among(self, word: str, group: Group, /) -> Group:
        """The words of the group that are one move from this word."""


class SetTable(dict[str, tuple[str, ...]]):
    """Each word's neighbors, found when first asked for and then kept."""

    size = staticmethod(len)
    without = staticmethod(set[str].difference)

    def __init__(self, find: Callable[[str], Iterable[str]]) -> None:
        self.find = find

    def __missing__(self, word: str) -> tuple[str, ...]:
        found = self[word] = tuple(self.find(word))
        return found

    def group(self, words: Iterable[str]) -> set[str]:
        return set(words)

    def words(self, group: set[str]) -> set[str]:
        return group

    def around(self, group: set[str]) -> set[str]:
        return set().union(*map(self.__getitem__, group))

    def among(self, word: str, group: set[str]) -> set[str]:
        return group.intersection(self[word])


class MaskTable:
    """Each word's neighbors as a mask, found when first asked for and then kept."""

    size = staticmethod(int.bit_count)

    def __init__(self, masks: Masks, find: Callable[[str], int]) -> None:
        self._masks = masks
        self._find = find
        self.words = masks.words_in
        self._numbers = dict(zip(masks.words, count()))
        self._neighbors = [0] * len(masks.words)

    @cached_property
    def twice(self) -> MaskTable:
        """The table for two of these moves in a row."""
        return MaskTable(self._masks, lambda word: self.around(self.around(self.group((word,)))))

    def group(self, words: Iterable[str]) -> int:
        group = 0
        for word in words:
            if word in self._numbers:
                group |= 1 << self._numbers[word]
        return group

    def without(self, group: int, unwanted: int) -> int:
        return group ^ (group & unwanted)  # quicker than `& ~`, which copies a negative number

    def around(self, group: int) -> int:
        neighbors, found = self._neighbors, 0
        while group:
            highest = group.bit_length() - 1
            found |= neighbors[highest] or self._look_up(highest)
            group ^= 1 << highest
        return found

    def among(self, word: str, group: int) -> int:
        number = self._numbers[word]
        return group & (self._neighbors[number] or self._look_up(number))

    def _look_up(self, number: int) -> int:
        self._neighbors[number] = self._find(self._masks.words[number])
        return self._neighbors[number]
