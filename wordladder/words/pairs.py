"""Files of pairs: on each line a start, a goal and perhaps a title."""

from __future__ import annotations

import codecs
import csv
import io
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordladder.errors import BadRequest, BadWordList
from wordladder.messages import Note
from wordladder.phrasing import counted, printable
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import naming
from wordladder.words.text import WORD, split_words

_Fields = tuple[str, str, str | None]  # start, goal and title

_HEADINGS = {
    "start": "start starting from source first begin 1",
    "goal": "goal to target second end ending destination finish 2",
    "title": "title name caption heading",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split()}
_COMMENT = re.compile(r'[\s"]*(?:#(?![,;|\t])|```|sep=.\W*$)')
_MARKER = re.compile(r"^\s*(?:\(?\d+(?:[.):]|(?=[\s,;|]))|[-*•–]\s|\(?[a-z][.)]\s)")
_TO = re.compile(r"^ *(?:(?:from|change|turn) +)?(\w+) +(?:in)?to +(?=\w)", re.IGNORECASE)
_CELL_OF_LINES = re.compile(r'[,;\t]"(?:[^"]|""){1,300}+"(?![^,;\t\n]).*')
_MOST_TITLE_ROWS = 6
_BEFORE_TITLE = re.compile(r"""["'”’)\]*.]* *([,;|:\t]|[-–—]+\s)?\s*""")


@dataclass(frozen=True)
class Pair:
    line: int
    start: str
    goal: str
    title: str | None = None


@dataclass(frozen=True)
class BadLine:
    line: int
    error: BadRequest


def read_pairs(
    path: str,
    *,
    titles: bool = False,
    has_ladder: Callable[[str, str], bool] | None = None,
    on_note: Callable[[Note], None] | None = None,
    on_wait: Callable[[], None] | None = None,
) -> Iterator[Pair | BadLine]:
    """What each line holds, but for blank lines, comments and a header.

    With `titles`, what follows a pair is its title. A first line such as "start end" is a header
    unless `has_ladder` says that its words are a pair. `on_wait` is called before each wait for
    standard input, so that a program can ask one pair at a time.
    """
    header: _Header | None = None
    first = True
    for number, line in enumerate(_lines(path, on_wait), 1):
        if not any(map(str.isalnum, line)) or _COMMENT.match(line):
            continue
        if first and (header := _find_header(line, has_ladder)):
            if on_note:
                on_note(Note(f"Took line {number} for a header.", kind="title", entries=1))
        else:
            try:
                yield Pair(number, *(header.read(line, titles) if header else _read(line, titles)))
            except BadRequest as error:
                yield BadLine(number, BadRequest(error.message.prefixed(f"Line {number} ")))
        first = False


@dataclass(frozen=True)
class _Header:
    separator: str
    roles: list[str | None]  # of each column

    def read(self, line: str, titles: bool) -> _Fields:
        cells, last = _cells(line, self.separator), len(self.roles) - 1
        if last == 1 or self.separator == " " or len(cells) < 2:
            one, other, title = _read(line, titles or last > 1)
            in_order = self.roles.index("start") < self.roles.index("goal")
            return (one, other, title) if in_order else (other, one, title)
        if any(cells[last + 1 :]):  # The last cell holds a separator, and has no quotes.
            cells[last] = line.split(self.separator, last)[-1]
        named = dict(reversed(list(zip(self.roles, cells, strict=False))))
        if not (named.get("start") and named.get("goal")):
            raise BadRequest("lacks a start or a goal; give both.")
        return named["start"], named["goal"], _title(named.get("title", ""))


def _find_header(line: str, has_ladder: Callable[[str, str], bool] | None) -> _Header | None:
    separator = next((mark for mark in "\t;,|" if mark in line), " ")
    names = _cells(line.rstrip(separator), separator) if separator != " " else split_words(line)
    roles = list(map(_role, names))
    if "start" not in roles or "goal" not in roles:
        if len(names) < 2 or not all(_role(name) or _is_filler(name) for name in names):
            return None
        roles = ["start", "goal"]
    elif separator == " ":
        roles = [role for role, name in zip(roles, names, strict=True) if not _is_filler(name)]
        if None in roles[:2]:
            return None  # as in "from cold to warm"
    # A ladder does not make a pair of "goal,start": every line below it would be reversed.
    in_doubt = len(names) == 2 and (roles[0] == "start" or separator == " ")
    return None if in_doubt and has_ladder and has_ladder(*names) else _Header(separator, roles)


