"""Answers go to standard output; notes, errors and progress go to standard error."""

from __future__ import annotations

import sys
from functools import cache

from wordladder.cli.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from json import JSONEncoder

progress = Progress()


def show(text: str) -> None:
    if progress.running and sys.stdout.isatty():
        progress.stop()
    sys.stdout.write(text + "\n")


def show_json(value: object) -> None:
    show(_json_encoder(shows_unicode()).encode(value))


@cache
def _json_encoder(unicode: bool) -> JSONEncoder:
    from json import JSONEncoder

    return JSONEncoder(ensure_ascii=not unicode)


def tell(text: str) -> None:
    with progress.paused():
        print(text, file=sys.stderr)


def note(text: str) -> None:
    tell(f"Note: {text}")


def shows_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")
