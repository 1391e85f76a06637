"""Which puzzles come first: related pairs, or those that need the two-letter move."""

from itertools import islice

import pytest

from wordladder import NoLadder, NoPuzzle, Puzzle, WordGraph, generate, load_words
from wordladder.puzzles.generating import endless
from wordladder.puzzles.options import Options
from wordladder.puzzles.related import closest_pairs, related_pairs
from wordladder.words.text import words_in

WORDS = load_words()
TABLE = related_pairs()


def ends(puzzles):
    return [(puzzle.start, puzzle.goal) for puzzle in puzzles]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"length": 5},
        {"steps": 7},
        {"difficulty": "hard"},
        {"unique": True},
        {"spelling": "uk"},
        {"tier": "easy", "unique": True},
        {"tier": "accepted"},
        {"rules": "alphabetic"},
        {"rules": "one=1,resize=1"},
    ],
    ids=str,
)
def test_the_first_puzzles_are_the_tables_in_its_direction(options):
    puzzles = generate(number=8, seed="first", **options)
    assert [puzzle.title for puzzle in puzzles] == [TABLE[pair] for pair in ends(puzzles)]
    assert [Puzzle.from_id(puzzle.id) for puzzle in puzzles] == puzzles


def test_the_closest_pairs_come_before_the_rest_of_the_table():
    closest = closest_pairs() & TABLE.keys()
    assert len(TABLE) / 3 < len(closest) < len(TABLE) * 2 / 3
    assert set(ends(generate(seed=seed)[0] for seed in range(20))) <= closest


def test_others_come_only_after_every_related_pair_and_never_if_unwanted():
    short = [pair for pair in TABLE if len(pair[0]) == 3]
    puzzles = generate(number=len(short) + 5, length=3, seed=1)
    assert sorted(ends(puzzles[:-5])) == sorted(short)
    assert [puzzle.title for puzzle in puzzles[-5:]] == [None] * 5
    assert generate(number=70, length=3, seed=1) == puzzles[:70]
    with pytest.raises(NoPuzzle, match=f"only {len(short)} such"):
        generate(number=len(short) + 1, length=3, related=True)


def test_a_fixed_end_gets_its_own_pairs_and_then_those_that_run_the_other_way():
    forward = {pair for pair in TABLE if pair[0] == "cold"}
    backward = {pair[::-1] for pair in TABLE if pair[1] == "cold"}
    number = len(forward | backward)
    puzzles = generate(start="cold", number=number + 1, seed=1)
    assert ends(puzzles)[0] in forward
    assert set(ends(puzzles[:number])) == forward | backward
    assert (puzzles[-1].start, puzzles[-1].title) == ("cold", None)


def test_theme_words_with_a_related_pair_come_first():
    notes, theme = [], ["wold", "cold", "brae"]
    assert generate(theme=theme, number=1, seed=1)[0].title
    (only,) = generate(theme=theme, related=True, seed=1, on_note=notes.append)
    assert (only.start, only.goal) in TABLE
    assert "brae and wold" in notes[0]


def test_a_sheet_takes_no_related_pair_that_gives_an_answer_away():
    puzzles = generate(number=30, length=3, tier="easy", seed=1)
    related = [puzzle for puzzle in puzzles if puzzle.title][:15]
    printed = words_in(" ".join(" ".join((p.title, *p.clues[1:-1])) for p in related))
    answers = [word for puzzle in related for word in puzzle.solution[1:-1]]
    assert len(set(answers) - set(printed)) == len(answers) > 20


def test_the_endless_game_follows_generate():
    assert list(islice(endless(Options(seed=5)), 4)) == generate(number=4, seed=5)


def test_a_users_list_has_related_pairs_only_if_it_is_english():
    assert generate(WORDS.within("common").of_length(4), seed=1)[0].title
    foreign = ["cold", "cald", "wald", "walm", "warm", "qzxj", "zzqv"]
    assert generate(foreign, start="cold", goal="warm")[0].title is None
    with pytest.raises(NoPuzzle, match="English"):
        generate(foreign, related=True)


@pytest.mark.parametrize("rules", ["weighted", "one=1,two=3"])
def test_par_cannot_be_had_without_the_two_letter_move(rules):
    classic = WordGraph(WORDS, tier="common")
    for puzzle in generate(number=12, rules=rules, seed="two"):
        try:
            assert classic.solve(puzzle.start, puzzle.goal).cost > puzzle.par
        except NoLadder:
            assert puzzle.par > puzzle.steps


def test_a_list_with_familiar_words_gets_the_standards_of_the_built_in_one(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(word[::-1] for word in WORDS.of_length(4)))
    familiar = {word[::-1] for word in WORDS.within("easy").of_length(4)}
    words = load_words(tmp_path / "list.txt", familiar=familiar)
    puzzles = generate(words, number=40, seed=1)
    assert {word for puzzle in puzzles for word in puzzle.solution} <= familiar
    assert {puzzle.par - puzzle.best for puzzle in puzzles} == {0, 1}
