"""A table: which columns hold its words, counts, ranks and definitions, and how to read them."""

import re
from itertools import pairwise

from wordladder.words.collector import Collector
from wordladder.words.reader.cells import Grid, case_of, column_of, is_number, most, uncommented
from wordladder.words.reader.definitions import are_meanings
from wordladder.words.reader.forms import add_entries, forms_of, is_word_like
from wordladder.words.reader.headings import is_section
from wordladder.words.reader.vocabulary import GRAMMAR, WORD_NAMES, column_kind, is_grammar
from wordladder.words.text import normalize

MOST_COLUMNS = 40
_THOUSANDS = re.compile(r"0|[1-9]\d{0,2}(?:[.,' ]\d{3})*|\d+")


class Table:
    """Judged by a sample of its rows. `glue` mends a last cell that was split at a separator."""

    def __init__(self, header: list[str], sample: Grid, wanted: str | None, glue: str) -> None:
        self.header, self._wanted, self._glue = header, wanted, glue
        every = range(min(MOST_COLUMNS, max(map(len, [header, *sample]))))
        self.columns = [column_of(sample, at) for at in every]
        self.names = [column_of([header], at)[0] for at in every]
        self.kinds = list(map(column_kind, self.names))
        self.holds = list(map(_contents, self.columns))
        self.width = len(header) or min(map(len, sample), default=0)
        self.words = self._word_columns()
        self.word = self.words[0] if self.words else 0
        self.case = case_of(*column_of(sample, self.word))
        self.example = next(filter(None, column_of(sample, self.word)), "")
        unnamed = [at for at in every if not self.kinds[at] and at not in self.words]
        numbers = [at for at in unnamed if self.holds[at] == "numbers" and not self._counts_up(at)]
        self.count = next(iter(self._all("count") + self._all("rank") + numbers), None)  # or rank
        written = filter(is_number, [] if self.count is None else self.columns[self.count])
        # 1.234 is a thousand only if every number could be written that way.
        self._whole_numbers = all(map(_THOUSANDS.fullmatch, written))
        texts = [at for at in unnamed if self.holds[at] != "numbers" and any(self.columns[at])]
        if glue in (" ", ": "):  # Here the rest of the row is one text.
            texts = [at for at in texts if at > self.word and most(self.columns[at], 0.49)][:1]
        elif header != ["word", ""]:  # In a JSON object, even one word may be its key's meaning.
            texts = [at for at in texts if " " in "".join(self.columns[at])]
        self._meanings = self._all("definition") + [t for t in texts if self._means(sample, t)]
        texts += [at for at in self._all("other") if self.holds[at] == "text"]
        self._other_texts = [] if self._meanings else texts[:1]
        spare = [at for at in unnamed + self._all("word") if at not in self.words and glue != " "]
        spare = [at for at in spare if not wanted and not most(map(is_grammar, self.columns[at]))]
        self._unused = [at for at in spare if most(map(forms_of, filter(None, self.columns[at])))]
        following = map(_is_plain, column_of(sample, self.word + 1))
        self._has_phrases = glue == " " and self.case != "upper" and not most(following, 0.34)

    def _all(self, kind: str) -> list[int]:
        return [at for at, named in enumerate(self.kinds) if named == kind]

    def _word_columns(self) -> list[int]:
        filled = [at for at, cells in enumerate(self.columns) if any(map(forms_of, cells))]
        if self._wanted:
            wanted = normalize(self._wanted)
            return [at for at in filled if wanted in (str(at + 1), normalize(self.names[at]))][:1]
        if named := [at for at in self._all("word") if at in filled or not filled]:
            # "Word 1" and "Word 2", or "Core words" and "Challenge words".
            names = {at: re.sub(r".* (?=words)|[\W\d]", "", self.names[at].lower()) for at in named}
            best = min(names.values(), key=lambda name: name not in WORD_NAMES)
            return [at for at in named if names[at] == best]
        wordy = [at for at in filled if self.holds[at] in ("words", "few words")]
        wordy.sort(key=lambda at: (self.holds[at] != "words", bool(self.kinds[at])))
        return [at for at in side_by_side(self.names) if at in filled or not filled] or wordy[:1]

    def _counts_up(self, at: int) -> bool:
        """Whether a column only numbers the words that follow it."""
        numbers = [int("0" + re.sub(r".*\D", "", cell)[:9]) for cell in self.columns[at] if cell]
        steps = [0 < b - a <= self.holds.count("numbers") for a, b in pairwise(numbers)]
        is_before_words = any(map(str.isalpha, (self.columns[at + 1 :] or [[]])[0]))
        return is_before_words and most([*steps, True], 0.7)

    def _means(self, sample: Grid, at: int) -> bool:
        texts = self._texts(sample, at)
        # Under a heading that we do not know, it must read as a dictionary does.
        is_plain = not self.names[at] or most(re.match("[a-z]|(An?|To) ", text) for text in texts)
        is_plain &= "other" not in map(column_kind, self.names[at].split())  # "Topic area"
        return is_plain and most(texts, 0.49) and are_meanings(self.columns[self.word], texts)

    def read(self, grid: Grid, collector: Collector) -> None:
        entries = column_of(grid, self.word)
        if entries[1:] and entries[-1].lower() in ("total", "totals", "sum", "grand total"):
            *counts, last = (number or 0 for number in self._numbers(grid, self.count or 0))
            if case_of(entries[-1]) != self.case or 0 < last == sum(counts):  # Else it is a word.
                collector.tally("title", [entries.pop()])
                grid = grid[:-1]
        for at, cells in enumerate(grid if self._has_phrases else ()):
            if len(cells) > max(self.width, self.word + 1) and _is_plain(cells[self.word + 1]):
                entries[at] += " " + cells[self.word + 1]  # "ice cream 830" is not ice.
        if "" in entries and len(self.words) == 1:
            empty = (cells for cells, entry in zip(grid, entries, strict=True) if not entry)
            collector.tally("no-word", list(map(self._glue.join, empty)))
        entries = add_entries(collector, entries, commas=True)
        for at in self.words[1:]:
            add_entries(collector, column_of(grid, at), commas=True)
        for at in self._unused:
            collector.tally("unused", [w for cell in column_of(grid, at) for w in forms_of(cell)])
        for at in self._other_texts:
            collector.tally("not-clues", list(filter(None, self._texts(grid, at))))
        if self.count is not None and self.kinds[self.count] == "rank":
            ranks = self._numbers(grid, self.count)
            collector.facts.add("familiarity", entries, [rank and -rank for rank in ranks])
        elif self.count is not None:
            collector.facts.add("count", entries, self._numbers(grid, self.count))
        for at in self._meanings[:1]:
            collector.facts.add("definition", entries, self._texts(grid, at))

    def _texts(self, grid: Grid, at: int) -> list[str]:
        if (at >= self.width - 1 or self._glue == " ") and max(map(len, grid), default=0) > at + 1:
            grid, at = [[self._glue.join(filter(None, map(str.strip, r[at:])))] for r in grid], 0
        return column_of(grid, at)

    def _numbers(self, grid: Grid, at: int) -> list[float | None]:
        cells = column_of(grid, at)
        return [int(c) if c.isdecimal() and len(c) < 30 else self._parsed(c) for c in cells]

    def _parsed(self, text: str) -> float | None:
        if not is_number(text := uncommented(text)):
            return None
        if self._whole_numbers and _THOUSANDS.fullmatch(text):
            return int(re.sub(r"\D", "", text))
        return float(re.sub(r"[' %]|[.,](?=.*[.,])", "", text).replace(",", "."))


def side_by_side(names: list[str]) -> list[int]:
    """The columns under Week 1, Week 2 and so on."""
    found = [at for at, name in enumerate(names) if is_section(name)]
    return found if found[1:] and len({names[at][:3] for at in found}) == 1 else []


def _contents(column: list[str]) -> str:
    cells = list(filter(None, column))
    if len(cells) * 2 < len(column) or most(not c.strip("_.") or is_section(c) for c in cells):
        return "little"
    if most(map(is_number, cells), 0.69):
        return "numbers"
    if most(map(is_grammar, cells), 0.6):
        return "grammar"
    if most(map(is_word_like, cells)) or (len(cells) < 3 and any(map(str.isalpha, cells))):
        return "few words" if len(set(cells)) * 3 <= len(cells) else "words"
    return "text" if cells else "little"


def _is_plain(token: str) -> bool:
    return token.isalpha() and token.islower() and token not in GRAMMAR
