"""The real program on a pseudo-terminal."""

import os
import re

import pytest

from wordladder import generate
from wordladder.terminal.console import Console, width_of, wrapped

COLD = ("--start", "cold", "--goal", "warm")


def screen(child, *lines):
    """All that the program prints if each line is typed at a prompt, and it then ends."""
    seen = ""
    for line in lines:
        child.expect(r"\n[^\s>]+> ")
        seen += child.before + child.after
        child.sendline(line)
    return (seen + child.read()).replace("\r", "")


def uncoloured(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def widest(text):
    return max(map(width_of, uncoloured(text).splitlines()))


def test_tiles_mark_changed_and_matching_letters_without_relying_on_colour(terminal):
    out = screen(terminal("play", *COLD), "/hint", "cord", "card", "ward", "")
    assert " C   O  [R]  D" in uncoloured(out)
    assert " ·   ·   ?   ·" in uncoloured(out)
    assert "\x1b[4;30;42mR" in out  # underlined, on green
    assert re.search(r"Yours \(4\) +Par and best \(4\)", uncoloured(out))
    assert "Final score: 90" in out


@pytest.mark.parametrize(
    ("flags", "setting"),
    [((), {"NO_COLOR": "1"}), ((), {"TERM": "dumb"}), ((), {"columns": 30}), (("--plain",), {})],
)
def test_plain_lines_on_a_terminal(terminal, flags, setting):
    out = screen(terminal("play", *COLD, *flags, **setting), "/hint", "cord", "card ward")
    assert "\x1b" not in out
    assert "cold -> cord -> ... -> warm" in out
    assert "Final score: 90" in out


@pytest.mark.parametrize("columns", [80, 40, 30])
def test_nothing_is_wider_than_the_window(terminal, columns):
    game = terminal("play", "--start", "head", "--goal", "tail", columns=columns)
    lines = ["/help", "/hint", "/hint", "/define", "xxxx", "/flip", "/flip", "heal teal taal"]
    assert widest(screen(game, *lines)) <= columns
    assert widest(screen(terminal("history", columns=columns))) <= columns


def test_words_too_wide_for_tiles_get_plain_lines(terminal, word_file):
    words = word_file("abcdefghijka abcdefghijkb abcdefghijcb")
    ends = ("--start", "abcdefghijka", "--goal", "abcdefghijcb")
    out = screen(terminal("play", "--words", words, *ends, columns=40), "abcdefghijkb", "")
    assert "abcdefghijka -> abcdefghijkb" in out
    assert widest(out) <= 40


def test_a_long_ladder_keeps_its_ends_in_the_window(terminal):
    line = "bold bolt boat coat coal cool fool food good gold"
    board = uncoloured(screen(terminal("play", *COLD), line, "/quit")).partition(line)[2]
    assert re.search(r"C   O   L   D   start\n +\(5 more\)", board)


def test_wide_letters_and_marks_keep_their_columns(terminal, word_file):
    words = word_file("日本a 日本b 日cb किला किता")
    flags = ("play", "--words", words)
    out = screen(terminal(*flags, "--start", "日本a", "--goal", "日cb"), "日本b", "")
    rows = re.findall(r"^(.*)(?:start|goal)$", uncoloured(out), re.MULTILINE)
    assert (len(rows), len(set(map(width_of, rows)))) == (6, 1)
    assert "◌ि" in screen(terminal(*flags, "--start", "किला", "--goal", "किता"), "")


def test_a_lists_own_text_never_drives_the_terminal(terminal, word_file):
    text = '{"cold": "[red]icy\\u001b]0;x\\u0007", "cord": "rope", "card": "paper"}'
    game = terminal("play", "--words", word_file(text, "w.json"), "--ladder", "cold,cord,card")
    out = screen(game, "/define", "/giveup")
    assert "[red]icy" in out
    assert not {"\x1b", "\x07"} & set(uncoloured(out))


def test_lines_are_edited_as_in_a_shell(terminal):
    pytest.importorskip("readline")
    left, up, kill = "\x1b[D", "\x1b[A", "\x15"
    lines = [f"junk{kill}cod{left}r", "/undo", up + up, "card ward"]
    assert "Final score: 100" in screen(terminal("play", *COLD), *lines)


# Python sees a signal that comes just as readline starts to wait only at the next key.
@pytest.mark.parametrize("key", ["\x03\n", "\x04"])
def test_ctrl_c_and_ctrl_d_give_the_final_score(terminal, key):
    first, second = generate(seed=1, number=2)
    game = terminal("play", "--seed", 1)
    game.expect_exact(f"{first.start}> ")
    game.sendline(" ".join(first.solution))
    game.expect_exact(f"{second.start}> ")
    game.send(key)
    assert "Final score: 100" in game.read()
    assert game.wait() == 0


@pytest.mark.parametrize("classic", [False, True])
def test_the_classic_windows_console_gets_no_escape_codes(monkeypatch, classic):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr("os.get_terminal_size", lambda _=0: os.terminal_size((80, 24)))
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: classic)
    assert Console().colourful is not classic


def test_an_ascii_terminal_gets_ascii(terminal):
    game = terminal("play", *COLD, PYTHONIOENCODING="ascii")
    assert "100 x par / your cost" in screen(game, "/help", "/quit")


def test_wrapping_counts_columns():
    assert wrapped("日本 日本 日本", 9) == ["日本 日本", "日本"]
    assert wrapped("e\u0301e\u0301 ab cd", 5, "  ") == ["e\u0301e\u0301 ab", "  cd"]
