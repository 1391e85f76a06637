"""A line on the terminal that says what is going on, once work has taken a second."""

from __future__ import annotations

import os
import sys
import time
from _thread import allocate_lock, start_new_thread

_QUIET_SECONDS = 1.0


class Progress:
    """Uses `_thread`, as importing `threading` would add a third to a quick command's time."""

    def __init__(self) -> None:
        self.running = False
        self._doing = "Working"
        self._width = 0
        self._lock = allocate_lock()

    def start(self) -> None:
        if not self.running and sys.stderr.isatty():
            self.running = True
            start_new_thread(self._tick, (time.monotonic(),))

    def say(self, doing: str) -> None:
        self._doing = doing

    def stop(self) -> None:
        with self.paused():
            self.running = False

    def paused(self) -> Progress:
        """A context in which the line is wiped and stays away."""
        return self

    def __enter__(self) -> None:
        self._lock.acquire()
        if self._width:
            self._draw("")

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def _tick(self, began: float) -> None:
        time.sleep(_QUIET_SECONDS)
        while True:
            with self._lock:
                if not self.running:
                    return
                seconds = time.monotonic() - began
                self._draw(f"{self._doing}... {seconds:.0f} s (Ctrl-C stops)")
            time.sleep(0.2)

    def _draw(self, line: str) -> None:
        line = line[: (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1]
        sys.stderr.write(f"\r{line.ljust(self._width)}\r")
        sys.stderr.flush()
        self._width = len(line)
