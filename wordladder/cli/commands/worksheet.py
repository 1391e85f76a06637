"""`worksheet`: puzzles and their key as a PDF."""

import os
import shlex
from argparse import Namespace
from dataclasses import replace

from wordladder.cli import output
from wordladder.cli.choosing import daily_date, given, named, options_of
from wordladder.cli.flags import JSON, PUZZLES, WORD_LIST, Command, Flag
from wordladder.cli.inputs import words_of
from wordladder.errors import BadRequest
from wordladder.phrasing import counted, printable
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.generating import make_puzzles
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.variety import SHEET_SIZE
from wordladder.service.choosing import refuse_beside
from wordladder.worksheets.clues import Clues, sheet_clues
from wordladder.worksheets.edited import read_edited
from wordladder.worksheets.saving import check_destination, save
from wordladder.worksheets.wording import TITLE


def run(args: Namespace) -> None:
    from wordladder.worksheets.frame import paper_size
    from wordladder.worksheets.pdf import worksheet_pdf

    paper = "a4" if args.paper is None else args.paper
    paper_size(paper)
    if args.out in (None, "", "-"):
        raise BadRequest("Name the file to write, as in: wordladder worksheet --out ladders.pdf")
    files = (getattr(args, f.keyword) for f in COMMAND.flags if f.placeholder == "FILE")
    check_destination(args.out, filter(None, files))
    sheet = _new(args) if args.from_file is None else _edited(args)
    output.progress.say("Drawing the pages")
    data = worksheet_pdf(
        [puzzle for puzzle, _ in sheet],
        title=TITLE if args.title is None else args.title,
        seed=args.seed,
        paper=paper,
        with_clues=not args.no_clues,
        clues=[clues for _, clues in sheet],
        font=args.font,
        command=_command(args),
        on_note=output.note,
    )
    save(args.out, data)
    if args.json:
        for puzzle, clues in sheet:
            printed = [None if args.no_clues else clue for clue in clues]
            output.show_json({**puzzle.to_dict(), "clues": printed})
    seed = "" if args.seed is None else f" (seed {printable(args.seed)})"
    say = output.tell if args.json else output.show
    say(f"Wrote {counted(len(sheet), 'ladder')} and the key to {printable(args.out)}{seed}.")


def _new(args: Namespace) -> list[tuple[Puzzle, Clues]]:
    """Settles `args.seed` too, if the puzzles depend on one."""
    options = options_of(args, tier="easy", unique=args.no_clues, seed=new_seed())
    puzzles = named(args, options)
    if not puzzles:
        if options.by_chance:
            args.seed = options.seed
            if options.number is None and options.theme is None:
                options = replace(options, number=SHEET_SIZE)
        output.progress.say("Making puzzles")
        puzzles = make_puzzles(options)
    return [(puzzle, sheet_clues(puzzle)) for puzzle in puzzles]


def _edited(args: Namespace) -> list[tuple[Puzzle, Clues]]:
    refuse_beside("from_file", given(args), {flag.keyword for flag in PUZZLES} - {"unique"})
    unique = args.unique or args.no_clues
    return read_edited(args.from_file, words_of(args), unique=unique, on_note=output.note)


def _command(args: Namespace) -> str:
    """What gives these puzzles again. A sheet is handed out, so it names no private folder."""
    if args.from_file == "-":
        return ""
    parts = ["wordladder worksheet --out sheet.pdf"]
    for flag in COMMAND.flags:
        if flag.is_given(args) and flag.name not in ("--out", "--title", "--paper", "--json"):
            parts.append(
                f"--date {daily_date(args)}" if flag.name == "--daily" else _typed(flag, args)
            )
    return " ".join(parts)


def _typed(flag: Flag, args: Namespace) -> str:
    if not flag.placeholder:
        return flag.name
    value = str(getattr(args, flag.keyword))
    text = shlex.quote(os.path.basename(value) if flag.placeholder == "FILE" else value)
    return f"{flag.name}{'=' if value.startswith('-') else ' '}{text}"


COMMAND = Command(
    run=run,
    summary="Print puzzles and their key as a PDF",
    flags=(
        Flag("--out", "FILE.pdf", "where to write the worksheet"),
        Flag("--title", "TEXT", "the title of each page"),
        Flag("--from", "FILE", "check and print these lines of generate --json, edited or not"),
        *PUZZLES,
        Flag("--no-clues", "", "leave out the clues; implies --unique", implies="unique"),
        Flag("--paper", "a4|letter", "the size of the paper (default: a4)"),
        JSON,
        *WORD_LIST,
        Flag("--font", "FILE", "a TrueType font, for scripts that the default one lacks"),
    ),
    examples=(
        "worksheet --out ladders.pdf --number 30",
        'worksheet --out week3.pdf --theme spellings.txt --title "Week 3" --paper letter',
    ),
)