def _is_filler(name: str) -> bool:
    return name.lower() == "word"


def _role(name: str) -> str | None:
    if name.isdecimal():
        return None
    return _ROLES.get(re.sub(r"word|puzzle|[\W_]", "", name.lower()))


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _read(line: str, titles: bool) -> _Fields:
    """A line as people type it. The error's text goes on from "Line 3"."""
    line = _MARKER.sub("", line)
    # Each mark gives way to one space, so that the words keep their places in the line.
    spaced = re.sub("[:/]", " ", line.partition("#")[0])
    if len(split_words(spaced)) == 1:
        spaced = spaced.replace("-", " ", 1)
    found = list(WORD.finditer(_TO.sub(lambda to: f"{to[1]:>{to.end(1)}}".ljust(to.end()), spaced)))
    words = [word[0] for word in found]
    if len(words) == 2:
        return words[0], words[1], None
    capitals = [word for word in words if word.isupper() and len(word) > 1]
    opens_sentence = re.match(r"\s*(\w+) +\w", line) and words and words[0].istitle()
    if opens_sentence and len(capitals) == 2 and words[0].upper() != capitals[0]:
        return capitals[0], capitals[1], _title(line)  # as in "Turn POOR into RICH"
    if len(words) > 2 and (gap := _BEFORE_TITLE.match(line, found[1].end())):
        mark, rest = gap[1], line[gap.end() :].rstrip(",;|\t ")
        cells = _cells(rest, mark) if mark and len(mark) == 1 else [rest]
        if not any(map(str.isalpha, rest)):  # a par or a count
            return words[0], words[1], None
        # A title must not pass for more words of a ladder.
        set_apart = bool(mark) or rest[0] in '"“('
        other_case = (
            rest[0].isupper() if words[1].islower() else words[1].isupper() > rest.isupper()
        )
        is_phrase = " " in cells[0] and not re.search("[>→]| - ", cells[0])
        if (set_apart and is_phrase) or (titles and (other_case or (set_apart and not words[3:]))):
            is_cell = rest[0] == '"' and (len(cells) > 1 or rest[-1] == '"')
            return words[0], words[1], _title(cells[0] if is_cell else rest)
    advice = "give two, and put any title in quotes" if titles and words[1:] else "give two"
    raise BadRequest(f"has {counted(len(words), 'word')}; {advice}.")


def _title(text: str) -> str | None:
    text = " ".join(printable(text).split())
    if text[:1] + text[-1:] in ('""', "“”", "()") and not set(text[1:-1]) & {text[0], text[-1]}:
        text = text[1:-1]
    return text or None


def _lines(path: str, on_wait: Callable[[], None] | None) -> Iterator[str]:
    try:
        stream = sys.stdin.buffer if path == "-" else None
        if on_wait and stream:
            on_wait()
        if not isinstance(stream, io.BufferedReader) or not _is_utf8(stream.peek()):
            yield from _tidied(TextFile(path).lines())  # whole, as its encoding takes some finding
            return
        while data := stream.read1():
            if not data.endswith(b"\n"):
                data += stream.readline()
            yield from TextFile(path, "utf-8", data).lines()[: -1 if data[-1:] == b"\n" else None]
            if on_wait:
                on_wait()
    except BadWordList as cause:
        raise BadRequest(naming(path, cause)) from None


def _tidied(lines: list[str]) -> list[str]:
    """Without a spreadsheet's title rows and the line ends in its cells. No line moves."""
    for at, line in enumerate(lines[:_MOST_TITLE_ROWS]):
        header = _find_header(line, None)
        if header and not any(_may_be_pair(above, header.separator) for above in lines[:at]):
            lines[:at] = [""] * at
            break
    joined = _CELL_OF_LINES.sub(
        lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), "\n".join(lines)
    )
    return joined.split("\n")


def _may_be_pair(line: str, separator: str) -> bool:
    return line[:1].islower() or sum(map(bool, _cells(line, separator))) > 1


def _is_utf8(head: bytes) -> bool:
    try:
        return "\0" not in codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeDecodeError:
        return False
