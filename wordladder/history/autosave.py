"""`Autosave`: the store as a game in progress needs it, where no trouble may stop the play."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

from wordladder.errors import LadderError
from wordladder.history.report import finished, report
from wordladder.history.saved import Origin, SavedGame
from wordladder.history.store import DAMAGED, Store, StoreError
from wordladder.play.game import Game
from wordladder.play.scoring import Streaks
from wordladder.puzzles.ids import list_name
from wordladder.service.results import first_results, result_key
from wordladder.words.wordlist import WordList

Answer = TypeVar("Answer")


class Autosave:
    """At the first trouble it calls `tell` once, and from then on leaves the store alone."""

    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self.saving = True
        self._store = store
        self._tell = tell

    def unfinished(self, words: WordList) -> list[SavedGame]:
        # Asked before any play, so that the player hears at once if nothing can be saved.
        self._attempt(self._store.require_writable)
        return self._attempt(lambda: self._store.unfinished(list_name(words, None))) or []

    def result(self, puzzle_id: str, origin: Origin) -> SavedGame | None:
        """The game that already counts for a puzzle, if playing it today would be a replay."""
        games = self._attempt(lambda: self._store.games(puzzle_id)) or []
        return first_results(finished(games)).get(result_key(puzzle_id, date.today(), origin.daily))

    def streaks(self) -> Streaks | None:
        return self._attempt(lambda: report(self._store.games(), date.today()).summary.streaks)

    def replay(self, saved: SavedGame, words: WordList) -> Game | None:
        try:
            game = saved.game(words)
            if game.status == saved.status:
                return game
        except LadderError:
            pass
        self._stop(self._store.error(DAMAGED))
        return None

    def save(self, game: Game, origin: Origin, replacing: SavedGame | None) -> SavedGame | None:
        """The game as stored, to be replaced by its next save; None if it was not stored."""
        saved = SavedGame.of(game, origin, datetime.now())
        return self._attempt(lambda: self._store.save(saved, replacing))

    def _attempt(self, work: Callable[[], Answer]) -> Answer | None:
        try:
            return work() if self.saving else None
        except StoreError as error:
            self._stop(error)
            return None

    def _stop(self, error: StoreError) -> None:
        self.saving = False
        self._tell(f"{error} Playing on without saving.")
