import re
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordladder import Game, Puzzle, generate, load_words
from wordladder.play.review import meaning, review, share_text
from wordladder.play.scoring import score, streaks

PAGE = (Path(__file__).parents[2] / "docs" / "game.md").read_text(encoding="utf-8")
EXAMPLES = [
    [cell.strip() for cell in line.strip("|").split("|")]
    for line in PAGE.partition("| Puzzle | What you play |")[2].split("\n\n")[0].splitlines()[2:]
]


def test_the_page_has_worked_examples():
    assert len(EXAMPLES) >= 5


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda cells: cells[1])
def test_a_worked_example(new_game, example):
    ends, lines, *figures = example
    game = new_game(*ends.split(" to "))
    for line in re.findall("`(.+?)`", lines):
        game = game.enter(line)
    assert game.status != "playing"
    assert [game.puzzle.par, game.cost, game.hints, game.score] == list(map(int, figures))


@pytest.mark.parametrize(
    ("par", "cost", "hints", "points"),
    [(4, 4, 0, 100), (4, 6, 0, 66), (4, 6, 2, 46), (5, 4, 0, 125), (4, 4, 11, 0), (1, 200, 0, 0)],
)
def test_the_score(par, cost, hints, points):
    assert score(par, cost, hints) == points


def test_only_a_solved_game_scores(played):
    assert played("cord card ward").score == played("cord card ward /giveup").score == 0


def test_a_rare_shortcut_scores_over_100_and_says_so(played):
    looking_back = review(played("heal teal taal tail", "head", "tail"))
    assert "rare shortcut" in looking_back.verdict
    assert "over 100" in looking_back.verdict
    assert (len(looking_back.par_ladder), len(looking_back.best_ladder)) == (6, 5)
    assert looking_back.slip is None
    assert "head" not in looking_back.meanings


def test_with_a_users_list_par_is_the_optimum(played):
    game = played("heal teal taal tail", "head", "tail", "head heal teal taal tail hear heir hair")
    assert (game.puzzle.par, game.score, review(game).best_ladder) == (4, 100, ())


@pytest.mark.parametrize(
    ("actions", "slip"),
    [
        ("cord card ward warm", None),
        ("cord /giveup", None),
        ("bold /undo cord card ward warm", None),
        ("cord core care card ward warm", "cord to core"),
        ("cord core /giveup", "cord to core"),
        ("cord card /flip wart cart card", "warm to wart"),
        ("/flip wart /flip bold /giveup", "warm to wart"),
        ("bold /flip wart /giveup", "cold to bold"),
        ("cord card /flip worm word ward card", "word to ward"),
    ],
)
def test_the_first_move_that_lost_ground(played, actions, slip):
    found = review(played(actions)).slip
    assert (found and found.partition(" lost ground")[0]) == slip


def test_unusual_words_are_explained(played):
    assert list(review(played("wold word ward warm")).meanings) == ["wold"]


def test_best_is_explained_only_where_it_differs_from_par(played):
    assert "rare words are allowed" in review(played("/giveup", "head", "tail")).best_note
    assert review(played("/giveup")).best_note is None


def test_a_rare_word_has_its_meaning_or_is_said_to_have_none(tmp_path):
    path = tmp_path / "words.tsv"
    path.write_text("word\tdefinition\nkalt\t\nkart\tein Rennwagen\nwart\t\nwarm\t\n")
    words = load_words(path, familiar=["kalt"])
    (puzzle,) = generate(words, start="kalt", goal="warm", tier="accepted")
    report = review(Game(puzzle, ["kart", "wart", "warm"]))
    assert report.meanings == {"kart": "ein Rennwagen"}
    assert report.meanings_note == "We have no meaning for wart or warm."


def test_a_filtered_word_has_no_meaning(new_game):
    puzzle = new_game().puzzle
    assert {meaning(puzzle, word) for word in load_words().filtered(4)} == {None}


def test_the_lines_to_share(played):
    day = date(2026, 3, 1)
    assert share_text(played("/hint cord core care card ward warm"), day).splitlines()[-2:] == [
        "🟩⬜⬜🟩🟩🟩",
        "6 steps, par 4, 1 hint: 56 points",
    ]
    assert share_text(played("/giveup"), day).splitlines()[-1] == "Gave up, par 4, no hints"


@pytest.mark.parametrize(("title", "lines"), [("Warm the COLD", ["Warm the COLD"]), (None, [])])
def test_the_lines_to_share_hold_the_title(new_game, title, lines):
    game = Game(replace(new_game().puzzle, title=title), ["/giveup"])
    assert share_text(game).splitlines()[1:-1] == lines


def test_the_lines_to_share_spoil_nothing():
    day = date(2026, 3, 1)
    puzzle = Puzzle.daily(day)
    text = share_text(Game(puzzle, puzzle.solution[1:]), day)
    assert "2026-03-01" in text
    assert not set(re.findall(r"\w+", text)) & set(puzzle.solution[1:-1])


@pytest.mark.parametrize(
    ("days_ago", "current", "longest"),
    [
        ([], 0, 0),
        ([0, 0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([0, 1, 3, 4, 5], 2, 3),
        ([-1, 0], 1, 2),
    ],
)
def test_streaks(days_ago, current, longest):
    today = date(2027, 1, 2)
    assert streaks([today - timedelta(n) for n in days_ago], today) == (current, longest)
