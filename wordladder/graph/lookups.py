"""Find the neighbors of one word, which need not be in the list.

Masks answer where they suit. On a larger list, and for a pass over every word, an index does
better but takes long to build, so until it would have paid for itself each letter is tried in
each place.
"""

from __future__ import annotations

from collections.abc import Callable, Collection

from wordladder.graph.buckets import Buckets
from wordladder.graph.masks import Masks, suit_masks
from wordladder.graph.rules import letters_differing


class Lookups:
    """`every_word` says that the whole list will be looked up, so that indexes come at once."""

    def __init__(
        self, of_length: Callable[[int], frozenset[str]], *, every_word: bool = False
    ) -> None:
        self._of_length = of_length
        self._every_word = every_word
        self._masks: dict[int, Masks | None] = {}
        self._tries: dict[int, int] = {}
        self._letters: dict[int, list[str]] = {}
        self._buckets: dict[tuple[int, int], Buckets] = {}
        self._anagrams: dict[int, dict[str, list[str]]] = {}
        self._longer: dict[int, dict[str, list[str]]] = {}

    def masks(self, length: int) -> Masks | None:
        if length not in self._masks:
            words = self._of_length(length)
            suit = not self._every_word and suit_masks(words)
            self._masks[length] = Masks(words, length) if suit else None
        return self._masks[length]

    def neighbors(self, moves: Collection[str], word: str) -> Collection[str]:
        """The words that one of these moves makes of the word."""
        found: list[Collection[str]] = []
        if "resize" in moves:
            found += self._of_length(len(word) - 1).intersection(_shortened(word)), self._add(word)
            moves = [move for move in moves if move != "resize"]
        if moves and (masks := self.masks(len(word))):
            found.append(masks.words_in(masks.neighbors(moves, word)))
        else:
            found += [_BY_INDEX[move](self, word) for move in moves]
        return found[0] if len(found) == 1 else set[str]().union(*found)

    def _one(self, word: str) -> Collection[str]:
        if word not in self._of_length(len(word)) or not self._index_pays(len(word)):
            return self._try_letters(word, len(word)) - {word}
        buckets = self._buckets_for(len(word), 1)
        return buckets.candidates(word) if buckets.exact else buckets.neighbors(word)

    def _two(self, word: str) -> Collection[str]:
        words = self._of_length(len(word))
        if len(word) < 2 or word not in words:
            return [other for other in words if letters_differing(word, other) == 2]
        buckets = self._buckets_for(len(word), 2)
        if buckets.exact:
            return buckets.candidates(word).difference(self._one(word))
        return buckets.neighbors(word)

    def _anagram(self, word: str) -> Collection[str]:
        if len(word) not in self._anagrams:
            groups: dict[str, list[str]] = {}
            for other in self._of_length(len(word)):
                groups.setdefault("".join(sorted(other)), []).append(other)
            self._anagrams[len(word)] = groups
        group = self._anagrams[len(word)].get("".join(sorted(word)), ())
        return [other for other in group if other != word]

    def _add(self, word: str) -> Collection[str]:
        length, words = len(word), self._of_length(len(word))
        if masks := self.masks(length + 1):
            return masks.words_in(masks.with_a_letter_added(word))
        if word not in words or not self._index_pays(length + 1):
            return self._try_letters(word, length + 1)
        if length not in self._longer:
            longer: dict[str, list[str]] = {}
            for other in self._of_length(length + 1):
                for shorter in words.intersection(_shortened(other)):
                    longer.setdefault(shorter, []).append(other)
            self._longer[length] = longer
        return self._longer[length].get(word, ())

    def _try_letters(self, word: str, length: int) -> frozenset[str]:
        """The words of this length that come of changing a letter of the word, or adding one."""
        words, replaced = self._of_length(length), len(word) == length
        if length not in self._letters:
            text = "".join(words)
            self._letters[length] = ["".join(set(text[at::length])) for at in range(length)]
        lines = []
        for at, letters in enumerate(self._letters[length]):
            head, tail = word[:at], word[at + replaced :]
            lines.append(head + f"{tail}\n{head}".join(letters) + tail)
        tries = "\n".join(lines).split("\n")
        self._tries[length] = self._tries.get(length, 0) + len(tries)
        return words.intersection(tries)

    def _index_pays(self, length: int) -> bool:
        """Whether trying letters has by now cost about as much as an index would."""
        return self._every_word or self._tries.get(length, 0) > 4 * len(self._of_length(length))

    def _buckets_for(self, length: int, changes: int) -> Buckets:
        if (length, changes) not in self._buckets:
            self._buckets[length, changes] = Buckets(self._of_length(length), length, changes)
        return self._buckets[length, changes]


_BY_INDEX = {"one": Lookups._one, "two": Lookups._two, "anagram": Lookups._anagram}


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]
