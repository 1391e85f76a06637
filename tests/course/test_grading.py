"""`grade` on our own programs, on right ones in other styles, and on each planted fault."""

import json
import sys
from pathlib import Path

import pytest

from wordladder import load_words
from wordladder.cli.main import main
from wordladder.course.grading.grader import Grader
from wordladder.course.grading.running import run_program

ROOT = Path(__file__).parents[2]
STUDENT = [sys.executable, "-S", "-E", str(Path(__file__).with_name("student.py"))]
STYLES = {
    "wordgame": ["plain", "chatty,lines", "terse,slurps", "labels,signs,handles"],
    "neighbors": ["chatty", "terse,lines", "labels,signs"],
    "proj5": ["plain", "tight,slurps"],
}
FAULTS = {
    "wordgame": {
        "missing file": "missing-crashes missing-silent missing-goes-on",
        "letter case": "case-matters",
        "unknown words": "unknown-silent unknown-exits skips-question",
        "words of the wrong length": "truncates",
        "both words read first": "judges-first both-silent",
        "Y and Yes": "no-yes reply-case",
        "N and No": "no-no",
        "asking again": "first-letter other-is-no other-is-yes no-second-question three-letters",
        "reset between trials": "no-reset",
        "no ladder": "no-ladder-crashes no-ladder-scores no-ladder-silent",
        "lowering a key": "never-lowers stale-predecessor stops-early no-sift",
        "least costs": "wrong-weight counts-steps one-letter-only loses-last skips-word",
        "one trial": "backwards no-first first-twice no-ladder-shown console aborts floods child",
    },
    "neighbors": {
        "neighbors and weights": "wrong-weight one-letter-only one-way loses-last",
        "one trial": "own-neighbor repeats no-weights",
        "question after an unknown word": "skips-question",
        "asking again": "first-letter other-is-yes",
        "words of the wrong length": "truncates",
    },
    "proj5": {
        "shortest ladders": "depth-first backwards skips-word",
        "reset between trials": "no-reset",
        "unknown words": "own-failure same-word-first",
        "words of the wrong length": "truncates first-too-short",
        "no ladder": "no-ladder-scores",
        "quit": "no-quit quite",
        "prompt": "own-prompt",
        "no other output": "banner debugs",
    },
}


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    """Not in either assignment's format, so each is given a copy that is."""
    path = tmp_path_factory.mktemp("list") / "words.txt"
    easy = load_words().within("easy").of_length(5)
    path.write_text(" ".join(word for word in easy if word[0] in "cs" and word[-1] in "ekt"))
    return path


@pytest.fixture
def grade(capsys, words):
    def run(program, *command, flags=(), given=words):
        arguments = ["grade", program, "--words", given, "--json", *flags, "--", *command]
        return main(list(map(str, arguments))), json.loads(capsys.readouterr().out)

    return run


def verdict(program, trait, case, words, folder, seconds=60):
    grader = Grader(program, str(words), "1", folder)
    grader.cases = [one for one in grader.cases if one.name == case]
    (only,) = grader.grade([*STUDENT, program, trait], seconds)
    return only


