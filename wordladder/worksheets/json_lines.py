"""The JSON values in a file, however an editor or a formatter has left them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from wordladder.errors import BadRequest, BadWordList
from wordladder.messages import Message
from wordladder.phrasing import printable
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import naming

# With brackets and commas passed over, an array reads like lines.
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")


def place(path: str, line: int) -> str:
    return f"Line {line} of {'standard input' if path == '-' else printable(path)}"


def read_values(path: str, command: str = "generate") -> Iterator[tuple[int, object]]:
    """Each value that `command` printed, with the number of the line on which it begins."""
    try:
        text = "".join(TextFile(path).pieces())
    except BadWordList as error:
        message = error.message
        if message.advice:  # It is meant for word lists.
            message = Message(message.cause, f"save what {command} prints as plain text in UTF-8")
        raise BadRequest(naming(path, BadWordList(message))) from None
    decoder = json.JSONDecoder()
    line, begin, end = 1, 0, 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", begin, gap.end())
        begin = gap.end()
        try:
            value, end = decoder.raw_decode(text, begin)
        except json.JSONDecodeError as error:
            raise _malformed(path, text, begin, error.pos, command) from None
        except (RecursionError, ValueError):  # nested too deeply, or an endless number
            raise _malformed(path, text, begin, begin, command) from None
        yield line, value


def _malformed(path: str, text: str, begin: int, at: int, command: str) -> BadRequest:
    before = text[:at]
    # What is missing at the end of a line is noticed only on the next.
    if at > begin and text[at : at + 1] in ("{", ""):
        before = before.rstrip()
    column = len(before) - before.rfind("\n")
    if text[at : at + 1] in ("“", "”"):
        advice = 'use straight quotes (") around each text'
    elif at == begin:
        advice = f"give the JSON lines that {command} prints"
    else:
        advice = "check the quotes, commas and brackets there"
    line = before.count("\n") + 1
    return BadRequest(f"{place(path, line)} is not valid JSON at column {column}; {advice}.")
