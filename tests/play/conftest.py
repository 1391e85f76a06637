import pytest

from wordladder import Game, generate


@pytest.fixture
def new_game():
    """A game between two ends, on the built-in words or on those in a string."""

    def make(start="cold", goal="warm", words=None, **options):
        return Game(generate(words and words.split(), start=start, goal=goal, **options)[0])

    return make


@pytest.fixture
def played(new_game):
    """A game after some actions, given with spaces between them."""
    return lambda actions, *ends, **options: Game(
        new_game(*ends, **options).puzzle, actions.split()
    )
