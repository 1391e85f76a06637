"""Choose one inoffensive WordNet sense for each word, and make a clue of it."""

import re
import textwrap

from tools import sources
from tools.tiers import Tiers
from tools.wordnet import PARTS_OF_SPEECH, SHORTEST_BASE, Sense, WordNet
from wordladder.words.masking import BLANK, masked

LONGEST_CLUE = 100
# WordNet flags only some of its coarse senses; the others say so in their gloss.
_COARSE_GLOSS = re.compile(
    r"offensive (term|name|word|slang|and)|\((\w+ )*offensive|ethnic slur|street names?"
    r"|(disparaging|derogatory|vulgar|obscene|insulting|contemptuous) (term|name|word|slang|ref)"
    r"|\((disparaging|derogatory|vulgar|obscene|pejorative)|terms? of (abuse|disparagement)"
    r"|homosexual|negroes|subnormal|promiscu|slang (term|name)|used disparagingly",
    re.IGNORECASE,
)


class Dictionary:
    def __init__(
        self, wordnet: WordNet, tiers: Tiers, inflected: set[str], variants: dict[str, str]
    ) -> None:
        self._variants = variants
        self._wordnet = wordnet
        self._filtered = tiers.filtered
        self._inflected = inflected
        self._offensive = sources.labelled_words("blocked.txt") | tiers.filtered
        self._written = sources.labelled_definitions()

    def entry(self, word: str) -> tuple[str, str, str] | None:
        """The base, definition and clue. Base and clue are empty where they would only repeat."""
        meaning = self._meaning(word)
        if meaning is None and word in self._variants and word not in self._filtered:
            meaning = self._meaning(self._variants[word])
        if meaning is None:
            return None
        base, text = meaning
        clue = _shortened(masked(text, self._forms_in(text, {word, base})))
        return "" if base == word else base, text, "" if clue == text else clue

    def _meaning(self, word: str) -> tuple[str, str] | None:
        if word in self._written:
            return word, self._written[word]
        if word in self._filtered:
            return None
        if sense := self._best_sense(word):
            return sense.word, self._written.get(sense.word) or _without_examples(sense.gloss)
        singular = word.removesuffix("s")
        if singular in self._written and singular not in self._filtered:
            text = self._written[singular]
            takes_s = len(singular) >= SHORTEST_BASE and text.startswith(("a ", "an ", "to "))
            if word in self._inflected or (takes_s and "form of" not in text):
                return singular, text
        return None

    def _best_sense(self, word: str) -> Sense | None:
        senses = self._wordnet.senses(word)
        if word in self._inflected or not senses:
            for base, part in self._wordnet.bases(word):
                senses += self._wordnet.senses(base, part)
        return min(
            filter(self._is_fit, senses),
            key=lambda s: (-s.uses, s.word != word, s.number, PARTS_OF_SPEECH.index(s.part)),
            default=None,
        )

    def _is_fit(self, sense: Sense) -> bool:
        text = _without_examples(sense.gloss)
        return (
            bool(text)
            and not sense.coarse
            and not _COARSE_GLOSS.search(text)
            and self._offensive.isdisjoint([sense.word, *_tokens(text)])
        )

    def _forms_in(self, text: str, known: set[str]) -> set[str]:
        """The known forms of a word, and irregular ones in the text, such as mice for mouse."""
        return known | {
            token for token in _tokens(text) if known.intersection(self._wordnet.irregular(token))
        }


def _tokens(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _without_examples(gloss: str) -> str:
    text = gloss.partition('"')[0]
    if text.count("(") > text.count(")"):
        text = text.rpartition("(")[0]
    text = re.sub(r"([;:,( ]|\be\.g\.|\bas in)+$", "", text)
    return " ".join(text.replace("`", "'").split())


def _shortened(text: str) -> str:
    """Drop later clauses, then asides, and only then cut a sentence short."""
    while len(text) > LONGEST_CLUE:
        head = text.rpartition(";")[0]
        if head and head != BLANK and head.count("(") == head.count(")"):
            text = head
        elif (plain := re.sub(r" ?\([^()]*\)", "", text).strip()) and plain != text:
            text = plain
        else:
            text = textwrap.shorten(text, LONGEST_CLUE, placeholder="...")
    return text
