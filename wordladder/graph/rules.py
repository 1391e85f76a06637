"""`Rules`: which moves are allowed, and what each costs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import ne, sub

from wordladder.errors import BadRequest
from wordladder.phrasing import counted, listed, quoted

MAX_COST = 1000
RULE_FORMS = (
    "classic, weighted, alphabetic, or moves with costs such as one=1,two=5,resize=1,anagram=2"
)
MOVES = {
    "one": "change one letter",
    "two": "change two letters",
    "resize": "add or remove a letter",
    "anagram": "reorder the letters",
}


def letters_differing(a: str, b: str) -> int:
    """In how many positions two words of one length differ."""
    return sum(map(ne, a, b))


def alphabet_distance(a: str, b: str) -> int:
    """How far the letters of two words of one length lie apart in the alphabet, added up."""
    return sum(map(abs, map(sub, map(ord, a), map(ord, b))))


def _one_longer(short: str, long: str) -> bool:
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The cost of each kind of move, or None where it is not allowed.

    Under `alphabetic` a move changes one letter and costs the difference of the code points.
    """

    one: int | None = None
    two: int | None = None
    resize: int | None = None
    anagram: int | None = None
    alphabetic: bool = False

    def __post_init__(self) -> None:
        for move, cost in self.costs.items():
            if type(cost) is not int or not 1 <= cost <= MAX_COST:
                raise _bad_cost(move, str(cost))
        if bool(self.costs) == self.alphabetic:
            raise BadRequest("Rules need either moves with costs, such as one=1, or alphabetic.")

    @staticmethod
    def parse(text: str) -> Rules:
        """Read `classic`, `weighted`, `alphabetic`, or moves with costs: `one=1,resize=2`."""
        if named := _NAMED.get(text.strip().lower()):
            return named
        costs: dict[str, int] = {}
        for part in text.lower().split(","):
            move, equals, cost = map(str.strip, part.partition("="))
            if move in _NAMED:
                raise BadRequest(
                    f"{move} cannot be mixed with other rules; give each move its cost, "
                    "as in one=1,two=5,resize=1."
                )
            if move not in MOVES or not equals:
                raise BadRequest(f"{quoted(part.strip())} is not a rule; use {RULE_FORMS}.")
            if move in costs:
                raise BadRequest(f"The rules give {move} twice; give each move one cost.")
            if not (cost.isascii() and cost.isdecimal() and len(cost) < 10):
                raise _bad_cost(move, cost)
            costs[move] = int(cost)
        return Rules(alphabetic=False, **costs)

    @property
    def costs(self) -> dict[str, int]:
        """The allowed moves and their costs; empty under `alphabetic`."""
        return {move: vars(self)[move] for move in MOVES if vars(self)[move] is not None}

    @property
    def counts_steps(self) -> bool:
        """Whether every move costs 1, so that a ladder's cost is its number of steps."""
        return set(self.costs.values()) == {1}

    def unweighted(self) -> Rules:
        """The same moves at a cost of 1 each, which join the same words by a quicker search."""
        return Rules(alphabetic=False, **dict.fromkeys(self.costs or ["one"], 1))

    def total(self, words: Sequence[str]) -> int:
        """What a ladder of legal moves costs."""
        return sum(self.cost(a, b) or 0 for a, b in pairwise(words))

    def move(self, a: str, b: str) -> str | None:
        """The cheapest allowed kind of move from `a` to `b`, or None if there is none."""
        if len(a) != len(b):
            short, long = sorted((a, b), key=len)
            return "resize" if self.resize and _one_longer(short, long) else None
        changed = letters_differing(a, b)
        if changed == 1:
            return "one" if self.one or self.alphabetic else None
        two = self.two if changed == 2 else None
        if changed and self.anagram and sorted(a) == sorted(b):
            return "two" if two and two <= self.anagram else "anagram"
        return "two" if two else None

    def cost(self, a: str, b: str) -> int | None:
        """What the move from `a` to `b` costs, or None if it is not allowed."""
        move = self.move(a, b)
        if move and self.alphabetic:
            return alphabet_distance(a, b)
        return int(vars(self)[move]) if move else None

    def cost_at_least(self, a: str, b: str) -> int:
        """A quick lower bound on what any ladder between two words costs."""
        if self.alphabetic:
            return alphabet_distance(a, b)
        if self.resize or self.anagram:
            return 0
        pairs, odd = divmod(letters_differing(a, b), 2)
        one = self.one or MAX_COST
        two = self.two or 2 * one
        return pairs * min(two, 2 * one) + odd * min(one, two)

    def objection(self, a: str, b: str) -> str:
        """Why the move from `a` to `b` is not allowed, in a sentence."""
        if a == b:
            fault = f"{b} changes nothing"
        elif len(a) == len(b):
            fault = f"{a} to {b} changes {counted(letters_differing(a, b), 'letter')}"
        elif self.resize and abs(len(a) - len(b)) == 1:
            fault = f"{a} to {b} changes more than its length"
        else:
            fault = f"{b} has {counted(len(b), 'letter')} and {a} has {len(a)}"
        allowed = [MOVES[move] for move in self.costs or ["one"]]
        return f"{fault}, but a move must {listed(allowed, 'or')}."

    def describe(self) -> str:
        """What a move may do, to follow "At each step, "."""
        if self.alphabetic:
            return "change one letter, which costs how far it moves in the alphabet"
        price = "" if self.counts_steps else " (costs {})"
        return listed([MOVES[move] + price.format(cost) for move, cost in self.costs.items()], "or")

    def __str__(self) -> str:
        """The text that `parse` reads."""
        name = next((name for name, rules in _NAMED.items() if rules == self), "")
        return name or ",".join(f"{move}={cost}" for move, cost in self.costs.items())

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


def _bad_cost(move: str, cost: str) -> BadRequest:
    return BadRequest(
        f"The cost of {move} must be a whole number from 1 to {MAX_COST:,}, not {quoted(cost)}."
    )


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


CLASSIC = Rules(one=1)
WEIGHTED = Rules(one=1, two=5)
ALPHABETIC = Rules(alphabetic=True)
_NAMED = {"classic": CLASSIC, "weighted": WEIGHTED, "alphabetic": ALPHABETIC}
