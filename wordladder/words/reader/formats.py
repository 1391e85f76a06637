"""Choose a file's format and feed its entries to a collector. Larger readers are imported late."""

from itertools import chain

from wordladder.errors import BadWordList
from wordladder.messages import Message
from wordladder.words.collector import MAX_WORDS, TOO_MANY, Collector
from wordladder.words.reader import graphbase, hunspell
from wordladder.words.reader.decoding import Progress, TextFile, affix_file
from wordladder.words.reader.source import SAVE_AS_TEXT
from wordladder.words.reader.vocabulary import column_kind
from wordladder.words.text import only_letters


def read_text(
    file: TextFile, collector: Collector, kind: str | None, column: str | None, progress: Progress
) -> None:
    collector.guesses += file.notes
    more = filter(str.strip, file.pieces(progress))
    head = next(more, "")
    pieces = chain([head], more)
    kind = kind or _special_format(file.path, head, column)
    if kind == "json":
        from wordladder.words.reader.json_lists import read_json

        return read_json("".join(pieces), collector, column)
    if file.has_more_rows_than(MAX_WORDS + 100):  # Room for titles; the collector counts exactly.
        raise BadWordList(TOO_MANY)
    if kind == "graphbase":
        for piece in pieces:
            graphbase.read_graphbase(piece, collector)
    elif kind == "hunspell":
        hunspell.read_hunspell("".join(pieces), affix_file(file.path, file.encoding), collector)
    elif not (kind or column) and file.is_one_piece and _is_only_words(head):
        collector.add_text(head)
    else:
        from wordladder.words.reader.plain import PlainText

        sheet = any(suffix in file.path.lower()[-8:] for suffix in (".csv", ".tsv"))
        PlainText(collector, kind, column, sheet).read(head, more)


def _special_format(path: str, head: str, column: str | None) -> str | None:
    if any(mark in head for mark in "[{="):
        from wordladder.words.reader.json_text import is_json

        if is_json(head):
            return "json"
    if head.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        raise BadWordList(Message("it is a web page or XML", SAVE_AS_TEXT))
    lines = [] if column else [line for line in head.split("\n", 200)[:200] if line.strip()]
    if graphbase.is_graphbase(lines):
        return "graphbase"
    return "hunspell" if hunspell.is_hunspell(lines, path) else None


def _is_only_words(text: str) -> bool:
    """Whether there is nothing to guess: words in one case, one a line or all of one length."""
    words = text.split() if only_letters(text, " \n") and "\n\n" not in text.strip() else []
    is_even = bool(words) and (" " not in text or len({*map(len, words)}) < 2)
    return is_even and (text.islower() or text.isupper()) and not column_kind(words[0])
