"""Letter masks: a set of words of one length as one big integer, with a bit for each word.

One mask for each position and letter gives any word's neighbors in a few operations for each of
its letters. The masks take milliseconds to build, but every operation takes time in proportion
to the list, so they serve only lists of modest size.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import pairwise
from operator import getitem, mul

MOST_WORDS = 60_000
FEW_WORDS = 12_000  # Up to here it pays to sort the words, and to keep a mask for each.
MOST_LETTERS = 128  # different ones, so that each has a code in ASCII


def suit_masks(words: frozenset[str]) -> bool:
    if len(words) > MOST_WORDS:
        return False
    text = "".join(words)
    return text.isascii() or len(set(text)) <= MOST_LETTERS


def _typical_first(words: frozenset[str], length: int) -> list[str]:
    """Words of common letters have most neighbors. With the low bits, they keep masks short."""
    text, scores = "".join(words), [1] * len(words)
    for column in (text[at::length] for at in range(length)):
        scores = list(map(mul, scores, map(Counter(column).__getitem__, column)))
    return sorted(words, key=dict(zip(words, scores, strict=True)).__getitem__, reverse=True)


class Masks:
    """Bit n of a mask stands for `words[n]`. The word asked about need not be in the list."""

    def __init__(self, words: frozenset[str], length: int) -> None:
        self.words = _typical_first(words, length) if len(words) <= FEW_WORDS else list(words)
        self._all = (1 << len(words)) - 1
        text = "".join(reversed(self.words))
        self._columns = [self._by_letter(text[at::length]) for at in range(length)]
        self._repeats: dict[str, list[int]] = {}

    def words_in(self, mask: int) -> list[str]:
        words, found = self.words, []
        while mask:
            highest = mask.bit_length() - 1
            found.append(words[highest])
            mask ^= 1 << highest
        return found

    def neighbors(self, moves: Collection[str], word: str) -> int:
        """The words one of these moves away, `resize` apart."""
        one, two = "one" in moves, "two" in moves
        # The words that differ in no position so far, in at most one, and in at most two.
        columns = map(getitem, self._columns, word)
        same, within_one, within_two = next(columns), self._all, self._all
        for matching in columns:
            if two:
                within_two = within_two & matching | within_one
            within_one = within_one & matching | same
            same &= matching
        found = (within_one ^ same if one else 0) | (within_two ^ within_one if two else 0)
        if "anagram" in moves:
            found |= self._with_the_letters_of(word) ^ same
        return found

    def with_a_letter_added(self, word: str) -> int:
        # The words that match so far, and those that do once one of their letters is skipped.
        same = skipping = self._all
        for letter, (column, following) in zip(word, pairwise(self._columns), strict=True):
            same &= column[letter]
            skipping = skipping & following[letter] | same
        return skipping

    def _with_the_letters_of(self, word: str) -> int:
        found = self._all
        for letter in set(word):
            if letter not in self._repeats:
                at_least = [self._all] + [0] * len(word)  # by how often a word has the letter
                for column in self._columns:
                    at_least[1:] = [n | fewer & column[letter] for fewer, n in pairwise(at_least)]
                self._repeats[letter] = at_least
            found &= self._repeats[letter][word.count(letter)]
        return found

    def _by_letter(self, column: str) -> dict[str, int]:
        """Number the letters, and split the words in two by each bit of those numbers in turn."""
        letters = sorted(set(column))
        codes = column.translate({ord(letter): n for n, letter in enumerate(letters)}).encode()
        masks = [self._all]
        while (bit := len(masks)) < len(letters):
            digits = (b"0" * bit + b"1" * bit) * (128 // bit)
            ones = int(codes.translate(digits), 2)
            masks = [mask & ~ones for mask in masks] + [mask & ones for mask in masks]
        return defaultdict(int, zip(letters, masks, strict=False))
