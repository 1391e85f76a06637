"""Read the lines of a file of pairs, however it was saved."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator

from wordladder.cli import output
from wordladder.cli.inputs import split_words
from wordladder.errors import BadRequest, BadWordList
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import naming

_HEADERS = ("start goal", "start end", "from to", "source destination", "first second")


def read_pairs(path: str) -> Iterator[tuple[int, list[str]]]:
    """The number and words of each line, but for blank ones, comments and a header."""
    first = True
    for number, line in enumerate(_lines(path), 1):
        if words := split_words(line.partition("#")[0]):
            if first and " ".join(words).lower() in _HEADERS:
                output.note(f"Took line {number} for a header.")
            else:
                yield number, words
            first = False


def _lines(path: str) -> Iterator[str]:
    if path == "-" and _is_plain(sys.stdin.buffer):
        # A line at a time, so that another program can ask and wait for each answer.
        for data in sys.stdin.buffer:
            try:
                yield from data.decode("utf-8-sig").splitlines()
            except UnicodeDecodeError:
                yield from data.decode("cp1252", "replace").splitlines()
        return
    try:
        yield from "".join(TextFile(path).pieces()).split("\n")
    except BadWordList as cause:
        raise BadRequest(naming(path, cause)) from None


def _is_plain(stream: object) -> bool:
    """Whether the input is neither UTF-16 nor compressed, both of which open with a zero byte."""
    return isinstance(stream, io.BufferedReader) and b"\0" not in stream.peek(16)[:16]
