"""Decide from a sample of rows whether they are a table, and at what they are split.

They are one if a header names the columns, or if a column holds something other than more words:
numbers, phrases, grammar labels, a few values over and over, or words in another case.
"""

import re
from itertools import filterfalse

from wordladder.words.builtin import builtin_words
from wordladder.words.notes import column_of_names, no_such_column, which_column
from wordladder.words.reader.cells import DASH, GAP, SPACE, Grid, case_of, cells_of, is_number, most
from wordladder.words.reader.definitions import is_tag
from wordladder.words.reader.forms import is_word_like
from wordladder.words.reader.headings import is_heading, is_label, is_pattern, split_label
from wordladder.words.reader.table import Table, side_by_side
from wordladder.words.reader.vocabulary import WORD_NAMES, column_kind, is_grammar, is_prose
from wordladder.words.text import normalize

_SEPARATORS = ("\t", ";", ",", "|", "│", DASH, GAP, SPACE)
_MOST_TITLE_ROWS = 12
_NO_NUMBER = re.compile(r"(?i)nan|inf\w*|n/?a|null|\W*|#.*").fullmatch


class Layout:
    """The rows, split at one separator. The first `titles` of them end with any header."""

    def __init__(self, rows: list[str], separator: str, wanted: str | None, sheet: bool) -> None:
        self.separator = separator
        self._sheet = sheet
        grid = [cells_of(row, separator) for row in rows]
        top = range(min(len(grid), _MOST_TITLE_ROWS))
        if wanted and not wanted.isdecimal():
            found = [at for at in top if normalize(wanted) in map(normalize, grid[at])]
        else:
            found = [at for at in top if self._names(grid[at], grid[at + 1 : at + 3], not at)]
            first = [at for at in top if sum(map(bool, grid[at])) > 1 and not is_heading(rows[at])]
            found = found or [at for at in first[:1] if self._labels(rows[at], grid[at:])]
        if found[1:] and found[1] == found[0] + 1 and side_by_side(grid[found[0]]):
            del found[0]  # "Week 1" and "Week 2", each above "Word" and "Meaning"
        self.titles = found[0] + 1 if found else 0
        rows = rows[self.titles :]
        self._rows = list(filterfalse(is_heading, rows)) or rows
        self.body = [cells_of(row, separator) for row in self._rows]
        header = _aligned(grid[found[0]], self.body) if found else []
        glue = {SPACE: " ", GAP: "  ", "\t": "  ", DASH: ": "}.get(separator, separator + " ")
        self.table = Table(header, self.body, wanted, glue)

    def _names(self, cells: list[str], others: Grid, on_top: bool = False) -> bool:
        """Whether a row names a column of words, and is no row of words that holds "word"."""
        names = list(filter(None, cells))
        kinds = list(map(column_kind, names))
        if side_by_side(names):
            return True
        if "word" not in kinds or not names[1:] or any(map(is_number, names)):
            return False
        around = [cell for row in [names, *others] for cell in row if cell]
        are_alike = all(map(str.isalpha, around)) and len(set(map(case_of, around))) == 1
        if None not in kinds and (len(set(kinds)) > 1 or not names[1].isalpha()):
            return (bool(others) or self.separator != SPACE) and (on_top or not are_alike)
        if self.separator in (SPACE, DASH) or any(n.count(" ") > 3 or is_grammar(n) for n in names):
            return False
        if are_alike:
            is_likely = names[0] in ("Word", "headword") or (self._sheet and most(kinds, 0.49))
            return on_top and is_likely
        is_plain = all(n[0].isupper() for n in names) or not any(map(is_prose, names))
        is_name = not WORD_NAMES.isdisjoint(map(str.lower, names))
        return sum(map(bool, kinds)) > 1 or (is_plain and is_name)

    def is_new_header(self, row: str) -> bool:
        """Whether another table begins here, as where two exports were joined."""
        name = self.table.names[self.table.word]
        cells = cells_of(row, self.separator) if name and name in row else []
        return name in cells and (cells == self.table.header or self._names(cells, self.body[:1]))

    def _labels(self, row: str, grid: Grid) -> bool:
        """Whether the first row labels the columns, in names that we need not know."""
        names, below = grid[0], [cells for cells in grid[1:] if len(cells) >= len(grid[0]) - 1]
        if not below or any(map(is_number, names)) or self.separator == DASH:
            return False
        columns = [[c for cells in below for c in cells[at : at + 1]] for at in range(len(names))]
        pairs = [(name, column) for name, column in zip(names, columns, strict=True) if name]
        if any(most(map(is_number, column), 0.7) and not _NO_NUMBER(n) for n, column in pairs):
            return self.separator != SPACE or len(names) == len(grid[1])
        if most(map(column_kind, names)) and any(most(map(is_grammar, c)) for c in columns):
            return True
        if self.separator == SPACE or not (below[1:] or case_of(*columns[0]) == "lower"):
            return False
        # Capitals, over words that have none; but people type "May, June" too.
        capitals = all(name[0].isupper() and name.count(" ") < 4 for name, _ in pairs)
        differs = all(map(column_kind, names)) or any(case_of(*c) != case_of(n) for n, c in pairs)
        is_typed = ", " in row and not self._sheet
        return (capitals and differs and not is_typed) or all(is_pattern(*pair) for pair in pairs)

    def is_table(self) -> bool:
        table, rows = self.table, self._rows
        if any(table.kinds):
            if re.fullmatch(r"(?i)(pupil|student|child)s?( name)?", table.names[table.word]):
                raise column_of_names(table.names[table.word])
            return True
        labels = [label for label in map(split_label, rows) if any(map(str.isalpha, label[0]))]
        if self.separator not in (DASH, SPACE):  # A label stands inside the first cell.
            labels = [x for x in labels if any(x[0] in cell[:-1] for cell in table.columns[0])]
        if sum(is_label(*label) for label in labels) * 2 >= len(rows):
            return False
        if table.count is not None or (self.separator == DASH and len(labels) * 2 >= len(rows)):
            return True
        if self.separator == SPACE:
            return most(map(_is_described, rows, (cells[table.word :] for cells in self.body)))
        wordy = [at for at, holds in enumerate(table.holds) if holds == "words"]
        others = [at for at in wordy if case_of(*table.columns[at]) != table.case]
        if others and table.case == "capital":  # Names, or a phone's capital on each line?
            is_typed = most(", " in row for row in rows)
            if table.header and not is_typed:
                raise which_column(table.names[table.word], table.names[others[0]])
            if is_typed or most(word in builtin_words() for word in table.columns[table.word]):
                others = []
        texts = [at for at, holds in enumerate(table.holds) if holds == "text"]
        if len(rows) == 1:
            return len(wordy) == 1 and any(is_prose(table.columns[at][0]) for at in texts)
        if "grammar" in table.holds or (wordy and "few words" in table.holds):
            return True
        # In a few rows, phrases or capitals can line up by chance.
        return len(texts + others) >= (1 if len(rows) > 3 else max(1, len(wordy) - len(others)))


