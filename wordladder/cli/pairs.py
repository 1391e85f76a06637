"""Read the lines of a file of pairs, however it was saved."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterator

from wordladder.cli import output
from wordladder.cli.inputs import split_words
from wordladder.errors import BadRequest, BadWordList
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import naming

_HEADINGS = frozenset(
    (
        "start",
        "goal",
        "end",
        "from",
        "to",
        "source",
        "target",
        "destination",
        "first",
        "second",
        "word",
    )
)


def read_pairs(path: str) -> Iterator[tuple[int, list[str]]]:
    """The number and words of each line, but for blank ones and comments."""
    for number, line in enumerate(_lines(path), 1):
        if words := split_words(line.partition("#")[0]):
            yield number, words


def looks_like_a_header(words: list[str]) -> bool:
    """Such as start,goal or word1,word2 or "Start word","Goal word"."""
    parts = " ".join(words).lower().replace("_", " ").split()
    return len(parts) > 1 and all(part.rstrip("12") in _HEADINGS | {""} for part in parts)


def _lines(path: str) -> Iterator[str]:
    stream = sys.stdin.buffer if path == "-" else None
    if isinstance(stream, io.BufferedReader):
        if stream.isatty():
            output.progress.stop()  # It would be drawn over what is being typed.
        if _is_utf8(stream.peek()):
            yield from _lines_as_they_come(stream)
            return
    try:
        yield from TextFile(path).lines()
    except BadWordList as cause:
        raise BadRequest(naming(path, cause)) from None


def _is_utf8(head: bytes) -> bool:
    """Any other input is read whole, so that its encoding is found as a file's is."""
    try:
        return "\0" not in codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeDecodeError:
        return False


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
