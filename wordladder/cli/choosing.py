"""Which puzzles the flags of `generate`, `worksheet` and `play` ask for."""

from __future__ import annotations

from datetime import date, timedelta
from types import SimpleNamespace
from typing import Any

from wordladder.cli import output
from wordladder.cli.flags import SHAPING, name_of
from wordladder.cli.inputs import positive, read_list, rules_of, split_words
from wordladder.errors import BadRequest
from wordladder.puzzles.daily import parse_date
from wordladder.puzzles.generating import MOST_PUZZLES, generate, require_unique
from wordladder.puzzles.puzzle import Puzzle
from wordladder.words.loading import load_words
from wordladder.words.wordlist import TIERS, WordList, require_choice


def daily_date(options: SimpleNamespace) -> date | None:
    if options.date is not None:
        return parse_date(options.date)
    return date.today() if options.daily else None


def named_puzzles(options: SimpleNamespace, words: WordList) -> list[Puzzle]:
    """Those named by --puzzle, --daily or --date; none if new ones are to be made.

    With --number, a daily is followed by those of the next days.
    """
    day = daily_date(options)
    if day is None and options.puzzle is None:
        return []
    naming = "--puzzle" if day is None else "--daily" if options.date is None else "--date"
    for flag in (*SHAPING, *(("--puzzle", "--words") if day else ())):
        if getattr(options, name_of(flag)) is not None:
            raise BadRequest(f"{naming} already names the puzzle; leave out {flag}.")
    number = positive(options, "--number") or 1
    if day is None and number > 1:
        raise BadRequest("--puzzle names one puzzle; leave out --number.")
    if day is None:
        puzzles = [Puzzle.from_id(options.puzzle, words)]
    elif number > min(MOST_PUZZLES, (date.max - day).days + 1):
        raise BadRequest("That is too many dailies; lower --number.")
    else:
        puzzles = [Puzzle.daily(day + timedelta(later)) for later in range(number)]
    if options.tier not in (None, puzzles[0].tier):
        require_choice("tier", options.tier, TIERS)
        output.note(f"The puzzle keeps its own tier, {puzzles[0].tier}.")
    if options.unique:
        for puzzle in puzzles:
            require_unique(puzzle)
    return puzzles


def generating_options(options: SimpleNamespace, words: WordList, tier: str) -> dict[str, Any]:
    """The flags as keywords for `generate`, but for `number` and `seed`. `tier` is the default."""
    return {
        "rules": rules_of(options),
        "tier": tier if options.tier is None else options.tier,
        "length": options.length,
        "steps": options.steps,
        "difficulty": options.difficulty,
        "unique": options.unique,
        "start": options.start,
        "goal": options.goal,
        "theme": None if options.theme is None else _theme(options, words),
        "spelling": options.spelling,
        "ladder": None if options.ladder is None else split_words(options.ladder),
    }


def new_puzzles(
    options: SimpleNamespace, words: WordList, *, tier: str, number: int | None, seed: str
) -> list[Puzzle]:
    keywords = generating_options(options, words, tier)
    output.progress.say("Making puzzles")
    return generate(words, number=number, seed=seed, on_note=output.note, **keywords)


def is_one_puzzle(options: SimpleNamespace) -> bool:
    """Whether the flags leave nothing to chance."""
    return options.ladder is not None or None not in (options.start, options.goal)


def _theme(options: SimpleNamespace, words: WordList) -> WordList:
    if options.words is None:
        return read_list(options.theme, options)
    theme = load_words(options.theme, language=words.language)
    if theme.notes:
        output.note(" ".join(theme.notes))
    return theme
