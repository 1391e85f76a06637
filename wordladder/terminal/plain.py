"""The game in plain lines, for a pipe, a screen reader, or a window without colour or room."""

from __future__ import annotations

from collections.abc import Sequence

from wordladder.phrasing import counted
from wordladder.play.game import Game
from wordladder.play.review import Review
from wordladder.puzzles.puzzle import Puzzle
from wordladder.terminal.console import Console


class PlainView:
    def __init__(self, console: Console) -> None:
        self.console = console

    def say(self, text: str, tone: str = "") -> None:
        """`tone` is heading, wrong, hint, good or quiet. The words alone must carry the sense."""
        self.console.say(text)

    def legend(self) -> None:
        """Explain the marks on the board, of which plain lines have none."""

    def board(self, game: Game) -> None:
        """The half being built comes first, so that the line reads on from the player's word."""
        if not game.actions or game.status != "playing":
            return
        near, far = game.from_start, game.from_goal
        if game.flipped:
            near, far = far, near
        halves = [_arrowed(game.puzzle, near), _arrowed(game.puzzle, far[::-1])]
        side = ", building from the goal" if game.flipped else ""
        self.console.say(f"{' -> ... -> '.join(halves)} ({so_far(game)}{side})", indent="  ")

    def ladders(self, game: Game, looking_back: Review) -> None:
        puzzle = game.puzzle
        if game.status == "solved":
            self.console.say(f"Yours ({game.cost}): {_arrowed(puzzle, game.ladder)}", indent="  ")
        elif game.cost:
            halves = [_arrowed(puzzle, game.from_start), _arrowed(puzzle, game.from_goal[::-1])]
            self.console.say(f"Yours: {' -> ... -> '.join(halves)}", indent="  ")
        for title, ladder in answers(puzzle, looking_back).items():
            self.console.say(f"{title}: {' -> '.join(ladder)}", indent="  ")


def so_far(game: Game) -> str:
    steps = game.puzzle.rules.counts_steps
    spent = counted(game.cost, "step") if steps else f"cost {game.cost}"
    return f"{spent} so far" + (f", {counted(game.hints, 'hint')}" if game.hints else "")


def answers(puzzle: Puzzle, looking_back: Review) -> dict[str, tuple[str, ...]]:
    """The ladders to show beside the player's, by title."""
    par, best = looking_back.par_ladder, looking_back.best_ladder
    if best:
        return {f"Par ({puzzle.par})": par, f"Best ({puzzle.rules.total(best)})": best}
    return {f"{'Par and best' if puzzle.best == puzzle.par else 'Par'} ({puzzle.par})": par}


def _arrowed(puzzle: Puzzle, words: Sequence[str]) -> str:
    rules = puzzle.rules
    if rules.counts_steps:
        return " -> ".join(words)
    moves = [f"{words[n]} (+{rules.total(words[n - 1 : n + 1])})" for n in range(1, len(words))]
    return " -> ".join([words[0], *moves])
