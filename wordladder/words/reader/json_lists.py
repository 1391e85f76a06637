"""Find the words in parsed JSON: in lists, as keys, or in records and rows, which make a table."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from wordladder.errors import BadWordList
from wordladder.words.collector import Collector
from wordladder.words.notes import no_such_column
from wordladder.words.reader.cells import Grid, most
from wordladder.words.reader.forms import add_entries
from wordladder.words.reader.json_text import parse
from wordladder.words.reader.table import MOST_COLUMNS, Table
from wordladder.words.reader.vocabulary import column_kind

_WRAPPERS = ("words", "wordlist", "word_list", "list", "data", "items", "entries", "dictionary")
_ABOUT_THE_LIST = ("meta", "metadata", "info", "authors", "sources", "tags", "columns", "schema")
_MORE_WORDS = ("valid", "guesses", "allowed")  # what a game accepts besides its answers
_SAMPLE = 50


def read_json(text: str, collector: Collector, column: str | None) -> None:
    try:
        _Reader(collector).read(parse(text), column)
    except RecursionError:
        raise BadWordList("its JSON is nested too deeply; make it a list of words") from None
    if column and not collector.packed:
        raise no_such_column(column)


@dataclass
class _Reader:
    collector: Collector

    def read(self, value: Any, column: str | None) -> None:
        if type(value) is dict:
            self._read_object(value, column)
        elif type(value) is list:
            if column in (None, "1") and (words := [v.strip() for v in value if type(v) is str]):
                add_entries(self.collector, words)
            if records := [item for item in value if type(item) is dict and item]:
                self._read_records(records, column)
            if rows := [item for item in value if type(item) is list and item]:
                self._read_rows(rows, column)

    def _read_records(self, records: list[dict[str, Any]], column: str | None) -> None:
        sample = records[:_SAMPLE]
        keys = list(dict.fromkeys(chain.from_iterable(sample)))
        lists = [key for key in keys if most(type(record.get(key)) is list for record in sample)]
        if all(len(record) == 1 for record in sample) and keys[1:]:  # [{"card": 8}, {"cold": 7}]
            self._read_object({k: v for record in records for k, v in record.items()}, column)
        elif key := next((k for k in lists if k == column or k.lower() in _WRAPPERS), None):
            self._read_all([r.get(key) for r in records], None if key == column else column)
        elif not self._read_table(*_as_table(records), column):
            inner = [v for record in records for v in record.values() if type(v) in (list, dict)]
            self.read(inner, column)

    def _read_rows(self, rows: list[list[Any]], column: str | None) -> None:
        header = rows.pop(0) if rows[1:] and _is_header(rows[0]) else []
        items = list(chain.from_iterable(rows[:_SAMPLE]))
        is_described = most((type(i) is not str or " " in i for i in items), 0.25)
        if str in map(type, items) and (column or header or is_described):
            self._read_table(header, [list(map(_text, row)) for row in rows], column)
        else:
            self._read_all(rows, column)  # groups of words

    def _read_object(self, mapping: dict[str, Any], column: str | None) -> None:
        inner = {key: value for key, value in mapping.items() if type(value) in (list, dict)}
        if _is_header(mapping.get("columns")) and type(mapping.get("data")) is list:
            self.read([mapping["columns"], *mapping["data"]], column)  # as pandas writes it
        elif _is_header(list(mapping)) and (rows := _by_column(mapping)):
            self._read_table(list(mapping), rows, column)
        elif column in inner:
            self.read(inner[str(column)], None)
        elif (chosen := _keys_of_lists(inner)) and (column != "keys" or len(chosen) == 1):
            if others := [value for key, value in inner.items() if key not in chosen]:
                self.collector.guess("key", chosen[0])
            unused = chain.from_iterable(value for value in others if type(value) is list)
            self.collector.tally("unused", [w for w in unused if type(w) is str and w.isalpha()])
            names = [key for key in chosen if key[1:] and key.isalpha()]
            self.collector.tally("keys", names if len(names) > 3 else [])
            self._read_all([inner[key] for key in chosen], column)
        elif not any(map(str.isalpha, mapping)) and most(key.isascii() for key in mapping):
            self.read(list(mapping.values()), column)  # by number
        elif column in (None, "keys") and set(map(type, mapping.values())) <= {int, float}:
            words = add_entries(self.collector, list(map(str.strip, mapping)))
            self.collector.facts.add_numbers("count", words, list(mapping.values()))
        elif column in (None, "keys"):
            names, rows = _as_table([{"": value} for value in mapping.values()])
            grid = [[key, *row] for key, row in zip(mapping, rows, strict=True)]
            self._read_table(["word", *names], grid, "1")

    def _read_all(self, values: list[Any], column: str | None) -> None:
        self.read(list(chain.from_iterable(v for v in values if type(v) is list)), column)
        for value in values:
            if type(value) is dict:
                self.read(value, column)

    def _read_table(self, header: list[str], grid: Grid, column: str | None) -> bool:
        table = Table(header, grid[:: len(grid) // 200 + 1], column, ", ")
        if table.words:
            if not column and table.names[1:]:
                self.collector.guess("key", table.names[table.word] or str(table.word + 1))
            table.read(grid, self.collector)
        return bool(table.words)


def _text(value: Any) -> str:
    if type(value) is list:  # Of several definitions, the first.
        return _text(value[0]) if value else ""
    return str(value) if type(value) in (str, int, float) else ""


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """A record with the fields of the records inside it."""
    inner = (value[0] if type(value) is list and value else value for value in record.values())
    return {k: v for one in inner if type(one) is dict for k, v in _flat(one).items()} | record


def _as_table(records: list[dict[str, Any]]) -> tuple[list[str], Grid]:
    if any(_flat(record) != record for record in records[:500]):
        records = list(map(_flat, records))
    # A number is a count only by its name.
    fields = (field for record in records[:500] for field in record.items() if _text(field[1]))
    useful = (key for key, value in fields if type(value) is str or not key or column_kind(key))
    names = list(dict.fromkeys(useful))[:MOST_COLUMNS]
    columns = [[record.get(name) for record in records] for name in names]
    texts = (c if set(map(type, c)) == {str} else list(map(_text, c)) for c in columns)
    return names, list(map(list, zip(*texts, strict=True))) or [[] for _ in records]


def _is_header(row: Any) -> bool:
    if type(row) is not list or row[MOST_COLUMNS:] or any(type(name) is not str for name in row):
        return False
    kinds = list(map(column_kind, row))
    return "word" in kinds and len(row) > 1 and most(kinds)


def _by_column(mapping: dict[str, Any]) -> Grid:
    """A table kept by column, as in {"word": [...], "count": [...]}, or one record alone."""
    columns = [[*v.values()] if type(v) is dict else v for v in mapping.values()]
    columns = [column if type(column) is list else [column] for column in columns]
    words = next(c for key, c in zip(mapping, columns, strict=True) if column_kind(key) == "word")
    is_table = len(set(map(len, columns))) == 1 and most(_text(w).isalpha() for w in words)
    return [list(map(_text, row)) for row in zip(*columns, strict=True)] if is_table else []


def _keys_of_lists(inner: dict[str, Any]) -> list[str]:
    """The keys under which words stand, or none if the keys are the words."""
    keys = [key for key in inner if key.lower() not in _ABOUT_THE_LIST]
    sample = [inner[key] for key in keys[:_SAMPLE]]
    wrappers = [key for key in keys[:4] if key.lower() in _WRAPPERS or column_kind(key) == "word"]
    is_whole = len(keys) < 4 and not any(key.lower().startswith(_MORE_WORDS) for key in keys)
    if wrappers and (len(keys) == 1 or (is_whole and not all(map(_is_facts, sample)))):
        return [min(wrappers, key=lambda key: key.lower() != "words")]
    items = [item for value in sample if type(value) is list for item in value[:_SAMPLE]]
    # Phrases, or a few words under each of many keys, are hints at those keys.
    are_hints = most((" " in item for item in items if type(item) is str), 0.25)
    are_hints |= len(keys) > _SAMPLE and 0 < len(items) < _SAMPLE**2 / 2
    if keys[1:] and are_hints and most(key.isalpha() and key[1:] for key in keys):
        return []
    groups = [[value] if type(value) is list else list(value.values()) for value in sample]
    # By length, letter or topic.
    is_grouped = len(keys) == 1 or most(g and not any(map(_is_facts, g)) for g in groups)
    return [key for key in keys if is_grouped and not _is_facts(inner[key])]


def _is_facts(value: Any) -> bool:
    """Whether this tells of one word: {"count": 3}, or its definitions."""
    if type(value) not in (list, dict):
        return True
    if type(value) is list and not (value and type(value[0]) is dict):
        return not any(type(item) is list or str(item).isalpha() for item in value[:_SAMPLE])
    kinds = list(map(column_kind, list(value[0] if type(value) is list else value)[:_SAMPLE]))
    return "word" not in kinds and ("definition" in kinds or not kinds or most(kinds, 0.49))
