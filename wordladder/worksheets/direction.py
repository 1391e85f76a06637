"""Scripts that run from right to left. A PDF holds a line in the order in which it is seen."""

import unicodedata
from itertools import groupby

from wordladder.worksheets.exercise import letters_of

_MIRRORED = str.maketrans("()[]<>→", ")(][><←")


def runs_leftward(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def left_to_right(line: str) -> str:
    """A line that holds a leftward script is reversed, but for its numbers and other words."""
    if not runs_leftward(line):
        return line
    letters = letters_of(line)
    keeps = [letter[0].isalnum() and not runs_leftward(letter) for letter in letters]
    for at in range(1, len(letters) - 1):  # The space between two such words stays with them.
        keeps[at] = keeps[at] or (letters[at] == " " and keeps[at - 1] and keeps[at + 1])
    pieces = []
    for keep, run in groupby(range(len(letters)), keeps.__getitem__):
        piece = [letters[at] for at in run]
        pieces.append("".join(piece) if keep else "".join(piece[::-1]).translate(_MIRRORED))
    return "".join(reversed(pieces))


def is_joined(text: str) -> bool:
    """Whether it has letters that change shape together: those from Arabic to Myanmar, or Khmer."""
    return any("\u0600" <= c <= "\u109f" or "\u1780" <= c <= "\u17ff" for c in text)
