"""Lines in and out, on a terminal or through a pipe."""

from __future__ import annotations

import io
import os
import sys
import unicodedata
from contextlib import suppress

from wordladder.phrasing import printable

NARROW = 36  # Below this many columns there are only plain lines.
_LONGEST_LINE = 88  # Longer lines of prose are hard to read.
_ASCII = str.maketrans({"×": "x", "÷": "/", "🟩": "#", "⬜": "-", "█": "#", "·": ".", "◌": " "})


def width_of(text: str) -> int:
    """How many columns text takes: two for a wide letter, none for a mark."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def wrapped(text: str, columns: int, indent: str = "") -> list[str]:
    """Break at spaces, by columns and not by characters as `textwrap` would."""
    first, *rest = text.split(" ")
    lines = [first]
    for word in rest:
        if width_of(f"{lines[-1]} {word}") <= columns:
            lines[-1] += f" {word}"
        else:
            lines.append(indent + word)
    return lines


def _shows_colour() -> bool:
    """The classic Windows console has colour, but would print escape codes as they are."""
    from rich.console import Console as RichConsole

    rich = RichConsole()
    return rich.color_system is not None and not (rich.no_color or rich.legacy_windows)


class Console:
    def __init__(self, *, plain: bool = False) -> None:
        self._screen = sys.stdout.isatty()
        self.keyboard = sys.stdin is not None and sys.stdin.isatty()
        self._colour = self._screen and not plain and _shows_colour()
        self._unicode = (sys.stdout.encoding or "").lower().startswith("utf")

    @property
    def size(self) -> os.terminal_size:
        """Asked afresh each time, as the window may have been resized."""
        columns, lines = os.get_terminal_size(sys.stdout.fileno()) if self._screen else (0, 0)
        return os.terminal_size((columns or 80, lines or 24))

    @property
    def colourful(self) -> bool:
        return self._colour and self.size.columns >= NARROW

    def lines(self, text: str, indent: str = "") -> list[str]:
        """Any text, made safe and fitted to the window. A pipe gets it on one line."""
        text = printable(text)
        if not self._screen:
            return [text]
        return wrapped(text, min(self.size.columns, _LONGEST_LINE), indent)

    def say(self, text: str = "", indent: str = "") -> None:
        self.draw(self.lines(text, indent))

    def draw(self, lines: list[str]) -> None:
        """Lines that are already safe, and may hold colour."""
        text = "".join(f"{line}\n" for line in lines)
        sys.stdout.write(text if self._unicode else text.translate(_ASCII))
        sys.stdout.flush()

    def note(self, text: str) -> None:
        print(*self.lines(f"Note: {text}"), sep="\n", file=sys.stderr, flush=True)

    def listen(self) -> None:
        """Get ready to read. Bytes that are not text will arrive as U+FFFD."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=None if self.keyboard else "utf-8", errors="replace")
        if self.keyboard and self._screen:
            with suppress(ImportError):  # Windows has none, and its console edits lines itself.
                import readline

                readline.parse_and_bind("set enable-meta-key off")  # It would send an escape code.

    def read(self, prompt: str) -> str | None:
        """The next line, or None when input ends.

        The prompt has no colour: not every readline can leave escape codes out of its width.
        """
        if not self.keyboard:
            line = sys.stdin.readline() if sys.stdin else ""
            return line.lstrip("\ufeff").strip() if line else None
        try:
            return input(printable(prompt)).strip()
        except EOFError:
            self.say()
            return None
