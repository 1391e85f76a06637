"""The ways in: the built-in list, a user's file, or pasted text."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any

from wordladder.errors import BadRequest, BadWordList
from wordladder.messages import Message, Note, Option
from wordladder.phrasing import printable
from wordladder.words.builtin import builtin_words
from wordladder.words.text import case_language
from wordladder.words.wordlist import WordList

Path = str | os.PathLike[str]


def load_words(
    path: Path | None = None,
    *,
    encoding: str | None = None,
    list_format: str | None = None,
    column: str | int | None = None,
    skip_names: bool = False,
    language: str | None = None,
    progress: Callable[[str], None] | None = None,
    familiar: Path | Iterable[str] | None = None,
    hide: Path | Iterable[str] | None = None,
) -> WordList:
    """Read a word list, or with no path give the built-in one.

    The encoding and layout are guessed unless given, and the result's `notes` say what was
    guessed or left out. `progress` is called now and then with a few words on how far it is.
    The `familiar` words become the common and easy tiers, and those to `hide` are filtered.
    Raises `BadWordList` for a file that holds no words or passes a limit.
    """
    reading: dict[str, Any] = {
        "encoding": encoding,
        "list_format": list_format,
        "column": None if column is None else str(column),
        "skip_names": skip_names,
    }
    if [path, familiar, hide].count("-") > 1:
        raise BadRequest("Standard input can give only one list; save the others as files.")
    if path is not None:
        words = _read(path, language, progress=progress, **reading)
        reading = {}  # They describe the list's own file, and not the other two.
    elif (language or any(reading.values())) and not (_is_path(familiar) or _is_path(hide)):
        cause = "Options for reading a list need a list to read"
        raise BadRequest(Message(cause, ("name one with ", Option("words"))))
    else:
        words = builtin_words()
    if familiar is None and hide is None:
        return words
    from wordladder.words.tiers import TieredWords

    known, notes = _companion(familiar, words.language, reading)
    hidden, more_notes = _companion(hide, words.language, reading)
    if familiar is not None and not any(
        known.of_length(length) & words.of_length(length) for length in known.lengths
    ):
        raise BadWordList("None of the familiar words is in the word list; give some that are.")
    return TieredWords(words, known, hidden, notes + more_notes) if known or hidden else words


def read_pasted(text: str, *, language: str | None = None) -> WordList:
    """Read text just as if it were a file. Raises `BadWordList` if it holds no words."""
    from wordladder.words.reader.formats import read_list

    data = text.encode(errors="replace")
    return read_list("the list", data=data, encoding="utf-8", language=case_language(language))


def _is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def _read(path: Path, language: str | None, **reading: Any) -> WordList:
    from wordladder.words.reader.formats import read_list

    return read_list(os.fspath(path), language=case_language(language), **reading)


def _companion(
    source: Path | Iterable[str] | None, language: str | None, reading: dict[str, Any]
) -> tuple[WordList, list[Note]]:
    """A list of familiar or hidden words and its notes, without advice that would not reach it."""
    if isinstance(source, WordList):
        return source, []
    if not isinstance(source, str | os.PathLike):
        return WordList(() if source is None else source, language=language), []

    def applicable(message: Message) -> Message:
        plain = [way for way in message.advice if reading or isinstance(way, str)]
        return Message(message.cause, *plain)

    try:
        words = _read(source, language, **reading)
    except BadWordList as error:
        raise BadWordList(applicable(error.message)) from None
    place = f"In {printable(os.fspath(source))}: "
    return words, [
        Note(applicable(n).prefixed(place), kind=n.kind, entries=n.entries, example=n.example)
        for n in words.notes
        if n.kind not in ("names", "column")
    ]
