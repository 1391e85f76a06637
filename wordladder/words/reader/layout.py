"""Decide once, from the head of a file, where its words stand.

In a list of one word a row, a rare row of several is a phrase. Rows of nothing but words in one
case style are all words. Anything else is a table, and its first column of words is read.
"""

from __future__ import annotations

import re

from wordladder.words.reader.headings import PARTS_OF_SPEECH, heading_kind
from wordladder.words.reader.rows import (
    DASH,
    case_style,
    cells_of,
    has_doubtful_marker,
    has_marker,
    is_number,
    is_section,
    rows_of,
    unquoted,
)
from wordladder.words.reader.table import Table, find_table
from wordladder.words.text import is_word

_SAMPLE_ROWS = 200
_SAMPLE_WIDTH = 2000
_LONG_ROW = 8  # entries
_BETWEEN_ENTRIES = re.compile(r"[\t,;|、，；،•·]")
_BETWEEN_SEVERAL = re.compile(r" -{1,3}>? |[/→–—]")  # Once in a row, these begin a definition.
_INLINE_NUMBER = re.compile(r"(?<!\S)\(?\d++[.)](?=\s*[^\W\d])")
_LAST_AND = re.compile(r" (?:and|or|&) (?=\w+$)")
_LABEL = re.compile(r"([^,;:]{1,40}):\s")
_WORD_LIKE = re.compile(r"\w++(?:['’-]\w++)*+'?")
_GAP_THEN_PHRASE = re.compile(r"\S++ {2,}+\S++(?: \S++)+")
_TAG_THEN_PHRASE = re.compile(r"\w++ +(?:\([^()]++\)|noun|verb|adjective|adverb) +\w++ +\w")


def label_of(row: str) -> str:
    """The "Week 1: " or "Animals: " before a row of words, or nothing."""
    label = _LABEL.match(row)
    if not label:
        return ""
    name, rest = label[1], row[label.end() :]
    if heading_kind(name) == "word" and len(rest.split()) > 2:
        return label[0]
    return (
        label[0]
        if _BETWEEN_ENTRIES.search(rest) and not (name.isalpha() and name.islower())
        else ""
    )


def entries_of(row: str) -> list[str]:
    """Every entry in a row: between its commas or the like, or failing those its spaces."""
    if row.replace(" ", "").isalpha():
        return row.split()
    row = _INLINE_NUMBER.sub(" ", row.removeprefix(label_of(row))).strip().removesuffix(".")
    if "," in row:
        row = _LAST_AND.sub(",", row.strip("[]{}();"))
    parts = _BETWEEN_ENTRIES.split(row)
    if len(parts) == 1 and len(several := _BETWEEN_SEVERAL.split(row)) > 2 and several[-1]:
        parts = several
    parts = list(filter(None, map(str.strip, parts)))
    entries = parts if len(parts) > 1 else "".join(parts).split()
    return [entry if entry.isalpha() else unquoted(entry) for entry in entries]


def _is_description(entry: str) -> bool:
    """A number or a phrase, which a row of words would not hold."""
    return not is_word(entry) and (is_number(entry) or not _WORD_LIKE.fullmatch(entry))


def _mixes_case(entries: list[str]) -> bool:
    return len({case_style(entry) for entry in entries if len(entry) > 1}) > 1 or (
        case_style(entries[0]) != "lower" and entries[-1].islower()
    )


def _is_described(row: str, entries: list[str]) -> bool:
    """Whether this is a word and something about it, and not a row of words."""
    if len(entries) >= _LONG_ROW and len(_BETWEEN_ENTRIES.findall(row)) >= len(entries) - 1:
        return sum(map(is_word, entries)) * 5 < len(entries) * 4  # Allow it a name or a phrase.
    return (
        _mixes_case(entries)
        or any(map(_is_description, entries))
        or bool(_GAP_THEN_PHRASE.fullmatch(_INLINE_NUMBER.sub(" ", row)))
        or bool(_TAG_THEN_PHRASE.match(row))
        or (row.endswith(".") and not _BETWEEN_ENTRIES.search(row))
        or entries[-1].lower() in PARTS_OF_SPEECH
    )


def _shortened(row: str) -> str:
    """Enough of a row to judge it by, ending with a whole entry."""
    if len(row) <= _SAMPLE_WIDTH:
        return row
    return row[: max(row.rfind(c, 0, _SAMPLE_WIDTH) for c in " ,;\t|") + 1 or _SAMPLE_WIDTH]


def _most(tests: list[bool]) -> bool:
    return sum(tests) * 2 > len(tests)


