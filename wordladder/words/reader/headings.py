"""The names that people give to a list's columns and to the keys of its JSON."""

from wordladder.words.text import normalize

_NAMES = {
    "word": "word words wordlist lemma headword term entry answer spelling spellings vocabulary "
    "vocab token wort wörter mot mots palabra palabras parola palavra woord ord słowo слово kelime",
    "count": "count counts frequency freq occurrences score weight uses zipf häufigkeit anzahl "
    "fréquence frecuencia",
    "rank": "rank ranking rang",
    "definition": "definition definitions def clue clues meaning meanings gloss hint description "
    "bedeutung définition definición",
    "other": "id no nr number index length letters pos type category level week date notes note "
    "example year tags syllables synonym synonyms antonym translation pronunciation ipa source",
}
PARTS_OF_SPEECH = {
    *("noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction"),
    *("interjection", "determiner", "n", "v", "adj", "adv", "pron", "prep", "conj", "det"),
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}


def heading_kind(heading: str) -> str | None:
    """'word', 'count', 'rank', 'definition' or 'other' for a usual heading, else None."""
    spaced = heading[:60].partition(" (")[0]
    if not spaced.islower():  # as in wordCount
        pairs = zip(spaced, spaced[1:] + " ", strict=False)
        spaced = "".join(a + " " if a.islower() and b.isupper() else a for a, b in pairs)
    parts = normalize(spaced).replace("_", " ").strip(" :.").split()
    if parts in (["#"], ["part", "of", "speech"]):
        return "other"
    if parts == ["word", "list"]:
        return "word"
    # "Spelling word", "Word count": the last word says what it is.
    if len(parts) == 1 or (len(parts) == 2 and (parts[0] in _KINDS or heading[0].isupper())):
        return _KINDS.get(parts[-1])
    return None
