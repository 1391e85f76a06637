"""A line on the terminal that says what is going on, once work has taken a second."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Thread

_QUIET_SECONDS = 1.0


class Progress:
    def __init__(self) -> None:
        self.running = False
        self._doing = "Working"
        self._width = 0
        self._lock = Lock()

    def start(self) -> None:
        if not self.running and sys.stderr.isatty():
            self.running = True
            Thread(target=self._tick, args=(time.monotonic(),), daemon=True).start()

    def say(self, doing: str) -> None:
        self._doing = doing

    def stop(self) -> None:
        with self.paused():
            self.running = False

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Wipe the line, and keep it away meanwhile."""
        with self._lock:
            if self._width:
                self._draw("")
            yield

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
