"""`worksheet`: puzzles and their key as a PDF."""

import os
import shlex
from types import SimpleNamespace

from wordladder.cli import output
from wordladder.cli.choosing import daily_date, is_one_puzzle, named_puzzles, new_puzzles
from wordladder.cli.flags import PUZZLES, WORD_LIST, name_of
from wordladder.cli.inputs import words_of
from wordladder.errors import BadRequest
from wordladder.phrasing import counted, printable
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.variety import SHEET_SIZE
from wordladder.worksheets.clues import Clues, sheet_clues
from wordladder.worksheets.frame import paper_size
from wordladder.worksheets.pdf import worksheet_pdf
from wordladder.worksheets.saving import check_destination, save
from wordladder.worksheets.wording import TITLE

_FILES = ("--from", "--theme", "--words", "--font")


def run(options: SimpleNamespace) -> None:
    paper = "a4" if options.paper is None else options.paper
    paper_size(paper)
    if options.out in (None, "", "-"):
        raise BadRequest("Name the file to write, as in: wordladder worksheet --out ladders.pdf")
    check_destination(options.out, _given(options, _FILES).values())
    sheet = _new(options) if options.from_file is None else _edited(options)
    output.progress.say("Drawing the pages")
    data = worksheet_pdf(
        [puzzle for puzzle, _ in sheet],
        title=TITLE if options.title is None else options.title,
        seed=options.seed,
        paper=paper,
        with_clues=not options.no_clues,
        clues=[clues for _, clues in sheet],
        font=options.font,
        command=_command(options),
        on_note=output.note,
    )
    save(options.out, data)
    if options.json:
        for puzzle, clues in sheet:
            printed = [None if options.no_clues else clue for clue in clues]
            output.show_json({**puzzle.to_dict(), "clues": printed})
    seed = "" if options.seed is None else f" (seed {printable(options.seed)})"
    say = output.tell if options.json else output.show
    say(f"Wrote {counted(len(sheet), 'ladder')} and the key to {printable(options.out)}{seed}.")


def _new(options: SimpleNamespace) -> list[tuple[Puzzle, Clues]]:
    """Settles `options.seed` too, if the puzzles depend on one."""
    words = words_of(options)
    asked = SimpleNamespace(**{**vars(options), "unique": options.unique or options.no_clues})
    puzzles = named_puzzles(asked, words)
    if not puzzles:
        by_chance = not is_one_puzzle(options)
        if by_chance and options.seed is None:
            options.seed = new_seed()
        usual = SHEET_SIZE if by_chance and options.theme is None else None
        number = usual if options.number is None else options.number
        puzzles = new_puzzles(asked, words, tier="easy", number=number, seed=options.seed or "")
    return [(puzzle, sheet_clues(puzzle)) for puzzle in puzzles]


def _edited(options: SimpleNamespace) -> list[tuple[Puzzle, Clues]]:
    from wordladder.worksheets.edited import read_edited

    for flag in _given(options, PUZZLES):
        if flag != "--unique":
            raise BadRequest(f"--from already names the puzzles; leave out {flag}.")
    unique = options.unique or options.no_clues
    return read_edited(options.from_file, words_of(options), unique=unique, on_note=output.note)


def _command(options: SimpleNamespace) -> str:
    """What gives these puzzles again. Paper leaves the house, so files lose their folders."""
    if options.from_file == "-":
        return ""
    flags = _given(options, ("--from", *PUZZLES, "--no-clues", *WORD_LIST, "--font"))
    if flags.pop("--daily", None) is not None:
        flags["--date"] = str(daily_date(options))
    parts = ["wordladder worksheet --out sheet.pdf"]
    for flag, value in flags.items():
        text = shlex.quote(os.path.basename(value) if flag in _FILES else value)
        between = "=" if value.startswith("-") else " "
        parts.append(flag if getattr(options, name_of(flag)) is True else flag + between + text)
    return " ".join(parts)


def _given(options: SimpleNamespace, flags: tuple[str, ...]) -> dict[str, str]:
    values = {flag: getattr(options, name_of(flag)) for flag in flags}
    return {flag: str(v) for flag, v in values.items() if v is not None and v is not False}
