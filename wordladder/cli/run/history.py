"""`history`: past games, streaks and scores."""

from datetime import date
from types import SimpleNamespace

from wordladder.cli import output
from wordladder.history.store import Store
from wordladder.history.summary import summarize
from wordladder.terminal.console import Console
from wordladder.terminal.past import show_history


def run(options: SimpleNamespace) -> None:
    summary = summarize(Store().games(), date.today())
    if options.json:
        output.show_json(summary.to_dict())
    else:
        show_history(summary, Console(plain=options.plain))
