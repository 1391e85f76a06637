"""Rows and cells: strip comments, list markers and quotes, and split at a separator."""

from __future__ import annotations

import csv
import re

from wordladder.words.text import is_capitalised

SPACE, DASH = " ", "-"
SEPARATORS = ("\t", ";", ",", "|", "│", DASH, SPACE)
TITLE_WORDS = ("week", "unit", "lesson", "list", "level", "year", "grade", "term", "page")

_SECTION = re.compile(rf"(?:(?:{'|'.join(TITLE_WORDS).title()}) \d\d?|[^:]{{1,40}}:)[,;\t]*")
_COMMENT = re.compile(r"^ *(?:#(?![,;\t]|\d+[.):]? )|//|```|%|;+ +\w|;;; |sep=.$).*| (?:#|//) .*")
_BLOCK_COMMENT = re.compile(r"\s*/\*.*?\*/", re.DOTALL)
_MARKER = re.compile(
    r"""(?: [-*+>–—]+ \s+ | \[[ xX]?\] \s*
          | [•‣⁃·\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\uf0a7-\uf0fc] \ufe0f? \s*
          | [(\[]? \d+ (?:[)\]、]|\.[)-]?(?!\d)|:(?=\s)) \s* | \#\d+[.):]? \s+ )+""",
    re.VERBOSE,
)
# These begin real entries too ("-ing", "3-D", "E. coli"), so they count only on most rows.
_DOUBTFUL_MARKER = re.compile(
    r"""[-+]+ | \*(?!.*\*) | \d+-(?!\d) | o\t | \\item\s | [^\w\s"'“‘„«`*|│,;#(\[=]+ \s
      | \(? (?:[a-zA-Z]{1,2}|[ivxlc]+|[IVXLC]+) (?:\)|\.\s)""",
    re.VERBOSE,
)
# A quick test that most rows pass.
_UNMARKED = re.compile(r'"?[^\W_]++(?![.):=\]、])[^#/]*+$').match
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]++|"")*+"(?![^,;\t\n])')
_DASH = re.compile(r"-{1,3}>?\s|:+|[–—→]|=>?")
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]{0,30}(?:[eE][-+]?\d{1,2})?%?")
_QUOTE_PAIRS = {'""', "''", "“”", "‘’", "„“", "«»", "``", "**", "__", "()"}


def has_marker(line: str) -> bool:
    return bool(_MARKER.match(line.lstrip())) or has_doubtful_marker(line)


def has_doubtful_marker(line: str) -> bool:
    return bool(_DOUBTFUL_MARKER.match(line.lstrip()))


def rows_of(text: str, *, doubtful_markers: bool = False) -> list[str]:
    """The rows that hold anything, less their markers and comments."""
    if comment := _BLOCK_COMMENT.match(text):
        text = text[comment.end() :]
    if '"' in text:
        # A spreadsheet's cell may hold a line end.
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    rows = [
        line.rstrip()
        if line.isalpha() or (not doubtful_markers and _UNMARKED(line))
        else _clean(line, doubtful_markers)
        for line in filter(None, text.split("\n"))
    ]
    return list(filter(None, rows))


def _clean(line: str, doubtful_markers: bool) -> str:
    line = _COMMENT.sub("", line)
    bare = line.lstrip()
    if marker := _MARKER.match(bare) or (doubtful_markers and _DOUBTFUL_MARKER.match(bare)):
        line = bare[marker.end() :].lstrip()
    # A leading tab stays: it is an empty first column.
    line = line.strip(" ").rstrip()
    return line if any(map(str.isalnum, line)) else ""


def grid_of(rows: list[str], separator: str) -> list[list[str]]:
    """Each row's cells as they are written, perhaps with spaces or quotes around them."""
    if separator == SPACE:
        return list(map(str.split, rows))
    if separator == DASH:
        return list(map(_DASH.split, rows))
    return [_quoted_cells(row, separator) if '"' in row else row.split(separator) for row in rows]


def _quoted_cells(row: str, separator: str) -> list[str]:
    # A row at a time, so that a stray quote cannot swallow the rows below it.
    try:
        return next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return row.split(separator)


def column_of(grid: list[list[str]], column: int | None) -> list[str]:
    if column is None:
        return [""] * len(grid)
    texts = [cells[column] if column < len(cells) else "" for cells in grid]
    return [text if text.isalnum() else unquoted(text) for text in texts]


def cells_of(row: str, separator: str) -> list[str]:
    return [cell if cell.isalnum() else unquoted(cell) for cell in grid_of([row], separator)[0]]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    cell = cell[1:] if cell.startswith('="') else cell
    for _ in range(2):  # twice, for **bold**
        if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS:
            cell = cell[1:-1].strip()
    return cell


def is_section(row: str) -> bool:
    """Whether this is a row such as "Week 2" or "Harder words:"."""
    return bool(_SECTION.fullmatch(row))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def case_style(cell: str) -> str:
    """'upper', 'capitalised' or 'lower'; a script without case counts as lower."""
    if is_capitalised(cell):
        return "capitalised"
    return "upper" if cell.isupper() else "lower"
