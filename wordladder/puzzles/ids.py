"""A puzzle's id: `cold-warm-classic-common-en`, or start, goal, rules, tier and list.

Ids are promised to stay readable, so this format may only grow.

- A word beyond ASCII is `0` and its Punycode, with `_` for `-`.
- Rules without a name are letters from `MOVE_LETTERS` and costs: `o1r2` is `one=1,resize=2`.
- The built-in list is `en`, and any other its fingerprint. `_us` or `_uk` may follow.
- A setter's own ladder adds its middle words in base 32, so that the id does not spoil them.
"""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from contextlib import suppress
from typing import NamedTuple

from wordladder.errors import BadRequest
from wordladder.graph.rules import Rules
from wordladder.phrasing import quoted
from wordladder.words.text import could_be_word
from wordladder.words.wordlist import TIERS, WordList

BUILTIN = "en"
# Stored ids hold these, so a new move takes a letter that is free.
MOVE_LETTERS = {"one": "o", "two": "t", "resize": "r", "anagram": "a"}
LONGEST_ID = 2000


class PuzzleId(NamedTuple):
    start: str
    goal: str
    rules: Rules
    tier: str
    list_name: str
    middle: tuple[str, ...] = ()

    @property
    def word_list(self) -> str:
        """`list_name` without the spelling."""
        return self.list_name.partition("_")[0]

    @property
    def spelling(self) -> str | None:
        return self.list_name.partition("_")[2] or None

    def __str__(self) -> str:
        rules = str(self.rules)
        if "=" in rules:
            rules = "".join(f"{MOVE_LETTERS[m]}{cost}" for m, cost in self.rules.costs.items())
        fields = [_packed(self.start), _packed(self.goal), rules, self.tier, self.list_name]
        if self.middle:
            fields.append(b32encode(" ".join(self.middle).encode()).decode().rstrip("=").lower())
        return "-".join(fields)


def list_name(words: WordList, spelling: str | None) -> str:
    name = BUILTIN if words.is_builtin else words.fingerprint
    return f"{name}_{spelling}" if spelling and words.has_spellings else name


def parse_id(text: str) -> PuzzleId:
    typed = text.strip().lower()
    if len(typed) <= LONGEST_ID:
        with suppress(ValueError, KeyError):
            parsed = _parse(typed)
            words = (parsed.start, parsed.goal, *parsed.middle)
            if (
                str(parsed) == typed
                and parsed.tier in TIERS
                and re.fullmatch("(en|[0-9a-f]{8})(_us|_uk)?", parsed.list_name)
                and all(map(could_be_word, words))
            ):
                return parsed
    raise BadRequest(
        f"{quoted(text)} is not a puzzle id; one looks like cold-warm-classic-common-en."
    )


def _parse(text: str) -> PuzzleId:
    start, goal, rules, tier, name, *more = text.split("-")
    moves = {letter: move for move, letter in MOVE_LETTERS.items()}
    costs = [f"{moves[letter]}={cost}" for letter, cost in re.findall(r"([a-z])(\d+)", rules)]
    middle: list[str] = []
    if more:
        middle = b32decode(more[0].upper() + "=" * (-len(more[0]) % 8)).decode().split(" ")
    parsed_rules = Rules.parse(",".join(costs) or rules)
    return PuzzleId(_unpacked(start), _unpacked(goal), parsed_rules, tier, name, tuple(middle))


def _packed(word: str) -> str:
    return word if word.isascii() else "0" + word.encode("punycode").decode().replace("-", "_")


def _unpacked(field: str) -> str:
    if not field.startswith("0"):
        return field
    return field[1:].replace("_", "-").encode("ascii").decode("punycode")
