"""A ladder of one move has two printed words and nothing to write, so no sheet holds one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from wordladder.errors import NoPuzzle
from wordladder.messages import Message, Option
from wordladder.phrasing import some_of
from wordladder.puzzles.generating import make_puzzles
from wordladder.puzzles.options import Options
from wordladder.puzzles.puzzle import Puzzle

FEWEST_STEPS = 2
_NO_BLANK = "ladder of one step has no blank to fill in"
_TRY_A_LESSON = "use the lesson command to have such words written in"


def has_blank(puzzle: Puzzle) -> bool:
    return puzzle.steps >= FEWEST_STEPS


def require_blanks(puzzles: Sequence[Puzzle]) -> None:
    if not all(map(has_blank, puzzles)):
        raise NoPuzzle(Message(f"Cannot print {_without_blank(puzzles)}", _TRY_A_LESSON))


def with_blanks(puzzles: Sequence[Puzzle], on_note: Callable[[str], None]) -> list[Puzzle]:
    """Those that have a blank. The others are named, in a note or, if that is all, an error."""
    kept = list(filter(has_blank, puzzles))
    if not kept:
        require_blanks(puzzles)
    if len(kept) < len(puzzles):
        on_note(Message(f"Left out {_without_blank(puzzles)}", _TRY_A_LESSON))
    return kept


def sheet_puzzles(options: Options) -> list[Puzzle]:
    """Those of `generate` that have a blank."""
    if options.steps is not None and options.steps < FEWEST_STEPS:
        longer = ("try ", Option("steps", FEWEST_STEPS))
        raise NoPuzzle(Message(f"A {_NO_BLANK}", longer, "use the lesson command"))
    notes: list[str] = []
    quiet = replace(options, on_note=notes.append)
    try:
        puzzles = make_puzzles(quiet)
        # A larger number only adds to a batch, so ask for as many more as will be left out.
        while options.by_chance and (found := sum(map(has_blank, puzzles))) < (options.number or 0):
            notes.clear()
            puzzles = _topped_up(quiet, len(puzzles), found)
    finally:
        for note in notes:
            options.note(note)
    return with_blanks(puzzles, options.note)


def _topped_up(options: Options, made: int, found: int) -> list[Puzzle]:
    try:
        return make_puzzles(replace(options, number=made + (options.number or 0) - found))
    except NoPuzzle:
        advice = f"ask for {found:,} or fewer" if found else _TRY_A_LESSON
        raise NoPuzzle(Message("Found too few ladders that have a blank", advice)) from None


def _without_blank(puzzles: Sequence[Puzzle]) -> str:
    ends = [f"{one.start} to {one.goal}" for one in puzzles if not has_blank(one)]
    return f"{some_of(ends)}: a {_NO_BLANK}"
