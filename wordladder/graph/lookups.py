"""Find the neighbours of one word, for each kind of move.

Nothing is prepared until it is needed, so one question on a huge list touches little of it. Each
lookup also serves a word that is not in the list.
"""

from __future__ import annotations

from wordladder.graph.rules import letters_differing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from wordladder.graph.buckets import Buckets
    from wordladder.words.wordlist import WordList


class Lookups:
    def __init__(self, words: WordList) -> None:
        self._of_length = words.of_length
        self._columns: dict[int, list[str]] = {}
        self._probes: dict[int, int] = {}
        self._buckets: dict[tuple[int, int], Buckets] = {}
        self._anagrams: dict[int, dict[str, list[str]]] = {}
        self._longer: dict[int, dict[str, list[str]]] = {}

    def one(self, word: str) -> Collection[str]:
        length = len(word)
        words = self._of_length(length)
        buckets = self._buckets.get((length, 1))
        if buckets and word in words:
            return buckets.candidates(word) if buckets.exact else buckets.neighbors(word)
        found = self._probe(word, words, length, skip=1) - {word}
        if not buckets and self._probed_enough(length):
            self._buckets_for(length, 1)
        return found

    def two(self, word: str) -> Collection[str]:
        words = self._of_length(len(word))
        if len(word) < 2 or word not in words:
            return [other for other in words if letters_differing(word, other) == 2]
        buckets = self._buckets_for(len(word), 2)
        if not buckets.exact:
            return buckets.neighbors(word)
        found = buckets.candidates(word)
        found.difference_update(self.one(word))
        return found

    def resize(self, word: str) -> Collection[str]:
        length = len(word)
        shorter = self._of_length(length - 1).intersection(_shortened(word))
        if length in self._longer and word in self._of_length(length):
            return shorter.union(self._longer[length].get(word, ()))
        longer = self._probe(word, self._of_length(length + 1), length + 1, skip=0)
        if length not in self._longer and self._probed_enough(length + 1):
            self._longer[length] = self._by_shortening(length)
        return shorter | longer

    def anagram(self, word: str) -> Collection[str]:
        if len(word) not in self._anagrams:
            groups: dict[str, list[str]] = {}
            for other in self._of_length(len(word)):
                groups.setdefault("".join(sorted(other)), []).append(other)
            self._anagrams[len(word)] = groups
        group = self._anagrams[len(word)].get("".join(sorted(word)), ())
        return [other for other in group if other != word]

    def expect_all(self, length: int) -> None:
        """Every word of this length will be looked up, so build its index without probing."""
        self._probes[length] = 2 * length * len(self._of_length(length)) + 1

    def _probe(self, word: str, words: frozenset[str], length: int, *, skip: int) -> frozenset[str]:
        """Try each letter in each position, in place of `skip` letters of the word."""
        if length not in self._columns:
            text = "".join(words)
            self._columns[length] = ["".join(set(text[at::length])) for at in range(length)]
        lines = []
        for at, letters in enumerate(self._columns[length]):
            head, tail = word[:at], word[at + skip :]
            lines.append(head + f"{tail}\n{head}".join(letters) + tail)
        tries = "\n".join(lines).split("\n")
        self._probes[length] = self._probes.get(length, 0) + len(tries)
        return words.intersection(tries)

    def _probed_enough(self, length: int) -> bool:
        """Whether probing has by now cost about as much as an index would."""
        size = len(self._of_length(length))
        return self._probes[length] > min(2 * length * size, 4 * size + 100_000)

    def _buckets_for(self, length: int, changes: int) -> Buckets:
        if (length, changes) not in self._buckets:
            from wordladder.graph.buckets import Buckets

            self._buckets[length, changes] = Buckets(self._of_length(length), length, changes)
        return self._buckets[length, changes]

    def _by_shortening(self, length: int) -> dict[str, list[str]]:
        words = self._of_length(length)
        longer: dict[str, list[str]] = {}
        for other in self._of_length(length + 1):
            for word in words.intersection(_shortened(other)):
                longer.setdefault(word, []).append(other)
        return longer


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]