def find_layout(rows: list[str], known: str, wanted: str | None, sheet: bool) -> Layout | None:
    """The reading that has a header, or else the one whose words come soonest in a row."""
    best, best_offset, is_regular = None, 0, False
    plain = list(filterfalse(is_heading, rows)) or rows
    for separator in known or _SEPARATORS:
        share = 0.5 if separator == GAP else 0.49  # A double space may be a slip.
        splits = most((len(cells_of(row, separator)) > 1 for row in plain), share)
        may_have_header = separator in "\t;,|" and separator in "".join(rows[:_MOST_TITLE_ROWS])
        if not (splits or may_have_header) or (separator == SPACE and is_regular):
            continue  # The word of "a farm building,barn" is not a.
        layout = Layout(rows, separator, wanted, sheet)
        table = layout.table
        if table.words and (splits or "word" in table.kinds):
            if wanted or (table.header and separator != SPACE):
                return layout
            offset = sum(len("".join(cells[: table.word])) for cells in layout.body)
            if best is None or offset < best_offset:
                best, best_offset = layout, offset
                is_regular = separator != DASH and len(set(map(len, layout.body))) == 1
    if wanted and not (best := Layout(rows, "\t", wanted, sheet)).table.words:
        raise no_such_column(wanted)
    return best


def _is_described(row: str, tokens: list[str]) -> bool:
    """Whether tokens that stood between spaces are a word and something about it."""
    word, *rest = [token for token in tokens if any(map(str.isalpha, token))] or [""]
    if not rest:
        return False
    if case_of(word) == "capital" and rest[-1][-1] in ".!?":  # "Barn A shed.", or a sentence?
        return rest[0] in ("a", "an", "to") or not rest[0].islower() or is_grammar(rest[0])
    other_case = word.isupper() and word[1:] and rest[-1].islower()
    other_case = other_case or (word.islower() and rest[0][0].isupper())
    is_tagged = is_grammar(rest[0]) or is_grammar(rest[-1]) or "(" in row.partition(" ")[2][:1]
    is_tagged |= len(word) > 2 and most(map(is_tag, rest))
    return bool(other_case or is_tagged) or not all(map(is_word_like, rest))


def _aligned(header: list[str], body: Grid) -> list[str]:
    """The header, where only it or only the rows have a column of row numbers."""
    if body and all(len(row) == len(header) + 1 and row[0].isdecimal() for row in body):
        return ["", *header]  # as R writes it
    is_numbered = re.fullmatch(r"(?i)#|no\.?|nr\.?|number|id|index|rank", header[0]) and body
    return header[1:] if is_numbered and all(len(row) < len(header) for row in body) else header
