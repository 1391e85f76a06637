import re
from functools import cache

import pytest

from wordladder import BadRequest, Puzzle, WordList, generate
from wordladder.words import builtin

CHAIN = ["cold", "cord", "card", "ward", "warm"]
POLISH = ["żółw", "żółć", "łółć"]


@pytest.mark.parametrize(
    ("puzzle_id", "words", "ends", "rules"),
    [
        ("cold-warm-classic-common-en", None, ("cold", "warm"), "classic"),
        ("cat-horse-o1r2-easy-en_uk", None, ("cat", "horse"), "one=1,resize=2"),
        ("earth-water-weighted-accepted-en_us", None, ("earth", "water"), "weighted"),
        (
            "cold-wail-classic-common-en-mjxwyzbamjqwyzbamjqwy3bao5qwy3a",
            None,
            ("cold", "wail"),
            "classic",
        ),
        ("0w_uga1v8h-0kda4bzkb-classic-common-61d1ed14", POLISH, ("żółw", "łółć"), "classic"),
    ],
)
def test_released_ids_keep_opening(puzzle_id, words, ends, rules):
    puzzle = Puzzle.from_id(puzzle_id, words)
    assert (puzzle.id, (puzzle.start, puzzle.goal), str(puzzle.rules)) == (puzzle_id, ends, rules)
    assert re.fullmatch("[a-z0-9_-]+", puzzle_id)


def test_a_users_list_is_known_by_its_words_alone():
    (puzzle,) = generate(CHAIN, seed=1)
    assert Puzzle.from_id(puzzle.id, WordList(word.upper() for word in CHAIN[::-1])) == puzzle
    with pytest.raises(BadRequest, match="another word list"):
        Puzzle.from_id(puzzle.id, [*CHAIN, "word"])
    with pytest.raises(BadRequest, match="with words="):
        Puzzle.from_id(puzzle.id)
    with pytest.raises(BadRequest, match="built-in"):
        Puzzle.from_id("cold-warm-classic-common-en", CHAIN)


def test_an_id_outlives_an_edit_that_cuts_its_ladder(monkeypatch):
    marked = builtin._marked
    monkeypatch.setattr(builtin, "_selection", cache(builtin.BuiltinWords))
    monkeypatch.setattr(
        builtin, "_marked", lambda n, mark: frozenset() if mark == "e" else marked(n, mark)
    )
    puzzle = Puzzle.from_id("cold-warm-classic-easy-en")
    assert (puzzle.id, puzzle.par, puzzle.tier) == ("cold-warm-classic-easy-en", 4, "common")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "cold-warm",
        "cold-warm-chess-common-en",
        "cold-warm-classic-hard-en",
        "cold-warm-classic-common-fr",
        "cold-warm-o0-common-en",
        "cold-warm-x1-common-en",
        "-warm-classic-common-en",
        "0!!-warm-classic-common-en",
        "0é-warm-classic-common-en",
        "cold-warm-classic-common-en-1",
        "cold-warm-classic-common-en-me-me",
        "\ud800-warm-classic-common-en",
        "a" * 5000,
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_malformed_id_is_refused(text):
    with pytest.raises(BadRequest, match="not a puzzle id"):
        Puzzle.from_id(text)
