"""What `history` shows: the latest games, streaks, averages and a chart of scores."""

from __future__ import annotations

from wordladder.history.report import Report
from wordladder.history.saved import SavedGame
from wordladder.phrasing import counted, printable
from wordladder.terminal.console import Console

_LATEST = 20
_WIDE = 64  # columns, for the whole table
_LONGEST_BAR = 40


def show_history(report: Report, console: Console) -> None:
    games, summary = report.games, report.summary
    if not games:
        console.say("No games yet. Play one with: ladders")
        return
    if len(games) > _LATEST:
        console.say(f"The latest {_LATEST} of {len(games):,} games; --json lists them all.")
    if console.colourful:
        _table(report, console)
    else:
        for game in games[-_LATEST:]:
            console.say(_sentence(game, report), indent="  ")
    console.say()
    streaks = summary.streaks
    console.say(f"Daily streak: {counted(streaks.current, 'day')} (longest {streaks.longest})")
    if summary.finished:
        console.say(f"Solved: {summary.solved:,} of {counted(summary.finished, 'finished game')}")
        console.say(f"Average score: {summary.average_score:g}")
        console.say(f"Average hints: {summary.average_hints:g}")
        console.say()
        _chart(summary.bands, console)


def _ends(game: SavedGame) -> str:
    return printable(f"{game.solution[0]} to {game.solution[-1]}")


def _kind(game: SavedGame, report: Report) -> str:
    return " (replay)" if game in report.replays else " (daily)" if game.daily else ""


def _sentence(game: SavedGame, report: Report) -> str:
    puzzle = f"{game.day} {_ends(game)}{_kind(game, report)}, par {game.par}"
    if game.status == "playing":
        return f"{puzzle}: still playing"
    result = f"solved at cost {game.cost}" if game.status == "solved" else "gave up"
    return f"{puzzle}: {result}, {counted(game.hints, 'hint')}, {game.score} points"


def _table(report: Report, console: Console) -> None:
    from rich.console import Console as RichConsole
    from rich.table import Table
    from rich.text import Text

    wide = console.size.columns >= _WIDE
    table = Table(box=None, pad_edge=False)
    table.add_column("Date", no_wrap=True)
    table.add_column("Puzzle", overflow="fold")
    for title in ("Par", "Cost", "Hints", "Score") if wide else ("Score",):
        table.add_column(title, justify="right", no_wrap=True)
    for game in report.games[-_LATEST:]:
        solved = game.status == "solved"
        score = str(game.score) if solved else game.status.replace("-", " ")
        details = [str(game.par), str(game.cost) if solved else "", str(game.hints)]
        table.add_row(
            game.day.isoformat(),
            Text(_ends(game) + (_kind(game, report) if wide else "")),
            *(details if wide else ()),
            Text(score, "green" if game.score >= 100 else "" if solved else "dim"),
        )
    RichConsole(width=console.size.columns).print(table)


def _chart(bands: dict[str, int], console: Console) -> None:
    """The count comes before its bar, where a screen reader reaches it first."""
    most = max(bands.values())
    digits = len(str(most))
    room = max(1, min(_LONGEST_BAR, console.size.columns - digits - 11))
    console.say("Games by score")
    for name, count in bands.items():
        length = max(1, round(count * min(room / most, 4))) if count else 0
        bar = ("█" if console.colourful else "#") * length
        console.draw([f"{name:>8}: {count:>{digits}} {bar}".rstrip()])
