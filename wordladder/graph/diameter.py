"""The dearest cheapest ladder in a component, from a few searches instead of one a word.

Two words are no farther apart than their costs from any third word, added up. So after a search,
a word that is near enough to its source cannot be an end of a ladder dearer than the dearest
known, and stops being a candidate. Searches alternate between a far candidate, which raises the
dearest known, and a central word, which rules out the most.
"""

from __future__ import annotations

from itertools import count

from wordladder.graph.moves import Moves
from wordladder.graph.searching import levels_from

Levels = list[tuple[int, set[str]]]
_SEARCHES_KEPT = 6


def widest(moves: Moves, component: set[str], dearest: int) -> tuple[str, str] | None:
    """The two words of this component that are farthest apart, if farther than `dearest`."""
    if not moves.rules.alphabetic and (len(component) - 1) * max(moves.tables) <= dearest:
        return None
    ends = None
    candidates = set(component)
    # Lower bounds on how far each word that is not yet searched is from its farthest.
    remoteness = dict.fromkeys(component, 0)
    kept: list[Levels] = []
    source = min(component)
    for turn in count():
        levels = list(levels_from(moves, source))
        cost, last = levels[-1]
        if cost > dearest:
            dearest, ends = cost, (min(source, min(last)), max(source, min(last)))
        candidates.discard(source)
        kept = [*kept[-_SEARCHES_KEPT:], levels]
        # Each candidate dropped may let an earlier search drop more.
        while candidates and any(_rule_out(candidates, search, dearest) for search in kept[::-1]):
            continue
        if len(candidates) < 2:
            break
        del remoteness[source]
        if turn and _searches_far(turn):
            for depth, level in levels:
                remoteness.update({w: depth for w in level if remoteness.get(w, depth) < depth})
        if _searches_far(turn + 1):
            source = next(min(far) for _, level in reversed(levels) if (far := level & candidates))
        else:
            _, source = min(zip(remoteness.values(), remoteness, strict=True))
    return ends


def _searches_far(turn: int) -> bool:
    """The first two searches after the opening one go to far ends; then every other one does."""
    return turn < 3 or turn % 2 == 0


def _rule_out(candidates: set[str], levels: Levels, dearest: int) -> bool:
    """Drop the candidates that this search shows to be within `dearest` of all the others."""
    before = len(candidates)
    reach = next((cost for cost, level in reversed(levels) if not level.isdisjoint(candidates)), 0)
    for cost, level in levels:
        if cost + reach > dearest:
            break
        candidates -= level & candidates
    return len(candidates) < before
