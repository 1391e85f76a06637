"""`generate`: puzzles, for people or as JSON lines."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.choosing import named, options_of
from wordladder.cli.flags import JSON, WORD_LIST, Command
from wordladder.cli.puzzle_flags import PUZZLES
from wordladder.puzzles.generating import make_puzzles
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.seeds import new_seed


def run(args: Namespace) -> None:
    options = options_of(args, seed=new_seed())
    output.progress.say("Making puzzles")
    known = named(args, options)
    puzzles = known or make_puzzles(options)
    if args.json:
        for puzzle in puzzles:
            output.show_json(puzzle.to_dict())
        return
    output.show("\n\n".join(map(_described, puzzles)))
    if args.seed is None and options.by_chance and not known:
        output.note(f"--seed {options.seed} gives the same again.")


def _described(puzzle: Puzzle) -> str:
    title = f"  Title: {puzzle.title}\n" if puzzle.title else ""
    return (
        f"{puzzle.start} to {puzzle.goal}: par {puzzle.par}, best {puzzle.best}\n{title}"
        f"  Solution: {' -> '.join(puzzle.solution)}\n"
        f"  {puzzle.difficulty.capitalize()}: {puzzle.why}\n"
        f"  Id: {puzzle.id}"
    )


COMMAND = Command(
    run=run,
    summary="Make puzzles",
    flags=(*PUZZLES, JSON, *WORD_LIST),
    examples=(
        "generate --number 5 --difficulty medium",
        "generate --number 30 --tier easy --unique --seed 3b --json",
        "generate --daily --related",
        "generate --pairs my-pairs.csv --json",
    ),
)
