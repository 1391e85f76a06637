"""Read plain text, as a table or as a typed list. The head of the file decides which."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, compress, takewhile

from wordladder.words.collector import Collector
from wordladder.words.reader.cells import case_of, cells_of, grid_of, is_number, uncommented
from wordladder.words.reader.forms import forms_of, is_word_like
from wordladder.words.reader.headings import find_headings, is_heading, is_section
from wordladder.words.reader.layout import Layout, find_layout
from wordladder.words.reader.rows import Row, bare_rows, has_doubtful_markers, lines_of, placed_rows
from wordladder.words.reader.typed import TypedList

_SHORT_LIST = 2000  # lines; a longer list was not typed, and has headings only on top
_SAMPLE = 100  # rows
_WIDTH = 2000  # characters of each


@dataclass
class PlainText:
    collector: Collector
    kind: str | None  # the format and the column that the user named
    column: str | None
    sheet: bool  # saved from a spreadsheet
    separator: str = ""

    def read(self, head: str, more: Iterable[str]) -> None:
        if stated := re.match(r'(?i)\s*"?sep=([^\w"\n])"?[,;\t]*\n', head):
            self.separator, self.sheet, head = stated[1], True, head[stated.end() :]
        lines = lines_of(head)
        short = len(lines) <= _SHORT_LIST
        top, rest = (lines, []) if short else (lines[:_SAMPLE], lines[_SAMPLE:])
        markers = has_doubtful_markers(top, short=short)
        spread = bare_rows(rest[:: len(rest) // _SAMPLE + 1], markers)
        rows, reader = placed_rows(top, markers), None
        while rows or not reader:
            reader, rows = self._read_top(rows, spread)
        for piece in chain(["\n".join(rest)], more):
            if isinstance(reader, Layout):
                texts = bare_rows(lines_of(piece), markers)
                texts = self._kept(texts, list(map(reader.is_new_header, texts)))
                reader.table.read(grid_of(texts, reader.separator), self.collector)
            elif text := reader.quick_text(piece):
                self.collector.add_text(text)
            else:
                reader.read(bare_rows(lines_of(piece), markers), self.collector)

    def _read_top(self, rows: list[Row], spread: list[str]) -> tuple[Layout | TypedList, list[Row]]:
        """Decide the layout and read by it, up to any new header. `spread` samples the bulk."""
        texts, layout = [row.text for row in rows], None
        if rows and (self.column or self.kind in (None, "table")):
            sample = self._sample(texts, spread)
            layout = find_layout(sample, self.separator, self.column, self.sheet)
        titles = layout.titles if layout else 0
        self.collector.tally("title", texts[:titles])
        header, rows, texts = texts[titles - 1] if titles else "", rows[titles:], texts[titles:]
        headings = find_headings(rows, sheet=self.sheet and not titles)
        if spread or self.kind in ("lines", "words"):
            on_top = 0 if self.kind else len(list(takewhile(bool, headings)))
            headings = [at < on_top or bool(is_section(text)) for at, text in enumerate(texts)]
        if layout and (self.kind or self.column or layout.is_table()):
            is_other = (layout.is_new_header(text) and text != header for text in texts[1:])
            end = [*is_other, True].index(True) + 1
            texts = self._kept(texts[:end], _titles(layout, texts[:end], headings))
            table = layout.table
            if texts and not self.column:
                self.collector.guess("column", table.example, f"column {table.word + 1}")
            table.read(grid_of(texts, layout.separator), self.collector)
            return layout, rows[end:]
        texts = [text.replace(self.separator or "\t", "\t") for text in self._kept(texts, headings)]
        kind = "lines" if self.kind == "table" else self.kind
        typed = TypedList(self._sample(texts, spread), kind, short=not spread)
        lengths = {len(word) for text in texts[:50] for word in re.findall(r"\w+", text[:200])}
        # Rows of words of one length cannot be sentences, so there was nothing to guess.
        if not kind and typed.has_rows_of_words and len(texts) > 1 and len(lengths) > 1:
            self.collector.guess("layout", texts[0])
        typed.read(texts, self.collector)
        return typed, []

    def _kept(self, texts: list[str], titles: list[bool]) -> list[str]:
        self.collector.tally("title", list(compress(texts, titles)))
        return [text for text, is_title in zip(texts, titles, strict=True) if not is_title]

    def _sample(self, rows: list[str], spread: list[str]) -> list[str]:
        """The top rows and others from all over, each cut after a whole entry."""
        rows = rows[:_SAMPLE] + rows[_SAMPLE :: len(rows) // _SAMPLE + 1] + spread
        cut = [re.sub(r"\W+\w*$", "", row[:_WIDTH]) if row[_WIDTH:] else row for row in rows]
        return cut if self.sheet else list(map(uncommented, cut))


def _titles(layout: Layout, rows: list[str], headings: list[bool]) -> list[bool]:
    """In a table, a title is on top or looks like a heading, and does not fit the columns."""
    table, found = layout.table, list[bool]()
    for row, heading in zip(rows, headings, strict=False):
        cells = [*cells_of(row, layout.separator), *[""] * len(table.columns)]
        word, filled = cells[table.word], sum(map(bool, cells))
        stands_out = word[:1].isupper() and case_of(word) != table.case
        stands_out &= not (word.isupper() and table.case == "upper")  # as I is among capitals
        is_alone = filled == 1 < sum(map(bool, layout.body[-1]))
        misfit = is_alone or (table.count is not None and not is_number(cells[table.count]))
        misfit |= layout.separator == " " and (filled > table.width and bool(table.count))
        is_odd = stands_out or not (is_word_like(word) or forms_of(word)[1:])
        is_worded = (is_odd and is_heading(row, table.case)) or (heading and "___" in row)
        on_top = all(found) and is_odd and (misfit or (heading and table.count is None))
        is_placed = heading and (is_alone or (misfit and is_odd))
        found.append(is_worded or on_top or is_placed or layout.is_new_header(row))
    return found
