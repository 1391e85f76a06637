"""Answers go to standard output; notes, errors and progress go to standard error."""

from __future__ import annotations

import json
import sys

from wordladder.cli.progress import Progress
from wordladder.messages import Message, Naming, as_keyword

progress = Progress()
naming: Naming = as_keyword  # until a command puts its flags here


def worded(text: str) -> str:
    """A message with its options named as the running command's flags."""
    return Message(text).worded(naming)


def show(text: str) -> None:
    if progress.running and sys.stdout.isatty():
        progress.stop()
    sys.stdout.write(text + "\n")


def show_json(value: object) -> None:
    show(json.dumps(value, ensure_ascii=not shows_unicode()))


def tell(text: str) -> None:
    with progress.paused():
        print(text, file=sys.stderr)


def note(*texts: str) -> None:
    if texts:
        tell(f"Note: {' '.join(map(worded, texts))}")


def shows_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")
