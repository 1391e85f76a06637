"""`Reach`: the words that one word leads to, by what it costs to get there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Level(NamedTuple):
    cost: int
    words: tuple[str, ...]  # sorted


@dataclass(frozen=True)
class Reach:
    word: str
    levels: tuple[Level, ...]  # by rising cost, from the word itself at 0

    @property
    def farthest(self) -> Level:
        return self.levels[-1]

    def to_dict(self) -> dict[str, object]:
        levels = [{"cost": cost, "words": list(words)} for cost, words in self.levels]
        return {"word": self.word, "levels": levels}
