"""The real game, timed as a player sees it: until the first puzzle, and from Enter to the reply.

Each seed's time is the least of a few runs, and the figure is the median over the seeds.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.report import Row, print_rows
from benchmarks.timing import ROOT, empty_python
from wordladder import generate

SEEDS = range(9)
RUNS = 4
FIRST_PUZZLE, REPLY = 15, 1.5  # times an empty Python

Times = dict[str, float]


class Player:
    """A running game with a new, empty history."""

    def __init__(self, seed: int, home: str, *, tiles: bool) -> None:
        if tiles:
            self._in, its_in = self._out, its_out = os.openpty()
        else:
            (its_in, self._in), (self._out, its_out) = os.pipe(), os.pipe()
        self._game = subprocess.Popen(
            [sys.executable, "-m", "wordladder", "play", "--seed", str(seed)],
            stdin=its_in,
            stdout=its_out,
            cwd=ROOT,
            # With no WORDLADDER_HOME, finding the platform's folder is timed too.
            env={"HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
        )
        for end in {its_in, its_out}:
            os.close(end)

    def wait_for(self, text: str) -> None:
        seen = b""
        while text.encode() not in seen:
            if not (more := os.read(self._out, 65536)):
                raise RuntimeError(f"The game ended without showing {text!r}: {seen!r}")
            seen += more

    def seconds_to_answer(self, line: str, text: str) -> float:
        began = time.perf_counter()
        os.write(self._in, f"{line}\n".encode())
        self.wait_for(text)
        return time.perf_counter() - began

    def leave(self) -> None:
        self._game.kill()
        self._game.wait()
        for end in {self._in, self._out}:
            os.close(end)


def _played(seed: int, solution: tuple[str, ...], *, tiles: bool) -> Times:
    start, *middle, goal = solution
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        player = Player(seed, home, tiles=tiles)
        try:
            player.wait_for(f"{start}> " if tiles else f"{start} to {goal}")
            shown = time.perf_counter() - began
            if not tiles:
                return {"first puzzle, through a pipe": shown}
            hints = [player.seconds_to_answer("/hint", f"{start}> ") for _ in range(3)]
            moves = [player.seconds_to_answer(word, f"{word}> ") for word in middle]
            return {
                "first puzzle, in tiles": shown,
                "first hint, which also creates the store": hints[0],
                "slowest later hint, saved": max(hints[1:]),
                "slowest move, saved": max(moves),
                "last move, saved, with the round's review": player.seconds_to_answer(
                    goal, "Score:"
                ),
            }
        finally:
            player.leave()


def rows() -> Iterator[Row]:
    empty = empty_python()
    by_seed: list[Times] = []
    for seed in SEEDS:
        solution = generate(seed=seed)[0].solution
        runs = [
            _played(seed, solution, tiles=False) | _played(seed, solution, tiles=True)
            for _ in range(RUNS)
        ]
        by_seed.append({work: min(run[work] for run in runs) for work in runs[0]})
    empty = min(empty, empty_python())
    for work in by_seed[0]:
        seconds = [times[work] for times in by_seed]
        target = FIRST_PUZZLE if work.startswith("first puzzle") else REPLY
        detail = (
            f"{median(seconds) * 1000:.1f} ms against {empty * 1000:.1f}; "
            f"slowest seed {max(seconds) / empty:.2f}×"
        )
        yield Row(work, median(seconds) / empty, target, at_most=True, detail=detail)


if __name__ == "__main__":
    print_rows(rows())
