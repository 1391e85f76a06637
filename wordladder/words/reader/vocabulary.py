"""The words in which people speak about a list: names of columns, headings and grammar labels."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A column with one of these names holds the words, whatever the others are called.
WORD_NAMES = _set("word words wordlist headword headwords lemma spelling spellings vocabulary")
_COLUMNS = {
    "word": " ".join(WORD_NAMES) + " vocab term entry answer token wort wörter mot mots palabra "
    "palabras parola palavra woord ord słowo слово kelime",
    "count": "count counts frequency freq occurrences score weight uses zipf häufigkeit anzahl "
    "fréquence frecuencia",
    "rank": "rank ranking rang",
    "definition": "definition definitions def clue clues meaning meanings means gloss hint hints "
    "description explanation bedeutung définition definición significado",
    "other": "# id no nr number index length letters pos type category level week date notes note "
    "example examples sentence year tags syllables synonym synonyms antonym translation source "
    "pronunciation ipa phonetic topic theme cefr class speech grade unit lesson pattern pupil lang "
    "language english french german spanish italian deutsch français español",
}
_KINDS = {name: kind for kind, names in _COLUMNS.items() for name in names.split()}

# Each of these, with a capital, is a heading on its own.
GROUPS = _set(
    "words spellings vocabulary challenge bonus review extension homework tricky activities "
    "sentences easy medium hard harder phonics homophones prefixes suffixes"
)
# What follows one of these and a colon is about the list, and no part of it.
FIELDS = _set(
    "name date teacher class due test focus rule pattern topic theme title note notes tip source "
    "remember instructions directions objective signature score example sound skill dictation"
)
HEADING_WORDS = (WORD_NAMES | GROUPS | FIELDS) | _set(
    "wk week weeks weekly list lists unit lesson level year grade term page set group stage phase "
    "autumn spring summer sight core extra high frequency bank family families long short vowel "
    "vowels sounds silent prefix suffix ending endings mr mrs ms miss "
    "look say cover write check read learn practise practice spell copy study please times "
    "dear parents"
)
FUNCTION_WORDS = _set(
    "a an the to of in on at for with and or is are be that this these each every your you my our "
    "it them by from as not who which when"
)
GRAMMAR = _set(
    "noun verb adjective adverb pronoun preposition conjunction interjection determiner modal "
    "auxiliary exclamation n v vt vi adj adv pron prep conj det interj exclam pl"
)


def tokens_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text[:300].lower())


def column_kind(name: str) -> str | None:
    """'word', 'count', 'rank', 'definition' or 'other' for a column's usual name, else None."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name[:60].partition(" (")[0])  # as in wordCount
    parts = re.sub(r"(?<=^word) ?(?:\d+|list)$", "", spaced.lower()).strip(" :.?").split()
    # "Spelling word", "Word count", "part of speech": the last word says what it is.
    is_name = len(parts) == 1 or "of" in parts or "".join(parts[:1]) in _KINDS
    return _KINDS.get(parts[-1]) if 0 < len(parts) < 4 and (is_name or name[0].isupper()) else None


def is_prose(text: str) -> bool:
    """Whether words that stand between spaces are a phrase, by the little words among them."""
    return " " in text and not FUNCTION_WORDS.isdisjoint(text[:300].lower().split())


def is_grammar(text: str) -> bool:
    return GRAMMAR.issuperset(tokens_of(text) or [""])
