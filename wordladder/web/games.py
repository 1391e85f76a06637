"""Puzzles and turns as JSON. Functions that take `words` first run in a worker."""

from __future__ import annotations

from dataclasses import fields
from datetime import date
from typing import Any, NamedTuple

from wordladder.errors import BadRequest, LadderError
from wordladder.play.game import FLIP, UNDO, Game
from wordladder.puzzles.generating import generate
from wordladder.puzzles.puzzle import Puzzle
from wordladder.service.views import Json, game_view, puzzle_view
from wordladder.web.limits import ACTIONS, TooLarge
from wordladder.words.text import is_word
from wordladder.words.wordlist import WordList

Parts = dict[str, Any]  # a puzzle without its word list, which is too big to pass about
_QUICK_ACTIONS = 60


class Turn(NamedTuple):
    actions: list[str]
    line: str | None  # what the player just entered, if anything
    day: date | None  # of a daily, for the text to share


def parts_of(puzzle: Puzzle) -> Parts:
    return {f.name: getattr(puzzle, f.name) for f in fields(puzzle) if f.name != "words"}


def open_puzzle(words: WordList, puzzle_id: str) -> Parts:
    return parts_of(Puzzle.from_id(puzzle_id, words))


def new_puzzle(words: WordList, options: dict[str, Any]) -> Json:
    return puzzle_view(generate(words, **options)[0])


def any_turn(words: WordList, parts: Parts, turn: Turn) -> Json:
    return game_view(_played(Puzzle(words=words, **parts), turn), turn.day)


def quick_turn(puzzle: Puzzle, turn: Turn) -> Json | None:
    """The answer to a turn that needs no search, as most do not; None for any other."""
    line = turn.line
    if len(turn.actions) > _QUICK_ACTIONS:
        return None
    if not (line is None or line in (UNDO, FLIP) or (line and is_word(line))):
        return None
    game = _played(puzzle, turn)
    return None if _view_searches(game) else game_view(game, turn.day)


def _view_searches(game: Game) -> bool:
    """The review searches, and so does weighing a joining move when moves differ in cost."""
    rules = game.puzzle.rules
    if game.status != "playing":
        return True
    other = game.from_start if game.flipped else game.from_goal
    uneven = len(set(rules.costs.values())) > 1
    return uneven and any(rules.move(game.current, word) for word in other)


def _played(puzzle: Puzzle, turn: Turn) -> Game:
    try:
        game = Game.resume(puzzle, turn.actions)
    except LadderError as error:
        raise BadRequest(f"These actions are not a game of this puzzle: {error}") from None
    if turn.line is not None:
        game = game.enter(turn.line)
    if len(game.actions) > ACTIONS and game.status != "gave-up":
        raise TooLarge(f"A round holds at most {ACTIONS} actions; give up and play it again.")
    return game