@pytest.mark.parametrize("program", STYLES)
def test_our_own_programs_pass(grade, program, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    status, report = grade(program, sys.executable, "-m", f"wordladder.course.{program}")
    assert (status, report["passed"]) == (0, report["total"])


@pytest.mark.parametrize(("program", "style"), [(p, s) for p in STYLES for s in STYLES[p]])
def test_a_right_program_in_another_style_passes(grade, program, style):
    _, report = grade(program, *STUDENT, program, style)
    assert [case for case in report["cases"] if not case["passed"]] == []
    assert report["total"] >= 9


@pytest.mark.parametrize(
    ("program", "case", "fault"),
    [(p, case, f) for p in FAULTS for case, faults in FAULTS[p].items() for f in faults.split()],
)
def test_a_planted_fault_fails_its_case(program, case, fault, words, tmp_path):
    found = verdict(program, fault, case, words, tmp_path)
    assert not found.passed
    assert found.reason.endswith(".")
    assert len(found.input.split()) <= 12


@pytest.fixture
def few_words(tmp_path):
    """Too few to show most faults, and the ladders run through the words that are typed."""
    (tmp_path / "few.dat").write_text("BEAST BOAST COAST COATS ROADS ROAST TOADS TOAST\n")
    return tmp_path / "few.dat"


@pytest.mark.parametrize(
    ("program", "case", "fault"),
    [
        ("wordgame", "lowering a key", "handles,lowers-in-place"),
        ("wordgame", "lowering a key", "handles,stale-handles"),
        ("wordgame", "lowering a key", "handles,last-child"),
        ("wordgame", "least costs", "cuts-ladder"),
        ("wordgame", "least costs", "same-word-crashes"),
        ("neighbors", "neighbors and weights", "two-rows"),
        ("proj5", "shortest ladders", "cuts-ladder"),
        ("proj5", "shortest ladders", "keeps-marks"),
    ],
)
def test_a_short_list_hides_no_fault(program, case, fault, few_words, tmp_path):
    found = verdict(program, fault, case, few_words, tmp_path)
    assert not found.passed
    assert len(found.input.split()) == 3 - (program == "neighbors")


def test_words_that_are_echoed_or_dumped_are_no_answer(grade, few_words):
    _, report = grade("wordgame", *STUDENT, "wordgame", "chatty,dumps", given=few_words)
    assert [case for case in report["cases"] if not case["passed"]] == []


def test_one_fault_is_not_blamed_on_another_requirement(words, tmp_path):
    assert (
        "afresh" in verdict("wordgame", "no-reset", "reset between trials", words, tmp_path).reason
    )
    found = verdict("wordgame", "no-reset", "letter case", words, tmp_path)
    assert "ignore the case" not in (found.reason or "")
    assert (
        "ignore the" in verdict("wordgame", "case-matters", "letter case", words, tmp_path).reason
    )


def test_a_program_that_hangs_is_ended(words, tmp_path):
    found = verdict("wordgame", "hangs", "least costs", words, tmp_path, seconds=0.2)
    assert "still running after 0.2 seconds" in found.reason


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /proc")
def test_a_child_that_hides_is_found(words):
    run = run_program([*STUDENT, "proj5", "daemon", str(words)], "quit\n", 60)
    assert "left a process running" in run.trouble.cause


def test_one_fault_costs_one_case_and_the_files_are_written(grade, tmp_path):
    flags = ("--gradescope", tmp_path / "results.json", "--save-inputs", tmp_path / "inputs")
    status, report = grade("proj5", *STUDENT, "proj5", "banner", flags=flags)
    (failed,) = [case for case in report["cases"] if not case["passed"]]
    assert (status, failed["name"]) == (1, "no other output")
    tests = json.loads((tmp_path / "results.json").read_text())["tests"]
    assert sum(test["score"] for test in tests) == sum(test["max_score"] for test in tests) - 1
    assert failed["reason"] in next(t["output"] for t in tests if t["name"] == failed["name"])
    runs = (tmp_path / "inputs" / "proj5-runs.txt").read_text().splitlines()
    assert len(runs) >= report["total"]
    assert all((tmp_path / "inputs" / name).exists() for run in runs for name in run.split()[1::2])


def test_a_list_that_lacks_a_case_gets_one_that_has_it(tmp_path):
    (tmp_path / "joined.dat").write_text("BEAST BOAST COAST COATS ROAST\n")
    found = verdict("wordgame", "no-ladder-crashes", "no ladder", tmp_path / "joined.dat", tmp_path)
    assert {*found.input.split()[:2]} < set(found.words)


def test_the_seed_decides_the_scripts(words, tmp_path):
    def scripts(seed):
        grader = Grader("wordgame", str(words), seed, tmp_path)
        return [script for case in grader.cases for _, script in grader.plan(case)]

    assert scripts("a") == scripts("a") != scripts("b")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("wordgame",), "after -- the command"),
        (("ladders", "true"), "Name proj5"),
        (("proj5", "true; echo $HOME"), "Cannot start"),
    ],
)
def test_a_wrong_request_is_no_mark(grade, arguments, cause):
    status, report = grade(*arguments)
    assert (status, cause in report["message"]) == (2, True)
