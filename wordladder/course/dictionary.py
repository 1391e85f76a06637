"""The five-letter words of a file in either assignment's format."""

from __future__ import annotations

from wordladder.errors import BadWordList
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.source import naming
from wordladder.words.text import normalize

LETTERS = 5
_MARKS_AND_COUNTS = "*+,0123456789"  # as in Knuth's "aback*2,2,3"


def read_dictionary(path: str | None) -> frozenset[str]:
    """The file's words in lower case, or with no path the built-in ones.

    Nothing is guessed about the layout, so no word is ever taken for a title or a definition.
    """
    if path is None:
        from wordladder.words.loading import load_words

        return load_words().of_length(LETTERS)
    words: set[str] = set()
    try:
        for piece in TextFile(path).pieces():
            words.update(_words_in(normalize(piece)))
        if not words:
            raise BadWordList("it holds no five-letter words; name a dictionary file")
    except BadWordList as cause:
        raise BadWordList(naming(path, cause)) from None
    return frozenset(words)


def _words_in(text: str) -> list[str]:
    tokens = " ".join([line for line in text.split("\n") if line[:1] != "*"]).split()
    return [word for token in tokens if len(word := token.rstrip(_MARKS_AND_COUNTS)) == LETTERS]
