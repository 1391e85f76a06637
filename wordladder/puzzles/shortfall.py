"""When a request cannot be met, find out what could be had instead."""

from __future__ import annotations

from bisect import bisect

from wordladder.errors import NoPuzzle
from wordladder.graph.rules import WEIGHTED
from wordladder.phrasing import counted, listed
from wordladder.puzzles.board import Board
from wordladder.puzzles.picking import Picker
from wordladder.puzzles.request import Request

_QUICK_LOOK = 1500
_SHORT_LIST = 1000
_LONGEST_TRIED = 32


def shortfall(request: Request, found: int, wanted: int, *, gave_up: bool) -> NoPuzzle:
    words = request.board.words
    if found:
        lack = f"Found only {counted(found, 'such puzzle')}, not {wanted:,}"
        advice = f"ask for {found:,} or fewer"
        if gave_up:
            lack += ", before the search gave up"
            advice += ", or try another seed"
    else:
        lack, advice = "Found no such puzzle", _looser(request)
    if not words.is_builtin and _is_short(request):
        advice += (
            ", or give this short list with --theme instead of --words, so that built-in words "
            "fill the rungs"
        )
    return NoPuzzle(f"{lack}; {advice}.")


def _is_short(request: Request) -> bool:
    size = 0
    for length in request.board.words.lengths:
        size += len(request.board.words.of_length(length))
        if size >= _SHORT_LIST:
            return False
    return True


def _works(request: Request) -> bool:
    return next(Picker(request, _QUICK_LOOK).puzzles(), None) is not None


def _looser(request: Request) -> str:
    board = request.board
    if request.steps and _works(request._replace(steps=None)):
        tried = range(1, min(request.steps, _LONGEST_TRIED))
        fewer = bisect(tried, False, key=lambda steps: not _works(request._replace(steps=steps)))
        return f"--steps {fewer} can be had" if fewer else "there are some without --steps"
    if request.length and not (request.start or request.goal):
        lengths = [str(n) for n in range(2, 9) if _works(request._replace(length=n))]
        if lengths:
            return f"there are some with --length {listed(lengths, 'or')}"
    looser = {
        "without --difficulty": request._replace(difficulty=None),
        "without --unique": request._replace(unique=False),
        "with --tier accepted": request._replace(
            board=Board(board.words, board.rules, "accepted", board.spelling)
        ),
        "with --rules weighted": request._replace(
            board=Board(board.words, WEIGHTED, board.tier, board.spelling)
        ),
        "without --length, --steps, --difficulty and --unique": request._replace(
            length=None, steps=None, difficulty=None, unique=False
        ),
    }
    for change, other in looser.items():
        if other != request and _works(other):
            return f"there are some {change}"
    return "try other words"
