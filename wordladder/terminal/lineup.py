"""Which game comes next: one that was left unfinished, or a new puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import chain, islice
from typing import NamedTuple

from wordladder.history.keeper import Keeper
from wordladder.history.saved import Origin, SavedGame
from wordladder.play.game import Game
from wordladder.puzzles.daily import FIRST_DAY, daily_id, daily_solutions
from wordladder.puzzles.puzzle import Puzzle
from wordladder.words.wordlist import WordList


class Round(NamedTuple):
    game: Game
    origin: Origin
    saved: SavedGame | None = None


def named_rounds(puzzles: list[Puzzle], first_day: date | None, keeper: Keeper) -> Iterator[Round]:
    """Just these puzzles, each from where it was left. With `first_day` they are dailies."""
    for later, puzzle in enumerate(puzzles):
        day = first_day + timedelta(later) if first_day else _day_of(puzzle, keeper)
        unfinished = keeper.unfinished(puzzle.words)
        own = (game for game in unfinished if game.id == puzzle.id and game.daily == day)
        yield _resumed(own, puzzle.words, keeper) or Round(Game(puzzle), Origin(day))


def endless_rounds(
    puzzles: Iterator[Puzzle],
    words: WordList,
    keeper: Keeper,
    *,
    request: str,
    seeded: bool,
    number: int | None,
) -> Iterator[Round]:
    """The unfinished game of the same `request` (with none, any), and then new puzzles.

    A seed's puzzles keep their order, so its run goes on from the unfinished game's place.
    """
    fitting = (
        game
        for game in keeper.unfinished(words)
        if request in ("", game.request) and not (seeded and number and game.place > number)
    )
    done = 0
    if resumed := _resumed(fitting, words, keeper):
        yield resumed
        if seeded:
            done = resumed.origin.place
            puzzles = islice(puzzles, done, None)
        else:
            done = 1
            puzzles = _once_without(resumed.game.puzzle, puzzles)
    while number is None or done < number:
        done += 1
        yield Round(Game(next(puzzles)), Origin(None, request, done))


def _resumed(games: Iterable[SavedGame], words: WordList, keeper: Keeper) -> Round | None:
    saved = next(iter(games), None)
    game = saved and keeper.replay(saved, words)
    return Round(game, saved.origin, saved) if saved and game else None


def _once_without(played: Puzzle, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    for puzzle in puzzles:
        if {puzzle.start, puzzle.goal} == {played.start, played.goal}:
            break
        yield puzzle
    yield from puzzles


def _day_of(puzzle: Puzzle, keeper: Keeper) -> date | None:
    """The date of a daily that was asked for by its id: today, one played before, or a past one."""
    if not puzzle.words.is_builtin:
        return None
    today = date.today()
    played = [game.daily for game in keeper.dailies(puzzle.id) if game.daily]
    so_far = min((today - FIRST_DAY).days + 1, len(daily_solutions()))
    past = (today - timedelta(back) for back in range(1, so_far))
    return next((day for day in chain([today], played, past) if daily_id(day) == puzzle.id), None)
