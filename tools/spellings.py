"""Tell American from British spellings, and pair each British one with its American twin."""

import re

from tools.sources import labelled_groups, scowl_sizes
from tools.tiers import VARIANT_SPELLINGS

# SCOWL keeps some spellings of the other side, but only in its larger, rarer lists.
EVERYDAY_SIZE = 60
_ABSENT = 100
_TO_AMERICAN = [
    ("our", "or"),
    ("([iy])s(?=e|ing|a)", r"\1z"),
    ("re(?=s?$)", "er"),
    ("red$", "ered"),
    ("ll", "l"),
    ("l(?=s?$|ment|ful)", "ll"),
    ("ence", "ense"),
    ("[ao]e", "e"),
    ("ogue", "og"),
    ("oul", "ol"),
    ("mme", "m"),
    ("grey", "gray"),
    ("plough", "plow"),
    ("scept", "skept"),
    ("pyj", "paj"),
]
# Stricter than the above, which would pair rare words that mean different things (poe and pe).
_TO_USUAL = [
    ("(?<=...)([iy])s(?=e|ing|ation)", r"\1z"),
    ("(?<=..)our", "or"),
    ("(?<=..)ll(?=ed|ing|er)", "l"),
    ("aem", "em"),
    ("oea", "ea"),
    ("palae", "pale"),
    ("(?<=....)(ie|ey)$", "y"),
    ("(?<=...[^aeiou])y$", "ie"),
]


def one_sided_words() -> dict[str, str]:
    """Map each word that only one side of the Atlantic writes to 'us' or 'uk'."""
    american = scowl_sizes("english", "american")
    british = scowl_sizes("english", "british")
    sides = {}
    for word in american.keys() | british.keys():
        us_size, uk_size = american.get(word, _ABSENT), british.get(word, _ABSENT)
        if us_size != uk_size and max(us_size, uk_size) > EVERYDAY_SIZE:
            sides[word] = "us" if us_size < uk_size else "uk"
    sides |= labelled_groups("spellings.txt", "us", "uk", "both")
    return {word: side for word, side in sides.items() if side != "both"}


def american_twins(sides: dict[str, str]) -> dict[str, str]:
    """Map colour to color, and so on for each British word that one regular change explains."""
    american = scowl_sizes("american")
    twins: dict[str, str] = {}
    for word in (word for word, side in sides.items() if side == "uk"):
        for pattern, replacement in _TO_AMERICAN:
            twin = re.sub(pattern, replacement, word)
            if twin != word and twin in american:
                twins.setdefault(word, twin)
    return twins


def usual_spellings() -> dict[str, str]:
    """Map British and variant spellings to the usual one, under which WordNet lists the word."""
    usual = scowl_sizes("english", "american")
    return {
        word: guess
        for word in scowl_sizes("british", *VARIANT_SPELLINGS).keys() - usual.keys()
        for pattern, replacement in _TO_USUAL
        if (guess := re.sub(pattern, replacement, word)) in usual
    }
