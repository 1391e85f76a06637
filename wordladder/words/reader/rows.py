"""Rows and cells: strip comments, list markers and quotes, and split at a separator."""

from __future__ import annotations

import re

from wordladder.words.text import is_capitalised

SPACE, DASH = " ", "-"
SEPARATORS = ("\t", ";", ",", "|", DASH, SPACE)

_COMMENT = re.compile(r"^ *(?:#(?![,;\t]|\d+[.):]? )|//|%|;+ +\w|sep=.$).*| (?:#|//) .*")
_MARKER = re.compile(
    r"""(?: [-*+>–—]+ \s+ | [•◦▪▫■□●○‣⁃·☐☑☒✓✔★☆➢➤►▶→\uf0a7\uf0b7] \s* | \[[ xX]?\] \s*
          | [(\[]? \d+ (?:[)\]]|\.\)?(?!\d)|:(?=\s)) \s* | \#\d+[.):]? \s+
          | \(? (?:[a-zA-Z]|[ivx]+|[IVX]+) [.)] \s+ )+""",
    re.VERBOSE,
)
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]++|"")*+"(?![^,;\t\n])')
_DASH = re.compile(r"\s+-+>?\s+|\s*(?:[:–—→]|=>?)\s*")
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]{0,30}(?:[eE][-+]?\d{1,2})?%?")
_QUOTE_PAIRS = {'""', "''", "“”", "‘’", "„“", "«»", "``", "**", "__"}


def has_marker(line: str) -> bool:
    return bool(_MARKER.match(line.lstrip()))


def rows_of(text: str, *, tight_bullets: bool = False) -> list[str]:
    """The rows that hold anything. `tight_bullets` takes the dash of "-card" for a marker."""
    if '"' in text:
        # A spreadsheet's cell may hold a line end.
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = text.split("\n")
    if "".join(lines).isalpha():
        return list(filter(None, lines))
    cleaned = [line if line.isalpha() else _clean(line, tight_bullets) for line in lines if line]
    return list(filter(None, cleaned))


def _clean(line: str, tight_bullets: bool) -> str:
    if "#" in line or "/" in line or line.lstrip().startswith(("%", ";", "sep=")):
        line = _COMMENT.sub("", line)
    bare = line.lstrip()
    if marker := _MARKER.match(bare):
        line = bare[marker.end() :]
    elif tight_bullets:
        line = bare.lstrip("-*+")
    # A leading tab stays: it is an empty first column.
    line = line.strip(" ").rstrip()
    return line if any(map(str.isalnum, line)) else ""


def cells_of(row: str, separator: str) -> list[str]:
    if separator == SPACE:
        cells = row.split()
    elif separator == DASH:
        cells = _DASH.split(row)
    elif '"' in row and len(row) < 100_000:
        import csv

        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    else:
        cells = row.split(separator)
    return [cell if cell.isalnum() else unquoted(cell) for cell in cells]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    cell = cell[1:] if cell.startswith('="') else cell
    for _ in range(2):  # twice, for **bold**
        if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS:
            cell = cell[1:-1].strip()
    return cell


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def case_style(cell: str) -> str:
    """'upper', 'capitalised' or 'lower'; a script without case counts as lower."""
    if is_capitalised(cell):
        return "capitalised"
    return "upper" if cell.isupper() else "lower"
