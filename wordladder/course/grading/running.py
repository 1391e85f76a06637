"""Run a program once, and end it and its children whatever it does. This is no sandbox."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread, Timer
from typing import IO

from wordladder.course.grading.scripts import Fault
from wordladder.errors import BadRequest
from wordladder.phrasing import quoted

MOST_BYTES = 1_000_000  # on each stream
_GRACE_SECONDS = 0.3  # for a helper process to end after its parent
_COLOR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# How Python, Java, C++, Rust, Go, Node and C# report an error that nothing caught.
_UNCAUGHT = re.compile(
    r"^(Traceback \(most|Exception in thread|terminate called|thread .* panicked|panic: |Node\.js v"
    r"|Unhandled [eE]xception)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Run:
    out: str
    err: str
    trouble: Fault | None  # why it fails whatever it printed, to follow "The program"
    timed_out: bool


def run_program(command: Sequence[str], script: str, seconds: float) -> Run:
    """The script is redirected from a file, as the assignments' instructors do it."""
    mark = os.urandom(8).hex()
    process = _start(command, script, mark)
    out, err = _Capture(process, process.stdout), _Capture(process, process.stderr)
    overdue = Event()

    def stop() -> None:
        overdue.set()
        _kill_group(process)

    timer = Timer(seconds, stop)
    timer.start()
    try:
        process.wait()
        timer.cancel()
        for capture in (out, err):
            capture.join(_GRACE_SECONDS)
    finally:
        timer.cancel()
        left_behind = _descendants(process, mark)
        _kill_group(process)
        for pid in left_behind:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        process.wait()
    for capture in (out, err):
        capture.join(seconds)
    trouble = _crash(process.returncode, err.text)
    if out.flooded or err.flooded:
        trouble = Fault(f"printed over {MOST_BYTES:,} bytes", "look for a loop that never ends")
    elif overdue.is_set():
        advice = "look for an endless loop, a slow way of making the graph, or a wait for a console"
        trouble = Fault(f"was still running after {seconds:g} seconds", advice)
    elif not trouble and (left_behind or out.is_alive()):
        trouble = Fault("left a process running", "end every process that it starts")
    return Run(out.text, err.text, trouble, overdue.is_set())


def _start(command: Sequence[str], script: str, mark: str) -> subprocess.Popen[bytes]:
    with tempfile.TemporaryFile() as file:
        file.write(script.encode())
        file.seek(0)
        try:
            # A session of its own has no console to read from, and can be ended as a whole.
            return subprocess.Popen(
                command,
                stdin=file,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                env={**os.environ, "WORDLADDER_GRADING": mark},
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error).lower()
            raise BadRequest(
                f"Cannot start {quoted(command[0], 200)}: {cause}; give the program and each of "
                "its arguments as a word of its own, as in: python3 wordgame.py"
            ) from None


class _Capture(Thread):
    """Reads one stream, and ends a program that floods it."""

    def __init__(self, process: subprocess.Popen[bytes], stream: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert stream
        self._process, self._stream, self._data = process, stream, bytearray()
        self.start()

    def run(self) -> None:
        with self._stream:
            while not self.flooded and (piece := self._stream.read(65536)):
                self._data += piece
            if self.flooded:
                _kill_group(self._process)

    @property
    def flooded(self) -> bool:
        return len(self._data) > MOST_BYTES

    @property
    def text(self) -> str:
        return _COLOR.sub("", self._data.decode("utf-8-sig", "replace"))


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


def _descendants(process: subprocess.Popen[bytes], mark: str) -> list[int]:
    """On Linux, the live processes in its session, and those that left it but inherit its mark."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, _, session, *_ = (folder / "stat").read_bytes().rpartition(b")")[2].split()
            if state != b"Z" and (
                int(session) == process.pid or mark.encode() in (folder / "environ").read_bytes()
            ):
                found.append(int(folder.name))
    return found


def _crash(code: int, err: str) -> Fault | None:
    """An exit code alone is no crash, since the assignments do not say which to give."""
    advice = "run it on this input to see where"
    if code < 0 or 128 < code < 160 or code > 255:  # a signal, itself or as a shell tells it
        return Fault(f"crashed (exit code {code})", advice)
    if not (code and (found := _UNCAUGHT.search(err))):
        return None
    lines = [line for line in err[found.start() :].splitlines() if line.strip()]
    last_words = quoted(lines[-1] if found[0].startswith("Traceback") else lines[0], 160)
    if re.search("/dev/tty|Console", err):
        advice = "read from standard input, and not from the console"
    elif re.search("EOFError|NoSuchElementException", err):
        advice = "it read past the end of the input, so use one reader, and read only what is asked"
    return Fault(f"crashed with {last_words}", advice)
