"""Puzzles and turns as JSON. Functions that take `words` first run in a worker."""

from __future__ import annotations

from dataclasses import asdict, fields
from datetime import date
from typing import Any, NamedTuple

from wordladder.errors import BadRequest, LadderError
from wordladder.play.game import FLIP, UNDO, Game
from wordladder.play.review import review, share_text
from wordladder.play.tiles import rungs
from wordladder.puzzles.generating import generate
from wordladder.puzzles.puzzle import Puzzle
from wordladder.web.limits import ACTIONS, TooLarge
from wordladder.words.meanings import definition
from wordladder.words.spelling import known_word
from wordladder.words.text import is_word
from wordladder.words.wordlist import WordList

Json = dict[str, Any]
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


def define(words: WordList, typed: str) -> Json:
    word = known_word(typed, words)
    return {"word": word, "tier": words.tier_of(word), "definition": definition(word, words)}


def any_turn(words: WordList, parts: Parts, turn: Turn) -> Json:
    return _game_view(_played(Puzzle(words=words, **parts), turn), turn.day)


def quick_turn(puzzle: Puzzle, turn: Turn) -> Json | None:
    """The answer to a turn that needs no search, as most do not; None for any other."""
    line = turn.line
    if len(turn.actions) > _QUICK_ACTIONS:
        return None
    if not (line is None or line in (UNDO, FLIP) or (line and is_word(line))):
        return None
    game = _played(puzzle, turn)
    return None if _view_searches(game) else _game_view(game, turn.day)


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


def puzzle_view(puzzle: Puzzle) -> Json:
    """What a player may know before the round ends."""
    return {
        "id": puzzle.id,
        "start": puzzle.start,
        "goal": puzzle.goal,
        "par": puzzle.par,
        "difficulty": puzzle.difficulty,
        "rules": str(puzzle.rules),
        "instruction": f"At each step, {puzzle.rules.describe()}.",
        "counts_steps": puzzle.rules.counts_steps,
    }


def _game_view(game: Game, day: date | None) -> Json:
    solved = game.status == "solved"
    return {
        "puzzle": puzzle_view(game.puzzle),
        "actions": game.actions,
        "status": game.status,
        "from_start": _rungs(game, game.ladder),
        "from_goal": [] if solved else _rungs(game, game.from_goal),
        "flipped": game.flipped,
        "joining_word": game.joining_word,
        "cost": game.cost,
        "hints": game.hints,
        "hints_here": game.hints_here,
        "hinted_letters": game.hinted_letters,
        "score": game.score,
        "review": None if game.status == "playing" else _review(game, day),
    }


def _rungs(game: Game, words: tuple[str, ...]) -> list[Json]:
    return [rung._asdict() for rung in rungs(game.puzzle, words)]


def _review(game: Game, day: date | None) -> Json:
    looked_back = review(game)
    return {
        **asdict(looked_back),
        "par_ladder": _rungs(game, looked_back.par_ladder),
        "best_ladder": _rungs(game, looked_back.best_ladder) if looked_back.best_ladder else [],
        "share": share_text(game, day),
    }
