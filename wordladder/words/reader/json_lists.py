"""The usual shapes of a word list in JSON and JSON Lines."""

from __future__ import annotations

import json
import math

from wordladder.errors import BadWordList
from wordladder.phrasing import quoted
from wordladder.words.collector import MAX_WORDS, TOO_MANY, Collector
from wordladder.words.reader.headings import heading_kind
from wordladder.words.text import is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_WRAPPERS = ("words", "wordlist", "word_list", "list", "data", "items", "entries", "dictionary")
_LARGEST_LITERAL = 1 << 20


def read_json(pieces: Iterable[str], collector: Collector, column: str | None) -> None:
    # Parsed JSON takes many times its size, so count the values before parsing any.
    kept, commas, lines = [], 0, 0
    for piece in pieces:
        kept.append(piece)
        commas += piece.count(",")
        lines += piece.count("}\n{") + piece.count("]\n[") + piece.count('"\n"')
        if commas + lines >= MAX_WORDS:
            raise BadWordList(TOO_MANY)
    entries = []
    try:
        for entry, facts in _entries(_parse("".join(kept)), column):
            entries.append(entry.strip())
            if facts is not None:
                _describe(entries[-1], facts, collector)
    except RecursionError:
        raise BadWordList("its JSON is nested too deeply; make it a list of words") from None
    if column and not entries:
        raise BadWordList(f"its JSON has no words under {quoted(column)}; check --column")
    for at in range(0, len(entries), 100_000):
        collector.add(entries[at : at + 100_000])


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
    try:
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    except ValueError:
        pass
    if len(text) < _LARGEST_LITERAL:  # Single quotes and trailing commas, as code has them.
        import ast
        import warnings

        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.literal_eval(text.strip().removesuffix(";"))
        except (ValueError, SyntaxError, TypeError, MemoryError):
            pass
    raise BadWordList(f"its JSON is broken{where}; mend it, or try --list-format words")


def _entries(value: object, column: str | None) -> Iterator[tuple[str, object]]:
    """Each entry, with whatever the JSON says about it."""
    if isinstance(value, str):
        yield value, None
    elif isinstance(value, dict):
        yield from _mapping_entries({str(key): item for key, item in value.items()}, column)
    elif isinstance(value, list | tuple | set):
        for item in value:
            if isinstance(item, dict) and (key := _word_key(item, column)) is not None:
                yield item[key], {name: fact for name, fact in item.items() if name != key}
            elif isinstance(item, list | tuple) and (at := _word_place(item, column)) is not None:
                yield item[at], [*item[:at], *item[at + 1 :]]
            elif not column or not isinstance(item, dict):
                yield from _entries(item, column)


def _word_key(record: dict[str, object], column: str | None) -> str | None:
    keys = [key for key, value in record.items() if isinstance(value, str)]
    if column:
        return next((key for key in keys if str(key).lower() == column.lower()), None)
    named = [key for key in keys if heading_kind(str(key)) == "word"]
    wordy = [key for key in keys if is_word(str(record[key])) and not heading_kind(str(key))]
    return next(iter(named or wordy), None)


def _word_place(row: list[object] | tuple[object, ...], column: str | None) -> int | None:
    """Where the word stands in a row such as ["card", 830]; None in a plain list of words."""
    places = [at for at, item in enumerate(row) if isinstance(item, str)]
    if column and column.isdecimal():
        return int(column[:9]) - 1 if int(column[:9]) - 1 in places else None
    if len(row) > 4 or all(isinstance(item, str) and " " not in item for item in row):
        return None
    return next(iter(places), None)


def _is_group(value: object) -> bool:
    """Whether this is a list of words or records, and not of one word's definitions."""
    if not isinstance(value, list) or not value:
        return False
    plain = sum(isinstance(item, str) and " " not in item for item in value)
    records = [item for item in value if isinstance(item, dict)]
    return plain * 2 > len(value) or any(heading_kind(str(k)) == "word" for r in records for k in r)


def _mapping_entries(
    mapping: dict[str, object], column: str | None
) -> Iterator[tuple[str, object]]:
    containers = [key for key, value in mapping.items() if isinstance(value, list | dict)]
    if column in containers:
        yield from _entries(mapping[str(column)], None)
        return
    wrappers = [key for key in containers if key.lower() in _WRAPPERS]
    groups = [key for key in containers if _is_group(mapping[key])]
    if wrappers and len(containers) <= 3:
        yield from _entries(mapping[min(wrappers, key=lambda k: k.lower() != "words")], column)
    elif groups and len(groups) * 2 > len(containers):
        for key in groups:  # by length, by letter or by topic
            yield from _entries(mapping[key], column)
    elif not any(map(is_word, mapping)):
        yield from _entries(list(mapping.values()), column)  # by number
    elif len(mapping) == 1 and containers and isinstance(mapping[containers[0]], list):
        yield from _entries(mapping[containers[0]], column)
    elif not column:
        yield from mapping.items()


def _describe(entry: str, facts: object, collector: Collector) -> None:
    if isinstance(facts, dict):
        for name, fact in facts.items():
            kind = heading_kind(str(name))
            if kind == "rank" and _is_amount(fact):
                collector.describe(entry, familiarity=-fact)
            elif kind in ("count", "definition"):
                _describe(entry, fact, collector)
    elif isinstance(facts, list):
        for fact in facts:
            _describe(entry, fact, collector)
    elif isinstance(facts, str):
        collector.describe(entry, definition=facts.encode("utf-8", "replace").decode())
    elif isinstance(facts, int | float) and _is_amount(facts):
        collector.describe(entry, count=facts)


def _is_amount(value: object) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))
