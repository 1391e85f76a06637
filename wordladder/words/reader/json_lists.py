"""The usual shapes of a word list in JSON and JSON Lines."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import Any

from wordladder.errors import BadWordList
from wordladder.messages import Note
from wordladder.phrasing import quoted
from wordladder.words.collector import Collector
from wordladder.words.reader.headings import heading_kind
from wordladder.words.reader.json_stream import json_values
from wordladder.words.text import is_word

_WRAPPERS = ("words", "wordlist", "word_list", "list", "data", "items", "entries", "dictionary")
_ABOUT_THE_LIST = ("meta", "metadata", "info", "authors", "sources", "tags", "columns", "schema")
_SAMPLE = 50
_MOST_FIELDS = 40
_LARGEST_AMOUNT = 10**30


def read_json(pieces: Iterator[str], collector: Collector, column: str | None) -> None:
    reader = _Reader(collector, column)
    try:
        for value in json_values(pieces):
            reader.read(value)
    except RecursionError:
        raise BadWordList("its JSON is nested too deeply; make it a list of words") from None
    if column and not collector.packed:
        raise BadWordList(f"its JSON has no words under {quoted(column)}; check --column")


class _Reader:
    def __init__(self, collector: Collector, column: str | None) -> None:
        self._collector = collector
        self._column = column
        self._header: list[str] = []
        self._has_chosen = False

    def read(self, value: Any, *, wanted: bool = False) -> None:
        """`wanted` says that `value` stands under the key that --column names."""
        column = None if wanted else self._column
        if isinstance(value, dict):
            self._read_object(value, column)
        elif isinstance(value, list):
            self._read_list(value, column)

    def _read_list(self, items: list[Any], column: str | None) -> None:
        if column is None or column == "1":
            self._add([item for item in items if type(item) is str])
        if records := [item for item in items if type(item) is dict and item]:
            self._read_records(records, column)
        if rows := [item for item in items if type(item) is list and item]:
            self._read_rows(rows, column)

    def _read_records(self, records: list[dict[str, Any]], column: str | None) -> None:
        keys = list(dict.fromkeys(chain.from_iterable(records[:_SAMPLE])))
        if all(len(record) == 1 for record in records[:_SAMPLE]) and len(keys) > 1:
            self._read_object({k: v for r in records for k, v in r.items()}, column)
            return  # [{"card": 830}, {"cold": 760}]
        fields = {key: [record.get(key) for record in records] for key in keys[:_MOST_FIELDS]}
        groups = [key for key in fields if key == column or key.lower() in _WRAPPERS]
        groups = [key for key in groups if _mostly(fields[key], list)]
        if groups:  # [{"topic": "heat", "words": [...]}]
            lists = [value for value in fields[groups[0]] if type(value) is list]
            self.read(list(chain.from_iterable(lists)), wanted=groups[0] == column)
        elif not self._read_fields(fields, column):
            inner = [v for record in records for v in record.values() if type(v) in (list, dict)]
            self._read_list(inner, column)

    def _read_rows(self, rows: list[list[Any]], column: str | None) -> None:
        if not self._header and len(rows) > 1 and _is_header(rows[0]):
            self._header = rows.pop(0)
            self._collector.tally("title", [", ".join(self._header)])
        sample = list(chain.from_iterable(rows[:_SAMPLE]))
        plain = sum(type(item) is str and " " not in item for item in sample)
        nested = not any(type(item) is str for item in sample)
        described = plain * 4 < len(sample) * 3 or any(type(item) is int for item in sample)
        if nested or not (column or self._header or described):
            self._read_list(list(chain.from_iterable(rows)), column)  # groups of words
            return
        width = min(_MOST_FIELDS, max(map(len, rows)))
        names = [*self._header, *map(str, range(len(self._header) + 1, width + 1))]
        columns = [[row[at] if at < len(row) else None for row in rows] for at in range(width)]
        self._read_fields(dict(zip(names, columns, strict=False)), column)

    def _read_fields(self, fields: dict[str, list[Any]], column: str | None) -> bool:
        """Read columns of equal length, if one of them holds the words."""
        key = _word_key(fields, column)
        if key is None:
            return False
        entries = self._add([value if type(value) is str else "" for value in fields[key]])
        if len(fields) > 1 and column is None:
            self._note_choice(key)
        for name, values in fields.items():
            if name != key:
                self._describe(entries, values, None if name.isdecimal() else name)
        return True

    def _read_object(self, mapping: dict[str, Any], column: str | None) -> None:
        containers = [key for key, value in mapping.items() if type(value) in (list, dict)]
        if "columns" in containers and "data" in containers and _is_header(mapping["columns"]):
            self._header = mapping["columns"]
        if (fields := _as_fields(mapping)) and self._read_fields(fields, column):
            return
        if column in containers:
            self.read(mapping[str(column)], wanted=True)
        elif chosen := _keys_of_lists(mapping, containers):
            if len(chosen) < len(containers):
                self._note_choice(chosen[0])
            values = [mapping[key] for key in chosen]
            if all(type(value) is list for value in values):
                values = [list(chain.from_iterable(values))]
            for value in values:
                self.read(value, wanted=column is None)
        elif not any(map(is_word, mapping)):
            self._read_list(list(mapping.values()), column)  # by number
        elif column is None:
            self._describe(self._add(list(mapping)), list(mapping.values()), None)

    def _add(self, entries: list[str]) -> list[str]:
        entries = list(map(str.strip, entries))
        if entries:
            self._collector.add(entries)
        return entries

    def _describe(self, entries: list[str], values: list[Any], name: str | None) -> None:
        """Keep a column of facts. Without a name, numbers are counts and texts are definitions."""
        kind = heading_kind(name) if name else None
        facts = self._collector.facts
        types = set(map(type, values))
        if name is None or kind in ("definition", "count"):
            if list in types:  # Of several definitions, the first.
                firsts = [v[0] if type(v) is list and v else None for v in values]
                self._describe(entries, firsts, name)
            if dict in types:
                records = [value if type(value) is dict else {} for value in values]
                keys = dict.fromkeys(chain.from_iterable(filter(None, records)))
                for key in [key for key in keys if heading_kind(key)][:_MOST_FIELDS]:
                    self._describe(entries, [record.get(key) for record in records], key)
        if kind == "rank":
            facts.add("familiarity", entries, [n and -n for n in map(_amount, values)])
        elif kind == "count" or (name is None and types & {int, float}):
            facts.add("count", entries, list(map(_amount, values)))
        if kind == "definition" or (name is None and str in types):
            facts.add("definition", entries, [v if type(v) is str else None for v in values])

    def _note_choice(self, key: str) -> None:
        if not self._has_chosen:
            self._has_chosen = True
            text = f"Took the words from {quoted(key)} in the JSON (see --column)."
            self._collector.guesses.append(Note(text, kind="column", example=key, option="column"))


def _mostly(values: list[Any], kind: type) -> bool:
    sample = [value for value in values[:_SAMPLE] if value is not None]
    return sum(type(value) is kind for value in sample) * 2 > len(sample)


def _amount(value: Any) -> float | None:
    if type(value) is str and value.isdecimal():
        return int(value[:30])
    return value if type(value) in (int, float) and abs(value) < _LARGEST_AMOUNT else None


def _is_header(row: Any) -> bool:
    if type(row) is not list or not all(type(name) is str for name in row):
        return False
    kinds = [kind for name in row if (kind := heading_kind(name))]
    return "word" in kinds and len(kinds) * 2 > len(row) > 1


def _word_key(fields: dict[str, list[Any]], column: str | None) -> str | None:
    keys = [key for key, values in fields.items() if _mostly(values, str)]
    if column:
        numbered = {str(number): key for number, key in enumerate(fields, 1) if key in keys}
        return next((key for key in keys if key.lower() == column.lower()), numbered.get(column))
    if named := [key for key in keys if heading_kind(key) == "word"]:
        return named[0]
    samples = {key: [str(value) for value in fields[key][:_SAMPLE]] for key in keys}
    wordy = [key for key, texts in samples.items() if sum(map(is_word, texts)) * 2 >= len(texts)]
    # A field that repeats itself ("en", "noun") is a label.
    return max(wordy, key=lambda k: (not heading_kind(k), len(set(samples[k]))), default=None)


def _as_fields(mapping: dict[str, Any]) -> dict[str, list[Any]] | None:
    """A table kept by column, as in {"word": [...], "count": [...]}, or one record alone."""
    if len(mapping) > _MOST_FIELDS or not _is_header(list(mapping)):
        return None
    fields = {
        key: value if type(value) is list else [*value.values()] if type(value) is dict else [value]
        for key, value in mapping.items()
    }
    return fields if len(set(map(len, fields.values()))) == 1 else None


def _keys_of_lists(mapping: dict[str, Any], containers: list[str]) -> list[str]:
    """The keys under which words stand, or none if the keys are the words."""
    keys = [key for key in containers if key.lower() not in _ABOUT_THE_LIST]
    if len(keys) == 1 or (len(keys) <= 3 and not all(_is_facts(mapping[key]) for key in keys)):
        wrappers = [key for key in keys if key.lower() in _WRAPPERS or heading_kind(key) == "word"]
        if wrappers:
            return [min(wrappers, key=lambda key: key.lower() != "words")]
    sample = keys[:_SAMPLE]
    if len(keys) == 1 or sum(_is_group(mapping[key]) for key in sample) * 2 > len(sample):
        return [key for key in keys if not _is_facts(mapping[key])]  # by length, letter or topic
    return []


def _is_facts(value: Any) -> bool:
    """Whether this tells of one word: {"count": 3}, or its definitions."""
    if not value:
        return True
    if type(value) is list:
        if type(value[0]) is dict:
            kinds = list(map(heading_kind, value[0]))
            return "definition" in kinds and "word" not in kinds
        return all(type(item) is not list and not is_word(str(item)) for item in value[:_SAMPLE])
    kinds = [heading_kind(key) for key in list(value)[:_SAMPLE]]
    return "word" not in kinds and kinds.count(None) * 2 <= len(kinds)


def _is_group(value: Any) -> bool:
    """Whether this is a list of words or records, or an object of such lists."""
    if _is_facts(value):
        return False
    return type(value) is list or all(type(v) is list and _is_group(v) for v in value.values())
