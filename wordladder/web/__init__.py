"""The game in a browser: `create_app(words)` makes the ASGI application, and `app` is one.

Both are made on first use, so that a worker process need not import the server's libraries.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starlette.applications import Starlette

    app: Starlette

__all__ = ["app", "create_app"]


def create_app(words: Iterable[str] | None = None) -> Starlette:
    """The pages and JSON routes, for your own words or the built-in ones."""
    from wordladder.puzzles.puzzle import as_word_list
    from wordladder.web.application import build

    return build(as_word_list(words))


def __getattr__(name: str) -> Starlette:
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wordladder.words.loading import load_words

    path, familiar, hide = (
        os.environ.get(f"WORDLADDER_{part}") or None for part in ("WORDS", "FAMILIAR", "HIDE")
    )
    made = globals()["app"] = create_app(load_words(path, familiar=familiar, hide=hide))
    return made
