"""Answers go to standard output; notes, errors and progress go to standard error."""

from __future__ import annotations

import sys

from wordladder.cli.progress import Progress

progress = Progress()


def show(text: str) -> None:
    if progress.running and sys.stdout.isatty():
        progress.stop()
    print(text)


def show_json(value: object) -> None:
    import json

    show(json.dumps(value, ensure_ascii=not shows_unicode()))


def tell(text: str) -> None:
    with progress.paused():
        print(text, file=sys.stderr)


def note(text: str) -> None:
    tell(f"Note: {text}")


def shows_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")
