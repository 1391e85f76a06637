"""Lists in columns: find the separator, the header, and the words, counts and definitions."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise

from wordladder.errors import BadWordList
from wordladder.phrasing import quoted
from wordladder.words.reader.headings import heading_kind
from wordladder.words.reader.rows import (
    DASH,
    SEPARATORS,
    SPACE,
    TITLE_WORDS,
    case_style,
    cells_of,
    column_of,
    is_number,
    unquoted,
)
from wordladder.words.text import is_word, normalize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_TITLE_ROWS = 12
_MOST_COLUMNS = 40
_NO_NUMBER = ("nan", "inf", "infinity", "n/a", "na", "null", "-", "?", "#n/a", "#value!", "#div/0!")
_THOUSANDS = re.compile(r"0|[1-9]\d{0,2}(?:[.,' ]\d{3})*|\d+")


def cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _share(grid: list[list[str]], column: int, test: Callable[[str], bool]) -> float:
    return sum(test(cell(cells, column)) for cells in grid) / max(1, len(grid))


def _columns(grid: list[list[str]]) -> range:
    return range(min(_MOST_COLUMNS, max(map(len, grid), default=0)))


def _aligned(header: list[str], body: list[list[str]]) -> list[str]:
    """The header, where only it or only the rows have a column of row numbers."""
    if all(len(row) == len(header) + 1 and row[0].isdecimal() for row in body) and body:
        return ["", *header]  # as R writes it
    if heading_kind(header[0]) == "other" and all(len(row) == len(header) - 1 for row in body):
        return header[1:]  # The numbers were stripped as list markers.
    return header


class Table:
    """A sample of rows split at one separator, and what each column seems to hold."""

    def __init__(self, rows: list[str], separator: str, wanted: str | None = None) -> None:
        self.separator = separator
        self.grid = [cells_of(row, separator) for row in rows]
        self.header: list[str] = []
        self.titles = 0  # rows above the first word, the header among them
        self._find_header(wanted)
        self.word_column = self._find_words(wanted)
        if self.word_column is not None and not self.header:
            self._skip_titles(self.word_column)
        self.rank_column = self._headed("rank")
        self.count_column = self._find_counts()
        self.definition_column = self._find_definitions()
        numbers = (self.count_column, self.rank_column)
        written = [cell(cells, column) for cells in self.body for column in numbers]
        # 1.234 is a thousand only if every number could be written that way.
        self._whole_numbers = all(map(_THOUSANDS.fullmatch, filter(is_number, written)))
        self._usual_width = len(self.header) or min(map(len, self.body), default=0)

    @property
    def body(self) -> list[list[str]]:
        return self.grid[self.titles :]

    def entries(self, grid: list[list[str]]) -> list[str]:
        entries, column = column_of(grid, self.word_column), self.word_column or 0
        if self.separator == SPACE and self.definition_column is None:
            # The "ice" of "ice cream 830" is not an entry.
            for at, cells in enumerate(grid):
                if len(cells) > self._usual_width and is_word(cell(cells, column + 1)):
                    entries[at] = " ".join(cells[column : column + 2])
        return entries

    def is_regular(self) -> bool:
        """Whether every row has the same columns, and nearly every one its word."""
        words = _share(self.body, self.word_column or 0, is_word)
        return len(set(map(len, self.body))) == 1 and words > 0.9

    def numbers(self, grid: list[list[str]], column: int | None) -> list[float | None]:
        return [
            int(text) if text.isdecimal() and len(text) < 30 else self._number(text)
            for text in column_of(grid, column)
        ]

    def definitions(self, grid: list[list[str]], column: int) -> list[str]:
        if self.separator not in (SPACE, DASH) and column < self._usual_width - 1:
            return column_of(grid, column)
        # A last column keeps any separators that stand in its text.
        glue = {SPACE: " ", "\t": " ", DASH: ": "}.get(self.separator, self.separator + " ")
        if self.separator == SPACE:
            return [unquoted(glue.join(cells[column:])) for cells in grid]
        return [glue.join(filter(None, map(unquoted, cells[column:]))) for cells in grid]

    def _number(self, text: str) -> float | None:
        if not is_number(text):
            return None
        if self._whole_numbers and _THOUSANDS.fullmatch(text):
            return int(re.sub(r"\D", "", text))
        return float(re.sub(r"[' %]|[.,](?=.*[.,])", "", text).replace(",", "."))

    def _find_header(self, wanted: str | None) -> None:
        for at, cells in enumerate(self.grid[:_MOST_TITLE_ROWS]):
            if wanted and not wanted.isdecimal():
                found = normalize(wanted) in map(normalize, cells)
            else:
                found = self._is_header(at) and not self._is_upper_header(at)
            if found:
                self.titles = at + 1
                self.header = _aligned(cells, self.body)
                return

    def _is_upper_header(self, at: int) -> bool:
        """Whether this row only groups the columns, which the next one names."""
        following = self.grid[at + 1] if at + 1 < len(self.grid) else []
        kinds = set(map(heading_kind, following))
        return "word" in kinds and len(kinds - {None}) > 1 and self._is_header(at + 1)

    def _is_header(self, at: int) -> bool:
        cells, below = self.grid[at], self.grid[at + 1 :]
        filled = [column for column, text in enumerate(cells) if text]
        if not below or len(filled) < 2 or any(map(is_number, cells)):
            return False
        if any(text.lower() in _NO_NUMBER for text in cells[1:]):
            return False
        kinds = [heading_kind(cells[column]) for column in filled]
        named = len(kinds) - kinds.count(None)
        if named < len(kinds) and all(
            is_word(text) and text.islower() for text in cells + below[0]
        ):
            return False  # a row of words that happens to hold "word" and "count"
        if self.separator == SPACE:
            if named == len(kinds) and len(set(kinds)) > 1:
                return True
            if len(cells) != len(below[0]):
                return False
        elif "word" in kinds and named > 1 and (len(kinds) < 4 or named * 2 >= len(kinds)):
            return True
        if any(any(map(is_number, above[1:])) for above in self.grid[max(0, at - 1) : at]):
            return False
        if any(is_number(cell(below[0], c)) and _share(below, c, is_number) > 0.7 for c in filled):
            return bool(named) or at == 0 or not is_word(cell(self.grid[at - 1], filled[0]))
        # Short labels with capitals, over a column of words that have none.
        labels = all(cells[c][0].isupper() and cells[c].count(" ") < 2 for c in filled)
        first = [cell(row, filled[0]) for row in below]
        styles = set(map(case_style, filter(is_word, first)))
        return (
            labels
            and len(below) > 1
            and bool(styles)
            and case_style(cells[filled[0]]) not in styles
        )

    def _headed(self, kind: str) -> int | None:
        return next((c for c, name in enumerate(self.header) if heading_kind(name) == kind), None)

    def _find_words(self, wanted: str | None) -> int | None:
        if wanted and wanted.isdecimal():
            column = int(wanted[:9]) - 1
            return column if column >= 0 and _share(self.body, column, is_word) else None
        if wanted:
            names = list(map(normalize, self.header))
            return names.index(normalize(wanted)) if names else None
        headed = self._headed("word")
        if headed is not None and _share(self.body, headed, is_word):
            return headed
        wordy = [c for c in _columns(self.body) if _share(self.body, c, is_word) >= 0.5]
        # A column that repeats one word ("Week") is a label.
        varied = [c for c in wordy if len({cell(cells, c) for cells in self.body}) > 1]
        return next(iter(varied or wordy), None)

    def _skip_titles(self, column: int) -> None:
        styles = Counter(case_style(cell(cells, column)) for cells in self.grid[1:])
        for cells in self.grid[: min(_MOST_TITLE_ROWS, len(self.grid) - 1)]:
            word = cell(cells, column)
            following = self.grid[-1]
            stands_out = styles[case_style(word)] * 4 <= len(self.grid) - 1
            if self.separator != SPACE:
                misshapen = sum(map(bool, cells)) == 1 < sum(map(bool, following))
            elif any(map(is_number, following)):
                misshapen = list(map(is_number, cells)) != list(map(is_number, following))
                stands_out |= misshapen and len(cells) > len(following)
            else:
                misshapen = styles[case_style(word)] <= 1
            if is_word(word) and not (stands_out and (misshapen or word.lower() in TITLE_WORDS)):
                return
            self.titles += 1

    def _find_counts(self) -> int | None:
        if (headed := self._headed("count")) is not None:
            return headed
        for column in _columns(self.body):
            if (
                heading_kind(cell(self.header, column))
                or _share(self.body, column, is_number) < 0.7
            ):
                continue
            values = [cell(cells, column) for cells in self.body]
            numbers = [int(value) for value in values if value.isdecimal() and len(value) < 12]
            in_sequence = len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers))
            if not (in_sequence and column < (self.word_column or 0)):
                return column
        return None

    def _find_definitions(self) -> int | None:
        if self.word_column is None:
            return None
        if (headed := self._headed("definition")) is not None:
            return headed
        texts = [
            column
            for column in _columns(self.body)[self.word_column + 1 :]
            if not heading_kind(cell(self.header, column))
            and _share(self.body, column, is_number) < 0.5
            and (self.separator != SPACE or _share(self.body, column, bool) >= 0.5)
        ]
        if self.separator in (SPACE, DASH):
            return next(iter(texts), None)
        return next((c for c in texts if _share(self.body, c, lambda text: " " in text)), None)


def find_table(rows: list[str], wanted: str | None = None) -> Table | None:
    """A reading with a header, or else the one whose words come soonest in a row."""
    best, best_offset = None, 0.0
    for separator in SEPARATORS:
        if separator == SPACE and best and best.is_regular():
            break  # "a farm building,barn"
        if sum(len(cells_of(row, separator)) > 1 for row in rows) * 2 < len(rows):
            continue
        table = Table(rows, separator, wanted)
        if table.word_column is None or not table.body:
            continue
        if wanted or (table.header and separator != SPACE):
            return table
        offset = sum(len("".join(cells[: table.word_column])) for cells in table.body)
        if best is None or offset / len(table.body) < best_offset:
            best, best_offset = table, offset / len(table.body)
    if wanted:
        single = Table(rows, "\t", wanted)
        if single.word_column is None:
            raise BadWordList(
                f"it has no column {quoted(wanted)} of words; give --column a name from its "
                "header or a number from 1"
            )
        return single
    return best
