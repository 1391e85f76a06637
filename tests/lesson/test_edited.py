import json

import pytest

from wordladder import LadderError, load_words
from wordladder.lesson.edited import check_lessons, read_lessons, reworded
from wordladder.lesson.planner import lessons

SHORT = {"first": "cat", "rungs": ["cot", "dot", "dog"]}


@pytest.mark.parametrize("with_clues", [True, False])
def test_sound_ladders_come_back_unchanged(with_clues, tmp_path):
    theme = ["first", "fist", "Monday", "can't", "Sam", "Pam", "swirl", "twirl"]
    ladders, notes = lessons(theme=theme, seed=1, with_clues=with_clues), []
    path = tmp_path / "week.jsonl"
    path.write_text("\n".join(json.dumps(ladder.to_dict()) for ladder in ladders))
    assert check_lessons(ladder.to_dict() for ladder in ladders) == ladders
    assert read_lessons(str(path), load_words(), notes.append) == ladders
    assert notes == []


def test_a_swapped_word_gets_its_own_clue_and_instructions(tmp_path):
    fields, notes = check_lessons([SHORT])[0].to_dict(), []
    fields["rungs"][0]["word"] = "pot"
    path = tmp_path / "week.jsonl"
    path.write_text(json.dumps(fields))
    (ladder,) = read_lessons(str(path), load_words(), notes.append)
    assert ladder == check_lessons([{**SHORT, "rungs": ["pot", "dot", "dog"]}])[0]
    assert [note.partition(".jsonl: ")[2] for note in notes] == [
        "The clue beside pot is the one for cot, so it is not used.",
        "The instruction for pot is now: Change the first two letters.",
    ]


def test_a_clue_is_reworded_and_restored():
    (ladder,) = check_lessons([SHORT])
    changed = reworded(ladder, 2, " Our class  pet ")
    assert changed.rungs[2].clue == "Our class pet"
    assert changed.rungs[:2] == ladder.rungs[:2]
    assert reworded(changed, 2, None) == ladder


def test_a_rung_whose_clue_is_removed_has_its_letter_named():
    rung = {"word": "cot", "instruction": "Change the middle letter", "clue": None}
    (ladder,) = check_lessons([{"first": "cat", "rungs": [rung]}])
    assert ladder.rungs[0].instruction == "Change the middle letter to “o”"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rungs": None}, "not a lesson"),
        ({"rungs": []}, "1 to 12 rungs"),
        ({"rungs": ["cot"] * 13}, "1 to 12 rungs"),
        ({"first": 3}, '"first" must be'),
        ({"rungs": ["dog"]}, "No step leads from cat to dog"),
        ({"rungs": ["cxt"]}, "not in the word list"),
        ({"rungs": ["cot", "Cat"]}, "has cat twice"),
        ({"rungs": [{"word": "c t", "listed": True}]}, "a single word"),
        ({"rungs": [{"word": "cot", "listed": "yes"}]}, "true or false"),
        ({"rungs": [{"word": "cot", "clue": "A baby's cot"}]}, "its own answer"),
        ({"rungs": [{"word": "cot", "clue": "long " * 30}]}, "over 120 characters"),
        ({"title": ["Week 3"]}, '"title" must be'),
    ],
)
def test_an_error_names_its_ladder(change, message):
    with pytest.raises(LadderError, match=f"^Ladder 2: .*{message}"):
        check_lessons([SHORT, {**SHORT, **change}])
