from collections import Counter
from operator import ne

import pytest

from wordladder import (
    BadRequest,
    IllegalMove,
    NoPuzzle,
    Puzzle,
    UnknownWord,
    WordGraph,
    generate,
    load_words,
)
from wordladder.puzzles.generating import make_puzzles
from wordladder.puzzles.options import Options

WORDS = load_words()
CHAIN = ["cold", "cord", "card", "ward", "warm"]


def differing(puzzle):
    return sum(map(ne, puzzle.start, puzzle.goal))


@pytest.fixture(scope="module")
def batch():
    return generate(number=200, seed="tests")


def test_default_puzzles_are_good_ones(batch):
    common, accepted = WordGraph(WORDS, tier="common"), WordGraph(WORDS)
    for puzzle in batch:
        assert common.check(puzzle.solution) == common.solve(puzzle.start, puzzle.goal)
        assert puzzle.par == puzzle.steps
        assert puzzle.best == accepted.solve(puzzle.start, puzzle.goal).cost >= puzzle.par - 1
        assert len(puzzle.clues) == len(puzzle.solution)


def test_unrelated_ends_are_plain_easy_words_that_differ():
    unrelated = [p for p in generate(number=500, length=3, seed=1) if not p.title]
    assert len(unrelated) > 100
    for puzzle in unrelated:
        assert {puzzle.start, puzzle.goal} <= WORDS.good_ends(3)
        assert differing(puzzle) == 3
        assert puzzle.best >= puzzle.par - 1


def test_a_batch_repeats_no_pair_and_few_words(batch):
    assert len({frozenset((p.start, p.goal)) for p in batch}) == len(batch)
    assert max(Counter(word for p in batch[:30] for word in p.solution).values()) == 1
    assert max(Counter(word for p in batch for word in p.solution).values()) <= 5


def test_a_larger_batch_only_adds_to_a_smaller(batch):
    assert generate(number=7, seed="tests") == batch[:7]
    assert generate(number=7, seed="other") != batch[:7]


def test_a_seed_gives_the_same_puzzles_whatever_the_hash_seed(python):
    script = (
        "from wordladder import generate\n"
        "for options in ({}, {'rules': 'weighted'}, {'theme': ['cat', 'snow'], 'tier': 'easy'}):\n"
        "    print([p.solution for p in generate(number=12, seed='3b', **options)])"
    )
    (printed,) = {python("-c", script, PYTHONHASHSEED=seed).stdout for seed in "123"}
    assert printed.count("\n") == 3


@pytest.mark.parametrize(
    "rules", ["weighted", "alphabetic", "one=1,resize=1", "anagram=1", "two=3", "one=2,anagram=1"]
)
def test_every_rule_gives_puzzles_that_their_ids_give_back(rules):
    graph = WordGraph(WORDS, rules=rules, tier="common")
    for puzzle in generate(number=4, rules=rules, seed="rules"):
        assert graph.check(puzzle.solution).cost == puzzle.par
        assert graph.solve(puzzle.start, puzzle.goal).cost == puzzle.par
        assert Puzzle.from_id(puzzle.id) == puzzle


@pytest.mark.parametrize(("length", "repeats"), [(3, 4), (4, 0), (5, 0)])
def test_thirty_unique_easy_puzzles_hardly_share_a_word(length, repeats):
    puzzles = generate(number=30, length=length, tier="easy", unique=True, seed="class")
    accepted = WordGraph(WORDS)
    for puzzle in puzzles:
        (only,) = accepted.solutions(puzzle.start, puzzle.goal)
        assert only.words == puzzle.solution
        assert all(puzzle.clues)
    used = [word for puzzle in puzzles for word in puzzle.solution]
    assert len(used) - len(set(used)) <= repeats


def test_steps_and_difficulty_are_as_asked():
    assert {p.steps for p in generate(number=5, steps=7, seed=1)} == {7}
    extra = {}
    for level in ("easy", "medium", "hard"):
        puzzles = generate(number=10, difficulty=level, seed=1)
        assert {(p.difficulty, p.tier) for p in puzzles} == {(level, "common")}
        extra[level] = sum(p.steps - differing(p) for p in puzzles)
    assert extra["easy"] < extra["medium"] < extra["hard"]


def test_the_reasons_for_a_grade_are_counted():
    (puzzle,) = generate([*CHAIN, "wold", "colm"], start="cold", goal="warm")
    assert puzzle.why == (
        "0 steps beyond the letters that differ, 0 moves away from the goal, "
        "1 ladder at par, 2 dead ends"
    )


@pytest.mark.parametrize(("spelling", "foreign"), [("us", "grey"), ("uk", "gray")])
def test_spelling_keeps_to_one_variety(spelling, foreign):
    puzzles = generate(number=60, start="tray", spelling=spelling, seed=1)
    used = {word for puzzle in puzzles for word in puzzle.solution}
    assert foreign not in used
    assert foreign in WORDS
    assert all(Puzzle.from_id(puzzle.id) == puzzle for puzzle in puzzles)


