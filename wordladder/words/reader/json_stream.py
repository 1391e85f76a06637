"""Parse JSON of any size as a series of small values of the same shape.

Parsed JSON takes many times the memory of its text. So a long {"words": [...]} comes out as many
short ones, and the limits can be enforced before the whole is read.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordladder.errors import BadWordList

_WINDOW = 1 << 19  # characters parsed at once
_DEEPEST = 8  # long values inside one another
_FEW = 100  # members that are kept with those beside them, which show what they are
_CLOSERS = {"[": "]", "{": "}"}
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder(strict=False)


def json_values(pieces: Iterator[str]) -> Iterator[Any]:
    """The parts of one JSON value, or of JSON Lines, which are read as one list."""
    text = _Text(pieces)
    if text.is_whole and (short := _parse_short(text.ahead())) is not None:
        yield short
        return
    if _is_json_lines(text.ahead()):
        yield from _lines(text)
        return
    yield from _parts(text, depth=0)
    text.take(";")
    if text.peek():
        raise text.broken()


def _parse_short(text: str) -> Any:
    with suppress(ValueError):
        return _DECODER.decode(text)
    # Single quotes and trailing commas, as code has them.
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.strip().removesuffix(";"))
        return _DECODER.decode(json.dumps(value, default=list))
    except (ValueError, SyntaxError, TypeError, MemoryError, OverflowError):
        return None


class _Text:
    """A window that moves over the text."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._lines_before = 0
        self.position = 0
        self.is_whole = False
        self._fill()

    def _fill(self) -> None:
        while not self.is_whole and len(self._text) - self._at < _WINDOW:
            piece = next(self._pieces, None)
            self.is_whole = piece is None
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + (piece or ""), 0

    def ahead(self) -> str:
        return self._text[self._at :]

    def skip(self, characters: int) -> None:
        self._at += characters
        self.position += characters
        self._fill()

    def peek(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        while (space := _SPACE.match(self._text, self._at)) and space.end() > self._at:
            self.skip(space.end() - self._at)
        return self._text[self._at : self._at + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self.skip(found)
        return found

    def value(self) -> Any:
        """The next value. Raises ValueError if it is broken, or longer than the window."""
        self.peek()
        value, end = _DECODER.raw_decode(self._text, self._at)
        self.skip(end - self._at)
        return value

    def broken(self) -> BadWordList:
        line = self._lines_before + self._text.count("\n", 0, self._at) + 1
        return BadWordList(
            f"its JSON is broken at line {line}; mend it, or try --list-format words"
        )


def _is_json_lines(text: str) -> bool:
    first, _, rest = text.lstrip().partition("\n")
    try:
        _DECODER.decode(first)
    except ValueError:
        return False
    return bool(rest.strip())


def _lines(text: _Text) -> Iterator[Any]:
    while text.peek():
        ahead = text.ahead()
        lines = ahead if text.is_whole else ahead.rpartition("\n")[0] or ahead
        try:
            values = _DECODER.decode("[" + ",".join(filter(str.strip, lines.split("\n"))) + "]")
        except ValueError:
            with suppress(ValueError):  # Go to the line to blame.
                for _ in range(lines.count("\n")):
                    text.value()
            raise text.broken() from None
        text.skip(len(lines))
        yield values


def _parts(text: _Text, depth: int) -> Iterator[Any]:
    """The next value: whole if it is short, and otherwise in parts."""
    try:
        whole = text.value()
    except ValueError:
        opener = text.peek()
        if depth > _DEEPEST or opener not in _CLOSERS:
            raise text.broken() from None
    else:
        yield whole
        return
    text.skip(1)
    held: Any = [] if opener == "[" else {}
    for members, continues in _members(text, opener, depth):
        if continues or len(held) > _FEW:
            yield held
            held = members
        elif opener == "[":
            held += members
        else:
            held |= members
    yield held


def _members(text: _Text, opener: str, depth: int) -> Iterator[tuple[Any, bool]]:
    """The rest of an open list or object in runs, and whether each continues a long member."""
    closer = _CLOSERS[opener]
    one_by_one_until = 0
    while not text.take(closer):
        run = _run(text, opener) if text.position >= one_by_one_until else None
        if run:
            yield run, False
        else:
            if text.position >= one_by_one_until:
                one_by_one_until = text.position + _WINDOW
            key = _key(text) if opener == "{" else None
            for number, part in enumerate(_parts(text, depth + 1)):
                yield [part] if key is None else {key: part}, number > 0
        if not text.take(",") and text.peek() != closer:
            raise text.broken()


def _run(text: _Text, opener: str) -> Any:
    """Many members in one call of the parser: cut at a comma, and close the bracket there.

    A cut inside a member cannot parse, so a wrong guess costs only time.
    """
    ahead = text.ahead()
    for ending in "},", "],", '",', ",":
        if (found := ahead.rfind(ending, len(ahead) // 2)) >= 0:
            with suppress(ValueError):
                members = ahead[: found + len(ending) - 1]
                run, end = _DECODER.raw_decode(opener + members + _CLOSERS[opener])
                text.skip(end - 2)
                return run
    return None


def _key(text: _Text) -> str:
    with suppress(ValueError):
        if text.peek() == '"':
            key = str(text.value())
            if text.take(":"):
                return key
    raise text.broken()
