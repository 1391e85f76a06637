"""`generate`: a batch of fair puzzles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, cycle, islice

from wordladder.errors import BadRequest, NoLadder, NoPuzzle
from wordladder.graph.rules import CLASSIC, Rules
from wordladder.graph.searching import cheapest
from wordladder.graph.wordgraph import WordGraph
from wordladder.phrasing import counted
from wordladder.puzzles.board import Board
from wordladder.puzzles.picking import Picker
from wordladder.puzzles.puzzle import Puzzle, between, board_of, of_ladder
from wordladder.puzzles.request import Request, make_request, require_positive, some_of
from wordladder.puzzles.shortfall import shortfall
from wordladder.puzzles.variety import CLASS_SET

MOST_PUZZLES = 10_000


def generate(
    words: Iterable[str] | None = None,
    *,
    number: int | None = None,
    rules: Rules | str = CLASSIC,
    tier: str = "common",
    length: int | None = None,
    steps: int | None = None,
    difficulty: str | None = None,
    unique: bool = False,
    seed: str | int | None = None,
    start: str | None = None,
    goal: str | None = None,
    theme: Iterable[str] | None = None,
    spelling: str | None = None,
    ladder: Iterable[str] | None = None,
    on_note: Callable[[str], None] | None = None,
) -> list[Puzzle]:
    """Make `number` puzzles from the built-in words, or from your own, or raise `NoPuzzle`.

    The options are those of the `generate` command. Without `number` there is one puzzle, or
    one for each usable word of a `theme`. The same seed gives the same puzzles, and a larger
    `number` only adds to them. `on_note` is told such things as which theme words were unusable.
    """
    note = on_note or (lambda _: None)
    if number is not None:
        require_positive("number", number)
    if sum((ladder is not None, bool(start and goal), theme is not None)) > 1 or (
        ladder is not None and (start or goal)
    ):
        raise BadRequest("Choose the ends one way: --ladder, --start with --goal, or --theme.")
    request = make_request(
        words,
        rules=rules,
        tier=tier,
        length=length,
        steps=steps,
        difficulty=difficulty,
        unique=unique,
        seed=seed,
        start=start,
        goal=goal,
        theme=theme,
        spelling=spelling,
        note=note,
    )
    if ladder is not None or (start and goal):
        return [_the_one_puzzle(request, ladder, number or 1, note)]
    return _batch(request, number, note)


def endless(request: Request, note: Callable[[str], None]) -> Iterator[Puzzle]:
    """The puzzles of `generate` in its order, each made when asked for, and then all again."""
    first = _batch(request, None, note)
    yield from cycle(chain(first, islice(Picker(request).puzzles(), len(first), None)))


def is_unique(puzzle: Puzzle) -> bool:
    """Whether the solution is the only cheapest ladder among all accepted words."""
    best = cheapest(board_of(puzzle).accepted, puzzle.start, puzzle.goal)
    return bool(best and best.cost == puzzle.rules.total(puzzle.solution) and best.count() == 1)


def require_unique(puzzle: Puzzle) -> None:
    if not is_unique(puzzle):
        raise NoPuzzle(
            f"{puzzle.start} to {puzzle.goal} has another ladder as cheap; "
            "leave out --unique, and on a worksheet keep the clues."
        )


def _batch(request: Request, number: int | None, note: Callable[[str], None]) -> list[Puzzle]:
    picker = Picker(request)
    one_each = number is None and bool(request.theme)
    wanted = number or (MOST_PUZZLES if one_each else 1)
    # Past the limit, look only far enough to tell a small list's owner how many it has.
    sought = wanted if wanted <= MOST_PUZZLES else 1000
    puzzles = list(islice(picker.puzzles(one_round=one_each), sought))
    if request.theme:
        used = {end for puzzle in puzzles for end in (puzzle.start, puzzle.goal)}
        if stuck := sorted(set(picker.unusable) - used):
            note(f"Could not use {some_of(stuck)}: found no such puzzle with that end.")
        if spare := sorted(set(request.theme) - used - set(stuck)):
            note(f"Did not get to {some_of(spare)}: ask for more puzzles to use them.")
        rungs = Counter(word for puzzle in puzzles[:CLASS_SET] for word in puzzle.solution[1:-1])
        if shared := sorted(word for word, uses in rungs.items() if uses > 1):
            note(f"Several ladders pass through {some_of(shared)}, for want of other ways.")
    if len(puzzles) == sought < wanted:
        raise NoPuzzle(f"One batch holds at most {MOST_PUZZLES:,} puzzles; ask for no more.")
    if len(puzzles) < (1 if one_each else wanted):
        raise shortfall(request, len(puzzles), wanted, gave_up=picker.gave_up)
    return puzzles


def _the_one_puzzle(
    request: Request, ladder: Iterable[str] | None, number: int, note: Callable[[str], None]
) -> Puzzle:
    board = request.board
    if ladder is not None:
        puzzle = of_ladder(board, ladder)
    elif found := between(board, request.start or "", request.goal or ""):
        puzzle = found
    else:
        raise NoPuzzle(_why_no_ladder(board, request.start or "", request.goal or ""))
    cost = board.rules.total(puzzle.solution)
    faults = {
        f"is one puzzle, not {number:,}; leave out --number": number > 1,
        f"has {len(puzzle.start)} letters; leave out --length": request.length
        not in (None, len(puzzle.start), len(puzzle.goal)),
        f"takes {counted(puzzle.steps, 'step')}; leave out --steps": request.steps
        not in (None, puzzle.steps),
        f"is {puzzle.difficulty}; leave out --difficulty": request.difficulty
        not in (None, puzzle.difficulty),
    }
    in_spelling = board.words.within("accepted", spelling=board.spelling)
    if foreign := [word for word in puzzle.solution[1:-1] if word not in in_spelling]:
        faults[f"needs {some_of(foreign)}; leave out --spelling"] = True
    for fault in filter(faults.get, faults):
        raise NoPuzzle(f"{puzzle.start} to {puzzle.goal} {fault}.")
    if request.unique:
        require_unique(puzzle)
    if coarse := list(filter(board.words.is_filtered, puzzle.solution)):
        note(f"Check {some_of(coarse)}: no puzzle would show such a word unasked.")
    if cost > puzzle.par:
        note(f"This ladder costs {cost}, but par is {puzzle.par}: there is a cheaper one.")
    return puzzle


def _why_no_ladder(board: Board, start: str, goal: str) -> str:
    try:
        WordGraph(board.words, rules=board.rules, tier=board.tier).solve(start, goal)
    except NoLadder as error:
        return str(error)
    return f"Each ladder from {start} to {goal} needs a word that is left out; try other ends."
