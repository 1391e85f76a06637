"""A list with no columns to tell apart: its words are read wherever they stand."""

import re

from wordladder.words.collector import Collector
from wordladder.words.reader.cells import case_of, is_number, most, uncommented, unquoted
from wordladder.words.reader.definitions import are_meanings
from wordladder.words.reader.forms import add_entries
from wordladder.words.reader.headings import is_heading, is_label, split_label
from wordladder.words.reader.vocabulary import is_prose
from wordladder.words.text import only_letters

_NO_BRACKET = r"(?![^()]{0,80}\))"
_BETWEEN_ENTRIES = re.compile(r"(?:[\t,;|│、，；،•·\u25a0-\u27bf]|[_.]{3,})" + _NO_BRACKET)
_BETWEEN_SEVERAL = re.compile(r"(?: -{1,3}>? |[/→–—])" + _NO_BRACKET)  # if more than once
_SPACES = re.compile(r"(?<![/ ]) ++(?![(/])" + _NO_BRACKET)
_NUMBERING = re.compile(r"(?<![^\s,;])\d++(?:\.\d+)?(?: -)?(?![^\s,;])")
_PLAIN = re.compile(r"[^\s,;|:/=.*\"'`“‘„«(、，；،•·–—→]++(?:'\w++)?").fullmatch


class TypedList:
    """`kind` is the format that the user named, if any: "lines" or "words"."""

    def __init__(self, sample: list[str], kind: str | None, *, short: bool) -> None:
        self._kind, self._short = kind, short
        self._numbered = most(row.lstrip()[:1].isdecimal() for row in sample)
        self._full_stops = most(row.endswith(".") for row in sample)
        self._case = case_of(*" ".join(sample).split()[:500])
        labels = [is_label(name, rest) for name, rest in map(split_label, sample) if name]
        self._labelled = len(labels) > 1 and most(labels, 0.49)
        split = [self._parts(split_label(row)[1]) for row in sample]
        spaced = [len(parts) == 1 and len(_SPACES.split(parts[0])) > 1 for parts in split]
        # A word's meaning may stand below it. In a tie, is it "barn born" or "ice cream"?
        alternates = len(sample) > 3 and spaced == [False, True] * (len(sample) // 2)
        alike = most(len(set(map(len, row.split()))) == 1 for row in sample if " " in row)
        guessing = kind is None and not alternates
        # A few phrases do not outweigh the entries that stand between commas.
        spaced += [False for parts in split for _ in parts[3:]]
        self._spaced = kind == "words" or (guessing and most(spaced, 0.49 if alike else 0.5))
        self._splits_long_rows = guessing and short
        self.has_rows_of_words = self._spaced or most(len(parts) > 1 for parts in split)
        self._splits = kind != "lines" and (short or self.has_rows_of_words)

    def quick_text(self, piece: str) -> str:
        """The same words with only white space between them, if the piece holds nothing else."""
        if only_letters(piece, " \n" if self._spaced else "\n"):
            return piece
        for separator in (", ", "; ", ";", "|", "\t", "\n", '","', '",,"') * self._splits:
            piece = piece.replace(separator, ",")
        piece = piece.strip(' ,"')
        return piece.replace(",", " ") if self._splits and only_letters(piece, ",") else ""

    def read(self, rows: list[str], collector: Collector) -> None:
        entries: list[str] = []
        texts: dict[str, str] = {}
        for row in rows:
            if row.isalpha() or _PLAIN(row):
                entries.append(row)
                continue
            if (not self._short or len(row) > 2000) and (text := self.quick_text(row)):
                entries += text.split()
                continue
            name, rest = split_label(uncommented(row))
            if name and self._is_label(name, rest):
                collector.tally("title", [] if is_number(name) else [name])
                entries += self._entries(rest, spaces=self._splits)
            elif name and self._kind != "words":
                entries.append(name)
                texts[name] = rest
            else:
                entries += [name, *self._entries(rest, spaces=self._spaced)]
        phrases = [entry for entry in entries if " " in entry]
        titles = dict.fromkeys(filter(is_heading, phrases))
        collector.tally("title", list(titles))
        add_entries(collector, [entry for entry in entries if entry and entry not in titles])
        texts |= {m[1]: m[2] for e in phrases if (m := re.fullmatch(r"(\w+) \((\w.* .+)\)", e))}
        if are_meanings(list(texts), list(texts.values())):
            collector.facts.add("definition", list(texts), list(texts.values()))
        elif self._short:
            collector.tally("not-clues", [text for text in texts.values() if " " in text])

    def _is_label(self, name: str, rest: str) -> bool:
        if self._kind == "words":
            return not name.isalpha() or (name[0].isupper() and is_label(name, rest))
        return is_label(name, rest) or (self._labelled and not is_prose(rest))

    def _entries(self, row: str, *, spaces: bool) -> list[str]:
        parts = self._parts(row)
        if len(parts) > 1 and not self._splits:
            return [row]
        if len(parts) == 1 and (self._kind == "words" or not is_heading(parts[0], self._case)):
            words = _SPACES.split(parts[0])
            is_long = len(words) > 2 and len(set(map(case_of, words))) == 1 and not is_prose(row)
            parts = words if spaces or (self._splits_long_rows and is_long) else parts
        marks = '.!?:"“”' if self._kind == "words" else ""
        entries = [part if part.isalpha() else unquoted(part).strip(marks) for part in parts]
        return [entry for entry in entries if len(parts) == 1 or any(map(str.isalpha, entry))]

    def _parts(self, row: str) -> list[str]:
        """Between commas and the like, or failing those between dashes or wide gaps."""
        row = _NUMBERING.sub("\t", row) if self._numbered else row
        row = (row + " ").replace(". ", "\t") if self._full_stops else row
        if "," in row:
            row = re.sub(r"^[\[{(](.*)[\]})];?$", r"\1", row.strip().removesuffix("."))
            row = re.sub(r" (?:and|or|&) (?=\w+$)", ",", row)
        parts = [part.strip() for part in _BETWEEN_ENTRIES.split(row)]
        parts = [part for part in parts if part and not is_number(part)] or [row]
        several = [part.strip() for part in _BETWEEN_SEVERAL.split(row)]
        if len(parts) == 1 and len(several) > 3 - (" " in row) and most(map(str.isalpha, several)):
            return several
        wide = re.split(" {2,}", parts[0])
        are_columns = "   " in row or len(wide) * 2 > len(row.split()) + 1
        return wide if len(parts) == 1 and are_columns else parts
