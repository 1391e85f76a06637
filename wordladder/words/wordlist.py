"""`WordList`: an immutable set of words, held and unpacked one length at a time."""

from __future__ import annotations

import os
from itertools import islice
from types import MappingProxyType

from wordladder.errors import BadRequest, BadWordList
from wordladder.frozen import Frozen
from wordladder.phrasing import listed, quoted
from wordladder.words.text import case_language, normalize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from wordladder.words.collector import Collector
    from wordladder.words.facts import Facts
    from wordladder.words.notes import Note

TIERS = ("accepted", "common", "easy")
SPELLINGS = ("us", "uk")


def require_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise BadRequest(f"The {name} must be {listed(choices, 'or')}, not {quoted(str(value))}.")


class WordList(Frozen):
    """Words in NFC lower case, iterated in sorted order.

    `notes` says what was left out or guessed, and `counts` and `definitions` hold what the list
    itself said about its words. Every word of a user's list is in every tier; the built-in list
    is a subclass that knows more.
    """

    is_builtin = False
    language: str | None
    notes: tuple[Note, ...]
    lengths: tuple[int, ...]
    _packed: dict[int, list[str]]
    _unpacked: dict[int, frozenset[str]]
    _facts: Facts
    # Unpacked from the facts on first use.
    _counts: dict[str, float] | None = None
    _definitions: dict[str, str] | None = None
    _ranks: dict[str, int] | None = None

    def __init__(self, words: Iterable[str], *, language: str | None = None) -> None:
        from wordladder.words.collector import Collector

        if isinstance(words, str | bytes | os.PathLike):
            raise TypeError("Expected an iterable of words; to read a file, use load_words(path).")
        collector = Collector(language=case_language(language))
        entries = iter(words)
        try:
            while batch := list(islice(entries, 100_000)):
                collector.add(list(map(str.strip, batch)))
        except BadWordList as error:
            raise BadWordList(f"Cannot use these words: {error}.") from None
        self._fill(collector)

    @staticmethod
    def collected(collector: Collector) -> WordList:
        words = WordList.__new__(WordList)
        words._fill(collector)
        return words

    def _fill(self, collector: Collector) -> None:
        vars(self).update(
            language=collector.language,
            notes=collector.notes(),
            lengths=tuple(sorted(collector.packed)),
            _packed=collector.packed,
            _unpacked={},
            _facts=collector.facts,
        )

    @property
    def counts(self) -> Mapping[str, float]:
        counts = self._counts
        if counts is None:
            counts = vars(self)["_counts"] = self._facts.counts()
        return MappingProxyType(counts)

    @property
    def definitions(self) -> Mapping[str, str]:
        definitions = self._definitions
        if definitions is None:
            definitions = vars(self)["_definitions"] = self._facts.definitions()
        return MappingProxyType(definitions)

    def normalize(self, word: str) -> str:
        """A typed word in the form in which this list holds its own."""
        return normalize(str.strip(word), self.language)

    def of_length(self, length: int) -> frozenset[str]:
        words = self._unpacked.get(length)
        if words is None:
            if length not in self.lengths:
                return frozenset()
            words = self._unpacked[length] = self._unpack(length)
        return words

    def _unpack(self, length: int) -> frozenset[str]:
        return frozenset(normalize("\n".join(self._packed[length]), self.language).split("\n"))

    def rank(self, word: str) -> int:
        """1 for the most familiar word. Words that the list does not tell apart share a rank."""
        ranks = self._ranks
        if ranks is None:
            ranks = vars(self)["_ranks"] = self._facts.ranks()
        return ranks.get(word) or len(ranks) + 1

    def within(self, tier: str, *, spelling: str | None = None, shown: bool = False) -> WordList:
        """The words of a tier, in one spelling, and with `shown` only those fit to show unasked."""
        require_choice("tier", tier, TIERS)
        if spelling is not None:
            require_choice("spelling", spelling, SPELLINGS)
        return self

    def tier_of(self, word: str) -> str:
        """The narrowest tier that holds a word of this list."""
        return "easy"

    def filtered(self, length: int) -> frozenset[str]:
        """The words of this length that are accepted when typed, but never shown unasked."""
        return frozenset()

    def is_filtered(self, word: str) -> bool:
        return word in self.filtered(len(word))

    def good_ends(self, length: int) -> frozenset[str]:
        """The words that make the best ends of a puzzle: the more familiar half, if known."""
        words = self.of_length(length)
        ranks = sorted(map(self.rank, words))
        return frozenset(word for word in words if self.rank(word) <= ranks[len(ranks) // 2])

    @property
    def fingerprint(self) -> str:
        """A short hash of the words alone, whatever their order, case or file format."""
        if "_fingerprint" not in vars(self):
            from hashlib import sha256

            digest = sha256()
            for length in self.lengths:
                digest.update("".join(f"{w}\n" for w in sorted(self._unpack(length))).encode())
            vars(self)["_fingerprint"] = digest.hexdigest()[:8]
        return str(vars(self)["_fingerprint"])

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        normal = self.normalize(word)
        return normal in self.of_length(len(normal))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(word for length in self.lengths for word in self.of_length(length)))

    def __len__(self) -> int:
        return sum(len(self.of_length(length)) for length in self.lengths)

    def __bool__(self) -> bool:
        return bool(self.lengths)

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        return (
            isinstance(other, WordList)
            and (other.is_builtin, other.lengths) == (self.is_builtin, self.lengths)
            and all(other.of_length(n) == self.of_length(n) for n in self.lengths)
        )

    def __hash__(self) -> int:
        return hash(self.lengths)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"
