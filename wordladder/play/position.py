"""Where a game stands: a ladder that grows from both ends until its halves join."""

from __future__ import annotations

from typing import NamedTuple


class Position(NamedTuple):
    """`active` is the half being built and `other` the half it aims at, each from its own end."""

    active: tuple[str, ...]
    other: tuple[str, ...]
    flipped: bool = False  # whether the active half is the goal's

    @property
    def from_start(self) -> tuple[str, ...]:
        return self.other if self.flipped else self.active

    @property
    def from_goal(self) -> tuple[str, ...]:
        return self.active if self.flipped else self.other

    @property
    def joined(self) -> bool:
        return self.active[-1] == self.other[-1]

    def play(self, word: str) -> Position:
        """Playing a word of the other half joins the two there, and drops the rest of that half."""
        other = self.other[: self.other.index(word) + 1] if word in self.other else self.other
        return Position((*self.active, word), other, self.flipped)

    def flip(self) -> Position:
        return Position(self.other, self.active, not self.flipped)

    def side_to_undo(self) -> Position | None:
        """Undo takes from the active half or, if that has no move, from the other."""
        return next((side for side in (self, self.flip()) if len(side.active) > 1), None)

    def undo(self) -> Position | None:
        side = self.side_to_undo()
        return side and side._replace(active=side.active[:-1])
