"""Parse JSON, JSON Lines, and the lists that programs keep in their code."""

import json
import re
from contextlib import suppress
from typing import Any

from wordladder.errors import BadWordList
from wordladder.messages import Message, Option

_DECODER = json.JSONDecoder(strict=False)
_BLANK = r"(?:[\s;]++|(?://|#)[^\n]*+|/\*(?s:.*?)\*/|```\w*+)*+"
_OPENING = rf"""(?=[\[{{]{_BLANK}(?:["'`\[{{]|[\w$]++\s*:\s*["'\[{{\d])|(?<![^=] )\(\s*["'])"""
_BARE = re.compile(rf"{_BLANK}(?:(?!\(){_OPENING}|(?=\[\s*\]\s*$|\{{\s*\}}\s*$))")
_ASSIGNED = re.compile(
    r"(?m)^(?:export default|(?:[\w$.<>\[\]]++ ){0,4}?([\w$.]++)(?:\[\])? *(?::[^=\n]*+)?=)"
    r"\s*+(?:(?:new )?[\w.<>]++\()?" + _OPENING
)
_TOKEN = re.compile(rf"""{_BLANK}(?:(["'`])((?:\\.|(?!\1)[^\\])*+)\1|(-?[\w$.]++)|(.))""")
_SPLIT = re.compile(r"""= *(["'`])\1{0,2}([^"'`]*+)\1{1,3}\s*\.(?:split|trim|strip)""")
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "undefined": "null"}


def is_json(head: str) -> bool:
    return bool(_BARE.match(head) or _ASSIGNED.search(head[:5000]) or _SPLIT.search(head))


def parse(text: str) -> Any:
    """One value; JSON Lines as a list; or the lists in some code, as an object by their names."""
    if not _BARE.match(text):  # A string that the code splits is a list.
        text = _SPLIT.sub(lambda s: "= " + json.dumps(re.findall(r"[^\s,;|]+", s[2])), text)
    if not _BARE.match(text) and (assigned := _ASSIGNED.search(text)):
        value, at = _value(text, assigned.end())
        named = {assigned[1] or "default": value}
        with suppress(BadWordList):  # What else is assigned may be the program's own business.
            while assigned := _ASSIGNED.search(text, at):
                other, at = _value(text, assigned.end())
                named |= {assigned[1] or "default": other} if type(other) is list else {}
        return named if len(named) > 1 else value
    values, at, skip = [], 0, re.compile(_BLANK).match
    while (blank := skip(text, at)) and blank.end() < len(text):
        value, at = _value(text, blank.end())
        values.append(value)
    return values[0] if len(values) == 1 else values


def _value(text: str, at: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, at)
    except ValueError as error:
        with suppress(ValueError, IndexError):
            return _code_value(text, at)
        line = text.count("\n", 0, min(getattr(error, "pos", at), len(text.rstrip()))) + 1
        cause = f"its JSON is broken at line {line}"
        advice = ("try ", Option("list_format", "words"))
        raise BadWordList(Message(cause, "mend it", advice)) from None


def _code_value(text: str, at: int) -> tuple[Any, int]:
    """Rewrite what code allows: comments, other quotes, bare keys, last commas, sets and tuples."""
    parts: list[str] = []
    opened: list[int] = []
    while (opened or not parts) and (token := _TOKEN.match(text, at)):
        (quote, string, name, mark), at = token.groups(), token.end()
        if quote:
            parts.append('"' + re.sub(r'(?<!\\)"', r'\\"', string.replace("\\'", "'")) + '"')
        elif name:
            parts.append(_CONSTANTS.get(name, name))
        elif mark in "[{(":
            opened.append(len(parts))
            parts.append("[")  # until a colon shows that it is an object
        elif mark in "]})":
            closer = "}" if parts[opened.pop()] == "{" else "]"
            parts[-1:] = [closer] if parts[-1] == "," else [parts[-1], closer]
        elif mark == ":":
            parts[opened[-1]], parts[-1] = "{", '"' + parts[-1].strip('"') + '":'
        else:
            parts.append(mark)
    return _DECODER.decode(" ".join(parts)), at
