"""Entries that stand for words: gray/grey, sudden(ly), bow1, because*, their (of them)."""

import re
from collections import Counter

from wordladder.words.builtin import builtin_words
from wordladder.words.collector import Collector
from wordladder.words.reader.cells import uncommented, unquoted
from wordladder.words.reader.vocabulary import is_grammar
from wordladder.words.text import is_word

_ENDINGS = {"s", "es", "ed", "d", "ing", "ly", "ally", "er", "est", "ies", "ful", "ness", "ment"}
_SENSE = re.compile(r"([^\W\d¹²³]{2,})[1-4¹²³]")


def add_entries(collector: Collector, entries: list[str], commas: bool = False) -> list[str]:
    """Add each entry, or the words that it stands for. Gives the first word of each."""
    has_mark = re.compile(r"[/(\d¹²³*†#,]" if commas else r"[/(\d¹²³*†#]").search
    odd = [entry for entry in entries if not entry.isalpha() and has_mark(entry)]
    forms = {entry: words for entry in odd if (words := forms_of(entry))}
    senses = {entry: sense[1] for entry in odd if (sense := _SENSE.fullmatch(entry))}
    uses = Counter(senses.values())  # bow1 is bow, but mp3 is not mp
    forms |= {e: [word] for e, word in senses.items() if uses[word] > 1 or is_common(word)}
    collector.tally("forms", [entry for entry, words in forms.items() if len(words) > 1])
    collector.add([word for e in entries for word in forms.get(e, (e,))] if forms else entries)
    return [forms.get(entry, (entry,))[0] for entry in entries] if forms else entries


def forms_of(entry: str) -> list[str]:
    """The words in one entry; none if it is anything else."""
    entry = unquoted(uncommented(entry)).rstrip("*†, ")
    brackets = re.fullmatch(r"(\w*+)( ?)\(([^()]+)\)(\w*)", entry)
    word, space, inside, after = brackets.groups() if brackets else ("", "", entry, "")
    parts = [part.strip() for part in re.split("[/,]", inside)]
    if not brackets:
        word, *parts = parts
        # Not km/h, nor a stem with Hunspell's flags.
        if any(p not in _ENDINGS and (len(p) < 2 or p.isupper() > word.isupper()) for p in parts):
            return []
    elif after or not word:  # colo(u)r, (un)happy
        word, parts, brackets = word + after + space, [word + inside + after], None
    elif is_grammar(inside) or not all(p[:1] in "-–" or p in _ENDINGS or not space for p in parts):
        parts = []  # only a remark
    words = [word]
    for part in (part for part in parts if not part.isdecimal()):
        is_whole = not brackets or (part[:1] == word[0] and len(part) + 1 >= len(word))
        is_whole &= part not in _ENDINGS and part[:1] not in "-–"
        stem = word[:-1] if re.match("e -?(?:ing|e)|y -?ie", f"{word[-1:]} {part}") else word
        words.append(part if is_whole else stem + part.lstrip("-–"))
    return words if all(w and is_word(w[0] + re.sub("['’]", "", w[1:])) for w in words) else []


def is_word_like(text: str) -> bool:
    """Whether a list of words might hold this, as it might don't."""
    joined = re.sub(r"(?<=\w)['’-]|(?<=\w\w)[1-4]$", "", text)
    return bool(joined) and " " not in text and (joined.isalpha() or bool(forms_of(joined)))


def is_common(word: str) -> bool:
    return word.lower() in builtin_words().within("common").of_length(len(word))
