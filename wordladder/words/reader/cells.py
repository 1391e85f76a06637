"""From rows to cells, and how a cell looks."""

import csv
import re
from collections.abc import Iterable

SPACE, GAP, DASH = " ", "  ", "-"
DASHES = r"(?:-{1,3}>?\s|:++(?!//)|[–—→]|=>?)(?!\w*+[>})]|\w++, [–-])"  # but not inside brackets
Grid = list[list[str]]

_PATTERNS = {DASH: re.compile(DASHES), GAP: re.compile(" {2,}")}
_QUOTE_PAIRS = {'""', "''", "“”", "‘’", "„“", "«»", "``", "**", "__", "()"}
is_number = re.compile(r"[-+]?\d[\d.,' ]{0,30}(?:[eE][-+]?\d{1,2})?%?").fullmatch


def grid_of(rows: list[str], separator: str) -> Grid:
    """Each row's cells as they are written, perhaps with spaces or quotes around them."""
    if separator == SPACE or separator in _PATTERNS:
        return list(map(str.split if separator == SPACE else _PATTERNS[separator].split, rows))
    return [_quoted_cells(row, separator) if '"' in row else row.split(separator) for row in rows]


def _quoted_cells(row: str, separator: str) -> list[str]:
    try:  # A row at a time, so that a stray quote cannot swallow the rows below it.
        return next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return row.split(separator)


def cells_of(row: str, separator: str) -> list[str]:
    return list(map(unquoted, grid_of([row], separator)[0]))


def column_of(grid: Grid, column: int) -> list[str]:
    texts = [cells[column] if column < len(cells) else "" for cells in grid]
    return [text if text.isalnum() else unquoted(text) for text in texts]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    cell = cell[1:] if cell.startswith('="') else cell
    for _ in range(2):  # twice, for **bold**
        if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS and cell[0] not in cell[2:-2]:
            cell = cell[1:-1].strip()
    return cell


def uncommented(text: str) -> str:
    return re.sub(r' (?:#|//) [^"]*$', "", text).rstrip() if "# " in text or "/ " in text else text


def case_of(*words: str) -> str:
    """The usual one of 'upper', 'capital' and 'lower'; a script without case counts as lower."""
    big = [word for word in words if word[:1].isupper()]
    cases = ["upper" if word.isupper() and word[1:] else "capital" for word in big]
    cases += ["lower" for word in words if word[:1].isalpha() and not word[0].isupper()]
    return max(("lower", "upper", "capital"), key=cases.count)


def most(tests: Iterable[object], share: float = 0.5) -> bool:
    results = list(map(bool, tests))
    return sum(results) > share * len(results)
