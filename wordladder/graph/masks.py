"""Letter masks: a set of words as one big integer, with a bit for each word of the list.

One integer for each position and letter gives any word's neighbours in a few operations, and a
whole set of neighbours joins a level in one. Each operation takes time in proportion to the
list, so masks serve only lists of modest size.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MOST_WORDS = 12_000
MOST_LETTERS = 100


class Masks:
    """The words of one length, numbered from 1 so that a word's number is its bit's length."""

    def __init__(self, words: frozenset[str]) -> None:
        self.words = ["", *sorted(words)]
        self.number = dict(zip(self.words, range(len(self.words)), strict=True))
        self.bits = [0] * len(self.words)  # filled as words are looked up
        text = "".join(reversed(self.words))
        length = len(self.words[1])
        self._columns = [_by_letter(text[at::length]) for at in range(length)]
        self._everything = (1 << len(words)) - 1

    def differing(self, number: int, changes: tuple[int, ...]) -> int:
        """A word, and those that differ from it in one of these numbers of positions."""
        first, *rest = map(dict.__getitem__, self._columns, self.words[number])
        same, at_most_one, at_most_two = first, self._everything, self._everything
        two = 2 in changes
        for matching in rest:
            if two:
                at_most_two = at_most_two & matching | at_most_one
            at_most_one = at_most_one & matching | same
            same &= matching
        self.bits[number] = self.bits[number] or 1 << number - 1
        if changes == (2,):
            return at_most_two ^ at_most_one | same
        return at_most_two if two else at_most_one


def _by_letter(column: str) -> dict[str, int]:
    letters = "".join(set(column))
    codes = column.translate(dict(zip(map(ord, letters), range(128), strict=False))).encode()
    zeros = b"0" * 255
    return {
        letter: int(codes.translate(zeros[:code] + b"1" + zeros[code:]), 2)
        for code, letter in enumerate(letters)
    }


class MaskTable:
    """What `Table` does with sets, for moves that change these numbers of letters."""

    size = staticmethod(int.bit_count)

    def __init__(self, masks: Masks, changes: tuple[int, ...]) -> None:
        self._masks = masks
        self._changes = changes
        self._known = [0] * len(masks.words)

    def group(self, words: Iterable[str]) -> int:
        number = self._masks.number
        group = 0
        for word in words:
            group |= 1 << number.get(word, 0) >> 1
        return group

    def words(self, group: int) -> list[str]:
        words, found = self._masks.words, []
        while number := group.bit_length():
            found.append(words[number])
            group ^= 1 << number - 1
        return found

    @staticmethod
    def drop(group: int, unwanted: int) -> int:
        return group ^ group & unwanted

    @staticmethod
    def beyond(grown: int, edge: int, before: int) -> int:
        return (grown | before) ^ (edge | before)

    def around(self, group: int) -> int:
        """The neighbours of any of these words. It holds the words too, which no search minds."""
        known, bits, found = self._known, self._masks.bits, 0
        while number := group.bit_length():
            found |= known[number] or self._look_up(number)
            group ^= bits[number]
        return found

    def among(self, word: str, group: int) -> int:
        number = self._masks.number[word]
        return group & (self._known[number] or self._look_up(number))

    def _look_up(self, number: int) -> int:
        found = self._known[number] = self._masks.differing(number, self._changes)
        return found
