"""From bytes to text: find the encoding, then decode in pieces that end with a line."""

import codecs
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from wordladder.errors import BadRequest, BadWordList
from wordladder.messages import Message, Note, Option
from wordladder.phrasing import quoted
from wordladder.words.notes import note_of
from wordladder.words.reader.source import SAVE_AS_TEXT, read_bytes

Progress = Callable[[str], None] | None
_PIECE = 1 << 18
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),  # before UTF-16's, which begins one
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 26), 27)]
_REPLACED = {
    **dict.fromkeys(("\r\n", *"\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", ""),
}


class TextFile:
    """The text of a file, with plain line ends and spaces and no invisible characters."""

    def __init__(self, path: str, encoding: str | None = None, data: bytes | None = None) -> None:
        self.path = path
        self.notes: list[Note] = []
        self._errors = "strict"
        self._data = read_bytes(path) if data is None else data
        self.is_one_piece = len(self._data) <= _PIECE
        self.encoding = _known(encoding) if encoding else self._find_encoding(path)

    def has_more_rows_than(self, rows: int) -> bool:
        """Counting is quick, whereas reading ten million rows of a table takes a minute."""
        data = self._data
        may = len(data) > 2 * rows and data.count(b"\n" if b"\n" in data else b"\r") >= rows
        return may and sum(sum(map(bool, p.strip().split("\n"))) for p in self.pieces()) > rows

    def lines(self) -> list[str]:
        """Every line, however damaged, for a file in which each is judged on its own."""
        return _tidy(self._data.decode(self.encoding, "replace")).split("\n")

    def pieces(self, progress: Progress = None) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self.encoding)(self._errors)
        rest = ""
        for at in range(0, len(self._data), _PIECE):
            last = at + _PIECE >= len(self._data)
            try:
                text = rest + _tidy(decoder.decode(self._data[at : at + _PIECE], last))
            except UnicodeError:
                advice = ("name its encoding with ", Option("encoding"))
                raise BadWordList(Message(f"it is not valid {self.encoding}", advice)) from None
            sample = text[:4096]
            if "\0" in text or sum(map(sample.count, _CONTROLS)) * 50 > len(sample) + 50:
                raise BadWordList(Message("it is not a text file", SAVE_AS_TEXT))
            cut = len(text) if last else _place_to_cut(text)
            rest = text[cut:]
            if progress:
                progress(f"{min(1, (at + _PIECE) / len(self._data)):.0%}")
            yield text[:cut]

    def _find_encoding(self, path: str) -> str:
        for mark, encoding in _BYTE_ORDER_MARKS:
            if self._data.startswith(mark):
                return encoding
        if wide := _wide_encoding(self._data[:4096]):
            return self._guessed(wide)
        if self._data.isascii():
            return "utf-8"
        if declared := _hunspell_encoding(path):
            return declared
        sound, damaged = _utf8_health(self._data)
        if not damaged:
            return "utf-8"
        self._errors = "replace"  # An entry with a lost byte is then left out, and counted.
        if sound >= damaged or self._data.startswith(codecs.BOM_UTF8):
            return self._guessed("utf-8")
        from wordladder.words.reader.code_pages import likeliest_code_page

        return self._guessed(likeliest_code_page(self._data))

    def _guessed(self, encoding: str) -> str:
        head = self._data[: 4 * _PIECE].decode(encoding, "replace").lstrip("\ufeff").split()
        example = next((entry for entry in head if not entry.isascii()), "")
        self.notes.append(note_of("encoding" if example else "wide", 0, [example], encoding))
        return encoding


def _place_to_cut(text: str) -> int:
    """After the last whole line, or in a very long line between two words."""
    half = len(text) // 2
    cut = text.rfind("\n", half) + 1
    if cut and (quote := text.rfind('"', half, cut)) > 0 and text.count('"', 0, cut) % 2:
        return text.rfind("\n", half, quote) + 1 or cut  # not inside a cell of several lines
    for separators in ",;\t|", " ":
        cut = cut or max(text.rfind(separator, half) for separator in separators) + 1
    return cut or len(text)


def _tidy(text: str) -> str:
    for old, new in _REPLACED.items():
        text = text.replace(old, new) if old[0] in text else text
    return text


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)  # Also refuses the codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        cause = f"There is no encoding {quoted(encoding)}"
        raise BadRequest(f"{cause}; try utf-8, cp1252 or iso8859-2.") from None
    return encoding


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32 with no byte-order mark, told by where the zero bytes fall."""
    if b"\0" not in head:
        return None
    if len(head) > 3 and not any(head[3::4]) and not any(head[2::4]):
        return "utf-32-le"
    if len(head) > 3 and not any(head[0::4]) and not any(head[1::4]):
        return "utf-32-be"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 40 < len(head) or min(even, odd) * 8 > max(even, odd):
        return None
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    # Plain text with a stray zero byte would give neither line ends nor ASCII.
    text = head.decode(encoding, "replace")
    return encoding if text.isascii() or any(map(text.count, "\n\r ,")) else None


def affix_file(path: str, encoding: str) -> str:
    """The text of any .aff file beside a Hunspell .dic file."""
    stem, suffix = os.path.splitext(path)
    try:
        data = read_bytes(stem + {".dic": ".aff", ".DIC": ".AFF"}[suffix])
    except (KeyError, BadWordList):
        return ""
    return data.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace").replace("\r", "\n")


def _hunspell_encoding(path: str) -> str | None:
    found = re.search(r"(?m)^SET\s+(?:microsoft-)?(\S+)", affix_file(path, "latin-1"))
    with suppress(BadRequest):
        return found and _known(found[1].lower().replace("tis620-2533", "tis-620"))
    return None


def _utf8_health(data: bytes) -> tuple[int, int]:
    """How many characters beyond ASCII are sound as UTF-8, and how many are not."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    beyond_ascii = damaged = 0
    for at in range(0, len(data), _PIECE):
        text = decoder.decode(data[at : at + _PIECE], at + _PIECE >= len(data))
        if "\ufffd" in text:
            damaged += text.count("\ufffd")
            beyond_ascii += len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii - damaged, damaged
