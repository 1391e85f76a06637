"""Blank out of a definition whatever would give its word away."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from wordladder.words.builtin import COMMON, builtin_words
from wordladder.words.text import is_word, normalize

BLANK = "___"
_SHORTEST_STEM = 3
_SUFFIXES = (
    *("s", "es", "ed", "ing", "er", "est", "ly", "y", "ful", "less", "ness", "ment"),
    *("al", "able", "ation", "ion", "ity", "ive", "ous", "ish", "ist", "ic", "or"),
)
# Too frequent to give anything away: for is not the stem of forest.
_STOP_WORDS = frozenset({"and", "are", "but", "for", "her", "his", "not", "the", "was", "with"})


@lru_cache(maxsize=50_000)
def stems(word: str) -> frozenset[str]:
    """The word and what may be left without its English endings, erring on the side of more."""
    found = {word}
    for suffix in _SUFFIXES:
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < _SHORTEST_STEM or (suffix == "s" and stem[-1] == "s"):
            continue
        # Endings pile up in players and sadness, but only behind a consonant suffix.
        found |= {stem} if suffix[0] in "aeiouy" else stems(stem)
        if stem[-1] == "i":
            found.add(stem[:-1] + "y")
        elif suffix[0] in "aeiouy":
            found.add(stem + "e")
            if stem[-1] == stem[-2] and len(stem) > _SHORTEST_STEM:
                found.add(stem[:-1])
    return frozenset(found - _STOP_WORDS | {word})


def masked(text: str, forms: Iterable[str], language: str | None = None) -> str:
    """`text` with a blank for each of these forms of a word, and for their relatives."""
    secrets = frozenset(forms)
    secret_stems = frozenset().union(*map(stems, secrets))

    def mask(piece: str) -> str:
        token = normalize(piece, language)
        if not secret_stems.isdisjoint(stems(token)):
            return BLANK
        # Sunlight gives sun away, but catches does not give away cat.
        for secret in sorted(secret for secret in secrets if secret in token):
            before, _, after = token.partition(secret)
            if len(secret) >= _SHORTEST_STEM and _is_part(before) and _is_part(after):
                return before + BLANK + after
            if len(secret) > _SHORTEST_STEM and not before:  # gentleman, for gent
                return BLANK
        return piece

    return "".join(mask("".join(piece)) for _, piece in groupby(text, _is_in_words))


@lru_cache(maxsize=1000)
def _is_in_words(character: str) -> bool:
    return is_word("a" + character)


def _is_part(text: str) -> bool:
    """Whether a compound could hold this beside the hidden word."""
    if len(text) < _SHORTEST_STEM:
        return text in ("", "s", "un", "re")
    return text in builtin_words(COMMON).of_length(len(text))
