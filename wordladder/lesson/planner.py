"""`lessons`: ladders for a spelling list, for a phonics pattern, or between related words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from wordladder.errors import BadRequest, IllegalMove, NoPuzzle
from wordladder.lesson.covering import Covering
from wordladder.lesson.ladder import FEWEST_RUNGS, MOST_LADDERS, MOST_RUNGS, Lesson
from wordladder.lesson.patterns import pattern_named
from wordladder.lesson.rungs import RungWriter
from wordladder.lesson.search import Path, Search
from wordladder.lesson.theme import Theme
from wordladder.lesson.vocabulary import Vocabulary, are_relatives
from wordladder.lesson.walks import pattern_paths, related_paths, riddle
from wordladder.lesson.wording import THEME_TITLE
from wordladder.messages import Message, Option, leave_out
from wordladder.phrasing import counted, printable, quoted, some_of
from wordladder.puzzles.seeds import new_seed
from wordladder.words.loading import load_words
from wordladder.words.wordlist import WordList

USUAL_NUMBER = 5  # one for each day of a school week


def lessons(
    words: Iterable[str] | None = None,
    *,
    theme: Iterable[str] | None = None,
    pattern: str | None = None,
    number: int | None = None,
    rungs: int | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    spelling: str | None = None,
    with_clues: bool = True,
    on_note: Callable[[str], None] | None = None,
) -> list[Lesson]:
    """Long clued ladders for a class. The same arguments and seed give the same ladders.

    Their rungs are the words of `theme`, in as many ladders as those need, or words that follow
    `pattern`. With neither, each ends on a word related to its first, and keeps its own title.
    `on_note` is told of each word of the theme that is left out, and why.
    """
    planner = Planner(words, theme=theme, pattern=pattern, rungs=rungs, spelling=spelling)
    ladders = planner.ladders(number, new_seed() if seed is None else str(seed))
    if on_note:
        for note in planner.notes(ladders):
            on_note(note)
    if title and (theme is not None or pattern is not None):
        ladders = [replace(ladder, title=title) for ladder in ladders]
    return ladders if with_clues else planner.without_clues(ladders)


class Planner:
    """Makes the ladders of one sheet, and changes them."""

    def __init__(
        self,
        words: Iterable[str] | None = None,
        *,
        theme: Iterable[str] | None = None,
        pattern: str | None = None,
        rungs: int | None = None,
        spelling: str | None = None,
        struck: Iterable[str] = (),
    ) -> None:
        """`struck` are words of the theme that are to be ignored."""
        if theme is not None and pattern is not None:
            cause = "A lesson follows a list or a pattern, not both"
            raise BadRequest(Message(cause, leave_out("pattern")))
        if rungs is not None and not FEWEST_RUNGS <= rungs <= MOST_RUNGS:
            raise BadRequest(f"A ladder has {FEWEST_RUNGS} to {MOST_RUNGS} rungs, not {rungs:,}.")
        if not isinstance(words, WordList):
            words = load_words() if words is None else WordList(words)
        words.within("easy", spelling=spelling)  # which refuses an unknown spelling
        self._rungs = rungs
        self._vocabulary = Vocabulary(
            words,
            spelling,
            None if theme is None else Theme(theme, words, struck),
            None if pattern is None else pattern_named(pattern, spelling),
        )
        self._writer = RungWriter(self._vocabulary)

    @property
    def theme(self) -> list[str]:
        """The list's words as they print."""
        return list(self._vocabulary.theme.printed.values()) if self._vocabulary.theme else []

    def ladders(self, number: int | None = None, seed: str = "") -> list[Lesson]:
        if number is not None and not 1 <= number <= MOST_LADDERS:
            raise BadRequest(f"A lesson has 1 to {MOST_LADDERS} ladders, not {number:,}.")
        search = Search(self._vocabulary, seed)
        if self._vocabulary.theme:
            paths = Covering(search, self._rungs).sheet(number)
        else:
            paths = list(islice(self._walks(search, []), number or USUAL_NUMBER))
        if not paths or len(paths) < (number or 1):
            raise NoPuzzle(self._shortfall(len(paths)))
        return list(map(self._lesson, paths))

    def replacement(self, ladders: Sequence[Lesson], at: int, seed: str) -> Lesson:
        """Another ladder for one place, with what it can of the words that no other has."""
        paths = [self._path(ladder) for ladder in ladders]
        search = Search(self._vocabulary, seed)
        search.used.update(word for path in paths for word in path)
        if self._vocabulary.theme:
            path = Covering(search, self._rungs).instead_of(paths, at)
        else:
            path = next(self._walks(search, paths), None)
        if path is None:
            raise NoPuzzle(f"These words make no other ladder in place of ladder {at + 1}.")
        return self._lesson(path)

    def lesson(self, words: Sequence[str]) -> Lesson:
        """The ladder with these `Lesson.words`, worded as it would be if it were made here."""
        vocabulary = self._vocabulary
        path = tuple(vocabulary.words.normalize(word) for word in reversed(words))
        if not FEWEST_RUNGS < len(path) == len(set(path)) <= MOST_RUNGS + 1:
            raise BadRequest(f"A ladder has {FEWEST_RUNGS} to {MOST_RUNGS} rungs, all different.")
        for word in path:
            if word not in vocabulary:
                raise BadRequest(f"{quoted(word)} is not one of this lesson's words.")
        try:
            return self._lesson(path)
        except IllegalMove as error:
            raise BadRequest(str(error)) from None

    def without_clues(self, ladders: Iterable[Lesson]) -> list[Lesson]:
        """The same ladders, with instructions that leave one answer by themselves."""
        return list(map(self._writer.without_clues, ladders))

    def unused(self, ladders: Iterable[Lesson]) -> dict[str, str]:
        """Each word of the theme that these ladders do not have written, and why."""
        vocabulary = self._vocabulary
        written = {word for ladder in ladders for word in self._path(ladder)[:-1]}
        covering = Covering(Search(vocabulary, ""), self._rungs)
        reasons = {}
        for word in vocabulary.theme.printed if vocabulary.theme else ():
            if word in written:
                continue
            if word in vocabulary.left_out:
                reason = vocabulary.left_out[word]
            elif covering.fits(word):
                reason = "No room is left in these ladders."
            elif all(are_relatives(word, other) for other in vocabulary.neighbors(word)):
                reason = "No easy word is close enough in spelling."
            else:
                reason = "Too few easy words are close in spelling to fill a ladder."
            reasons[vocabulary.printed(word)] = reason
        return reasons

    def notes(self, ladders: Sequence[Lesson]) -> Iterator[str]:
        """The unused words, by reason, and those that may be slips of typing."""
        alike: dict[str, list[str]] = {}
        for word, reason in self.unused(ladders).items():
            alike.setdefault(reason, []).append(printable(word))
        for reason, group in alike.items():
            yield f"Not used: {', '.join(group)}. {reason}"
        words = self._vocabulary.words
        plain = (word for word in self._vocabulary.own if word.isalpha() and word in self.theme)
        if unknown := [word for word in plain if word not in words]:
            yield f"Check the spelling of {some_of(unknown)}, which the dictionary lacks."

    def _walks(self, search: Search, taken: list[Path]) -> Iterator[Path]:
        walks = pattern_paths if self._vocabulary.pattern else related_paths
        return walks(search, self._rungs, taken)

    def _path(self, ladder: Lesson) -> Path:
        return tuple(map(self._vocabulary.words.normalize, reversed(ladder.words)))

    def _lesson(self, path: Path) -> Lesson:
        vocabulary, first = self._vocabulary, path[-1]
        if vocabulary.pattern:
            title = vocabulary.pattern.title
        elif vocabulary.theme:
            title = THEME_TITLE
        else:
            title = riddle(first, path[0])
        return Lesson(title, vocabulary.printed(first), self._writer.rungs(path[::-1]))

    def _shortfall(self, found: int) -> Message:
        vocabulary = self._vocabulary
        if found:
            cause = f"These words make only {counted(found, 'ladder')}"
            return Message(cause, ("ask for fewer with ", Option("number")))
        shorter = [("try ", Option("rungs", FEWEST_RUNGS))] * ((self._rungs or 0) > FEWEST_RUNGS)
        if vocabulary.theme:
            cause = " ".join(["No ladder can be made of these words.", *self.notes([])])
            return Message(cause, *shorter, "add some shorter words")
        if vocabulary.pattern:
            cause = "Too few easy words follow this pattern to make a ladder"
            return Message(cause, *shorter, "add another spelling of the sound")
        cause = "No ladder joins two related words in this word list"
        return Message(cause, ("name the words to teach with ", Option("theme")))
