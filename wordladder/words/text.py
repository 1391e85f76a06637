"""What counts as a word, and the one form in which words are compared."""

import re
import unicodedata

from wordladder.errors import BadRequest
from wordladder.phrasing import quoted

MAX_LETTERS = 64
_DOTLESS_I_LANGUAGES = ("tr", "az")
_BETWEEN = r"\s,;|>→⇒⟶➔➜–—=\"“”„«»"
_AROUND = _BETWEEN + r"'‘’`()\[\]*.\-"
# A typed word: no separator inside it, and no quote, bracket, star, stop or hyphen at its ends.
WORD = re.compile(f"[^{_AROUND}](?:[^{_BETWEEN}]*[^{_AROUND}])?")


def case_language(language: str | None) -> str | None:
    """'tr' for a language code with Turkish case, None for any other."""
    if language is None:
        return None
    code = language.lower().replace("_", "-").partition("-")[0]
    if len(code) != 2 or not code.isalpha():
        raise BadRequest(f"{quoted(language)} is not a two-letter language code such as tr.")
    return "tr" if code in _DOTLESS_I_LANGUAGES else None


def normalize(text: str, language: str | None = None) -> str:
    """NFC lower case. Not casefold, which would make one word of Maße and Masse."""
    if language is None and text.isascii():
        return text.lower()
    if language == "tr":
        text = unicodedata.normalize("NFC", text).replace("İ", "i").replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower())


def keeps_length(letters: str) -> bool:
    """Whether `normalize` turns each of these letters, which bear no marks, into one letter."""
    if letters.isascii():
        return True
    return "İ" not in letters and unicodedata.is_normalized("NFC", letters)


def only_letters(text: str, between: str) -> bool:
    """Whether `text` holds nothing but letters and the characters in `between`."""
    for character in between:
        text = text.replace(character, "a")
    return text.isalpha()


def is_word(text: str) -> bool:
    """Whether `text` is letters and combining marks, such as Hindi's vowel signs."""
    if text.isalpha():
        return True
    if text.isascii() or not text[0].isalpha():
        return False
    return all(unicodedata.category(character)[0] in "LM" for character in text)


def could_be_word(text: str) -> bool:
    """Whether some list could hold `text`: it is a word, and within the limit on letters."""
    return len(text) <= MAX_LETTERS and is_word(text)


def is_capitalised(entry: str) -> bool:
    """True for Cole and McCoy, false for cole and COLE."""
    return entry[:1].isupper() and not entry.isupper()


def split_words(text: str) -> list[str]:
    """A typed ladder or line of words, apart by spaces, commas, dashes or arrows, quoted or not."""
    return WORD.findall(text)


def words_in(sentence: str) -> list[str]:
    """The words of a clue or a title, in the form in which words are compared."""
    spaced = "".join(c if is_word("a" + c) else " " for c in normalize(sentence))
    return spaced.split()
