"""Wildcard buckets: words that match but for some positions share a bucket.

Exact buckets take one pass for each choice of positions, which is too much for a list of
millions. There the positions are dealt into a few blocks, whole blocks are left out, and the
words of a bucket are compared one by one.
"""

from __future__ import annotations

import gc
from array import array
from collections.abc import Sequence
from itertools import combinations, compress, repeat
from operator import is_not, ne

_MOST_ENTRIES = 1_500_000


class Buckets:
    """Finds the words that differ from a word in at most `changes` positions."""

    def __init__(self, words: frozenset[str], length: int, changes: int) -> None:
        self._changes = changes
        blocks = _number_of_blocks(len(words), length, changes)
        self.exact = blocks == length
        listed = in_memory_order(words)
        text = "\n".join([*listed, ""])
        collecting = gc.isenabled()
        gc.disable()  # Millions of new lists, none of them garbage, would be scanned over and over.
        try:
            homes = []
            for left_out in combinations(range(blocks), changes):
                positions = [at for at in range(length) if at % blocks in left_out]
                homes.append(_grouped(listed, _without(text, length, positions)))
            self._homes = dict(zip(listed, zip(*homes, strict=True), strict=True))
        finally:
            if collecting:
                gc.enable()

    def candidates(self, word: str) -> set[str]:
        """Every word within reach of this word of the list, and more unless `exact`."""
        found: set[str] = set().union(*self._homes[word])
        found.discard(word)
        return found

    def neighbors(self, word: str) -> list[str]:
        """The words that differ from this word of the list in exactly `changes` positions."""
        changes = self._changes
        return [other for other in self.candidates(word) if sum(map(ne, word, other)) == changes]


def in_memory_order(words: frozenset[str]) -> list[str]:
    """A pass over a huge list waits mostly for memory, and far less if it does not jump about."""
    return sorted(words, key=id)


def _number_of_blocks(size: int, length: int, changes: int) -> int:
    blocks = length
    while blocks > 2 * changes:
        passes = blocks if changes == 1 else blocks * (blocks - 1) // 2
        if passes * size <= _MOST_ENTRIES and passes <= 64:
            break
        blocks -= 1
    return blocks


def _without(text: str, length: int, positions: list[int]) -> list[bytes] | list[str]:
    """Each line of `text` with these positions cut out, a column at a time."""
    if text.isascii():
        letters = bytearray(text, "ascii")
        for done, at in enumerate(reversed(positions)):
            del letters[at :: length + 1 - done]
        return bytes(letters).split(b"\n")
    codes = array("I", text.encode("utf-32-le"))
    for done, at in enumerate(reversed(positions)):
        del codes[at :: length + 1 - done]
    return codes.tobytes().decode("utf-32-le").split("\n")


def _grouped(words: list[str], keys: list[bytes] | list[str]) -> list[Sequence[str]]:
    """For each word, all those with its key; nothing for the many that are alone."""
    first_with: dict[object, str] = {}
    firsts = list(map(first_with.setdefault, keys, words))
    buckets: dict[str, list[str]] = {}
    for first, word in compress(zip(firsts, words, strict=True), map(is_not, firsts, words)):
        if first in buckets:
            buckets[first].append(word)
        else:
            buckets[first] = [first, word]
    return list(map(buckets.get, firsts, repeat(())))
