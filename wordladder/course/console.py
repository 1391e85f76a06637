"""What the three programs share: one reader of tokens, and the way they start and end."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable

from wordladder.course.dictionary import read_dictionary
from wordladder.errors import BadWordList, is_closed_pipe
from wordladder.words.text import normalize

_INTERRUPTED = 130  # as a shell reports Ctrl-C


class Tokens:
    """Standard input as whitespace-separated words, however they are spread over its lines."""

    def __init__(self) -> None:
        self._waiting: list[str] = []

    def read(self, prompt: str = "") -> str:
        """The next token, in lower case. Raises EOFError at the end of the input."""
        print(prompt, end="", flush=True)
        while not self._waiting:
            line = sys.stdin.readline() if sys.stdin else ""
            if not line:
                raise EOFError
            # A script saved on Windows may begin with a byte-order mark.
            self._waiting = line.removeprefix("\ufeff").split()[::-1]
        return normalize(self._waiting.pop())


def run(name: str, play: Callable[[frozenset[str], Tokens], None]) -> int:
    """Play with the dictionary that the command line names, and return the exit code."""
    arguments = sys.argv[1:]
    usage = f"Usage: {name} [FILE], where FILE holds five-letter words (default: built-in ones)."
    if arguments in (["-h"], ["--help"]):
        print(usage)
        return 0
    if len(arguments) > 1:
        print(usage, file=sys.stderr)
        return 2
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            # A stray byte makes an unknown word.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # The graph lives as long as the program, so looking through it for garbage only costs time.
    gc.disable()
    try:
        return _play_to_the_end(play, arguments[0] if arguments else None)
    finally:
        gc.freeze()
        gc.enable()


def _play_to_the_end(play: Callable[[frozenset[str], Tokens], None], path: str | None) -> int:
    try:
        play(read_dictionary(path), Tokens())
        print(end="", flush=True)
    except BadWordList as error:
        print(error, file=sys.stderr)
        return 1
    except EOFError:
        pass
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Otherwise Python's own last flush would fail too, and say so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not is_closed_pipe(error):
            print(f"Could not finish: {str(error.strerror).lower()}.", file=sys.stderr)
            return 1
    return 0
