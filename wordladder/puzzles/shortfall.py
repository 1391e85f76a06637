"""When a request cannot be met, find out what could be had instead."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice
from typing import Any

from wordladder.errors import NoPuzzle
from wordladder.graph.rules import WEIGHTED
from wordladder.messages import Message, Option, Phrase, leave_out
from wordladder.phrasing import counted
from wordladder.puzzles.board import Board
from wordladder.puzzles.options import Options
from wordladder.puzzles.picking import Picker
from wordladder.puzzles.related import pairs_for
from wordladder.puzzles.request import Request

_QUICK_LOOK = 1500  # of the budget's units
_SHORT_LIST = 1000
_LONGEST_TRIED = 32
_NARROWING = ("related", "difficulty", "unique", "length", "steps")


def shortfall(request: Request, found: int, wanted: int, *, gave_up: bool) -> NoPuzzle:
    advice: list[Phrase]
    if request.related and not pairs_for(request.board.words):
        return NoPuzzle(Message("Related pairs are known only in English", leave_out("related")))
    if found:
        cause = f"Found only {counted(found, 'such puzzle')}, not {wanted:,}"
        advice = [f"ask for {found:,} or fewer"]
        if gave_up:
            cause += ", before the search gave up"
            advice.append(("change ", Option("seed")))
    else:
        # Two ways out, since a front end may not offer the first.
        cause, advice = "Found no such puzzle", list(islice(_looser(request), 2))
    words = request.board.words
    sizes = accumulate(len(words.of_length(length)) for length in words.lengths)
    if not words.is_builtin and all(size < _SHORT_LIST for size in sizes):
        advice.append(
            (
                *("give this short list as ", Option("theme"), " instead of ", Option("words")),
                ", so that built-in words fill the rungs",
            )
        )
    return NoPuzzle(Message(cause, *advice or ["try other words"]))


def _looser(request: Request) -> Iterator[Phrase]:
    """Changes that were tried and give a puzzle, the smallest first."""

    def works(**changes: Any) -> bool:
        return next(Picker(replace(request, **changes), _QUICK_LOOK).puzzles(), None) is not None

    board = request.board
    unset = {name: getattr(Options, name) for name in _NARROWING if getattr(request, name)}
    if request.steps and works(steps=None):
        tried = range(1, min(request.steps, _LONGEST_TRIED))
        fewer = bisect(tried, False, key=lambda steps: not works(steps=steps))
        yield ("try ", Option("steps", fewer)) if fewer else leave_out("steps")
        return
    if request.length and not (request.start or request.goal):
        nearest = sorted(range(2, 9), key=lambda length: abs(length - (request.length or 0)))
        if length := next((length for length in nearest if works(length=length)), None):
            yield ("try ", Option("length", length))
            return
    singly = [name for name, default in unset.items() if works(**{name: default})]
    yield from map(leave_out, singly)
    if board.tier != "accepted" and works(
        board=Board(board.words, board.rules, "accepted", board.spelling)
    ):
        yield ("try ", Option("tier", "accepted"))
    if board.rules != WEIGHTED and works(
        board=Board(board.words, WEIGHTED, board.tier, board.spelling)
    ):
        yield ("try ", Option("rules", "weighted"))
    if len(unset) > 1 and not singly and works(**unset):
        yield tuple(part for name in unset for part in (" and ", leave_out(name)))[1:]