def test_an_end_can_be_fixed():
    assert {p.start for p in generate(number=5, start="COLD", seed=1)} == {"cold"}
    assert {p.goal for p in generate(number=5, goal="warm", seed=1)} == {"warm"}
    assert generate(start="cold", goal="warm")[0].id == "cold-warm-classic-common-en"


def test_a_theme_gives_each_usable_word_a_puzzle_and_names_the_rest():
    notes = []
    theme = ["Snow", "wold", "bread", "because", "xyzzy"]
    puzzles = generate(theme=theme, tier="easy", seed=1, on_note=notes.append)
    ends = {end for puzzle in puzzles for end in (puzzle.start, puzzle.goal)}
    assert len(puzzles) == 3
    assert {"snow", "wold", "bread"} <= ends
    assert ["xyzzy" in notes[0], "because" in notes[1]] == [True, True]
    for puzzle in generate(theme=theme, number=9, seed=1):
        assert {puzzle.start, puzzle.goal} & {"snow", "wold", "bread"}


def test_a_setters_ladder_is_kept_and_par_stays_honest():
    ladder, notes = ("cold", "bold", "bald", "bard", "ward", "warm"), []
    (puzzle,) = generate(ladder=ladder, on_note=notes.append)
    assert (puzzle.solution, puzzle.par) == (ladder, 4)
    assert "cheaper" in notes[0]
    assert "bald" not in puzzle.id
    assert Puzzle.from_id(puzzle.id) == puzzle
    assert generate(ladder=["cold", "wold", "word"])[0].tier == "accepted"


def test_the_setter_is_told_of_shared_rungs_and_filtered_words():
    notes = []
    generate(theme=["night", "light", "fight"], tier="easy", seed=1, on_note=notes.append)
    generate(ladder=["part", "tart", "taut"], on_note=notes.append)
    assert ["sight" in notes[0], "Check tart" in notes[1]] == [True, True]


@pytest.mark.parametrize("narrow", [{"difficulty": "hard"}, {"rules": "alphabetic"}])
def test_a_narrow_request_still_fills_a_sheet(narrow):
    assert len(generate(number=6, tier="easy", unique=True, seed=1, **narrow)) == 6


def test_a_small_list_gives_all_that_it_has_and_says_how_many():
    assert len({p.id for p in generate(CHAIN, number=10, seed=1)}) == 10
    for number in (11, 10_000):
        with pytest.raises(NoPuzzle, match=r"only 10 such.*theme="):
            generate(CHAIN, number=number)


def test_a_batch_for_paper_has_no_ladder_without_a_blank():
    assert {p.steps for p in make_puzzles(Options(CHAIN, number=6), fewest_steps=2)} == {2, 3, 4}
    with pytest.raises(NoPuzzle, match="only 6 such"):
        make_puzzles(Options(CHAIN, number=7), fewest_steps=2)
    with pytest.raises(BadRequest, match="nothing to fill in"):
        make_puzzles(Options(steps=1), fewest_steps=2)


def test_a_list_with_no_short_words_gives_puzzles():
    words = ["aaaaaaaa", "aaaaaaab", "aaaaaabb", "aaaaabbb"]
    assert generate(words, seed=1)[0].par == 3


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"length": 12}, NoPuzzle, r"try length=\d"),
        ({"steps": 40, "length": 3}, NoPuzzle, r"try steps=\d+"),
        ({"start": "cold", "goal": "warm", "unique": True}, NoPuzzle, "another ladder"),
        ({"start": "cold", "goal": "warm", "number": 2}, NoPuzzle, "one puzzle"),
        ({"start": "cold", "goal": "cat"}, NoPuzzle, "cold has 4 letters"),
        ({"ladder": ["tire", "tyre", "type"], "spelling": "us"}, NoPuzzle, "needs tyre"),
        ({"theme": ["xyzzy"]}, NoPuzzle, "xyzzy"),
        ({"number": 10_001}, NoPuzzle, "at most 10,000"),
        ({"start": "cold", "goal": "cold"}, BadRequest, "different ends"),
        ({"ladder": ["cold", "cord", "cold"]}, BadRequest, "twice"),
        ({"ladder": ["cold", "warm"]}, IllegalMove, "4 letters"),
        ({"start": "cxld"}, UnknownWord, "cxld"),
        ({"number": 0}, BadRequest, "at least 1"),
        ({"tier": "hard"}, BadRequest, "tier"),
        ({"difficulty": "common"}, BadRequest, "difficulty"),
        ({"theme": "words.txt"}, TypeError, "load_words"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(options, error, message):
    with pytest.raises(error, match=message):
        generate(**options)
