"""Small helpers for sentences that people read."""

from collections.abc import Sequence

_JOINERS = "\u200c\u200d"  # They shape emoji and Persian words, and are otherwise harmless.


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 step', '1,200 steps'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def some_of(items: Sequence[str], most: int = 60, last: str = "and") -> str:
    """'a, b and 12 more', where there are too many to list."""
    more = len(items) - most
    return listed([*items[:most], f"{more:,} more"] if more > 1 else items, last)


def printable(text: str) -> str:
    """Text from a user or a file, with nothing left in it that could drive a terminal."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in _JOINERS else " " if c.isspace() else "?" for c in text
    )


def one_line(text: str) -> str:
    """With single spaces, and without the characters that have no shape, such as joiners."""
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def quoted(text: str, longest: int = 40) -> str:
    """A user's text, safe and short enough to stand in a one-line message."""
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'
