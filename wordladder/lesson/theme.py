"""A teacher's list of spelling words, as they should print."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from wordladder.errors import BadRequest
from wordladder.lesson.data import data_lines
from wordladder.words.builtin import blocked_words
from wordladder.words.meanings import clue
from wordladder.words.text import is_word
from wordladder.words.wordlist import WordList

MOST_WORDS = 300
MOST_LETTERS = 20  # More would not fit across a page in boxes that a child can write in.
ALSO_ORDINARY = ("may", "march")  # names only where they are written as names


@cache
def names() -> dict[str, tuple[str, str]]:
    """Names and contractions that schools teach: how each prints, and any clue."""
    rows = (line.partition("\t") for line in data_lines("names.tsv"))
    return {name.lower(): (name, text) for name, _, text in rows}


def tidied(entry: str) -> str:
    """With its accents composed, and the plain apostrophe for a word processor's."""
    return re.sub("[’‘ʼ`´]", "'", unicodedata.normalize("NFC", entry.strip()))


def fault_of(word: str) -> str | None:
    """Why a normalized entry could stand in no ladder, whatever the other words."""
    if len(word.split()) > 1:
        return "A rung holds a single word."
    if not all(part and is_word(part) for part in re.split("['-]", word.removesuffix("'"))):
        return "A rung holds only letters."
    if len(word) > MOST_LETTERS:
        return f"A rung holds at most {MOST_LETTERS} letters."
    return None


class Theme:
    """`printed` maps each normalized word to its proper spelling, in the list's order."""

    def __init__(self, entries: Iterable[str], words: WordList, struck: Iterable[str] = ()) -> None:
        if isinstance(entries, str):
            raise TypeError("Expected a list of words; to read a file, use load_words(path).")
        self._source = entries if isinstance(entries, WordList) else None
        if self._source is not None:
            entries = (*self._source.written, *self._source.left_out)
        written: dict[str, str] = {}
        for entry in filter(None, map(tidied, entries)):
            written.setdefault(words.normalize(entry), entry)
            if len(written) > MOST_WORDS:
                raise BadRequest(
                    f"A lesson takes a list of at most {MOST_WORDS} words; split this one."
                )
        self.printed = _properly_spelled(written, words)
        for word in struck:
            self.printed.pop(words.normalize(tidied(word)), None)
        if not self.printed:
            raise BadRequest("The list holds no words.")
        self.left_out = {word: fault for word in self.printed if (fault := fault_of(word))}
        for word in self.printed:
            if word in blocked_words(len(word)) and word not in words:
                self.left_out[word] = "Offensive words are never printed."

    def own_clue(self, word: str) -> str | None:
        """The meaning that the list itself gives, as in "dog - a pet"."""
        if self._source is not None and word in self._source.definitions:
            return clue(word, self._source, for_children=True)
        return None


def _properly_spelled(written: dict[str, str], words: WordList) -> dict[str, str]:
    """A capital stays where it is part of the word, and goes where it is a habit of typing."""
    if not words.has_spellings:  # Only English is known well enough to correct.
        return written
    common = words.within("common")
    others = [word for word in written if word not in names()]
    capitals = [word for word in others if written[word] != word]
    # A word processor capitalises the first word of each line, of which there may be only one.
    habit = 2 * sum(word in common for word in capitals) > len(others) or capitals == [*written][:1]
    months = len({"january", "february", "april", "june", "july"}.intersection(written)) > 1
    printed = {}
    for word, entry in written.items():
        is_meant = entry != word and not habit and not entry.isupper()
        if word in names() and (word not in ALSO_ORDINARY or is_meant or months):
            printed[word] = names()[word][0]
        elif word in common and not is_meant:
            printed[word] = word
        else:
            printed[word] = entry.capitalize() if habit and entry.isupper() else entry
    return printed
