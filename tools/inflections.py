"""Decide which words are mere forms of other words, and so make poor ends for a puzzle."""

from tools.sources import labelled_groups
from tools.tiers import Tiers
from tools.wordnet import SHORTEST_BASE, WordNet


def inflected_words(tiers: Tiers, wordnet: WordNet) -> set[str]:
    traced = {word for word in tiers.accepted if wordnet.bases(word)}
    # WordNet lacks some nouns, such as biker.
    plurals = {
        word + "s"
        for word in tiers.common
        if len(word) >= SHORTEST_BASE and word[-1] != "s" and not wordnet.senses(word + "s")
    }
    labels = labelled_groups("forms.txt", "base", "inflected")
    inflected = (traced | plurals) - labels.keys()
    return (inflected | {word for word in labels if labels[word] == "inflected"}) & tiers.accepted
