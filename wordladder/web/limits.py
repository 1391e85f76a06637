"""What one request may ask of the server, and the errors for asking more."""

from wordladder.errors import LadderError

BODY_BYTES = 64 * 1024
ACTIONS = 500
LINE = 500  # characters of one typed line
DATES = 4000
PASTED_CHARACTERS = 5000
PASTED_WORDS = 100
PUZZLES = 100
TITLE = 80
SECONDS = 20  # to wait for a worker, and again for its work


class TooLarge(LadderError):
    code = "too-large"


class TooHard(LadderError):
    """The work ran past its time."""

    code = "too-hard"


class Busy(LadderError):
    """Too much work is waiting. The same request may succeed later."""

    code = "busy"


class Failed(LadderError):
    """A worker process ended in the middle of the work."""

    code = "failed"
