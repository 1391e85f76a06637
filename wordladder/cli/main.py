"""The entry points `wordladder` and `ladders`: start a command, and report how it ended."""

from __future__ import annotations

import gc
import io
import os
import sys
from types import SimpleNamespace

from wordladder import __version__
from wordladder.cli import output
from wordladder.cli.commands import COMMANDS
from wordladder.cli.flags import default_of, name_of
from wordladder.errors import BadRequest, LadderError

_ANSWER_IS_NO = ("no-ladder", "illegal-move", "no-puzzle")
_INTERRUPTED = 130
_LIBRARIES = ("platformdirs", "reportlab", "rich", "starlette", "uvicorn")


def main(arguments: list[str] | None = None) -> int:
    return _guarded(sys.argv[1:] if arguments is None else arguments, "wordladder")


def ladders(arguments: list[str] | None = None) -> int:
    """`ladders [FILE]` is `wordladder play [--words FILE]`."""
    return _guarded(["play", *(sys.argv[1:] if arguments is None else arguments)], "ladders")


def _guarded(arguments: list[str], program: str) -> int:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The shell closed it.
            setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _reported(arguments, program)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Or Python would try the output again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        output.tell(f"Could not finish: {str(error.strerror or error).lower()}.")
        return 2
    finally:
        output.progress.stop()


def _reported(arguments: list[str], program: str) -> int:
    # Flags may come before the command.
    name = next(
        (
            word
            for at, word in enumerate(arguments)
            if word in COMMANDS or (at == 0 and word[:1] != "-")
        ),
        None,
    )
    try:
        _start(name, arguments, program)
    except LadderError as error:
        output.tell(str(error))
        if "--json" in arguments:
            output.show_json({**({"valid": False} if name == "check" else {}), **error.to_dict()})
        return 1 if error.code in _ANSWER_IS_NO else 2
    except SystemExit as stop:  # argparse has printed the help or the version.
        return int(stop.code or 0)
    return 0


def _start(name: str | None, arguments: list[str], program: str) -> None:
    if name not in COMMANDS or name is None:
        return _without_command(name, arguments)
    rest = list(arguments)
    rest.remove(name)
    options = _options(name, rest, program)
    if not COMMANDS[name].interactive:
        output.progress.start()
        gc.set_threshold(200_000)  # Searches make many sets and no cycles: look for them seldom.
    try:
        __import__(f"wordladder.cli.run.{name}", fromlist=["run"]).run(options)
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in _LIBRARIES:
            raise
        raise BadRequest(
            f"The {name} command needs {library}; install it with: "
            f"python3 -m pip install {' '.join(_LIBRARIES)}"
        ) from None
    except MemoryError:
        raise BadRequest("The memory ran out; try a shorter list or fewer moves.") from None
    return None


def _options(name: str, arguments: list[str], program: str) -> SimpleNamespace:
    command = COMMANDS[name]
    title = program if program == "ladders" else f"{program} {name}"
    if any(argument.startswith("-") for argument in arguments):
        from wordladder.cli.parsing import parse

        options = parse(name, arguments, title)
    else:
        defaults = {name_of(flag): default_of(flag) for flag in command.flags}
        options = SimpleNamespace(operands=arguments, **defaults)
    if program == "ladders" and len(options.operands) == 1 and options.words is None:
        options.words = options.operands.pop()
    if options.operands and not command.operands:
        from wordladder.phrasing import quoted

        raise BadRequest(f"Did not expect {quoted(options.operands[-1])}; see {title} --help.")
    return options


def _without_command(typed: str | None, arguments: list[str]) -> None:
    if typed is None and "--version" in arguments:
        return output.show(f"wordladder {__version__}")
    from wordladder.cli.parsing import overview, parse, unknown_command

    if typed == "help" and arguments[-1] in COMMANDS:
        parse(arguments[-1], ["--help"], f"wordladder {arguments[-1]}")
    if typed == "help" or (typed is None and {"-h", "--help"} & set(arguments)):
        return output.show(overview())
    raise unknown_command(typed)
