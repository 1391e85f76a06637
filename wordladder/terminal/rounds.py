"""Which game comes next: one that was left unfinished, or a new puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from wordladder.history.autosave import Autosave
from wordladder.history.saved import Origin, SavedGame
from wordladder.play.game import Game
from wordladder.puzzles.daily import daily_date, first_date
from wordladder.puzzles.puzzle import Puzzle
from wordladder.words.wordlist import WordList


class Round(NamedTuple):
    game: Game
    origin: Origin
    saved: SavedGame | None = None
    early_for: date | None = None  # the date of a daily that is still to come


def named_rounds(puzzles: list[Puzzle], first_day: date | None, saves: Autosave) -> Iterator[Round]:
    """Just these puzzles, each from where it was left. `first_day` is the date asked for."""
    for later, puzzle in enumerate(puzzles):
        today = date.today()
        asked = first_day + timedelta(later) if first_day else first_date(puzzle.id)
        early = asked is not None and asked > today
        origin = Origin(asked if first_day and not early else daily_date(puzzle.id, today))
        own = (game for game in saves.unfinished(puzzle.words) if game.id == puzzle.id)
        this = _resumed(own, puzzle.words, saves) or Round(Game(puzzle), origin)
        yield this._replace(
            origin=this.origin._replace(daily=origin.daily),
            early_for=asked if early else None,
        )


def endless_rounds(
    puzzles: Iterator[Puzzle],
    words: WordList,
    saves: Autosave,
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
        for game in saves.unfinished(words)
        if request in ("", game.request) and not (seeded and number and game.place > number)
    )
    done = 0
    if resumed := _resumed(fitting, words, saves):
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


def _resumed(games: Iterable[SavedGame], words: WordList, saves: Autosave) -> Round | None:
    saved = next(iter(games), None)
    game = saved and saves.replay(saved, words)
    return Round(game, saved.origin, saved) if saved and game else None


def _once_without(played: Puzzle, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    for puzzle in puzzles:
        if {puzzle.start, puzzle.goal} == {played.start, played.goal}:
            break
        yield puzzle
    yield from puzzles
