"""A simple simulated player should do worse from easy to medium to hard.

It knows the common words, sees one move ahead, plays whichever unused word looks most like the
goal, backs out of dead ends, and gives up after three times par in moves.
"""

import random
from collections.abc import Iterator
from operator import ne
from statistics import mean

from benchmarks.report import Row
from wordladder import Game, Puzzle, WordGraph, generate, load_words

PUZZLES = 200


def play(puzzle: Puzzle, known: WordGraph, chance: random.Random) -> Game:
    game, tried = Game(puzzle), {puzzle.start}
    for _ in range(3 * puzzle.par):
        moves = [word for word in known.neighbors(game.current) if word not in tried]
        if moves:
            word = min(moves, key=lambda word: (sum(map(ne, word, puzzle.goal)), chance.random()))
            tried.add(word)
            game = game.apply(word)
        elif game.current != puzzle.start:
            game = game.apply("/undo")
        if game.status == "solved":
            return game
    return game.apply("/giveup")


def rows() -> Iterator[Row]:
    known, chance = WordGraph(load_words(), tier="common"), random.Random("player")
    easier = None
    for level in ("easy", "medium", "hard"):
        puzzles = generate(number=PUZZLES, difficulty=level, seed="benchmark")
        games = [play(puzzle, known, chance) for puzzle in puzzles]
        points = mean(game.score for game in games)
        solved = mean(game.status == "solved" for game in games)
        work = f"{level}: the simulated player's mean score"
        yield Row(work, points, easier, at_most=True, unit="", detail=f"solves {solved:.0%}")
        easier = round(points) - 1
