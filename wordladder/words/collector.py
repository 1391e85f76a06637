"""Turn the raw entries of a list into words, and keep count of what was left out.

Entries arrive in batches and are stored as one string for each batch and length. A list of
millions then costs about its own size in memory, and only the lengths in play become objects.
"""

from __future__ import annotations

from itertools import filterfalse, groupby

from wordladder.errors import BadWordList
from wordladder.phrasing import counted, quoted
from wordladder.words.notes import Note
from wordladder.words.text import MAX_LETTERS, is_capitalised, is_word, normalize

MAX_WORDS = 10_000_000
TOO_MANY = f"it has more than the limit of {MAX_WORDS:,} entries; split it or shorten it"

# kind: (what is said of the entries, the flag that changes it)
_TALLIES = {
    "title": ("Left out {n} as a title, header or total, such as {e}", "--list-format"),
    "phrase": ("Left out {n} of several words, such as {e}", "--list-format"),
    "not-a-word": ("Left out {n} with more than letters, such as {e}", ""),
    "names-skipped": ("Left out {n} with a capital, such as {e}", "--skip-names"),
    "names": ("Kept {n} with a capital, such as {e}, which may be names", "--skip-names"),
    "turkish": ("Read {n} with a dotted İ, such as {e}, without Turkish case", "--language tr"),
}


class Collector:
    def __init__(self, *, language: str | None = None, skip_names: bool = False) -> None:
        self.language = language
        self.skip_names = skip_names
        self.packed: dict[int, list[str]] = {}
        self.counts: dict[str, float] = {}
        self.familiarity: dict[str, float] = {}  # only where the counts alone do not give it
        self.definitions: dict[str, str] = {}
        self.guesses: list[Note] = []
        self._tallies: dict[str, tuple[int, str]] = {}
        self._entries = 0
        self._kept = 0

    def add(self, entries: list[str]) -> None:
        self._entries += len(entries)
        if self._entries > MAX_WORDS:
            raise BadWordList(TOO_MANY)
        if not "".join(entries).isalpha() or "" in entries:
            entries = self._only_words(entries)
        entries = self._mind_names(entries)
        if not entries:
            return
        self._kept += len(entries)
        text = "\n".join(entries)
        if self.language is None and "İ" in text:
            self.tally("turkish", [entry for entry in entries if "İ" in entry])
        words = sorted(normalize(text, self.language).split("\n"), key=len)
        if len(words[-1]) > MAX_LETTERS:
            raise BadWordList(
                f"{quoted(words[-1], 20)} is longer than the limit of {MAX_LETTERS} letters "
                "a word; remove it"
            )
        for length, group in groupby(words, len):
            self.packed.setdefault(length, []).append("\n".join(group))

    def describe(
        self,
        entry: str,
        *,
        count: float | None = None,
        familiarity: float | None = None,
        definition: str = "",
    ) -> None:
        """Keep what the list says about an entry. Of repeats, the highest number counts."""
        if not is_word(entry) or (self.skip_names and is_capitalised(entry)):
            return
        word = normalize(entry, self.language)
        if count is not None:
            self.counts[word] = max(count, self.counts.get(word, count))
        if familiarity is not None:
            self.familiarity[word] = max(familiarity, self.familiarity.get(word, familiarity))
        if definition := " ".join(definition.split()):
            self.definitions.setdefault(word, definition)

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

    def _only_words(self, entries: list[str]) -> list[str]:
        odd = [entry for entry in filterfalse(str.isalpha, entries) if entry]
        others = list(filterfalse(is_word, odd))
        self.tally("phrase", [entry for entry in others if " " in entry])
        self.tally("not-a-word", [entry for entry in others if " " not in entry])
        return [*filter(str.isalpha, entries), *filter(is_word, odd)]

    def _mind_names(self, entries: list[str]) -> list[str]:
        names = list(filter(is_capitalised, filterfalse(str.islower, entries)))
        self.tally("names-skipped" if self.skip_names else "names", names)
        if names and self.skip_names:
            return list(filterfalse(set(names).__contains__, entries))
        return entries
