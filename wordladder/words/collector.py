"""Turn the raw entries of a list into words, and keep count of what was left out.

Entries arrive in batches and are stored as one string for each batch and length. A list of
millions then costs about its own size in memory, and only the lengths in play become objects,
or are put into lower case.
"""

from __future__ import annotations

from itertools import filterfalse

from wordladder.errors import BadWordList
from wordladder.phrasing import counted, quoted
from wordladder.words.facts import Facts
from wordladder.words.notes import Note
from wordladder.words.text import MAX_LETTERS, is_word, keeps_length, normalize

MAX_WORDS = 10_000_000
TOO_MANY = f"it has more than the limit of {MAX_WORDS:,} entries; split it or shorten it"
_LONGEST_UNCOMPOSED = 5 * MAX_LETTERS

# kind: (what is said of the entries, the flag that changes it)
_TALLIES = {
    "title": ("Left out {n} as a title, header or total, such as {e}", "--list-format"),
    "phrase": ("Left out {n} of several words, such as {e}", "--list-format"),
    "not-a-word": ("Left out {n} with more than letters, such as {e}", ""),
    "no-word": ("Left out {n} with nothing in the column of words, such as {e}", "--column"),
    "damaged": ("Left out {n} with unreadable bytes, such as {e}", "--encoding"),
    "names-skipped": ("Left out {n} with a capital, such as {e}", "--skip-names"),
    "names": ("Kept {n} with a capital, such as {e}, which may be names", "--skip-names"),
    "turkish": ("Read {n} with a dotted İ, such as {e}, without Turkish case", "--language tr"),
}


class Collector:
    def __init__(self, *, language: str | None = None, skip_names: bool = False) -> None:
        self.language = language
        self.skip_names = skip_names
        self.packed: dict[int, list[str]] = {}
        self.facts = Facts(language=language, skip_names=skip_names)
        self.guesses: list[Note] = []
        self._tallies: dict[str, tuple[int, str]] = {}
        self._entries = 0
        self._kept = 0

    def add(self, entries: list[str]) -> None:
        self._count(entries)
        letters = "".join(entries)
        if letters.isalpha() and "" not in entries:
            self._keep(entries, letters, marks=False)
        else:
            self._keep(self._only_words(entries), letters, marks=True)

    def add_text(self, text: str) -> None:
        """A quicker `add`, for text known to be nothing but letters and white space."""
        entries = text.split()
        self._count(entries)
        self._keep(entries, text, marks=False)

    def tally(self, kind: str, entries: list[str]) -> None:
        if entries:
            number, example = self._tallies.get(kind, (0, entries[0].strip()[:80]))
            self._tallies[kind] = number + len(entries), example

    def notes(self) -> tuple[Note, ...]:
        notes = list(self.guesses)
        for kind, (template, flag) in _TALLIES.items():
            number, example = self._tallies.get(kind, (0, ""))
            # Where every entry has a capital, that is the list's style and says nothing.
            if number and not (kind == "names" and number == self._kept):
                text = template.format(n=counted(number, "entry", "entries"), e=quoted(example))
                text += f" (see {flag})." if flag else "."
                notes.append(Note(text, kind=kind, entries=number, example=example, flag=flag))
        return tuple(notes)

    def _count(self, entries: list[str]) -> None:
        self._entries += len(entries)
        if self._entries > MAX_WORDS:
            raise BadWordList(TOO_MANY)

    def _keep(self, entries: list[str], text: str, *, marks: bool) -> None:
        """Pack words by length. `text` holds them all; `marks` if it may hold combining marks."""
        entries = self._mind_names(entries)
        if not entries:
            return
        self._kept += len(entries)
        if self.language is None and "İ" in text:
            self.tally("turkish", [entry for entry in entries if "İ" in entry])
        if marks or not keeps_length(text):
            # Cut what is sure to be too long: NFC takes quadratic time over a heap of marks.
            if max(map(len, entries)) > _LONGEST_UNCOMPOSED:
                entries = [entry[:_LONGEST_UNCOMPOSED] for entry in entries]
            entries = normalize("\n".join(entries), self.language).split("\n")
        by_length: list[list[str]] = [[] for _ in range(MAX_LETTERS + 1)]
        try:
            for entry in entries:
                by_length[len(entry)].append(entry)
        except IndexError:
            raise BadWordList(
                f"{quoted(entry, 20)} is longer than the limit of {MAX_LETTERS} letters a word; "
                "remove it"
            ) from None
        for length, group in enumerate(by_length):
            if group:
                self.packed.setdefault(length, []).append("\n".join(group))

    def _only_words(self, entries: list[str]) -> list[str]:
        words = list(filter(str.isalpha, entries))
        others = [entry for entry in filterfalse(str.isalpha, entries) if entry]
        # Judge each character once: in Hindi nearly every word comes this way.
        strays = {character for character in set("".join(others)) if not is_word("a" + character)}
        marked = [entry for entry in filter(strays.isdisjoint, others) if entry[0].isalpha()]
        if marked:
            others = list(filterfalse(set(marked).__contains__, others))
            words += marked
        self.tally("damaged", [entry for entry in others if "\ufffd" in entry])
        others = [entry for entry in others if "\ufffd" not in entry]
        self.tally("phrase", [entry for entry in others if " " in entry])
        self.tally("not-a-word", [entry for entry in others if " " not in entry])
        return words

    def _mind_names(self, entries: list[str]) -> list[str]:
        mixed = filterfalse(str.isupper, filterfalse(str.islower, entries))
        names = [entry for entry in mixed if entry[0].isupper()]
        self.tally("names-skipped" if self.skip_names else "names", names)
        if names and self.skip_names:
            return list(filterfalse(set(names).__contains__, entries))
        return entries
