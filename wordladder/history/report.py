"""The saved games and what they add up to, as `history` reports them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from wordladder.history.saved import SavedGame
from wordladder.service.results import Summary, first_results, summarize


@dataclass(frozen=True)
class Report:
    games: Sequence[SavedGame]
    replays: frozenset[SavedGame]  # finished, but not the first result of their puzzle
    summary: Summary

    def to_dict(self) -> dict[str, object]:
        return {
            "games": [self._listed(game) for game in self.games],
            "streak": self.summary.streaks.current,
            "longest_streak": self.summary.streaks.longest,
            "average_score": self.summary.average_score,
            "average_hints": self.summary.average_hints,
        }

    def _listed(self, game: SavedGame) -> dict[str, object]:
        return {
            "id": game.id,
            "date": game.day.isoformat(),
            "status": game.status,
            "words": list(game.words),
            "par": game.par,
            "hints": game.hints,
            "score": game.score,
            "start": game.solution[0],
            "goal": game.solution[-1],
            "cost": game.cost,
            "best": game.best,
            "solution": list(game.solution),
            "daily": game.daily and game.daily.isoformat(),
            "replay": game in self.replays,
        }


def finished(games: Iterable[SavedGame]) -> list[SavedGame]:
    """In the order in which they ended."""
    return sorted((g for g in games if g.status != "playing"), key=lambda game: game.saved_at)


def report(games: Sequence[SavedGame], today: date) -> Report:
    ended = finished(games)
    replays = frozenset(ended).difference(first_results(ended).values())
    return Report(games, replays, summarize(ended, today))
