"""Tell meanings, which become clues, from the other things that lists say about their words."""

import re

from wordladder.words.reader.cells import most, unquoted
from wordladder.words.reader.vocabulary import GRAMMAR, tokens_of

_LABEL = rf"(?:{'|'.join(sorted(GRAMMAR))}|number|article|[ABC][12])\b"
# Grammar labels, levels and pronunciations, such as "(n.)", "adj., adv. A2" and "/bɑːn/".
_TAGS = re.compile(
    rf"(?:(?:\((?:\w+ )?{_LABEL}\.?\)|{_LABEL}(?:\.|(?=[,/]|$| [ABC][12]| -))|/[^/]+/|\[[^\]]+\]\B)"
    r"[-–,/:\s]*)++"
)
# Half of "countable noun" or "Unit 1 Lesson 2", and the sounds in "sh ih p" or "ˈʃɪp".
is_tag = re.compile(rf"{_LABEL}|\d+|[b-zæðŋθ]|[a-z]h|a[aeowy]|.*[æðŋˈˌː].*").fullmatch
# Cross-references such as "<cat=n>", addresses, levels, and sounds such as "ʃɪp" or "K OW1 L D".
_CODE = re.compile(
    r"<\w+=\w+>|^\w+://|[ˈˌː]|^\S*[ɐ-ʯ]\S*$| [ABC][12]$|^(([A-Z]{1,2}\d?|[A-Z]+ [\d.]+)( +|$))+$"
)


def meaning_in(text: str) -> str | None:
    """The text without its tags; None if no meaning is left."""
    text = re.sub(rf" \[{_LABEL}[^]]*\]$", "", text)  # "not hot [n -S]"
    text = re.sub(r"\{(\w+)=\w+\}", r"\1", text) if "{" in text else text  # "a {swine=n}"
    if tags := _TAGS.match(text):
        text = unquoted(text[tags.end() :])
    return text if any(map(str.isalpha, text)) and not _CODE.search(text) else None


def are_meanings(words: list[str], texts: list[str]) -> bool:
    """Meanings are in plain words, differ from word to word, and do without their own word."""
    given = [(word.lower(), text) for word, text in zip(words, texts, strict=True) if text]
    pairs = [(word, tokens_of(meaning)) for word, text in given if (meaning := meaning_in(text))]
    # Forms of one word may share a meaning, but only a topic or a level is shared more widely.
    differ = len({(*m,) for _, m in pairs}) > 0.8 * len({(word[:2], *m) for word, m in pairs})
    # An example, a list of the word's forms, or its syllables.
    uses_word = most({w, w + "s"} & {*m} or (w[2:] and "".join(m).startswith(w)) for w, m in pairs)
    are_tags = most(most(map(is_tag, m), 0.49) for _, m in pairs)
    return len(pairs) * 3 > len(given) and differ and not uses_word and not are_tags
