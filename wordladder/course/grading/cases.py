"""Each requirement of the two assignments, as a named case with its scripts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from wordladder.course.grading.dictionary import Dictionary
from wordladder.course.grading.scripts import Script, Trial

PROGRAMS = ("proj5", "neighbors", "wordgame")
_WEIGHTED, _LADDERS = ("neighbors", "wordgame"), ("proj5", "wordgame")


class Questions:
    """Scripts for one program on one list. A method gives none if the list lacks its case."""

    def __init__(self, program: str, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self._one_word = program == "neighbors"
        if self._one_word:
            self._usual = [self._trial(word) for word in islice(dictionary.with_neighbors(), 24)]
        else:
            self._usual = [self._trial(*pair) for pair in dictionary.joined]

    @property
    def is_usable(self) -> bool:
        return len(self._usual) > 1

    def _trial(self, *words: str) -> Trial:
        """In the case of the dictionary's own words."""
        return Trial(tuple(word if self.dictionary.classic else word.upper() for word in words))

    def _script(self, *trials: Trial) -> Script:
        return Script(trials, self.dictionary.classic)

    def _with(self, word: str, place: int) -> Trial:
        """A usual trial, but for one word."""
        words = list(self._usual[1].words)
        words[place] = word
        return self._trial(*words)

    def control(self, count: int) -> Script:
        """So many trials, in which all goes well."""
        return self._script(*(self._usual[at % 2] for at in range(count)))

    def one(self) -> Iterator[Script]:
        yield self._script(self._usual[0])

    def many(self) -> Iterator[Script]:
        if self._one_word:
            yield self._script(*self._usual)
        else:
            far = (self._trial(*pair) for pair in self.dictionary.far_apart())
            yield self._script(*self._usual, *far, Trial(self._usual[0].words[:1] * 2))

    def letter_case(self) -> Iterator[Script]:
        words = self._usual[0].words
        forms: list[Callable[[str], str]] = [str.lower, str.title, lambda w: w.title().swapcase()]
        yield self._script(*(Trial(tuple(map(form, words))) for form in forms))

    def unknown(self) -> Iterator[Script]:
        for place, word in enumerate(self._usual[1].words):
            stranger = self._with(self.dictionary.unknown(word.lower()), place)
            twice = [Trial(stranger.words[:1] * 2)] if self.dictionary.classic and not place else []
            yield self._script(stranger, *twice, self._usual[0])

    def wrong_length(self) -> Iterator[Script]:
        words = self._usual[1].words
        yield self._script(self._with(words[0] + "s", 0), self._usual[0])
        short = [self._with(word[:4], place) for place, word in enumerate(words)]
        yield self._script(*short, self._usual[0])

    def both_words(self) -> Iterator[Script]:
        """A program that has already judged the first word takes the second for its reply."""
        stranger = self.dictionary.unknown(self._usual[1].words[0].lower())
        yield self._script(self._trial(stranger, "no"), self._usual[0])

    def question_after_unknown(self) -> Iterator[Script]:
        script = next(self.unknown())
        yield replace(script, trials=script.trials[:1], beyond=self._usual[0])

    def yes(self) -> Iterator[Script]:
        yield self._replying(*[(reply,) for reply in ("Y", "y", "Yes", "yes", "YES", "yEs")])

    def no(self) -> Iterator[Script]:
        for reply in ("n", "no", "nO"):  # Every other script ends with N.
            yield Script((self._usual[0],), False, (reply,), self._usual[1])

    def other_replies(self) -> Iterator[Script]:
        yield self._replying(("maybe", "Y"))
        others = ("yeah", "yessir", "nope", "ye", "es", "o", "yn", "q", "")
        script = self._replying(*[(one, "Y") for one in others], ("what", "0", "eh", "?", "Y"))
        yield replace(script, ending=("stop", "N"), beyond=self._usual[1])

    def _replying(self, *replies: tuple[str, ...]) -> Script:
        """Two trials take turns, so that one answer cannot pass for the next."""
        trials = [self._usual[at % 2] for at in range(len(replies) + 1)]
        replied = (Trial(trial.words, some) for trial, some in zip(trials, replies, strict=False))
        return self._script(*replied, trials[-1])

    def there_and_back(self) -> Iterator[Script]:
        there = self._usual[0]
        back = self._usual[1] if self._one_word else Trial(there.words[::-1])
        yield self._script(there, back, there)

    def no_ladder(self) -> Iterator[Script]:
        for pair in islice(self.dictionary.apart(), 1):
            # What is left of the trial before may pass for a ladder.
            yield self._script(self._usual[0], self._trial(*pair[::-1]), self._usual[0])

    def no_neighbor(self) -> Iterator[Script]:
        for word in islice(self.dictionary.isolated(), 1):
            yield self._script(self._trial(word), self._usual[0])

    def lowering(self) -> Iterator[Script]:
        if trials := [self._trial(*pair) for pair in self.dictionary.lowering()]:
            yield self._script(*trials)

    def quit(self) -> Iterator[Script]:
        yield self._script()
        yield replace(self._script(self._with("quite", 0), self._usual[0]), beyond=self._usual[1])

    def each_kind(self) -> Iterator[Script]:
        yield self._script(self._usual[0], next(self.unknown()).trials[0], self._usual[1])


