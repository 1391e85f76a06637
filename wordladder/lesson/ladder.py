"""A lesson: one ladder, with its first word printed and the rest to be written."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

FEWEST_RUNGS, USUAL_RUNGS, MOST_RUNGS = 5, 8, 12
MOST_LADDERS = 300
LONGEST_TEXT = 120  # characters of a clue or a title, which is what the fullest page can hold


@dataclass(frozen=True)
class Rung:
    """`word` is spelled as it prints. `listed` marks a word of the theme or the pattern."""

    word: str
    instruction: str
    clue: str | None
    listed: bool


@dataclass(frozen=True)
class Lesson:
    """`rungs` run upward from `first`."""

    title: str
    first: str
    rungs: tuple[Rung, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return (self.first, *(rung.word for rung in self.rungs))

    @property
    def word_bank(self) -> list[str]:
        """The answers, in an order that tells nothing."""
        return sorted(self.words[1:], key=str.lower)

    def to_dict(self) -> dict[str, Any]:
        return {"title": self.title, "first": self.first, "rungs": list(map(asdict, self.rungs))}
