"""What a list says about its words: their order, counts, familiarity and definitions.

A dictionary of a million words takes a second and 100 MB to build, and most questions need none
of these, so each stays packed until it is asked for.
"""

from __future__ import annotations

import marshal
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, Literal

from wordladder.phrasing import printable
from wordladder.words.text import is_capitalised, is_word, normalize

Kind = Literal["count", "familiarity", "definition"]

MAX_IN_ORDER = 200_000
_LARGEST_NUMBER = 10**30


class Facts:
    def __init__(self, *, language: str | None = None, skip_names: bool = False) -> None:
        self._language = language
        self._skip_names = skip_names
        self._packed: dict[Kind, list[bytes]] = {}
        self._order: list[str] = []
        self._in_order = 0

    def add(self, kind: Kind, entries: list[str], values: Sequence[float | str | None]) -> None:
        """Keep one value, or None, for each entry."""
        if values.count(None) < len(values):
            self._packed.setdefault(kind, []).append(marshal.dumps((entries, list(values))))

    def add_numbers(self, kind: Kind, entries: list[str], values: Sequence[Any]) -> None:
        """As `add`, of values that need not all be numbers."""
        self.add(kind, entries, list(map(_number, values)))

    def add_in_order(self, words: list[str]) -> None:
        self._in_order += len(words)
        if self._in_order > MAX_IN_ORDER:
            self._order.clear()
        else:
            self._order.append("\n".join(words))

    @cached_property
    def written(self) -> tuple[str, ...]:
        first: dict[str, str] = {}
        for entry in "\n".join(self._order).split():
            first.setdefault(normalize(entry, self._language), entry)
        return tuple(first.values())

    @cached_property
    def counts(self) -> dict[str, float]:
        return self._highest("count")

    @cached_property
    def definitions(self) -> dict[str, str]:
        """The first definition of each word, on one line and safe to print."""
        found: dict[str, str] = {}
        if "definition" in self._packed:
            from wordladder.words.reader.definitions import meaning_in
        for word, text in self._unpack("definition"):
            if definition := " ".join(printable(meaning_in(text) or "").split()):
                found.setdefault(word, definition)
        return found

    @cached_property
    def ranks(self) -> dict[str, int]:
        """1 for the most familiar word. Equals share a rank, so a file's order cannot matter."""
        familiarity = self._highest("familiarity") or self._highest("count")
        first_place: dict[float, int] = {}
        for place, value in enumerate(sorted(familiarity.values(), reverse=True), 1):
            first_place.setdefault(value, place)
        return {word: first_place[value] for word, value in familiarity.items()}

    def _highest(self, kind: Kind) -> dict[str, float]:
        found: dict[str, float] = {}
        for word, number in self._unpack(kind):
            if word not in found or number > found[word]:
                found[word] = number
        return found

    def _unpack(self, kind: Kind) -> Iterator[tuple[str, Any]]:
        for batch in self._packed.get(kind, ()):
            entries, values = marshal.loads(batch)
            if self._skip_names or None in values or not all(map(str.isalpha, entries)):
                kept = [
                    v is not None and self._keeps(e) for e, v in zip(entries, values, strict=True)
                ]
                entries, values = list(compress(entries, kept)), compress(values, kept)
            words = normalize("\n".join(entries), self._language).split()
            yield from zip(words, values, strict=True)

    def _keeps(self, entry: str) -> bool:
        return is_word(entry) and not (self._skip_names and is_capitalised(entry))


def _number(value: Any) -> float | None:
    if isinstance(value, bool) or not hasattr(value, "__float__"):
        return None
    if not abs(value) < _LARGEST_NUMBER:  # also true of NaN
        return None
    return value if type(value) is int else float(value)
