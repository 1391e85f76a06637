"""What a batch of puzzles must be."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordladder.errors import BadRequest, NoPuzzle
from wordladder.graph.rules import Rules, as_rules
from wordladder.phrasing import listed
from wordladder.puzzles.board import Board
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.grading import DIFFICULTIES
from wordladder.puzzles.puzzle import as_word_list
from wordladder.words.spelling import known_word
from wordladder.words.wordlist import WordList, require_choice


class Request(NamedTuple):
    board: Board
    seed: str
    length: int | None = None
    steps: int | None = None
    difficulty: str | None = None
    unique: bool = False
    start: str | None = None
    goal: str | None = None
    theme: tuple[str, ...] = ()


def make_request(
    words: Iterable[str] | None,
    *,
    rules: Rules | str,
    tier: str,
    length: int | None,
    steps: int | None,
    difficulty: str | None,
    unique: bool,
    seed: str | int | None,
    start: str | None,
    goal: str | None,
    theme: Iterable[str] | None,
    spelling: str | None,
    note: Callable[[str], None],
) -> Request:
    """Check the options of `generate`, and bring them to one form."""
    board = Board(as_word_list(words), as_rules(rules), tier, spelling)
    for name, value in (("length", length), ("steps", steps)):
        if value is not None:
            require_positive(name, value)
    if difficulty is not None:
        require_choice("difficulty", difficulty, DIFFICULTIES)
    start, goal = (None if end is None else known_word(end, board.words) for end in (start, goal))
    for end in filter(None, (start, goal)):
        if length not in (None, len(end)) and not board.rules.resize:
            raise BadRequest(f"{end} does not have {length} letters; leave out --length.")
    seed = new_seed() if seed is None else str(seed)
    request = Request(board, seed, length, steps, difficulty, unique, start, goal)
    return request if theme is None else request._replace(theme=_usable(theme, request, note))


def _usable(theme: Iterable[str], request: Request, note: Callable[[str], None]) -> tuple[str, ...]:
    words = request.board.words
    listed_theme = (
        theme if isinstance(theme, WordList) else WordList(theme, language=words.language)
    )
    known = [word for word in listed_theme if word in words]
    usable = [word for word in known if request.length in (None, len(word))]
    if unknown := sorted(set(listed_theme) - set(known)):
        note(f"Could not use {some_of(unknown)}: not in the word list.")
    if unfit := sorted(set(known) - set(usable)):
        note(f"Could not use {some_of(unfit)}: not {request.length} letters long.")
    if not usable:
        raise NoPuzzle("None of the theme's words can end a puzzle; give some of 3 to 5 letters.")
    return tuple(usable)


def some_of(words: list[str]) -> str:
    return listed(words if len(words) <= 60 else [*words[:60], f"{len(words) - 60:,} more"])


def require_positive(name: str, value: int) -> None:
    if type(value) is not int or value < 1:
        raise BadRequest(f"The {name} must be a whole number of at least 1, not {value}.")
