"""A puzzle's id: `cold-warm-classic-common-en`, or start, goal, rules, tier and list.

Ids are promised to stay readable, so this format may only grow.

- A word beyond ASCII is `0` and its Punycode, with `_` for `-`.
- Rules without a name are initials and costs: `o1r2` is `one=1,resize=2`.
- The built-in list is `en`, `en_us` or `en_uk`. Any other list is its fingerprint.
- A setter's own ladder adds its middle words in base 32, so that the id does not spoil them.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.graph.rules import MOVES, Rules
from wordladder.phrasing import quoted
from wordladder.words.text import could_be_word
from wordladder.words.wordlist import TIERS, WordList

BUILTIN_LISTS = {"en": None, "en_us": "us", "en_uk": "uk"}  # name: spelling
_LONGEST = 2000


class PuzzleId(NamedTuple):
    start: str
    goal: str
    rules: Rules
    tier: str
    list_name: str
    middle: tuple[str, ...] = ()

    def __str__(self) -> str:
        rules = str(self.rules)
        if "=" in rules:
            rules = "".join(f"{move[0]}{cost}" for move, cost in self.rules.costs.items())
        fields = [_packed(self.start), _packed(self.goal), rules, self.tier, self.list_name]
        if self.middle:
            from base64 import b32encode

            fields.append(b32encode(" ".join(self.middle).encode()).decode().rstrip("=").lower())
        return "-".join(fields)


def list_name(words: WordList, spelling: str | None) -> str:
    if not words.is_builtin:
        return words.fingerprint
    return f"en_{spelling}" if spelling else "en"


def parse_id(text: str) -> PuzzleId:
    typed = text.strip().lower()
    if len(typed) <= _LONGEST:
        with suppress(ValueError, KeyError):
            parsed = _parse(typed)
            words = (parsed.start, parsed.goal, *parsed.middle)
            if (
                str(parsed) == typed
                and parsed.tier in TIERS
                and re.fullmatch("en|en_us|en_uk|[0-9a-f]{8}", parsed.list_name)
                and all(map(could_be_word, words))
            ):
                return parsed
    raise BadRequest(
        f"{quoted(text)} is not a puzzle id; one looks like cold-warm-classic-common-en."
    )


def _parse(text: str) -> PuzzleId:
    start, goal, rules, tier, name, *more = text.split("-")
    initials = {move[0]: move for move in MOVES}
    costs = [f"{initials[letter]}={cost}" for letter, cost in re.findall(r"([a-z])(\d+)", rules)]
    middle: list[str] = []
    if more:
        from base64 import b32decode

        middle = b32decode(more[0].upper() + "=" * (-len(more[0]) % 8)).decode().split(" ")
    parsed_rules = Rules.parse(",".join(costs) or rules)
    return PuzzleId(_unpacked(start), _unpacked(goal), parsed_rules, tier, name, tuple(middle))


def _packed(word: str) -> str:
    return word if word.isascii() else "0" + word.encode("punycode").decode().replace("-", "_")


def _unpacked(field: str) -> str:
    if not field.startswith("0"):
        return field
    return field[1:].replace("_", "-").encode("ascii").decode("punycode")
