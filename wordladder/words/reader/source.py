"""A file's bytes, unpacked if need be, and never more of them than the limit."""

from __future__ import annotations

import io
import sys

from wordladder.errors import BadWordList, LadderError
from wordladder.messages import Message
from wordladder.phrasing import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

MAX_BYTES = 256 * 1024 * 1024
_ENCRYPTED = 1  # a flag of a zip member

_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): "a picture",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "a rich-text document",
    (b"\xd0\xcf\x11\xe0",): "an Office document",
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd"): "an archive that must be unpacked first",
}
SAVE_AS_TEXT = "save the words as plain text or CSV"


def naming(path: str, cause: LadderError) -> Message:
    """The whole sentence for a cause raised in this package."""
    name = "standard input" if path == "-" else printable(path)
    return cause.message.prefixed(f"Cannot read {name}: ")


def read_bytes(path: str) -> bytes:
    try:
        if path == "-":
            data = _read_to_limit(sys.stdin.buffer)
        else:
            with open(path, "rb") as file:
                data = _read_to_limit(file)
    except FileNotFoundError:
        raise BadWordList("there is no such file; check the name") from None
    except IsADirectoryError:
        raise BadWordList("it is a folder; name a file inside it") from None
    except (OSError, ValueError) as error:
        raise BadWordList(str(getattr(error, "strerror", None) or error).lower()) from None
    data = _unpacked(data)
    for signatures, kind in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise BadWordList(f"it is {kind}; {SAVE_AS_TEXT}")
    return data


def _read_to_limit(file: IO[bytes] | io.BufferedIOBase) -> bytes:
    # In pieces, so that a small archive of gigabytes is stopped at the limit.
    whole = io.BytesIO()
    while piece := file.read(1 << 20):
        whole.write(piece)
        if whole.tell() > MAX_BYTES:
            raise BadWordList(f"it holds more than the limit of {MAX_BYTES >> 20} MB; split it")
    return whole.getvalue()


def _unpacked(data: bytes) -> bytes:
    try:
        if data.startswith(b"\x1f\x8b"):
            import gzip

            data = _read_to_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
        elif data.startswith(b"BZh") and data[4:10] in (b"1AY&SY", b"\x17rE8P\x90"):
            import bz2

            data = _read_to_limit(bz2.BZ2File(io.BytesIO(data)))
        elif data.startswith(b"\xfd7zXZ\0"):
            import lzma

            with lzma.LZMAFile(io.BytesIO(data)) as file:
                data = _read_to_limit(file)
        elif data.startswith((b"PK\3\4", b"PK\5\6")):
            data = _only_member(data)
    except BadWordList:
        raise
    except Exception:  # The four libraries raise a dozen unrelated classes for a damaged archive.
        raise BadWordList("the archive is damaged or cut short; fetch it again") from None
    if data[257:263] in (b"ustar\0", b"ustar "):
        raise BadWordList("it is a tar archive; unpack it and name the list inside")
    return data


def _is_own_file(name: str) -> bool:
    """Not a folder, nor what macOS adds to an archive."""
    return not name.endswith(("/", ".DS_Store")) and "__MACOSX" not in name


def _only_member(data: bytes) -> bytes:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if _is_own_file(name)]
        if "[Content_Types].xml" in names or "mimetype" in names:
            raise BadWordList(f"it is a spreadsheet or a document; {SAVE_AS_TEXT}")
        if len(names) != 1:
            raise BadWordList(f"the archive holds {len(names)} files; unpack it and name one")
        listing = archive.getinfo(names[0])
        # zipfile unpacks the rarer methods whole, however little is asked for.
        if listing.compress_type > zipfile.ZIP_DEFLATED or listing.flag_bits & _ENCRYPTED:
            raise BadWordList("the archive has a password or a rare method; unpack it first")
        with archive.open(names[0]) as member:
            return _read_to_limit(member)
