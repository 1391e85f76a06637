"""Looking back on a finished round."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise

from wordladder.phrasing import counted, listed
from wordladder.play.game import Game
from wordladder.play.scoring import HINT_PRICE
from wordladder.play.tiles import rungs
from wordladder.puzzles.puzzle import Puzzle, board_of
from wordladder.words.meanings import definition


@dataclass(frozen=True, kw_only=True)
class Review:
    verdict: str  # how the round went, in a sentence
    arithmetic: str  # how the score came about
    par_ladder: tuple[str, ...]
    best_ladder: tuple[str, ...]  # empty if par is the best, or the best is not fit to show
    best_note: str | None = None  # what the best ladder is, if there is one
    slip: str | None  # the first move that lost ground
    meanings: dict[str, str]  # of the unusual words in the three ladders
    meanings_note: str | None = None  # names the rare words that have none


def review(game: Game) -> Review:
    puzzle, board = game.puzzle, board_of(game.puzzle)
    par_ladder = puzzle.solution
    if puzzle.rules.total(par_ladder) > puzzle.par:
        par_ladder = board.route(board.in_tier, puzzle.start, puzzle.goal) or par_ladder
    best = board.route(board.shown, puzzle.start, puzzle.goal)
    best_ladder = best if best and puzzle.rules.total(best) < puzzle.par else ()
    unusual = [
        word
        for word in dict.fromkeys(game.ladder + game.from_goal + par_ladder + best_ladder)
        if puzzle.words.tier_of(word) == "accepted" or word in puzzle.words.definitions
    ]
    meanings = {word: text for word in unusual if (text := meaning(puzzle, word))}
    undefined = [w for w in unusual if w not in meanings and not puzzle.words.is_filtered(w)]
    return Review(
        verdict=_verdict(game),
        arithmetic=_arithmetic(game),
        par_ladder=par_ladder,
        best_ladder=best_ladder,
        best_note=_best_note(puzzle) if best_ladder else None,
        slip=_slip(game),
        meanings=meanings,
        meanings_note=f"We have no meaning for {listed(undefined, 'or')}." if undefined else None,
    )


def meaning(puzzle: Puzzle, word: str) -> str | None:
    """What a word means, unless it is filtered."""
    return None if puzzle.words.is_filtered(word) else definition(word, puzzle.words)


def share_text(game: Game, day: date | None = None) -> str:
    """A few lines that give no move away: a square for each, green if it kept pace."""
    puzzle = game.puzzle
    title = f"wordladder {day.isoformat() if day else 'puzzle'} ({puzzle.difficulty})"
    if puzzle.title:
        title += f"\n{puzzle.title}"
    hints = counted(game.hints, "hint") if game.hints else "no hints"
    if game.status != "solved":
        return f"{title}\nGave up, par {puzzle.par}, {hints}"
    forecast = [cost for cost, _ in _forecast(game, game.ladder)]
    squares = "".join("🟩" if now <= before else "⬜" for before, now in pairwise(forecast))
    return f"{title}\n{squares}\n{_amount(game)}, par {puzzle.par}, {hints}: {game.score} points"


def _best_note(puzzle: Puzzle) -> str:
    least = "shortest" if puzzle.rules.counts_steps else "cheapest"
    return (
        f"Par keeps to familiar words. Best is the {least} ladder when rare words are allowed; "
        "nobody is expected to find it."
    )


def _amount(game: Game) -> str:
    return counted(game.cost, "step") if game.puzzle.rules.counts_steps else f"cost {game.cost}"


def _verdict(game: Game) -> str:
    par = game.puzzle.par
    if game.status != "solved":
        return f"You gave up. Par is {par}."
    solved = f"Solved {'in' if game.puzzle.rules.counts_steps else 'at'} {_amount(game)}"
    if game.cost < par:
        bonus = "That is why it scores over 100." if game.score > 100 else ""
        return f"{solved}, {par - game.cost} under par, by a rare shortcut! {bonus}".strip()
    return f"{solved}: par!" if game.cost == par else f"{solved}, {game.cost - par} over par."


def _arithmetic(game: Game) -> str:
    if game.status != "solved":
        return "giving up scores 0"
    sum_text = f"100 × par {game.puzzle.par} ÷ your {game.cost}"
    if not game.hints:
        return sum_text
    return f"{sum_text}, less {HINT_PRICE * game.hints} for {counted(game.hints, 'hint')}"


def _forecast(game: Game, words: tuple[str, ...]) -> list[tuple[float, tuple[str, ...]]]:
    """For each word, the least that the ladder could still cost in the tier, and the way there."""
    puzzle, board = game.puzzle, board_of(game.puzzle)
    aim = puzzle.goal if words[0] == puzzle.start else puzzle.start
    spent = accumulate(rung.cost for rung in rungs(puzzle, words))
    routes = [board.route(board.in_tier, word, aim) for word in words]
    # The player's own way on counts too, or a rare shortcut would look like a mistake.
    ceiling = puzzle.rules.total(words) if words[-1] == aim else float("inf")
    return [
        (min(ceiling, so_far + puzzle.rules.total(route)) if route else ceiling, route)
        for so_far, route in zip(spent, routes, strict=True)
    ]


def _slip(game: Game) -> str | None:
    """The first move after which par was out of reach for good."""
    solved = game.status == "solved"
    if solved and game.cost <= game.puzzle.par:
        return None
    slips = [slip for half in (game.from_start, game.from_goal) if (slip := _slip_in(game, half))]
    # Two halves can each keep pace, but on different ways.
    if not slips and solved and (slip := _slip_in(game, game.ladder)):
        slips = [slip]
    if not slips:
        return None
    played = {action: at for at, action in enumerate(game.actions)}
    before, after, better = min(slips, key=lambda slip: played.get(slip[1], 0))
    return f"{before} to {after} lost ground: {better} would have kept par."


def _slip_in(game: Game, words: tuple[str, ...]) -> tuple[str, str, str] | None:
    """The last word from which par was in reach, the word played from it, and a better one."""
    forecast = _forecast(game, words)
    in_reach = [at for at, (cost, _) in enumerate(forecast) if cost <= game.puzzle.par]
    if not in_reach or (at := in_reach[-1]) == len(words) - 1:
        return None
    return words[at], words[at + 1], forecast[at][1][1]
