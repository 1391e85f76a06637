"""A typed line of words: one move, some more moves, or a whole ladder with or without its ends."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from wordladder.errors import IllegalMove
from wordladder.phrasing import quoted
from wordladder.play.actions import FLIP, UNDO

if TYPE_CHECKING:
    from wordladder.play.game import Game

# A run of dashes is tried only from its first, or a long run would take quadratic time.
_SEPARATORS = re.compile(r"[\s,;>→⇒⟶➔➜]|(?<![-–—=])[-–—=]++>|(?<=\s)[-–—]++(?=\s)")


def play_line(game: Game, line: str) -> Game:
    words = [game.puzzle.words.normalize(word) for word in _SEPARATORS.split(line) if word]
    if words == [*_own_half(game)] and game.status == "playing":
        return game  # The player began by typing the start.
    if len(words) == 1:
        return game.apply(words[0])
    if words:
        game, words = _lined_up(game, words)
    for word in words:
        if game.status != "solved":
            game = game.apply(word)
        elif word not in game.ladder:
            raise IllegalMove(
                f"The ladder is whole at {game.current}; leave out {quoted(word)} and what follows."
            )
    joining = game.joining_word
    return game.apply(joining) if joining else game


def _own_half(game: Game) -> tuple[str, ...]:
    return game.from_goal if game.flipped else game.from_start


def _lined_up(game: Game, words: list[str]) -> tuple[Game, list[str]]:
    """Skip what a line repeats of the ladder so far, undoing the moves where it differs."""
    if words[0] == (game.puzzle.start if game.flipped else game.puzzle.goal):
        game = game.apply(FLIP)
    half = _own_half(game)
    if words[0] not in half:
        return game, words
    at = half.index(words[0])
    while words and at < len(half) and half[at] == words[0]:
        at, words = at + 1, words[1:]
    while words and len(_own_half(game)) > at:
        game = game.apply(UNDO)
    return game, words
