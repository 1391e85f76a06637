"""Choose a file's format and feed its entries to a collector.

The commonest files, plain words and Knuth's, are read without importing `re`, which takes longer
than reading them.
"""

from __future__ import annotations

from itertools import chain, dropwhile

from wordladder.errors import BadWordList
from wordladder.words.collector import MAX_WORDS, TOO_MANY, Collector
from wordladder.words.reader import graphbase, hunspell
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.headings import heading_kind
from wordladder.words.reader.source import SAVE_AS_TEXT, naming
from wordladder.words.text import only_letters
from wordladder.words.wordlist import WordList, require_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

FORMATS = ("lines", "words", "table", "json", "graphbase", "hunspell")
_OTHER_NAMES = {"csv": "table", "tsv": "table", "plain": "lines", "jsonl": "json"}
_JSON_STARTS = ('["', "['", "[[", "[{", '{"', "{'")
_MARKUP_STARTS = ("<!doctype", "<html", "<?xml")
_SHEETS = (".csv", ".tsv")
_ROOM_FOR_TITLES = 100


def read_list(
    path: str,
    *,
    data: bytes | None = None,
    encoding: str | None = None,
    list_format: str | None = None,
    column: str | None = None,
    skip_names: bool = False,
    language: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> WordList:
    if list_format is not None:
        list_format = _OTHER_NAMES.get(list_format.lower(), list_format.lower())
        require_choice("list format", list_format, FORMATS)
    collector = Collector(language=language, skip_names=skip_names)
    try:
        file = TextFile(path, encoding, data)
        collector.guesses += file.notes
        _read(path, file, _pieces(file, progress), collector, list_format, column)
        if not collector.packed:
            why = "; ".join(note[0].lower() + note[1:-1] for note in collector.notes())
            raise BadWordList(f"it holds no words; {why or 'add some'}")
    except BadWordList as cause:
        raise BadWordList(naming(path, cause)) from None
    return WordList.collected(collector)


def _pieces(file: TextFile, progress: Callable[[str], None] | None) -> Iterator[str]:
    for piece in file.pieces():
        if progress:
            progress(f"{file.share_read:.0%}")
        if not piece.isspace():
            yield piece


def _read(
    path: str,
    file: TextFile,
    pieces: Iterator[str],
    collector: Collector,
    kind: str | None,
    column: str | None,
) -> None:
    head = next(pieces, "")
    if kind in (None, "json"):
        head = _without_assignment(head)
    pieces = chain([head], pieces)
    kind = kind or _special_format(path, head, column)
    if kind == "json":
        from wordladder.words.reader.json_lists import read_json

        read_json(pieces, collector, column)
        return
    _refuse_too_many_rows(file)
    if kind == "graphbase":
        for piece in pieces:
            graphbase.read_graphbase(piece, collector)
    elif kind == "hunspell":
        collector.guesses.append(hunspell.STEMS_NOTE)
        for piece in pieces:
            hunspell.read_hunspell(piece, collector)
    elif kind is None and column is None and (plain := _plain_layout(head)):
        _read_plain(pieces, collector, plain)
    else:
        from wordladder.words.reader.plain import read_rows

        sheet = any(suffix in path.lower()[-8:] for suffix in _SHEETS)
        read_rows(head, pieces, collector, kind=kind, column=column, sheet=sheet)


def _refuse_too_many_rows(file: TextFile) -> None:
    """Count first: reading ten million rows of a table only to refuse them takes a minute."""
    if file.may_have_more_lines_than(MAX_WORDS):
        rows = 0
        for piece in file.pieces():
            lines = piece.strip().split("\n")
            rows += len(lines) - lines.count("")
            if rows > MAX_WORDS + _ROOM_FOR_TITLES:  # The collector counts exactly.
                raise BadWordList(TOO_MANY)


def _start(text: str) -> str:
    return "".join(text.lstrip()[:200].split()).lower()


def _without_assignment(head: str) -> str:
    """The JSON in a list kept as code, such as `WORDS = ["card"]`, or in Markdown's fences."""
    lines = dropwhile(lambda line: line.strip()[:1] in "#/`", head.split("\n", 50))
    line, rest = next(lines, ""), "\n".join(lines)
    value = line.removeprefix("export default")
    if value == line and _start(line)[:1].isalpha():
        value = line.partition("=")[2]
    code = f"{value}\n{rest}".replace("\n```", "\n")
    return code if value.strip() and _start(code).startswith(_JSON_STARTS) else head


def _special_format(path: str, head: str, column: str | None) -> str | None:
    start = _start(head)
    if start.startswith(_JSON_STARTS) or start in ("[]", "{}"):
        return "json"
    if start.startswith(_MARKUP_STARTS):
        raise BadWordList(f"it is a web page or XML; {SAVE_AS_TEXT}")
    lines = [line for line in head.split("\n", 200)[:200] if line.strip()]
    if column is None and graphbase.is_graphbase(lines):
        return "graphbase"
    if column is None and hunspell.is_hunspell(lines, path):
        return "hunspell"
    return None


def _plain_layout(head: str) -> str | None:
    """The layout of a file that leaves nothing to guess."""
    if not only_letters(head, " \n") or not (words := head.split()):
        return None
    if heading_kind(words[0]) or head.startswith(words[0] + "\n\n"):  # perhaps a title
        return None
    if " " not in head:
        return "lines"
    one_style = head.isupper() or head.islower()
    return "words" if one_style and len(set(map(len, words))) == 1 else None


def _read_plain(pieces: Iterator[str], collector: Collector, kind: str) -> None:
    for piece in pieces:
        if only_letters(piece, "\n" if kind == "lines" else " \n"):
            collector.add_text(piece)
        else:
            from wordladder.words.reader.plain import read_rows

            read_rows(piece, iter([piece]), collector, kind=kind, column=None, sheet=False)
