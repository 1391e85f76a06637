"""Read plain text in the layout that was decided for it."""

from __future__ import annotations

import re

from wordladder.phrasing import quoted
from wordladder.words.notes import Note
from wordladder.words.reader.layout import Layout, entries_of
from wordladder.words.reader.rows import case_style, cells_of, rows_of, unquoted
from wordladder.words.reader.table import Table, cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordladder.words.collector import Collector

_WORD_AND_MEANING = re.compile(r"(\w+)(?: *\t+ *| +[-–—=] +|: +)(\S+ .*)")
_GRAMMAR_TAG = re.compile(r" \[[^\[\]]*\]$")  # as in "not hot [n -S]"
_TOTALS = ("total", "totals", "sum", "grand total")


def read_rows(
    head: str,
    pieces: Iterator[str],
    collector: Collector,
    *,
    kind: str | None,
    column: str | None,
    sheet: bool,
) -> None:
    layout = Layout(head + "\n", kind=kind, column=column, sheet=sheet)
    titles = layout.titles
    for number, piece in enumerate(pieces):
        rows = rows_of(piece, tight_bullets=layout.tight_bullets)
        if titles:
            collector.tally("title", rows[:titles])
            rows, titles = rows[titles:], 0
        if number == 0 and rows and column is None:
            collector.guesses += _layout_notes(layout, rows, guessed=kind is None)
        if layout.table:
            _read_table(layout.table, rows, collector)
        elif layout.kind == "words":
            collector.add([entry for row in rows for entry in entries_of(row)])
        elif "".join(rows).isalpha():
            collector.add(rows)
        else:
            collector.add([row if row.isalpha() else _one_entry(row, collector) for row in rows])


def _one_entry(row: str, collector: Collector) -> str:
    entry = unquoted(row.strip(",;|\t "))
    if described := _WORD_AND_MEANING.fullmatch(entry):
        collector.describe(described[1], definition=described[2])
        return described[1]
    return entry


def _read_table(table: Table, rows: list[str], collector: Collector) -> None:
    grid = [cells_of(row, table.separator) for row in rows]
    if len(grid) > 1 and _is_total(table, grid):
        collector.tally("title", rows[-1:])
        grid.pop()
    entries = []
    for row, cells in zip(rows, grid, strict=False):
        if cells == table.header:  # repeated where two exports were joined
            collector.tally("title", [row])
            continue
        entry = cell(cells, table.word_column)
        entries.append(entry or row.strip())
        rank = table.number(cells, table.rank_column) if table.count_column is None else None
        collector.describe(
            entry,
            count=table.number(cells, table.count_column),
            familiarity=None if rank is None else -rank,
            definition=_GRAMMAR_TAG.sub("", table.definition(cells)),
        )
    collector.add(entries)


def _is_total(table: Table, grid: list[list[str]]) -> bool:
    """Whether the last row adds up the others. "total" may as well be one of the words."""
    last, before = (cell(cells, table.word_column) for cells in (grid[-1], grid[-2]))
    if last.lower() not in _TOTALS:
        return False
    counts = [table.number(cells, table.count_column) or 0 for cells in grid]
    return case_style(last) != case_style(before) or 0 < counts[-1] == sum(counts[:-1])


def _layout_notes(layout: Layout, rows: list[str], *, guessed: bool) -> list[Note]:
    if (table := layout.table) and table.word_column is not None:
        example = cell(cells_of(rows[0], table.separator), table.word_column)
        text = (
            f"Took the words from column {table.word_column + 1}, such as {quoted(example)} "
            "(see --column and --list-format)."
        )
        return [Note(text, kind="column", example=example, flag="--column")]
    if layout.kind == "words" and guessed and len(rows) > 1:
        # Rows of words of one length cannot be sentences, so there was nothing to guess.
        if len({len(entry) for row in rows[:50] for entry in entries_of(row)}) > 1:
            text = f"Took every word of rows such as {quoted(rows[0])} (see --list-format)."
            return [Note(text, kind="layout", example=rows[0][:80], flag="--list-format")]
    return []
