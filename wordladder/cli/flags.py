"""What a command and a flag are, and the flags that several commands share."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass

from wordladder.graph.rules import RULE_FORMS
from wordladder.messages import Option


@dataclass(frozen=True)
class Flag:
    """A switch, unless it has a `placeholder`. The placeholder N takes a whole number."""

    name: str
    placeholder: str
    help: str
    repeats: bool = False
    implies: str = ""  # an option that it sets too, and so may be blamed for

    @property
    def keyword(self) -> str:
        """The attribute that holds its value, and the name of its `Option`."""
        return "from_file" if self.name == "--from" else self.name[2:].replace("-", "_")

    def is_given(self, args: Namespace) -> bool:
        value = getattr(args, self.keyword)
        return value is not None and value is not False and value != []


@dataclass(frozen=True, kw_only=True)
class Command:
    summary: str
    run: Callable[[Namespace], int | None]  # which may give an exit code
    flags: tuple[Flag, ...]
    examples: tuple[str, ...]
    operands: str = ""
    interactive: bool = False  # and so shows no progress

    def naming(self, args: Namespace, option: Option) -> str | None:
        """An option as the flag that the user gave for it, or else as the one to give."""
        flags = [flag for flag in self.flags if option.name in (flag.keyword, flag.implies)]
        given = [flag.name for flag in flags if flag.is_given(args)]
        names = given or [flag.name for flag in flags if flag.keyword == option.name]
        if not names:
            return None
        if option.unset:
            return f"leave out {' and '.join(names)}"
        bare = option.value is None or option.value is True
        return names[0] if bare else f"{names[0]} {option.value}"


JSON = Flag("--json", "", "print JSON for programs")
PLAIN = Flag("--plain", "", "plain lines with no colour or tiles, as for a screen reader")
ANY_ENDS = Flag("--any-ends", "", "the ends need not be in the list")
READING = (
    Flag("--skip-names", "", "leave out Capitalised entries"),
    Flag("--encoding", "NAME", "the list's encoding, such as utf-8 or cp1252"),
    Flag("--list-format", "NAME", "lines, words, table, json, graphbase or hunspell"),
    Flag("--column", "NAME_OR_NUMBER", "the column that holds the words, counted from 1"),
    Flag("--language", "CODE", "tr for Turkish case"),
)
WORD_LIST = (
    Flag("--words", "FILE", "use this word list instead of the built-in one"),
    Flag("--familiar", "FILE", "those of its words are the common and easy tiers"),
    Flag("--hide", "FILE", "these words are accepted when typed, but never shown unasked"),
    *READING,
)
GRAPH = (
    Flag("--rules", "RULES", f"the moves: {RULE_FORMS}"),
    Flag("--tier", "TIER", "accepted (the default), common or easy: the words between the ends"),
    JSON,
    *WORD_LIST,
)
