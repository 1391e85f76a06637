"""`play`, also `ladders`: the game in the terminal."""

from collections.abc import Iterator
from types import SimpleNamespace

from wordladder.cli.choosing import daily_date, generating_options, is_one_puzzle, named_puzzles
from wordladder.cli.flags import SHAPING, name_of
from wordladder.cli.inputs import positive, words_of
from wordladder.history.keeper import Keeper
from wordladder.history.store import Store
from wordladder.puzzles.generating import endless, generate
from wordladder.puzzles.request import make_request
from wordladder.terminal.console import Console
from wordladder.terminal.lineup import Round, endless_rounds, named_rounds
from wordladder.terminal.sitting import Sitting


def run(options: SimpleNamespace) -> None:
    console = Console(plain=options.plain)
    keeper = Keeper(Store(), console.note)
    Sitting(console, keeper).play(_rounds(options, console, keeper))


def _rounds(options: SimpleNamespace, console: Console, keeper: Keeper) -> Iterator[Round]:
    words = words_of(options)
    if named := named_puzzles(options, words):
        return named_rounds(named, daily_date(options), keeper)
    number = positive(options, "--number")
    keywords = generating_options(options, words, "common")
    if is_one_puzzle(options):
        only = generate(words, number=number, on_note=console.note, **keywords)
        return named_rounds(only, None, keeper)
    del keywords["ladder"]
    puzzles = endless(
        make_request(words, seed=options.seed, note=console.note, **keywords), console.note
    )
    seeded = options.seed is not None
    request = _request(options)
    return endless_rounds(puzzles, words, keeper, request=request, seeded=seeded, number=number)


def _request(options: SimpleNamespace) -> str:
    """The flags that shape the puzzles, in one order; empty if there are none."""
    values = {flag: getattr(options, name_of(flag)) for flag in (*SHAPING, "--tier")}
    given = [f"{flag} {value!a}" for flag, value in sorted(values.items()) if value is not None]
    return " ".join(given + ["--unique"] * options.unique)
