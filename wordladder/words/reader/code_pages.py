"""Guess the 8-bit encoding of a file that is not UTF-8, from the alphabet that it would give."""

from collections import Counter

_SAMPLE = 1 << 22
_ASCII = bytes(range(128))
_PUNCTUATION = "\xa0–—‘’“”„«»•…€£"
_WESTERN = (
    "áàâäçéèêëíîïñóôöùúûüœ",  # French, Spanish, Dutch, and what English borrows
    "äöüßéè",
    "åäöæøéüàèêçô",
    "áàâãçéêíóôõúü",
    "àèéìòù",
    "áðéíóúýþæö",
)
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# The likeliest first, since it wins a tie.
_LATIN = {
    "cp1252": _WESTERN,
    "iso8859-2": _CENTRAL,
    "cp1250": _CENTRAL,
    "cp1254": ("çğıİöşüâîû",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
# Nearly any byte is a letter in these, so only the commonest letters tell them apart.
_CYRILLIC, _GREEK = ("оеаинтсрвлкм",), ("αοιετσςνηρκμά",)
_OTHER_SCRIPTS = {"cp1251": _CYRILLIC, "koi8-r": _CYRILLIC, "cp866": _CYRILLIC, "cp1253": _GREEK}


def likeliest_code_page(data: bytes) -> str:
    sample = data[:: len(data) // _SAMPLE | 1]
    high = sample.translate(None, _ASCII)
    small = sum(map(sample.count, range(ord("a"), ord("z") + 1)))
    capitals = sum(map(sample.count, range(ord("A"), ord("Z") + 1)))
    alphabets = _OTHER_SCRIPTS if len(high) > 2 * (small + capitals) else _LATIN
    uses = Counter(high[: _SAMPLE // 16])

    def fit(encoding: str) -> float:
        weights: Counter[str] = Counter()
        for byte, times in uses.items():
            character = bytes([byte]).decode(encoding, "replace")
            # A letter in the case that the file seldom uses is weaker evidence.
            weight = times * (2 if character.isupper() == (capitals > small) else 1)
            weights[character if character == "İ" else character.lower()] += weight
        return max(sum(weights[c] for c in abc + _PUNCTUATION) for abc in alphabets[encoding])

    return max(alphabets, key=fit)
