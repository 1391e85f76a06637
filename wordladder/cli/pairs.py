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
    stream = sys.stdin.buffer if path == "-" else None
    # UTF-16 and archives, which must be read whole, have a zero byte near their start.
    if isinstance(stream, io.BufferedReader) and b"\0" not in stream.peek(16)[:16]:
        yield from _lines_as_they_come(stream)
        return
    try:
        yield from "".join(TextFile(path).pieces()).split("\n")
    except BadWordList as cause:
        raise BadRequest(naming(path, cause)) from None


def _lines_as_they_come(stream: io.BufferedReader) -> Iterator[str]:
    """Answers go out before each wait for more, so that a program can ask one pair at a time."""
    while data := stream.read1():
        if not data.endswith(b"\n"):
            data += stream.readline()
        for line in data.splitlines():
            try:
                yield line.decode("utf-8-sig")
            except UnicodeDecodeError:
                yield line.decode("cp1252", "replace")
        sys.stdout.flush()
