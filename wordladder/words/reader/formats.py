"""Choose a file's format and feed its entries to a collector."""

from __future__ import annotations

import re
from itertools import chain

from wordladder.errors import BadWordList
from wordladder.words.collector import MAX_WORDS, TOO_MANY, Collector
from wordladder.words.reader import dictionaries
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import SAVE_AS_TEXT, naming
from wordladder.words.wordlist import WordList, require_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

FORMATS = ("lines", "words", "table", "json", "graphbase", "hunspell")
_OTHER_NAMES = {"csv": "table", "tsv": "table", "plain": "lines", "jsonl": "json"}
_JSON_START = re.compile(r"""\s*(?:\[\s*(?:["'\[{]|\]\s*$)|\{\s*["'}])""")
_MARKUP_START = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)


def read_list(
    path: str,
    *,
    encoding: str | None,
    list_format: str | None,
    column: str | None,
    skip_names: bool,
    language: str | None,
    progress: Callable[[str], None] | None,
) -> WordList:
    if list_format is not None:
        list_format = _OTHER_NAMES.get(list_format, list_format)
        require_choice("list format", list_format, FORMATS)
    collector = Collector(language=language, skip_names=skip_names)
    try:
        file = TextFile(path, encoding)
        collector.guesses += file.notes
        _refuse_too_many_rows(file)
        _read(path, _pieces(file, progress), collector, list_format, column)
        if not collector.packed:
            why = " ".join(collector.notes()).removesuffix(".")
            raise BadWordList(f"it holds no words; {why[:1].lower() + why[1:] or 'add some'}")
    except BadWordList as cause:
        raise BadWordList(naming(path, cause)) from None
    return WordList.collected(collector)


def _refuse_too_many_rows(file: TextFile) -> None:
    """Count first: reading ten million rows of a table only to refuse them takes a minute."""
    if file.most_lines() > MAX_WORDS:
        rows = 0
        for piece in file.pieces():
            lines = piece.split("\n")
            rows += len(lines) - lines.count("")
            if rows > MAX_WORDS + 100:  # Leave room for a title; the collector counts exactly.
                raise BadWordList(TOO_MANY)


def _pieces(file: TextFile, progress: Callable[[str], None] | None) -> Iterator[str]:
    for piece in file.pieces():
        if progress:
            progress(f"{file.share_read:.0%}")
        if not piece.isspace():
            yield piece


def _read(
    path: str, pieces: Iterator[str], collector: Collector, kind: str | None, column: str | None
) -> None:
    head = next(pieces, "")
    pieces = chain([head], pieces)
    kind = kind or _special_format(path, head, column)
    if kind == "json":
        from wordladder.words.reader.json_lists import read_json

        read_json(pieces, collector, column)
    elif kind == "graphbase":
        for piece in pieces:
            dictionaries.read_graphbase(piece, collector)
    elif kind == "hunspell":
        collector.guesses.append(dictionaries.HUNSPELL_NOTE)
        for piece in pieces:
            dictionaries.read_hunspell(piece, collector)
    else:
        from wordladder.words.reader.plain import read_rows

        sheet = path.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
        read_rows(head, pieces, collector, kind=kind, column=column, sheet=sheet)


def _special_format(path: str, head: str, column: str | None) -> str | None:
    if _JSON_START.match(head):
        return "json"
    if _MARKUP_START.match(head):
        raise BadWordList(f"it is a web page or XML; {SAVE_AS_TEXT}")
    lines = [line for line in head.split("\n", 200)[:200] if line.strip()]
    if column is None and dictionaries.is_graphbase(lines):
        return "graphbase"
    if column is None and dictionaries.is_hunspell(lines, path):
        return "hunspell"
    return None
