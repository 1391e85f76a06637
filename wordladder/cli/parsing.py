"""Parse a command's flags with argparse, and write the help."""

from __future__ import annotations

import argparse
from difflib import get_close_matches
from types import SimpleNamespace
from typing import NoReturn

from wordladder import __version__
from wordladder.cli.commands import COMMANDS
from wordladder.cli.flags import FLAGS, NUMBER, REPEATED, SWITCH, WORD_LIST, default_of, name_of
from wordladder.errors import BadRequest
from wordladder.phrasing import printable, quoted


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        cause = printable(message).removeprefix("argument ")
        raise BadRequest(f"{cause[:1].upper()}{cause[1:]}; see {self.prog} --help.")


def _whole_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 19):
        raise argparse.ArgumentTypeError(f"expected a whole number, not {quoted(text)}")
    return int(text)


def parse(name: str, arguments: list[str], program: str) -> SimpleNamespace:
    command = COMMANDS[name]
    operands = "[FILE]" if program == "ladders" else command.operands
    examples = [f"  {program}{example.removeprefix(name)}" for example in command.examples]
    parser = _Parser(
        prog=program,
        usage=f"{program} {operands} [options]".replace("  ", " "),
        description=f"{command.summary}.",
        epilog="\n".join(["examples:", *examples]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("operands", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"wordladder {__version__}")
    word_list = parser.add_argument_group("your own word list")
    for flag in command.flags:
        kind, placeholder, text = FLAGS[flag]
        add = (word_list if flag in WORD_LIST else parser).add_argument
        if kind == SWITCH:
            add(flag, dest=name_of(flag), action="store_true", help=text)
        else:
            add(
                flag,
                dest=name_of(flag),
                action="append" if kind == REPEATED else "store",
                type=_whole_number if kind == NUMBER else str,
                default=default_of(flag),
                metavar=placeholder,
                help=text,
            )
    return SimpleNamespace(**vars(parser.parse_intermixed_args(arguments)))


def overview() -> str:
    return "\n".join(
        [
            "usage: wordladder COMMAND [options]",
            "",
            "Solve, make, print and play word ladders: cold, cord, card, ward, warm.",
            "",
            "commands:",
            *(f"  {name:<11}{command.summary}" for name, command in COMMANDS.items()),
            "",
            "examples:",
            *(f"  wordladder {command.examples[0]}" for command in COMMANDS.values()),
            "",
            "wordladder COMMAND --help explains a command, and --version prints the version.",
        ]
    )


def unknown_command(typed: str | None) -> BadRequest:
    if typed is None:
        return BadRequest("Name a command, as in wordladder solve cold warm; --help lists them.")
    near = get_close_matches(typed.lower(), COMMANDS, n=1, cutoff=0.7)
    advice = f"did you mean {near[0]}?" if near else "wordladder --help lists them."
    return BadRequest(f"{quoted(typed)} is not a command; {advice}")
