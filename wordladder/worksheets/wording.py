"""All that the pupils' pages say of their own.

It is kept short, because no word of it can be an answer: see `puzzles.variety.SHEET_WORDS`.
"""

from itertools import zip_longest

from wordladder.graph.rules import Rules
from wordladder.phrasing import listed
from wordladder.puzzles.puzzle import Puzzle

TITLE = "Word ladders"
NAME, DATE, SEED = "Name", "Date", "Seed"


def rule(rules: Rules) -> str:
    return f"Make a new word at each step: {rules.describe()}."


def heading(number: int, puzzle: Puzzle) -> str:
    return f"{number}. {puzzle.start} → {puzzle.goal}{price(puzzle)}"


def price(puzzle: Puzzle) -> str:
    """What the ladder costs, unless counting its rungs tells that."""
    return "" if puzzle.rules.counts_steps else f" (costs {puzzle.rules.total(puzzle.solution)})"


def hint(rules: Rules, before: list[str], after: list[str]) -> str:
    """What stands in for a missing clue: how the boxes of one rung become those of the next."""
    if rules.move("".join(before), "".join(after)) == "anagram":
        return "Reorder the letters"
    places = [ordinal(at) for at, (a, b) in enumerate(zip_longest(before, after), 1) if a != b]
    if len(before) != len(after):
        return f"{'Add a new' if len(after) > len(before) else 'Remove the'} {places[0]} letter"
    return f"Change the {listed(places)} letter{'s' * (len(places) > 1)}"


def ordinal(number: int) -> str:
    endings = {} if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
