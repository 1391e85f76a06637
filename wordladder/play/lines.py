"""A typed line of words: some more moves, or a whole ladder with or without its ends."""

from __future__ import annotations

from wordladder.play.actions import FLIP, UNDO
from wordladder.play.position import Position


def line_actions(position: Position, words: list[str]) -> list[str]:
    """Skip what a line repeats of the ladder so far, and undo the moves where it differs."""
    if words and words[0] == position.other[0]:
        return [FLIP, *_continuing(position.other, words)]
    return _continuing(position.active, words)


def _continuing(half: tuple[str, ...], words: list[str]) -> list[str]:
    if not words or words[0] not in half:
        return words
    at = half.index(words[0])
    while words and at < len(half) and half[at] == words[0]:
        at, words = at + 1, words[1:]
    return [UNDO] * (len(half) - at) + words if words else []
