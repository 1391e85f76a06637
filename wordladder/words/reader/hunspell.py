"""Hunspell's .dic format, as in hunspell(5): the number of stems, then rows such as "card/SM"."""

import re
from functools import cache

from wordladder.words.collector import Collector

_FLAGS = ("FORBIDDENWORD", "NOSUGGEST", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")


def is_hunspell(lines: list[str], path: str) -> bool:
    parts = [line.split()[0].partition("/") for line in lines]
    flags = [flags for stem, _, flags in parts if stem and flags]
    if lines and re.fullmatch(r"\s*\d+(?:\s*#.*|\s+/.*|\s*)|OOoUserDict1", lines[0]):
        return bool(flags) or ".dic" in path.lower()[-8:] or lines[0][0] == "O"
    # With no count on top, "card/cold" is more likely two words.
    return sum(not (text.islower() or "/" in text) for text in flags) * 2 > len(lines)


def read_hunspell(text: str, affixes: str, collector: Collector) -> None:
    """`affixes` is the text of the .aff file, which says what the flags mean."""
    settings: dict[str, list[list[str]]] = {}
    for name, *values in filter(None, map(str.split, affixes.split("\n"))):
        settings.setdefault(name, []).append(values or [""])
    one_flag = {"long": "..", "num": r"[1-9]\d*"}.get(settings.get("FLAG", [[""]])[0][0], ".")
    aliases = {str(number): values[0] for number, values in enumerate(settings.get("AF", ()))}

    @cache
    def marks_of(field: str) -> set[str]:
        written = "".join(field.split()[:1])
        flags = re.findall(one_flag, aliases.get(written, written))
        return {name for name in _FLAGS if name in settings and settings[name][0][0] in flags}

    if text.startswith("OOoUserDict1"):  # LibreOffice's own header, or its list of wrong words
        text = "" if "\ntype: negative\n" in text else text.partition("\n---\n")[2]
    stems: list[str] = []
    forbidden: dict[str, bool] = {}  # Of a stem's entries, the first can forbid it.
    unsuggested: dict[str, bool] = {}  # of each stem that is a word
    # A row that begins with white space, # or / is a comment.
    for row in re.findall(r"(?m)^[^\s#/].*", text):
        stem, _, flags = row.partition("/")
        if not stem.isalpha():  # Drop what follows a tab, and fields such as "po:noun".
            stem, _, flags = re.split(r"\t| #| \S\S:", row)[0].strip().partition("/")
        if not stem.isdecimal():
            stems.append(stem)
            marks = marks_of(flags)
            if not forbidden.setdefault(stem, "FORBIDDENWORD" in marks) and marks <= {"NOSUGGEST"}:
                unsuggested[stem] = bool(marks) and unsuggested.get(stem, True)
    hidden = [w for w in unsuggested if unsuggested[w] and unsuggested.get(w.lower(), True)]
    both = "\n".join(unsuggested) + "\0" + "\n".join(hidden)
    for inside, *outside in settings.get("OCONV", [])[1:]:  # Dutch keeps its ij as one letter.
        both = both.replace(inside, outside[0]) if outside else both
    words, collector.filtered = (part.split("\n") for part in both.split("\0"))
    collector.guess("stems" if affixes else "bare stems", "")
    collector.tally("flagged", [stem for stem in forbidden if stem not in unsuggested])
    collector.add(words)
    collector.stems = "\n".join(stems)
