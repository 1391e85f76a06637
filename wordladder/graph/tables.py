"""Tables of neighbors: what the searches know of a graph.

A search handles whole groups of words at a time, so that it takes few steps of the interpreter.
`SetTable` holds a group as a set and serves any list. `MaskTable` holds it as an integer, which
is several times quicker, and serves a few thousand words of one length.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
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

    def __init__(self, masks: Masks, moves: Collection[str]) -> None:
        self._masks = masks
        self._moves = moves
        self.words = masks.words_in
        # A word's number is the `bit_length` of its bit, so they start from 1.
        self._numbers = {word: number for number, word in enumerate(masks.words, 1)}
        self._bits = [0] * (len(masks.words) + 1)
        self._neighbors = self._bits.copy()

    def group(self, words: Iterable[str]) -> int:
        group = 0
        for word in words:
            if word in self._numbers:
                group |= 1 << (self._numbers[word] - 1)
        return group

    def without(self, group: int, unwanted: int) -> int:
        return group ^ (group & unwanted)  # quicker than `& ~`, which copies a negative number

    def around(self, group: int) -> int:
        neighbors, bits, found = self._neighbors, self._bits, 0
        while number := group.bit_length():
            found |= neighbors[number] or self._look_up(number)
            group ^= bits[number]
        return found

    def among(self, word: str, group: int) -> int:
        number = self._numbers[word]
        return group & (self._neighbors[number] or self._look_up(number))

    def _look_up(self, number: int) -> int:
        if not self._bits[number]:
            self._bits[number] = 1 << (number - 1)
            word = self._masks.words[number - 1]
            self._neighbors[number] = self._masks.neighbors(word, self._moves)
        return self._neighbors[number]
