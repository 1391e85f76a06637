"""What the accepted words offer against a puzzle's par: shortcuts, and filtered words."""

from __future__ import annotations

from wordladder.graph.searching import cheapest, levels_from
from wordladder.puzzles.board import Board


def clean_best(board: Board, start: str, goal: str, par: int, least: int) -> int | None:
    """The best cost, or None if it is under `least` or a filtered word can match par."""
    filtered = _filtered_near(board, len(start), par) - {start, goal}
    if board.rules.counts_steps:
        return _by_steps(board, start, goal, par, least, filtered)
    found = cheapest(board.accepted, start, goal)
    best = found.cost if found else par
    if best < least:
        return None
    # Each word of a ladder is in the near half of the way from one end or the other.
    for here, there, radius in ((start, goal, par // 2), (goal, start, (par - 1) // 2)):
        for spent, level in levels_from(board.accepted, here, radius):
            for word in level & filtered:
                if spent + board.rules.cost_at_least(word, there) <= par:
                    rest = cheapest(board.accepted, word, there)
                    if rest and spent + rest.cost <= par:
                        return None
    return best


def _filtered_near(board: Board, length: int, par: int) -> frozenset[str]:
    words, resize = board.words, board.rules.resize
    if not resize:
        return words.filtered(length)
    lengths = [n for n in words.lengths if abs(n - length) * resize <= par]
    return frozenset().union(*map(words.filtered, lengths))


def _by_steps(
    board: Board, start: str, goal: str, par: int, least: int, filtered: frozenset[str]
) -> int | None:
    """Answer both from one pair of searches, whose depths add up to one less than par."""
    moves, best = board.accepted, par
    searches = [levels_from(moves, start), levels_from(moves, goal)]
    near, far = sides = [[next(search)[1]] for search in searches]
    for steps in range(1, par):
        smaller = len(near[-1]) > len(far[-1])
        sides[smaller].append(next(searches[smaller], (0, set[str]()))[1])
        if best == par and not near[-1].isdisjoint(far[-1]):
            best = steps
            if best < least:
                return None
    for side, other, end in ((near, far, goal), (far, near, start)):
        for spent, level in enumerate(side):
            for word in level & filtered:
                if spent + board.rules.cost_at_least(word, end) > par:
                    continue
                for more, reached in levels_from(moves, word, len(side) - spent):
                    if any(
                        not reached.isdisjoint(rest) for rest in other[: par - spent - more + 1]
                    ):
                        return None
    return best
