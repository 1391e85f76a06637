"""Find the titles, labels and instructions that stand among a list's words.

A heading gives itself away by its wording ("Week 5 spellings"), or by its place and its look: it
stands apart above some words, and is not written as they are.
"""

import re

from wordladder.words.builtin import builtin_words
from wordladder.words.reader import vocabulary
from wordladder.words.reader.cells import DASHES, case_of, most, unquoted
from wordladder.words.reader.forms import is_common
from wordladder.words.reader.rows import Row
from wordladder.words.reader.vocabulary import FIELDS, GROUPS, HEADING_WORDS, is_prose, tokens_of
from wordladder.words.text import is_word

_LABEL = re.compile(r"((?:[^:(]|\([^()]*+\)){1,60}?)" + DASHES + r"\**\s*(.*)")
_SECTION = re.compile(r"(([^\W\d]++) ?\d\d?)[.)]?[,;\t ]+(\D+)")  # as in "Week 1  rain train"
_SPELLING = re.compile(r"([-–/][a-z]++/?|[a-z][-_]?[a-z]{1,2})[\t ]+(\w++[,;\t ]+\w\D*)")
_LEAD_IN = re.compile(r"([A-Z][^,;\t]{0,60}(?:words|spellings)[^,;\t]{0,40} are) (\w+,.*)")
is_section = re.compile(
    r"(?i)(?:week|unit|lesson|list|level|year|grade|set)(?: ?\d\d?| [a-d])|[^:]*:"
).fullmatch
_ENDS_OR_DATE = re.compile(r"[!?]$|\d(?:st|nd|rd|th|/\d)").search
_PLURAL_OR_DAY = re.compile(r"[^su]s$|^(?:[A-Z]\w+day|Mon|Tue|Wed|Thur?|Fri)$").search
_GREETING = re.compile(r"[A-Z]\w+(?: [\w/]+){1,2},|M(?:rs?|s|iss)\.? (?!Mr)[A-Z][a-z]+").fullmatch
_between_entries = re.compile(r"[,;\t|]").split


def is_heading(text: str, case: str = "lower") -> bool:
    """By its wording alone, in a list whose words are in this case."""
    tokens = tokens_of(text)
    if text.endswith(":") or len(tokens) < 2:
        return text.endswith(":") or ("__" in text and case_of(text) != case and {*tokens} < FIELDS)
    own = sum(token in HEADING_WORDS for token in tokens)
    numbered = any(token.isdecimal() for token in tokens[1:])
    sure = numbered or not {"words", "spelling", "spellings"}.isdisjoint(tokens)
    sure |= text[0] == "-"  # as in "-at family"
    is_row = not numbered and most(" " not in part.strip() for part in _between_entries(text))
    if is_row or (own == len(tokens) and (sure or own > 3)):
        return not is_row or own == len(tokens) > 3  # "Look, say, cover, write"
    stands_out = text[0].isupper() and case_of(text.split()[0]) != case
    if stands_out and (_ENDS_OR_DATE(text) or (text[-1] == "." and is_prose(text))):
        return True
    known = own + sum(t in vocabulary.FUNCTION_WORDS or t.isdecimal() or not t[1:] for t in tokens)
    if sure and (text[0].isupper() or numbered or len(tokens) < 4 or own > 2):
        return own > 0 and known * 2 >= len(tokens)
    return stands_out and own > 0 and known * 2 + (tokens[-1] == "group") > len(tokens)


def is_pattern(name: str, words: list[str]) -> bool:
    """Whether `name` is a spelling, such as ai, -old or a_e, that most of these words share."""
    letters = re.sub(r"\\-|_", ".", re.escape(name.lower().strip("-–/_ ")))
    longer = (len(w) > len(letters) and re.search(letters, w.lower()) for w in words if w)
    return len(name) < 7 and most(longer)


def split_label(text: str) -> tuple[str, str]:
    """A label ("ai:", "Week 1", "-at", "Our words are") and the rest, or "" and the whole text."""
    if (found := _LABEL.fullmatch(text)) and len(_between_entries(found[1])) < 3:
        is_chain = re.fullmatch(r"(?:\w++\s*+(?:[-–—=→]++>?\s*+|$)){3,}+", text)  # a - b - c
        return ("", text) if is_chain else (unquoted(found[1].strip(" \t*")), found[2])
    if (found := _SECTION.fullmatch(text)) and found[2].lower() in HEADING_WORDS:
        return found[1], found[3]
    if (found := _SPELLING.fullmatch(text)) and is_pattern(found[1], tokens_of(found[2])):
        is_entry = found[1] in builtin_words() if found[1][2:] else is_common(found[1])
        return ("", text) if is_entry else (found[1], found[2])
    return (found[1], found[2]) if (found := _LEAD_IN.fullmatch(text)) else ("", text)


