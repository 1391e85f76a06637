"""`generate`: puzzles, for people or as JSON lines."""

from types import SimpleNamespace

from wordladder.cli import output
from wordladder.cli.choosing import is_one_puzzle, named_puzzles, new_puzzles
from wordladder.cli.inputs import words_of
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.puzzle import Puzzle


def run(options: SimpleNamespace) -> None:
    words = words_of(options)
    seed = new_seed() if options.seed is None else options.seed
    named = named_puzzles(options, words)
    puzzles = named or new_puzzles(options, words, tier="common", number=options.number, seed=seed)
    if options.json:
        for puzzle in puzzles:
            output.show_json(puzzle.to_dict())
        return
    output.show("\n\n".join(map(_described, puzzles)))
    if options.seed is None and not named and not is_one_puzzle(options):
        output.note(f"--seed {seed} gives the same again.")


def _described(puzzle: Puzzle) -> str:
    return (
        f"{puzzle.start} to {puzzle.goal}: par {puzzle.par}, best {puzzle.best}\n"
        f"  Solution: {' -> '.join(puzzle.solution)}\n"
        f"  {puzzle.difficulty.capitalize()}: {puzzle.why}\n"
        f"  Id: {puzzle.id}"
    )
