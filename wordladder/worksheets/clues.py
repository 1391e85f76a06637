"""The clues that a worksheet prints unless a teacher has reworded them."""

from wordladder.puzzles.puzzle import Puzzle
from wordladder.words.meanings import clue

Clues = tuple[str | None, ...]


def sheet_clues(puzzle: Puzzle) -> Clues:
    """A clue or None for each word: model-written or the user's own, whatever the tier."""
    return tuple(clue(word, puzzle.words, for_children=True) for word in puzzle.solution)