def is_label(name: str, rest: str) -> bool:
    """Whether `name` labels the words in `rest`; if not, it is a word and `rest` describes it."""
    parts = [part.strip(" .") for part in _between_entries(rest) if part.strip()]
    words = rest.split() if len(parts) == 1 else parts
    if is_pattern(name, words) and (words[1:] or not is_common(name)):
        return True
    if len(parts) == 1 and is_prose(rest):
        return is_heading(name) or name.lower() in ("words", "spellings")
    if not name or not is_word(name) or (name.lower() in GROUPS and name[0].isupper()):
        return any(map(str.isalpha, rest))
    # A topic, as in "Animals: cat, dog".
    is_topic = len(parts) > 3 - 2 * name[0].isupper() or _PLURAL_OR_DAY(name)
    return bool(is_topic and words[1:]) and most(map(str.isalpha, words), 0.7)


def find_headings(rows: list[Row], *, sheet: bool) -> list[bool]:
    """For each row, whether it holds none of the list's words."""
    texts = [unquoted(row.text.strip(" \t,;|*")) or "-" for row in rows]
    plain = [split_label(text)[1][:200] for text in texts if not is_heading(text)]
    is_titled = len(plain) > 1 and plain[0].count(",") < 3  # The first row may be a title.
    case = case_of(*re.findall(r"\w+", " ".join(plain[is_titled:])))
    found = [row.underlined or (case == "lower" and bool(_GREETING(row.text))) for row in rows]
    found = [sure or _says_so(text, case) for sure, text in zip(found, texts, strict=True)]
    heads = [at for at, row in enumerate(rows[:-1]) if row.opens_block]
    odd = {at for at in range(len(rows) - 1) if _stands_out(texts[at], texts[at + 1], case)}
    all_have_heads = len(heads) > 1 and all(found[at] or at in odd for at in heads)
    step = len(rows) // len(odd) if len(odd) > 2 else 0
    are_regular = step > 2 and odd == set(range(0, len(rows), step))  # a capital above each set
    for at, (row, text, following) in enumerate(zip(rows, texts, rows[1:], strict=False)):
        if row.marker.strip() not in ("", "-") or row.marker == following.marker != "":
            continue
        name, rest = split_label(text)
        is_apart = row.opens_block and len(heads) > 1
        if name:  # "Unit 3: Animals", above its words
            is_title = len(rest.split()) < 3 or is_prose(rest) or rest[0].isupper()
            is_above = not found[at + 1] and not split_label(texts[at + 1])[0]
            found[at] |= is_title and is_above and any(map(str.isdecimal, name))
        elif text.lower() in GROUPS and text[0].isupper():
            found[at] |= is_apart or case_of(text) != case or bool(following.marker)
        elif at in odd:
            other_shape = text.count(" ") not in (0, texts[at + 1].count(" ")) and len(rows) > 2
            found[at] |= bool(following.marker) or (is_apart and all_have_heads) or are_regular
            has_gap = following.opens_block and (" " in text or len(heads) < len(rows) - 1)
            found[at] |= row.opens_block and (other_shape or has_gap)
            found[at] |= at == 0 and text[-1] == "s" and is_common(text[:-1])  # a topic
            found[at] |= text.isalpha() and len(odd) > 1 and texts[at + 1].count(",") > 1
        elif 1 < len(text) < 7 and is_pattern(text, tokens_of(" ".join(texts[at + 1 : at + 3]))):
            found[at] |= bool(row.marker) or (is_apart and not is_common(text))
    kept = [at for at, heading in enumerate(found) if not heading]
    if most((rows[at].marker for at in kept), 0.4):  # Above the first bullet or number.
        above = kept[: [bool(rows[at].marker) for at in kept].index(True)]
        if sum(texts[at].islower() and texts[at].isalpha() for at in above) < 2:
            return [heading or at in above for at, heading in enumerate(found)]
    # The name of a single column. "word" may as well be a word, unless it stands out.
    if kept and vocabulary.column_kind(name := texts[kept[0]]) == "word":
        is_name = name == "Words" or name.lower() in ("spellings", "headword")
        found[kept[0]] = sheet or (len(kept) > 1 and (is_name or case_of(name) != case))
    return found


def _says_so(text: str, case: str) -> bool:
    name, rest = split_label(text)
    if not name or not rest:
        return is_heading(text, case)
    tokens = set(tokens_of(name))
    is_field = ("___" in rest or tokens & FIELDS) and not tokens & GROUPS
    if name[0].isupper() and (is_field or (tokens & HEADING_WORDS and rest.isdecimal())):
        return len(tokens) > 1 or case_of(name) != case or not is_prose(rest)  # "Name: Sam"
    return is_label(name, rest) and (is_heading(rest, case) or rest.lower() in GROUPS)


def _stands_out(text: str, following: str, case: str) -> bool:
    """Whether a row has a capital that the words lack, and is no row of entries like the next."""
    are_alike = _between_entries(text)[1:] and _between_entries(following)[1:]
    first, second = (case_of(row.split()[0]) for row in (text, following))
    return text[0].isupper() and len(text) > 1 and first != case == second and not are_alike
