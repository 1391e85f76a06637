"""Puzzles, games and words as JSON. The browser's `round/` must give the same."""

from __future__ import annotations

from dataclasses import asdict
from datetime import date
from typing import Any

from wordladder.play.game import Game
from wordladder.play.review import review, share_text
from wordladder.play.tiles import rungs
from wordladder.puzzles.puzzle import Puzzle
from wordladder.words.meanings import definition
from wordladder.words.spelling import known_word
from wordladder.words.wordlist import WordList

Json = dict[str, Any]


def puzzle_view(puzzle: Puzzle) -> Json:
    """What a player may know before the round ends."""
    return {
        "id": puzzle.id,
        "start": puzzle.start,
        "goal": puzzle.goal,
        "title": puzzle.title,
        "par": puzzle.par,
        "difficulty": puzzle.difficulty,
        "rules": str(puzzle.rules),
        "instruction": f"At each step, {puzzle.rules.describe()}.",
        "counts_steps": puzzle.rules.counts_steps,
    }


def game_view(game: Game, day: date | None) -> Json:
    solved = game.status == "solved"
    return {
        "puzzle": puzzle_view(game.puzzle),
        "actions": game.actions,
        "status": game.status,
        "from_start": _rungs(game, game.ladder),
        "from_goal": [] if solved else _rungs(game, game.from_goal),
        "flipped": game.flipped,
        "joining_word": game.joining_word,
        "undo_word": game.undo_word,
        "cost": game.cost,
        "hints": game.hints,
        "hints_here": game.hints_here,
        "hinted_letters": game.hinted_letters,
        "score": game.score,
        "review": None if game.status == "playing" else _review(game, day),
    }


def word_view(words: WordList, typed: str) -> Json:
    word = known_word(typed, words)
    return {"word": word, "tier": words.tier_of(word), "definition": definition(word, words)}


def _rungs(game: Game, words: tuple[str, ...]) -> list[Json]:
    return [rung._asdict() for rung in rungs(game.puzzle, words)]


def _review(game: Game, day: date | None) -> Json:
    report = review(game)
    return {
        **asdict(report),
        "par_ladder": _rungs(game, report.par_ladder),
        "best_ladder": _rungs(game, report.best_ladder) if report.best_ladder else [],
        "share": share_text(game, day),
    }
