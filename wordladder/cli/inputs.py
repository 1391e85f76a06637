"""From parsed flags to the word list and the graph that they name."""

from __future__ import annotations

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import READING
from wordladder.errors import BadRequest
from wordladder.graph.rules import CLASSIC, Rules
from wordladder.graph.wordgraph import WordGraph
from wordladder.words.loading import load_words
from wordladder.words.wordlist import WordList


def read_list(path: str | None, args: Namespace) -> WordList:
    """Read a list as the reading flags say, and tell in one note what was guessed or left out."""
    words = load_words(
        path,
        progress=lambda share: output.progress.say(f"Reading the list, {share}"),
        **{flag.keyword: getattr(args, flag.keyword) for flag in READING},
    )
    output.progress.say("Working")
    output.note(*words.notes)
    return words


def words_of(args: Namespace) -> WordList:
    if args.words is None and getattr(args, "theme", None):
        return load_words()  # The reading flags are then for the theme's file.
    return read_list(args.words, args)


def theme_of(path: str, args: Namespace, words: WordList) -> WordList:
    """The reading flags are for this file only where there is no --words."""
    if args.words is None:
        return read_list(path, args)
    theme = load_words(path, language=words.language)
    output.note(*theme.notes)
    return theme


def rules_of(args: Namespace) -> Rules:
    return CLASSIC if args.rules is None else Rules.parse(args.rules)


def graph_of(args: Namespace) -> WordGraph:
    rules = rules_of(args)
    tier = "accepted" if args.tier is None else args.tier
    return WordGraph(words_of(args), rules=rules, tier=tier)


def one_word(args: Namespace, command: str) -> str:
    if len(args.operands) != 1:
        raise BadRequest(f"Give one word, as in: wordladder {command} cold")
    return str(args.operands[0])


def split_words(text: str) -> list[str]:
    """Words as people separate them: by spaces, commas, semicolons or arrows, quoted or not."""
    for separator in ("->", "=>", "→", ",", ";", "|", '"', ">"):
        text = text.replace(separator, " ")
    return [word for word in text.split() if word.strip("-")]


def positive(args: Namespace, keyword: str) -> int | None:
    value: int | None = getattr(args, keyword)
    if value == 0:
        raise BadRequest(f"--{keyword} must be at least 1.")
    return value
