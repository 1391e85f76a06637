"""Definitions and clues: a user's own, the model-written clues, and WordNet's.

`data/clues/N.tsv` holds a word and its clue. `data/definitions/NN.tsv.gz` holds a word, its base,
its definition and the clue made from that; the base and clue are empty where they would repeat
the word or the definition. Both are read one length at a time.
"""

import gzip
import os
from functools import cache, lru_cache

from wordladder.words.builtin import DATA, builtin_words, read_data
from wordladder.words.masking import masked
from wordladder.words.wordlist import WordList

_LONG_LIST = 1000
_SAMPLE_SIZE = 200


def definition(word: str, words: WordList) -> str | None:
    """What a normalized word means: in the list's own words, else WordNet's, else its clue."""
    if own := words.definitions.get(word):
        return own
    if not (words.has_spellings or _may_borrow(word, words)):
        return None
    base, text, _ = _entry(word)
    return f"(form of {base}) {text}" if base else text or _written_clues(len(word)).get(word)


def clue(word: str, words: WordList, *, for_children: bool = False) -> str | None:
    """A hint at a normalized word that does not give it away. Children never get WordNet's."""
    if own := words.definitions.get(word):
        text = _masked_definition(own, word, words.language, looks_english(words))
        if text.strip("_ .,;"):  # a definition that only repeats its word is no clue
            return text
    if not _may_borrow(word, words):
        return None
    written = _written_clues(len(word)).get(word)
    if written or for_children:
        return written
    _, text, masked_text = _entry(word)
    return masked_text or text or None


def _may_borrow(word: str, words: WordList) -> bool:
    """Whether the built-in texts suit this word of this list. Blocked words have none."""
    return looks_english(words) and not builtin_words().is_filtered(word)


@cache
def _written_clues(length: int) -> dict[str, str]:
    rows = (line.partition("\t") for line in read_data("clues", f"{length}.tsv").splitlines())
    return {word: text for word, _, text in rows}


@cache
def _entries(length: int) -> dict[str, str]:
    try:
        with gzip.open(os.path.join(DATA, "definitions", f"{length:02}.tsv.gz")) as file:
            lines = file.read().decode().splitlines()
    except FileNotFoundError:
        return {}
    return {line[:length]: line[length + 1 :] for line in lines}


def _entry(word: str) -> list[str]:
    return _entries(len(word)).get(word, "\t\t").split("\t")


@lru_cache(maxsize=20_000)
def _masked_definition(text: str, word: str, language: str | None, english: bool) -> str:
    base = _entry(word)[0] if english else ""
    return masked(text, {word, base or word}, language)


def looks_english(words: WordList) -> bool:
    """Whether texts written for the built-in words may serve this list."""
    if words.has_spellings:  # the built-in words, perhaps with a user's tiers
        return True
    # Cached on the list itself, since a cache keyed by lists would compare all their words.
    verdict: bool | None = vars(words).get("_looks_english")
    if verdict is None:
        verdict = vars(words)["_looks_english"] = _sample_is_english(words)
    return verdict


def _sample_is_english(words: WordList) -> bool:
    pool: list[str] = []
    # Very short words are spelt alike in many languages, and very long ones are slow to load.
    for length in sorted(words.lengths, key=lambda length: abs(length - 5.4)):
        if len(pool) < _LONG_LIST:
            pool += sorted(words.of_length(length))
    sample = pool[:: len(pool) // _SAMPLE_SIZE + 1]
    # A handful of French words (pain, main, sain) can all be English too, but not everyday English.
    english = builtin_words().within("common" if len(pool) < _LONG_LIST else "accepted")
    known = [w for w in sample if w in english.of_length(len(w)) or english.is_filtered(w)]
    return len(known) > 0.6 * len(sample)


_looks_english = looks_english  # until puzzles/related.py imports the public name
