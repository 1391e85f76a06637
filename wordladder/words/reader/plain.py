"""Read plain text in the layout that was decided for it."""

from __future__ import annotations

import re
from itertools import filterfalse

from wordladder.messages import Note
from wordladder.phrasing import quoted
from wordladder.words.reader.layout import Layout, entries_of, label_of
from wordladder.words.reader.rows import (
    case_style,
    cells_of,
    column_of,
    grid_of,
    is_section,
    rows_of,
    unquoted,
)
from wordladder.words.reader.table import Table
from wordladder.words.text import only_letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordladder.words.collector import Collector

_WORD_AND_MEANING = re.compile(r"(\w+)(?: *\t+ *(?=\d|\S+ )| +[-–—=] +|: +)(.+)")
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
        if number and layout.kind == "words" and (spaced := _as_spaced_words(piece)):
            collector.add_text(spaced)
            continue
        rows = rows_of(piece, doubtful_markers=layout.doubtful_markers)
        if titles:
            collector.tally("title", rows[:titles])
            rows, titles = rows[titles:], 0
        if number == 0 and rows and column is None:
            collector.guesses += _layout_notes(layout, rows, guessed=kind is None)
        if layout.table is None or layout.table.count_column is None:
            rows = _without_sections(rows, collector)
        if layout.table:
            _read_table(layout.table, rows, collector)
        elif layout.kind == "words":
            _read_words(rows, collector)
        else:
            _read_lines([row.rstrip(".") for row in rows] if layout.full_stops else rows, collector)


def _as_spaced_words(piece: str) -> str:
    """The same words with only white space between them, if the piece holds nothing else."""
    if only_letters(piece, " \n"):
        return piece
    for separator in ", ", "; ", ";", "|", "\t", "\n", '","', '",,"':
        piece = piece.replace(separator, ",")
    piece = piece.strip(' ,"')
    return piece.replace(",", " ") if only_letters(piece, ",") else ""


def _without_sections(rows: list[str], collector: Collector) -> list[str]:
    sections = list(filter(is_section, filterfalse(str.isalpha, rows)))
    collector.tally("title", sections)
    return list(filterfalse(set(sections).__contains__, rows)) if sections else rows


def _read_words(rows: list[str], collector: Collector) -> None:
    collector.tally("title", [label for row in rows if (label := label_of(row))])
    collector.add([entry for row in rows for entry in entries_of(row)])


def _read_lines(rows: list[str], collector: Collector) -> None:
    entries, described, definitions = [], [], []
    for row in rows:
        entry = row if row.isalpha() else unquoted(row.strip(",;|\t "))
        match = None if entry.isalpha() else _WORD_AND_MEANING.fullmatch(entry)
        # In another case than the words, it is more likely "Source: my notes".
        if match and case_style(match[1]) == case_style(rows[-1]):
            entry = match[1]
            described.append(entry)
            definitions.append(None if match[2].isdecimal() else match[2])
        entries.append(entry)
    collector.add(entries)
    collector.facts.add("definition", described, definitions)


def _read_table(table: Table, rows: list[str], collector: Collector) -> None:
    grid = grid_of(rows, table.separator)
    if len(grid) > 1 and _is_total(table, grid):
        collector.tally("title", [rows.pop()])
        grid.pop()
    entries = table.entries(grid)
    if table.header and column_of([table.header], table.word_column)[0] in entries:
        # The header comes again where two exports were joined.
        kept = [row for row in rows if cells_of(row, table.separator) != table.header]
        collector.tally("title", [" ".join(table.header)] * (len(rows) - len(kept)))
        rows, grid = kept, grid_of(kept, table.separator)
        entries = table.entries(grid)
    if "" in entries:
        collector.tally("no-word", [r for r, entry in zip(rows, entries, strict=True) if not entry])
    collector.add(entries)
    if table.count_column is not None:
        collector.facts.add("count", entries, table.numbers(grid, table.count_column))
    elif table.rank_column is not None:
        ranks = table.numbers(grid, table.rank_column)
        collector.facts.add("familiarity", entries, [rank and -rank for rank in ranks])
    if table.definition_column is not None:
        texts = table.definitions(grid, table.definition_column)
        texts = [_GRAMMAR_TAG.sub("", text) if text[-1:] == "]" else text for text in texts]
        collector.facts.add("definition", entries, texts)


def _is_total(table: Table, grid: list[list[str]]) -> bool:
    """Whether the last row adds up the others. "total" may as well be one of the words."""
    before, last = column_of(grid[-2:], table.word_column)
    if last.lower() not in _TOTALS:
        return False
    counts = [count or 0 for count in table.numbers(grid, table.count_column)]
    return case_style(last) != case_style(before) or 0 < counts[-1] == sum(counts[:-1])


def _layout_notes(layout: Layout, rows: list[str], *, guessed: bool) -> list[Note]:
    if (table := layout.table) and table.word_column is not None:
        example = column_of(grid_of(rows[:1], table.separator), table.word_column)[0]
        text = (
            f"Took the words from column {table.word_column + 1}, such as {quoted(example)} "
            "(see --column and --list-format)."
        )
        return [Note(text, kind="column", example=example, option="column")]
    if layout.kind != "words" or not guessed or len(rows) == 1:
        return []
    # Rows of words of one length cannot be sentences, so there was nothing to guess.
    if len({len(entry) for row in rows[:50] for entry in entries_of(row)}) == 1:
        return []
    text = f"Took every word of rows such as {quoted(rows[0])} (see --list-format)."
    return [Note(text, kind="layout", example=rows[0][:80], option="list_format")]
