"""The real program, with its input and output on pipes."""

import re

import pytest

from wordladder import Game, generate, load_words
from wordladder.play.review import review

COLD = ("--start", "cold", "--goal", "warm")


def announced(text):
    return re.findall(r"^Round \d+: (\w+) to (\w+), par \d+", text, re.MULTILINE)


def test_a_round_is_checked_scored_and_answered(play):
    out = play(*COLD, lines=["cxld", "colds", "card", "cord", "cold", "core care card ward", "x"])
    for said in ("not a word", "Wrong length", "changes 2 letters", "already used cold"):
        assert said in out
    assert "Yours (6): cold -> cord -> core -> care -> card -> ward -> warm" in out
    assert re.search(r"Par and best \(4\): cold( -> \w+){3} -> warm", out)
    assert "cord to core lost ground" in out
    assert out.endswith("Final score: 66\n")
    assert "\x1b" not in out


def test_a_seed_plays_the_puzzles_of_generate_and_adds_up_the_scores(play):
    puzzles = generate(seed="s", number=6)
    out = play("--seed", "s", lines=[",".join(p.solution) for p in puzzles[:5]])
    assert announced(out) == [(p.start, p.goal) for p in puzzles]
    assert out.endswith("Final score: 500\n")


def test_number_ends_the_game(play):
    assert len(announced(play("--number", 2, lines=["/giveup"] * 5))) == 2


def test_ladders_takes_a_file(python, reference):
    words = reference("words.dat")
    (puzzle,) = generate(load_words(words), seed=1)
    ladders = "from wordladder.cli.main import ladders; raise SystemExit(ladders())"
    done = python("-c", ladders, words, "--seed", 1, stdin=" ".join(puzzle.solution) + "\nquit\n")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Final score: 100")


def test_a_tiny_list_gives_every_pair_and_then_goes_round_again(play, word_file):
    words = word_file("cold cord card ward")
    pairs = [frozenset(p) for p in announced(play("--words", words, lines=["/giveup"] * 13))]
    assert len(pairs) == 14
    assert len(set(pairs[:6])) == 6
    assert pairs[6:12] == pairs[:6]


def test_a_theme_is_played_and_its_note_given_once(play, word_file):
    out = play("--theme", word_file("cold\nstone\nzzzzq\n"), lines=["/giveup"] * 4)
    assert all({"cold", "stone"} & set(pair) for pair in announced(out))
    assert out.count("Note:") == 1


@pytest.mark.parametrize(
    ("flags", "status"),
    [(("--puzzle", "nonsense"), 2), (("--number", "0"), 2), (("--length", "30"), 1)],
)
def test_a_request_without_a_puzzle_gets_one_sentence(wordladder, flags, status):
    done = wordladder("play", *flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)


@pytest.mark.parametrize("line", ["quit", "QUIT", "/quit", " /Quit "])
def test_quitting(play, line):
    assert play(*COLD, lines=[line, "cord card ward"]).endswith("Final score: 0\n")


def test_a_bare_quit_is_a_move_where_it_is_legal(play):
    out = play("--start", "suit", "--goal", "quiz", lines=["quit", "quiz"])
    assert out.endswith("Final score: 100\n")


def test_commands_and_mistakes_each_get_an_answer(play):
    answers = {
        "/help": "/giveup  end the round",
        "/define": "cold: ",
        "/define WARM": "warm: ",
        "/define zzzq": '"zzzq" is not a word',
        "/define a b": "takes one word",
        "/undo": "no move to undo",
        "/undo 2": "takes nothing after it",
        "/hnt": '"/hnt" is not a command',
        "/def": "did you mean /define?",
        "hint": "For the command, type /hint.",
        "cord cxrd": "Nothing on that line was played.",
        "": "Type a word that follows cold.",
        "/flip": "building from the goal",
        "/give up": "You gave up",
    }
    out = play(*COLD, lines=answers)
    assert [answer for answer in answers.values() if answer not in out] == []


def test_define_has_nothing_for_a_filtered_word(play):
    word = min(load_words().filtered(4))
    assert f"no meaning to show for {word}" in play(*COLD, lines=[f"/define {word}"])


def test_a_hint_is_shown_again_for_free(play):
    out = play(*COLD, lines=[*["/hint"] * 4, "cord card ward"])
    assert out.count("Try cord.") == 2
    assert out.endswith("Final score: 70\n")


def test_under_weighted_each_move_shows_its_cost(play):
    out = play(*COLD, "--rules", "weighted", lines=["card", "ward", "warm"])
    assert "cold -> card (+5) -> ward (+1) -> warm (+1)" in out


def test_bytes_that_are_not_text_get_a_sentence(python):
    feed = (
        "import subprocess, sys;"
        "subprocess.run([sys.executable, '-m', 'wordladder', 'play', *sys.argv[1:]],"
        r"input=b'\xef\xbb\xbfcord\r\nc\xff\xferd\n\0\ncard ward', check=True)"
    )
    done = python("-c", feed, *COLD, PYTHONUTF8="1")
    assert "not text" in done.stdout
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "Final score: 100")


def test_a_pipe_gets_utf_8_whatever_the_locale(play):
    assert "100 × par ÷ your cost" in play("--daily", lines=["/help"], PYTHONIOENCODING="ascii")


def test_plain_lines_do_not_wait_for_rich(python):
    script = "import sys, wordladder.cli.main as m; m.ladders([]); print('rich' in sys.modules)"
    assert python("-c", script, stdin="/hint\n/giveup\n").stdout.endswith("False\n")


def test_a_title_shows_and_best_is_explained_after_par(play):
    titled = generate(related=True, seed=1)[0]
    assert titled.title in play("--puzzle", titled.id)
    out = play("--start", "head", "--goal", "tail", lines=["/giveup"])
    note = review(Game(generate(start="head", goal="tail")[0], ["/giveup"])).best_note
    assert out.index("Par (5)") < out.index("Best (4)") < out.index(note)
