"""Whatever a player does, under any rules, these things stay true."""

from itertools import pairwise
from random import Random

import pytest

from wordladder import Game, IllegalMove, LadderError, generate
from wordladder.play.review import review, share_text
from wordladder.puzzles.puzzle import board_of

RULES = ["classic", "weighted", "alphabetic", "one=2,resize=1", "one=1,two=3,resize=2,anagram=2"]


def sparse_words(chance):
    """A list full of dead ends."""
    return ["".join(chance.choices("abcdef", k=chance.choice((3, 3, 4)))) for _ in range(90)]


def wander(game, chance):
    for _ in range(chance.randrange(30)):
        moves = sorted(board_of(game.puzzle).accepted.neighbors(game.current))
        lines = [" ".join(chance.sample(game.from_start + game.from_goal, 2)), "zzzq", ""]
        action = chance.choice(chance.choice([moves, moves, ["/hint", "/undo", "/flip"], lines]))
        try:
            after = game.enter(action)
        except LadderError:
            continue
        assert after.hints >= game.hints
        game = after
        check(game)
        if game.status != "playing":
            break
    return game


def follow_hints(game):
    for _ in range(200):
        if game.status == "solved":
            break
        for _ in range(3):
            game = game.apply("/hint")
        advice = game.hints_here[-1]
        word = advice.rstrip(".").split()[-1]
        if advice.startswith("Try"):
            assert not game.puzzle.words.is_filtered(word)
            game = game.apply(word)
        else:
            for _ in range(int(advice.partition("Go back ")[2].split()[0])):
                game = game.apply("/undo")
            assert game.current == word
        check(game)
    return game


def check(game):
    puzzle, solved = game.puzzle, game.status == "solved"
    halves = [game.ladder] if solved else [game.from_start, game.from_goal]
    words = [word for half in halves for word in half]
    costs = [puzzle.rules.cost(a, b) for half in halves for a, b in pairwise(half)]
    assert (game.from_start[0], game.from_goal[0]) == (puzzle.start, puzzle.goal)
    assert len(set(words)) == len(words)
    assert all(word in puzzle.words for word in words)
    assert game.cost == sum(costs)
    assert all(isinstance(text, str) for text in game.hints_here)
    if solved:
        assert game.ladder[-1] == puzzle.goal
        assert game.cost >= puzzle.best
        assert game.score == max(0, 100 * puzzle.par // game.cost - 10 * game.hints)
    assert Game.resume(puzzle, game.actions) == game


@pytest.mark.parametrize("own_list", [False, True])
@pytest.mark.parametrize("rules", RULES)
def test_random_play(rules, own_list):
    chance = Random(rules)
    words = sparse_words(chance) if own_list else None
    for puzzle in generate(words, rules=rules, number=25 if own_list else 5, seed="play"):
        game = wander(Game(puzzle), chance)
        if game.status == "playing":
            given_up = game.apply("/giveup")
            assert puzzle.rules.total(review(given_up).par_ladder) == puzzle.par
        game = follow_hints(game)
        assert game.status == "solved"
        assert Game(puzzle, game.actions) == Game.resume(puzzle, game.actions) == game
        assert (review(game).slip is None) == (game.cost <= puzzle.par)
        assert len(share_text(game).splitlines()[-2]) == len(game.ladder) - 1
        with pytest.raises(IllegalMove):
            game.apply("/undo")


@pytest.mark.parametrize("rules", RULES)
def test_hints_alone_make_par(rules):
    for puzzle in generate(rules=rules, number=3, seed="hints"):
        assert follow_hints(Game(puzzle)).cost == puzzle.par
