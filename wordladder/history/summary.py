"""What the saved games add up to: streaks, averages and the spread of scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from wordladder.history.saved import SavedGame
from wordladder.play.scoring import Streaks, streaks

# Each band's name and its lowest score.
_BANDS = {"over 100": 101, "100": 100, "80-99": 80, "60-79": 60, "40-59": 40, "1-39": 1, "0": 0}


class Summary(NamedTuple):
    """Averages and bands are of finished games, and an average of none is None."""

    games: Sequence[SavedGame]
    finished: int
    solved: int
    average_score: float | None
    average_hints: float | None
    bands: dict[str, int]
    streaks: Streaks

    def to_dict(self) -> dict[str, object]:
        return {
            "games": [_listed(game) for game in self.games],
            "streak": self.streaks.current,
            "longest_streak": self.streaks.longest,
            "average_score": self.average_score,
            "average_hints": self.average_hints,
        }


def summarize(games: Sequence[SavedGame], today: date) -> Summary:
    finished = [game for game in games if game.status != "playing"]
    bands = dict.fromkeys(_BANDS, 0)
    for game in finished:
        bands[next((name for name, least in _BANDS.items() if game.score >= least), "0")] += 1
    return Summary(
        games=games,
        finished=len(finished),
        solved=sum(game.status == "solved" for game in finished),
        average_score=_average([game.score for game in finished]),
        average_hints=_average([game.hints for game in finished]),
        bands=bands,
        streaks=daily_streaks(games, today),
    )


def daily_streaks(games: Iterable[SavedGame], today: date) -> Streaks:
    """Only a daily that was solved on its own date counts."""
    return streaks((g.day for g in games if g.status == "solved" and g.daily == g.day), today)


def _average(values: list[int]) -> float | None:
    return round(sum(values) / len(values), 1) if values else None


def _listed(game: SavedGame) -> dict[str, object]:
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
    }
