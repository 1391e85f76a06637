"""Decide once, from the head of a file, where its words stand.

In a list of one word a row, a rare row of several is a phrase. Rows of nothing but words in one
case style are all words. Anything else is a table, and its first column of words is read.
"""

from __future__ import annotations

import re

from wordladder.words.reader.headings import heading_kind
from wordladder.words.reader.rows import case_style, has_marker, is_number, rows_of, unquoted
from wordladder.words.reader.table import Table, find_table
from wordladder.words.text import is_word

_SAMPLE_ROWS = 200
_SAMPLE_WIDTH = 2000
_BETWEEN_ENTRIES = re.compile(r"[\t,;|、，；،]| / | -+>? |→")
_INLINE_NUMBER = re.compile(r"(?<!\S)\(?\d+[.)](?!\d)")
_LABEL = re.compile(r"^[^,;:]{1,40}:\s(?=.*[,;])")
_WORD_LIKE = re.compile(r"\w+(?:['’-]\w+)*'?")


def entries_of(row: str) -> list[str]:
    """Every entry in a row: between its commas or the like, or failing those its spaces."""
    if row.replace(" ", "").isalpha():
        return row.split()
    row = _INLINE_NUMBER.sub(" ", _LABEL.sub("", row)).strip().removesuffix(".")
    parts = [part for part in _BETWEEN_ENTRIES.split(row) if part.strip()]
    entries = parts if len(parts) > 1 else "".join(parts).split()
    return [entry if entry.isalpha() else unquoted(entry) for entry in entries]


def _is_description(entry: str) -> bool:
    """A number or a phrase, which a row of words would not hold."""
    return not is_word(entry) and (is_number(entry) or not _WORD_LIKE.fullmatch(entry))


def _mixes_case(entries: list[str]) -> bool:
    return len({case_style(entry) for entry in entries if len(entry) > 1}) > 1 or (
        case_style(entries[0]) != "lower" and entries[-1].islower()
    )


class Layout:
    """`kind` is lines, words or table; the first `titles` rows hold no words."""

    def __init__(self, head: str, *, kind: str | None, column: str | None, sheet: bool) -> None:
        lines = [line for line in head.split("\n", 4 * _SAMPLE_ROWS)[:-1] if line.strip()]
        self.tight_bullets = sum(line.lstrip()[0] in "-*+" for line in lines) * 2 > len(lines)
        rows = rows_of(head, tight_bullets=self.tight_bullets)
        self.titles = 0 if kind or column else self._rows_above_markers(lines)
        rows = rows[self.titles :]
        # The top rows, where a header would be, and others spread over the rest.
        spread = rows[_SAMPLE_ROWS // 2 :: max(1, len(rows) * 2 // _SAMPLE_ROWS)]
        rows = [row[:_SAMPLE_WIDTH] for row in rows[: _SAMPLE_ROWS // 2] + spread]
        self.table: Table | None = None
        self.kind = kind or "lines"
        if column or kind == "table":
            self._use(find_table(rows, column), otherwise="lines")
        elif rows and kind is None:
            self._guess(rows, sheet)

    def _rows_above_markers(self, lines: list[str]) -> int:
        """In a numbered or bulleted list, what stands above the first marker is its title."""
        marked = [has_marker(line) for line in lines]
        if sum(marked) * 2 <= len(marked):
            return 0
        return len(rows_of("\n".join(lines[: marked.index(True)])))

    def _use(self, table: Table | None, *, otherwise: str) -> None:
        self.table = table
        self.kind = "table" if table else otherwise
        self.titles += table.titles if table else 0

    def _guess(self, rows: list[str], sheet: bool) -> None:
        split = [entries_of(row) or [row] for row in rows]
        several = [len(entries) > 1 or ":" in entries[0].strip(":") for entries in split]
        if sum(several) * 2 < len(rows):
            table = find_table(rows)  # a sheet in which few rows fill their second column
            if table and table.header:
                self._use(table, otherwise="lines")
            else:
                self.titles += _rows_to_heading(split, sheet)
            return
        odd = [_mixes_case(entries) or any(map(_is_description, entries)) for entries in split]
        titles = odd.index(False) if False in odd else 0
        if titles > 3 or (titles > 1 and titles * 2 > len(rows)):
            titles = 0
        if len(rows) == 1:
            all_words = not (split[0][0].isupper() and split[0][-1].islower())
            all_words &= not any(map(is_number, split[0]))
        else:
            all_words = sum(odd[titles:]) * 3 < len(rows) - titles
        table = find_table(rows)
        if all_words and not (table and table.header):
            self.kind = "words"
            # A first row that is only a little odd (a name, a phrase among commas) is no title.
            self.titles += sum(not _BETWEEN_ENTRIES.search(row.strip(",;\t")) for row in rows[:titles])
        else:
            self._use(table, otherwise="words")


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
