from datetime import date

import pytest

from wordladder import Puzzle
from wordladder.cli.commands import NAMES


def test_solve(cli):
    words = ["cold", "cord", "card", "ward", "warm"]
    answer = {"start": "cold", "goal": "warm", "cost": 4, "steps": 4, "words": words}
    assert cli("solve COLD warm --words six.txt --json").json == [answer]
    assert cli("solve cold --json warm --words six.txt --count").json == [{**answer, "count": 2}]
    assert len(cli("solve cold warm --words six.txt --all --json").json) == 2
    assert cli("solve cold warm --words six.txt --all --limit 1 --json").json == [answer]
    for route in ("--via word", "--avoid card"):
        assert "word" in cli(f"solve cold warm --words six.txt {route} --json").json[0]["words"]
    assert cli("solve gold warm --words six.txt --any-ends --json").json[0]["cost"] == 5


def test_rare_words_are_marked_and_a_common_ladder_follows(cli):
    shortest, _, remark, common, _ = cli("solve head tail").out.splitlines()
    assert "*" in shortest
    assert "common words" in remark
    assert common == cli("solve head tail --tier common").out.splitlines()[0]
    assert "*" not in cli("solve cold warm").out


def test_dot_holds_each_move_of_each_cheapest_ladder_once(cli):
    lines = cli("solve cold warm --words six.txt --dot").out.splitlines()
    moves = [line.strip(" ;").replace('"', "") for line in lines if "->" in line]
    assert lines[0].startswith("digraph")
    assert moves == [
        *("card -> ward", "cold -> cord", "cord -> card"),
        *("cord -> word", "ward -> warm", "word -> ward"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_bad_pair_does_not_stop_the_rest(cli, tmp_path, encoding):
    text = 'Start,Goal\r\ncold warm\r\n\r\n# a remark\r\ncold\r\nxxxx\tcold\r\n"Card","cord"'
    (tmp_path / "pairs.csv").write_bytes(text.encode(encoding))
    done = cli("solve --pairs pairs.csv --words six.txt --json")
    answers = [line.get("error", line.get("cost")) for line in done.json]
    assert (done.status, answers) == (0, [4, "bad-request", "unknown-word", 1])


def test_a_header_is_skipped_only_if_it_is_no_pair(cli, tmp_path):
    for header in ("word1,word2", "Start word,Goal word", "source\ttarget", "start end"):
        (tmp_path / "pairs.txt").write_text(f"{header}\ncold warm\nab\0c dog\n")
        answers = cli("solve --pairs pairs.txt --json").json
        assert [line.get("cost") for line in answers] == [4, None]
    assert len(cli("solve --pairs pairs.txt --rules one=1,resize=1 --json").json) == 3


def test_a_mistyped_word_to_avoid_gets_a_note(cli):
    done = cli("--avoid crod solve cold warm")
    assert (done.status, "crod" in done.err) == (0, True)


def test_moves(cli):
    moves = [{"word": "cord", "cost": 1}, {"word": "card", "cost": 5}, {"word": "word", "cost": 5}]
    done = cli("moves COLD --words six.txt --rules weighted --json")
    assert done.json == [{"word": "cold", "moves": moves}]


def test_reach(cli):
    levels = [["cold"], ["cord"], ["card", "word"], ["ward"], ["warm"]]
    assert cli("reach COLD --words six.txt --json").json == [
        {"word": "cold", "levels": [{"cost": n, "words": words} for n, words in enumerate(levels)]}
    ]
    assert cli("reach cold --words six.txt").out.endswith("5 words. Farthest, at cost 4: warm.\n")


def test_isolated_words_follow_the_rules(cli, tmp_path):
    (tmp_path / "mixed.txt").write_text("at\ncat\nbat\ndog\n")
    assert cli("words --isolated --words mixed.txt").out == "at\ndog\n"
    assert cli("words --isolated --words mixed.txt --rules resize=1").out == "dog\n"


def test_knuths_aloof_words(cli, reference):
    (aloof,) = cli(f"words --isolated --words {reference('words.dat')} --json").json
    assert (len(aloof["words"]), "aloof" in aloof["words"]) == (671, True)


@pytest.mark.parametrize("arrow", ["->", "-->", "=>", "→", ">"])
def test_an_arrow_between_words_is_no_flag(cli, arrow):
    assert cli(f"check spool {arrow} spook --json").json[0]["valid"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("generate --start cold --length 3", "leave out --length."),
        ("generate --daily --seed 1", "--daily already names the puzzle; leave out --seed."),
        ("generate --date 2026-03-01 --seed 1", "--date already names"),
        ("worksheet --out a.pdf --start cold --goal warm --unique", "leave out --unique."),
        ("worksheet --out a.pdf --start cold --goal warm --no-clues", "leave out --no-clues"),
        ("solve cat horse", "--rules one=1,resize=1"),
    ],
)
def test_advice_names_the_flag_that_was_given(cli, line, advice):
    assert advice in cli(line).err


def test_check(cli):
    done = cli("check cold,cord word → ward card --words six.txt --json")
    assert done.json == [{"valid": True, "cost": 4, "best": 2}]
    for ladder, status, error in (("cold warm", 1, "illegal-move"), ("cold x", 2, "unknown-word")):
        done = cli(f"check {ladder} --json")
        assert (done.status, done.json[0]["valid"], done.json[0]["error"]) == (status, False, error)


def test_stats(cli):
    (stats,) = cli("stats --words six.txt --json").json
    assert stats.items() >= {
        "word_count": 6,
        "edge_count": 6,
        "component_count": 1,
        "isolated_count": 0,
        "largest_component": 6,
        "diameter": 4,
        "farthest": ["cold", "warm"],
    }.items()  # fmt: skip
    shown = cli("stats --words six.txt").out
    assert "██" in shown
    assert "cold -> cord -> card -> ward -> warm" in shown


def test_stats_of_one_length_stays_in_it_under_resize(cli, tmp_path):
    (tmp_path / "mixed.txt").write_text("at\ncat\nbat\ndog\n")
    flags = "--words mixed.txt --rules resize=1 --json"
    assert cli(f"stats {flags}").json[0]["edge_count"] == 2
    assert cli(f"stats {flags} --length 3").json[0]["edge_count"] == 0


def test_words_tells_in_one_note_what_it_left_out(cli, tmp_path):
    (tmp_path / "odd.txt").write_text("warm\nParis\ncat\nx-ray\ncold\n")
    done = cli("words --words odd.txt --length 4 --skip-names")
    assert done.out == "cold\nwarm\n"
    (note,) = done.err.splitlines()
    assert all(part in note for part in ("x-ray", "Paris", "--skip-names"))


def test_define_puts_a_users_own_definition_first(cli, tmp_path):
    (built_in,) = cli("define cats --json").json
    assert (built_in["tier"], "cat" in built_in["definition"]) == ("easy", True)
    (tmp_path / "own.tsv").write_text("cold\tHow a cold nose feels\nwarm\tA little bit hot\n")
    (own,) = cli("define cold --words own.tsv --json").json
    assert (own["definition"], own["clue"]) == ("How a cold nose feels", "How a ___ nose feels")


def test_generate(cli):
    first, _ = cli("generate --number 2 --seed 1 --json").json
    assert cli(f"generate --puzzle {first['id']} --json").json == [first]
    assert cli("generate --daily --json").json == [Puzzle.daily(date.today()).to_dict()]
    assert cli("generate --date 2027-02-28 --number 2 --json").json[1] == (
        Puzzle.daily(date(2027, 3, 1)).to_dict()
    )
    (themed,) = cli("generate --theme six.txt --number 1 --json").json
    assert {themed["start"], themed["goal"]} & {"cold", "cord", "card", "ward", "warm", "word"}
    unseeded = cli("generate")
    assert cli(f"generate --seed {unseeded.err.split()[2]}").out == unseeded.out


@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ("solve cold cat", 1, "no-ladder"),
        ("generate --length 12", 1, "no-puzzle"),
        ("solve cold wram", 2, "unknown-word"),
        ("define wram", 2, "unknown-word"),
        ("words --words missing.txt", 2, "bad-word-list"),
        ("words --words .", 2, "bad-word-list"),
        ("", 2, "bad-request"),
        ("slove", 2, "bad-request"),
        ("solve cold", 2, "bad-request"),
        ("solve cold warm --nonsense", 2, "bad-request"),
        ("solve cold warm --rules one=0", 2, "bad-request"),
        ("solve cold warm --tier rare", 2, "bad-request"),
        ("solve cold warm --avoid warm", 2, "bad-request"),
        ("solve cold warm --limit -1", 2, "bad-request"),
        ("solve cold warm --dot", 2, "bad-request"),
        ("solve --pairs missing.txt", 2, "bad-request"),
        ("stats extra", 2, "bad-request"),
        ("stats --length 50", 2, "bad-request"),
        ("generate --date 2027-02-30", 2, "bad-request"),
        ("generate --daily --length 4", 2, "bad-request"),
        ("generate --daily --words six.txt", 2, "bad-request"),
    ],
)
def test_an_error_is_one_sentence_and_an_exit_code(cli, line, status, error):
    done = cli(f"{line} --json")
    assert done.status == status
    assert done.json == [{"error": error, "message": done.err.removesuffix("\n")}]
    assert done.err.count("\n") == 1


