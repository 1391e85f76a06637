"""The standards by which pairs of ends are tried, from the highest down."""

from __future__ import annotations

from typing import NamedTuple

from wordladder.graph.rules import Rules
from wordladder.puzzles.request import Request

DEFAULT_LENGTHS = (3, 4, 5)
_ANY_STEPS = 10_000


class Standard(NamedTuple):
    """How good a puzzle must be. A lower standard is tried only once a higher one runs dry."""

    steps: range
    letters_apart: int = 1
    lengths: tuple[int, ...] = ()
    good_ends: bool = True  # or else any word of the tier
    near_best: bool = True  # par exceeds best by at most one
    related: bool = False  # a pair from the table, whatever its letters and length
    flawless: bool = False  # `Variety` has nothing against it, for the length of a class set
    needs_two: bool = False  # no ladder at par does without the two-letter move


def standards(request: Request) -> list[Standard]:
    board = request.board
    for_children = board.tier == "easy"
    if request.steps:
        spans = [range(request.steps, request.steps + 1)]
    else:
        # Long ladders tire children, fill a page, and are hardly ever unique.
        most = 5 if for_children or request.unique else 6
        most += 2 * (request.difficulty == "hard")
        spans = [range(3, most + 1), range(most + 1, _ANY_STEPS), range(2, 3), range(1, 2)]
    spans = [steps for steps in spans if steps.start >= request.fewest_steps]
    if request.related:
        related, others = [Standard(steps, related=True) for steps in spans], []
    else:
        # On a worksheet, a joke is not worth a long ladder or an answer given away.
        usual = spans[: 1 if for_children else 2]
        related = [Standard(steps, related=True, flawless=for_children) for steps in usual]
        others = _unrelated(request, spans)
    if board.rules.costs.keys() != {"one", "two"}:
        return related + others
    # Without the two-letter move, a weighted puzzle is only a classic one.
    first = ([] if two_is_dear(board.rules) else related[:1]) + others[:1]
    return [standard._replace(needs_two=True) for standard in first] + related + others


def two_is_dear(rules: Rules) -> bool:
    """Such a move hardly ever beats the short classic ladder that joins a related pair."""
    return bool(rules.one and rules.two and rules.two > 3 * rules.one)


def _unrelated(request: Request, spans: list[range]) -> list[Standard]:
    board, words = request.board, request.board.words
    chosen = bool(request.start or request.goal or request.theme)
    every = (request.length,) if request.length else words.lengths
    usual = every if request.length or (chosen and not board.rules.resize) else DEFAULT_LENGTHS
    apart = min(3, request.steps or 3, request.length or 3)
    good = [Standard(steps, apart, usual) for steps in spans]
    if words.is_builtin and not chosen:
        return good
    # The user's own words matter more than our taste.
    return (good if words.has_tiers and not chosen else good[:1]) + [
        Standard(steps, letters, every, good_ends=False, near_best=False)
        for steps in spans
        for letters in sorted({min(apart, steps.start), 1}, reverse=True)
    ]
