"""From bytes to text: find the encoding, then decode in pieces that end with a line."""

from __future__ import annotations

import codecs
import os

from wordladder.errors import BadRequest, BadWordList
from wordladder.phrasing import quoted
from wordladder.words.notes import Note
from wordladder.words.reader.source import SAVE_AS_TEXT, read_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE = 1 << 18
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, which begins it
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The likeliest first, since it wins a tie.
_LATIN_ENCODINGS = ("cp1252", "iso8859-2", "cp1250", "mac-roman", "cp850")
_CYRILLIC_ENCODINGS = ("cp1251", "koi8-r")
_ASCII = bytes(range(128))
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 26), 27)]
_REPLACED = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u2060\ufeff", ""),
}


class TextFile:
    """The text of a file, with plain line ends and spaces and no invisible characters."""

    def __init__(self, path: str, encoding: str | None = None) -> None:
        self.notes: list[Note] = []
        self.share_read = 0.0
        self._errors = "strict"
        self._data = read_bytes(path)
        self.encoding = _known(encoding) if encoding else self._find_encoding(path)

    def text(self) -> str:
        return "".join(self.pieces())

    def most_lines(self) -> int:
        """A quick upper bound on the number of lines."""
        return max(self._data.count(b"\n"), self._data.count(b"\r")) + 1

    def pieces(self) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self.encoding)(self._errors)
        rest = ""
        for at in range(0, len(self._data), _PIECE):
            last = at + _PIECE >= len(self._data)
            try:
                text = rest + _tidy(decoder.decode(self._data[at : at + _PIECE], last))
            except UnicodeError:
                raise BadWordList(
                    f"it is not valid {self.encoding}; name its encoding with --encoding"
                ) from None
            sample = text[:4096]
            if "\0" in text or sum(map(sample.count, _CONTROLS)) * 50 > len(sample) + 50:
                raise BadWordList(f"it is not a text file; {SAVE_AS_TEXT}")
            # A line longer than a piece is cut between its words.
            cut = text.rfind("\n") + 1 or max(map(text.rfind, " ,;\t|")) + 1
            cut = len(text) if last or not cut else cut
            rest = text[cut:]
            self.share_read = min(1.0, (at + _PIECE) / len(self._data))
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
        return self._guessed(_eight_bit_encoding(self._data))

    def _guessed(self, encoding: str) -> str:
        head = self._data[:_PIECE].decode(encoding, "replace").split()
        example = next((entry for entry in head if not entry.isascii()), "")
        shown = f", which gives {quoted(example)}" if example else ""
        text = f"Guessed the encoding {encoding}{shown} (see --encoding)."
        self.notes.append(Note(text, kind="encoding", example=example, flag="--encoding"))
        return encoding


def _tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for character, replacement in _REPLACED.items():
        if character in text:
            text = text.replace(character, replacement)
    return text


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)  # Also refuses the codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        raise BadRequest(
            f"There is no encoding {quoted(encoding)}; try utf-8, cp1252 or iso8859-2."
        ) from None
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
    return "utf-16-le" if odd > even else "utf-16-be"


def _hunspell_encoding(path: str) -> str | None:
    """The encoding that the .aff file beside a .dic file names."""
    stem, suffix = os.path.splitext(path)
    if suffix.lower() != ".dic":
        return None
    try:
        with open(stem + (".aff" if suffix.islower() else ".AFF"), encoding="latin-1") as affixes:
            lines = affixes.read(1 << 20).removeprefix("ï»¿").split("\n")
        name = next(line.split()[1] for line in lines if line.startswith("SET"))
        return _known(name.lower().removeprefix("microsoft-").replace("tis620-2533", "tis-620"))
    except (OSError, StopIteration, IndexError, BadRequest):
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


def _eight_bit_encoding(data: bytes) -> str:
    """The encoding under which the most bytes beyond ASCII make sense."""
    sample = data if len(data) <= 16 * _PIECE else data[:: len(data) // (16 * _PIECE) | 1]
    high = sample.translate(None, _ASCII)[:_PIECE]
    ascii_letters = sum(map(sample.lower().count, range(ord("a"), ord("z") + 1)))
    cyrillic = len(sample.translate(None, _ASCII)) > 2 * ascii_letters

    def fit(encoding: str) -> int:
        text = high.decode(encoding, "replace")
        if cyrillic:
            return sum(map(text.lower().count, "оеаинтср"))
        return sum(c.isalpha() or c in "\xa0–—‘’“”•…€£" for c in text)

    return max(_CYRILLIC_ENCODINGS if cyrillic else _LATIN_ENCODINGS, key=fit)