@pytest.mark.parametrize("name", NAMES)
def test_help_shows_examples(cli, name):
    done = cli(f"{name} --help")
    assert done.status == 0
    assert f"examples:\n  wordladder {name}" in done.out
    assert f"wordladder {name}" in cli("--help").out


def test_an_editors_pairs_go_on_past_those_that_cannot_be_used(cli, tmp_path):
    lines = ["goal,start,title", 'warm,cold,"Thaw, please"', "cat,cold", "zzzq,cold", "bread,wheat"]
    (tmp_path / "mine.csv").write_text("\n".join([*lines, "warm,cold", "dog"]))
    done = cli("generate --pairs mine.csv --json")
    assert [(p["start"], p["goal"]) for p in done.json] == [("cold", "warm"), ("wheat", "bread")]
    assert (done.status, done.json[0]["title"]) == (0, "Thaw, please")
    for said in ('"cold to cat"', '"cold to zzzq"', "come before", "Line 7", "far above the best"):
        assert said in done.err


def test_familiar_and_hidden_words_make_a_setup_of_their_own(cli, tmp_path):
    (tmp_path / "known.txt").write_text("cold\ncord\nword\nward\nwarm\n")
    (tmp_path / "hidden.txt").write_text("word\n")
    ids = set()
    for flags, middle in {
        "": "card",
        "--familiar known.txt": "word",
        "--hide hidden.txt": "card",
    }.items():
        (puzzle,) = cli(f"generate --start cold --goal warm --words six.txt {flags} --json").json
        assert puzzle["solution"][2] == middle
        assert cli(f"generate --puzzle {puzzle['id']} --words six.txt {flags} --json").json == [
            puzzle
        ]
        assert cli(f"generate --puzzle {puzzle['id']} --words known.txt").status == 2
        ids.add(puzzle["id"])
    assert len(ids) == 3
