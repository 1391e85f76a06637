"""Decide which words are mere forms of other words, and so make poor ends for a puzzle."""

from collections.abc import Iterable

from tools.sources import labelled_groups
from tools.wordnet import WordNet

# Uses in WordNet's tagged texts from which a noun such as building stands by itself.
EVERYDAY_NOUN_USES = 8


def inflected_words(words: Iterable[str], wordnet: WordNet) -> set[str]:
    labels = labelled_groups("forms.txt", "base", "inflected")
    return {
        word
        for word in words
        if (labels[word] == "inflected" if word in labels else _looks_inflected(word, wordnet))
    }


def _looks_inflected(word: str, wordnet: WordNet) -> bool:
    if not wordnet.bases(word):
        return False
    if not word.endswith(("ing", "er")):
        return True
    return sum(sense.uses for sense in wordnet.senses(word, "noun")) < EVERYDAY_NOUN_USES