@dataclass(frozen=True)
class Case:
    name: str
    programs: tuple[str, ...]
    scripts: Callable[[Questions], Iterator[Script]]
    advice: str = ""  # for a program that gets one plain trial right
    check: str = ""  # what is judged beside the answers
    search: bool = False  # It tests the graph or the search, so it is run on the made list too.
    plain_trials: int = 2  # that a program must get right for the advice to hold


_UNKNOWN = "give the message for a word that is not in the list, and go on as after any trial"
CASES = (
    Case("one trial", PROGRAMS, Questions.one),
    Case("shortest ladders", ("proj5",), Questions.many, search=True),
    Case("neighbors and weights", ("neighbors",), Questions.many, search=True),
    Case("least costs", ("wordgame",), Questions.many, search=True),
    Case(
        "lowering a key",
        ("wordgame",),
        Questions.lowering,
        "when a cheaper way to a word is found, lower its key, move it up and set its predecessor",
        search=True,
        plain_trials=1,
    ),
    Case(
        "reset between trials",
        PROGRAMS,
        Questions.there_and_back,
        "start each trial afresh",
        plain_trials=1,
    ),
    Case("letter case", _WEIGHTED, Questions.letter_case, "ignore the case of a word"),
    Case("unknown words", PROGRAMS, Questions.unknown, _UNKNOWN, "message"),
    Case("words of the wrong length", PROGRAMS, Questions.wrong_length, _UNKNOWN, "message"),
    Case(
        "no ladder", _LADDERS, Questions.no_ladder, "say that there is none, and go on", "no score"
    ),
    Case("no neighbor", ("neighbors",), Questions.no_neighbor),
    Case(
        "both words read first",
        ("wordgame",),
        Questions.both_words,
        "read both words before testing either, and then give the message",
        "message",
    ),
    Case(
        "question after an unknown word",
        _WEIGHTED,
        Questions.question_after_unknown,
        "ask about another trial after every trial, successful or not",
    ),
    Case("Y and Yes", _WEIGHTED, Questions.yes, "take Y and Yes, in any case, for another trial"),
    Case("N and No", _WEIGHTED, Questions.no, "end on N and No, in any case"),
    Case(
        "asking again",
        _WEIGHTED,
        Questions.other_replies,
        "ask again until the reply is Y, Yes, N or No",
        "question",
    ),
    Case("missing file", _WEIGHTED, Questions.one, "print a message and exit", "missing file"),
    Case("quit", ("proj5",), Questions.quit, "end at once on quit, and on no other word"),
    Case("prompt", ("proj5",), Questions.each_kind, check="prompt"),
    Case("no other output", ("proj5",), Questions.each_kind, check="no other output"),
)
