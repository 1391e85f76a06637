"""`history`: past games, streaks and scores."""

from argparse import Namespace
from datetime import date

from wordladder.cli import output
from wordladder.cli.flags import JSON, PLAIN, Command
from wordladder.history.report import report
from wordladder.history.store import Store
from wordladder.terminal.console import Console
from wordladder.terminal.history import show_history


def run(args: Namespace) -> None:
    past = report(Store().games(), date.today())
    if args.json:
        output.show_json(past.to_dict())
    else:
        show_history(past, Console(plain=args.plain))


COMMAND = Command(
    run=run,
    summary="Show past games, streaks and scores",
    flags=(JSON, PLAIN),
    examples=("history",),
    interactive=True,
)
