import json
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def play(wordladder):
    """Play some lines through a pipe, and give what the game printed."""

    def run(*flags, lines=(), **environment):
        done = wordladder("play", *flags, stdin="".join(f"{x}\n" for x in lines), **environment)
        assert done.returncode == 0, done.stderr
        assert done.stdout.splitlines()[-1].startswith("Final score: ")
        return done.stdout + done.stderr

    return run


@pytest.fixture
def history(wordladder):
    return lambda **environment: json.loads(wordladder("history", "--json", **environment).stdout)


@pytest.fixture
def word_file(tmp_path):
    def write(text, name="words.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def terminal(tmp_path):
    """Start the real program on a pseudo-terminal."""
    pexpect = pytest.importorskip("pexpect")
    started = []

    def start(*arguments, columns=80, **environment):
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        settings = {"PYTHONPATH": str(ROOT), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        child = pexpect.spawn(
            sys.executable,
            ["-m", "wordladder", *map(str, arguments)],
            env={**inherited, **settings, "INPUTRC": os.devnull, **environment},
            cwd=tmp_path,
            dimensions=(24, columns),
            encoding="utf-8",
            timeout=120,
        )
        child.delaybeforesend = None
        started.append(child)
        return child

    yield start
    for child in started:
        child.close(force=True)