class Layout:
    """`kind` is lines, words or table; the first `titles` rows hold no words."""

    def __init__(self, head: str, *, kind: str | None, column: str | None, sheet: bool) -> None:
        top = head.lstrip("\n").split("\n", 4 * _SAMPLE_ROWS)[:-1]
        lines = [line for line in top if any(map(str.isalnum, line))]
        self.doubtful_markers = _most(list(map(has_doubtful_marker, lines)))
        rows = rows_of(head, doubtful_markers=self.doubtful_markers)
        self.titles = 0 if kind or column else _rows_above_markers(lines)
        rows = rows[self.titles :]
        # The top rows, where a header would be, and others spread over the rest.
        spread = rows[_SAMPLE_ROWS // 2 :: max(1, len(rows) * 2 // _SAMPLE_ROWS)]
        rows = list(map(_shortened, rows[: _SAMPLE_ROWS // 2] + spread))
        self.full_stops = _most([row.endswith(".") for row in rows])
        self.table: Table | None = None
        self.kind = kind or "lines"
        if column or kind == "table":
            self._use(find_table(rows, column), otherwise="lines")
        elif rows and kind is None:
            self._guess(rows, sheet)
            if not self.table and not self.titles and _is_set_apart(top, rows):
                self.titles = 1

    def _use(self, table: Table | None, *, otherwise: str) -> None:
        self.table = table
        self.kind = "table" if table else otherwise
        self.titles += table.titles if table else 0

    def _guess(self, rows: list[str], sheet: bool) -> None:
        split = [entries_of(row) or [row] for row in rows]
        table = find_table(rows)
        if table and table.header:
            self._use(table, otherwise="lines")
        elif _is_one_a_row(rows, split):
            self.titles += _rows_to_heading(split, sheet)
        elif (titles := _titles_above_words(rows, split)) is not None:
            self.kind = "words"
            self.titles += titles
        else:
            self._use(table, otherwise="words")


def _is_one_a_row(rows: list[str], split: list[list[str]]) -> bool:
    several = [
        entries
        for row, entries in zip(rows, split, strict=True)
        if len(entries) > 1 or len(list(filter(None, cells_of(row, DASH)))) > 1
    ]
    if len(rows) > 3 and several == split[1::2]:  # each word, and below it its meaning
        return True
    if len(several) * 2 == len(rows):  # Either "barn, ice cream" or "barn born, burn".
        return all(len(entries) == 2 and len(entries[0]) != len(entries[1]) for entries in several)
    return len(several) * 2 < len(rows)


def _titles_above_words(rows: list[str], split: list[list[str]]) -> int | None:
    """How many titles stand above rows of nothing but words; None if the rows are not such."""
    if len(rows) == 1:
        first, last = split[0][0], split[0][-1]
        described = (first.isupper() and last.islower()) or first.endswith(":")
        described |= len(cells_of(rows[0], DASH)) == 2 and not label_of(rows[0])
        return None if described or any(map(is_number, split[0])) else 0
    odd = list(map(_is_described, rows, split))
    titles = odd.index(False) if False in odd else 0
    if titles > 3 or (titles > 1 and titles * 2 > len(rows)):
        titles = 0
    body = [odd[at] for at in range(titles, len(rows)) if not is_section(rows[at])]
    if sum(body) * 3 >= len(body):
        return None
    if len({len(entry) for entries in split for entry in entries}) == 1:
        return 0
    # A first row that is only a little odd (a name, a phrase among commas) is no title.
    return sum(not _BETWEEN_ENTRIES.search(row.strip(",;\t")) for row in rows[:titles])


def _rows_above_markers(lines: list[str]) -> int:
    """In a numbered or bulleted list, what stands above the first marker is its title."""
    marked = list(map(has_marker, lines))
    return len(rows_of("\n".join(lines[: marked.index(True)]))) if _most(marked) else 0


def _is_set_apart(top: list[str], rows: list[str]) -> bool:
    """Whether the first row is a title by its underline, or by its case and a gap below it."""
    if len(top) < 4 or len(rows) < 3 or top[0].strip() != rows[0]:
        return False
    if top[1].startswith(("---", "===")):
        return True
    gap = not top[1].strip() and all(map(str.strip, top[2:4]))
    return gap and case_style(rows[0]) not in map(case_style, rows[1:])


def _rows_to_heading(split: list[list[str]], sheet: bool) -> int:
    """How many rows of a one-column list to skip to get past its heading, if it has one.

    "Word" may well be a word, so it is a heading only in a spreadsheet or when its case differs.
    """
    for at, entries in enumerate(split[:4]):
        if len(entries) == 1:
            styles = {case_style(below[0]) for below in split[at + 1 :]}
            stands_out = sheet or case_style(entries[0]) not in styles
            return at + 1 if styles and stands_out and heading_kind(entries[0]) == "word" else 0
    return 0
