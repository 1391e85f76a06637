"""From parsed options to the word list and the graph that they name."""

from __future__ import annotations

from wordladder.cli import output
from wordladder.cli.flags import READING, name_of
from wordladder.errors import BadRequest
from wordladder.graph.rules import CLASSIC, Rules
from wordladder.graph.wordgraph import WordGraph
from wordladder.words.loading import load_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import SimpleNamespace

    from wordladder.words.wordlist import WordList


def read_list(path: str | None, options: SimpleNamespace) -> WordList:
    """Read a list as the reading flags say, and tell in one note what was guessed or left out."""
    words = load_words(
        path,
        progress=lambda share: output.progress.say(f"Reading the list, {share}"),
        **{name_of(flag): getattr(options, name_of(flag)) for flag in READING},
    )
    output.progress.say("Working")
    if words.notes:
        output.note(" ".join(words.notes))
    return words


def words_of(options: SimpleNamespace) -> WordList:
    if options.words is None and getattr(options, "theme", None):
        return load_words()  # The reading flags are then for the theme's file.
    return read_list(options.words, options)


def rules_of(options: SimpleNamespace) -> Rules:
    return CLASSIC if options.rules is None else Rules.parse(options.rules)


def graph_of(options: SimpleNamespace) -> WordGraph:
    rules = rules_of(options)
    tier = "accepted" if options.tier is None else options.tier
    return WordGraph(words_of(options), rules=rules, tier=tier)


def one_word(options: SimpleNamespace, command: str) -> str:
    if len(options.operands) != 1:
        raise BadRequest(f"Give one word, as in: wordladder {command} cold")
    return str(options.operands[0])


def split_words(text: str) -> list[str]:
    """Words as people separate them: by spaces, commas, semicolons or arrows, quoted or not."""
    for separator in ("->", "=>", "→", ",", ";", "|", '"', ">"):
        text = text.replace(separator, " ")
    return [word for word in text.split() if word.strip("-")]


def positive(options: SimpleNamespace, flag: str) -> int | None:
    value: int | None = getattr(options, name_of(flag))
    if value == 0:
        raise BadRequest(f"{flag} must be at least 1.")
    return value
