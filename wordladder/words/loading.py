"""`load_words`: the one way in to both the built-in list and a user's file."""

from __future__ import annotations

import os

from wordladder.errors import BadRequest
from wordladder.words.builtin import builtin_words
from wordladder.words.text import case_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordladder.words.wordlist import WordList


def load_words(
    path: str | os.PathLike[str] | None = None,
    *,
    encoding: str | None = None,
    list_format: str | None = None,
    column: str | int | None = None,
    skip_names: bool = False,
    language: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> WordList:
    """Read a word list, or with no path give the built-in one.

    The encoding and layout are guessed unless given, and the result's `notes` say what was
    guessed or left out. `progress` is called now and then with a few words on how far it is.
    Raises `BadWordList` for a file that holds no words or passes a limit.
    """
    if path is None:
        if encoding or list_format or column is not None or skip_names or language:
            raise BadRequest("Options for reading a list need a list to read: add --words FILE.")
        return builtin_words()
    from wordladder.words.reader.formats import read_list

    return read_list(
        os.fspath(path),
        encoding=encoding,
        list_format=list_format,
        column=None if column is None else str(column),
        skip_names=skip_names,
        language=case_language(language),
        progress=progress,
    )
