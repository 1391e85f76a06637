"""`generate`: a batch of fair puzzles."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice

from wordladder.errors import BadRequest, NoPuzzle
from wordladder.graph.rules import CLASSIC, Rules, as_rules
from wordladder.graph.searching import cheapest
from wordladder.phrasing import counted, listed
from wordladder.puzzles.board import Board
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.picking import Picker
from wordladder.puzzles.puzzle import Puzzle, as_word_list, between, board_of, of_ladder
from wordladder.puzzles.request import Request, require_positive
from wordladder.puzzles.shortfall import shortfall
from wordladder.words.spelling import known_word
from wordladder.words.wordlist import WordList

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
    board = Board(as_word_list(words), as_rules(rules), tier, spelling)
    note = on_note or (lambda _: None)
    request = Request(
        board,
        seed=new_seed() if seed is None else str(seed),
        length=length,
        steps=steps,
        difficulty=difficulty,
        unique=unique,
        start=None if start is None else known_word(start, board.words),
        goal=None if goal is None else known_word(goal, board.words),
    )
    request.validate()
    if number is not None:
        require_positive("number", number)
    if ladder is not None or (start and goal):
        if theme is not None or (ladder is not None and (start or goal)):
            raise BadRequest("Choose the ends one way: --ladder, --start with --goal, or --theme.")
        return [_the_one_puzzle(request, ladder, number or 1, note)]
    if theme is not None:
        request = request._replace(theme=_usable(theme, request, note))
    return _batch(request, number, note)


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
            note(f"Could not use {_some(stuck)}: found no such puzzle with that end.")
        if spare := sorted(set(request.theme) - used - set(stuck)):
            note(f"Did not get to {_some(spare)}: ask for more puzzles to use them.")
    if len(puzzles) == sought < wanted:
        raise NoPuzzle(f"One batch holds at most {MOST_PUZZLES:,} puzzles; ask for no more.")
    if len(puzzles) < (1 if one_each else wanted):
        raise shortfall(request, len(puzzles), wanted)
    return puzzles


def _usable(theme: Iterable[str], request: Request, note: Callable[[str], None]) -> tuple[str, ...]:
    words = request.board.words
    listed_theme = (
        theme if isinstance(theme, WordList) else WordList(theme, language=words.language)
    )
    known = [word for word in listed_theme if word in words]
    usable = [word for word in known if request.length in (None, len(word))]
    if unknown := sorted(set(listed_theme) - set(known)):
        note(f"Could not use {_some(unknown)}: not in the word list.")
    if unfit := sorted(set(known) - set(usable)):
        note(f"Could not use {_some(unfit)}: not {request.length} letters long.")
    if not usable:
        raise NoPuzzle("None of the theme's words can end a puzzle; give some of 3 to 5 letters.")
    return tuple(usable)


def _some(words: list[str]) -> str:
    return listed(words if len(words) <= 60 else [*words[:60], f"{len(words) - 60:,} more"])


def _the_one_puzzle(
    request: Request, ladder: Iterable[str] | None, number: int, note: Callable[[str], None]
) -> Puzzle:
    board = request.board
    if ladder is not None:
        puzzle = of_ladder(board, ladder)
    elif found := between(board, request.start or "", request.goal or ""):
        puzzle = found
    else:
        wider = board.words.is_builtin and board.tier != "accepted"
        where, advice = (f" in {board.tier} words", "a wider --tier") if wider else ("", "--rules")
        raise NoPuzzle(
            f"No ladder joins {request.start} and {request.goal}{where}; "
            f"try {advice} or other ends."
        )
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
    for fault in filter(faults.get, faults):
        raise NoPuzzle(f"{puzzle.start} to {puzzle.goal} {fault}.")
    if request.unique:
        require_unique(puzzle)
    if cost > puzzle.par:
        note(f"This ladder costs {cost}, but par is {puzzle.par}: there is a cheaper one.")
    return puzzle
