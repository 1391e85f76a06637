"""Lessons and short ladders behind one interface, so that every edit applies to both."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordladder.errors import BadRequest, BadWordList
from wordladder.lesson import wording as lesson_wording
from wordladder.lesson.ladder import Lesson, Rung
from wordladder.lesson.planner import Planner
from wordladder.lesson.theme import MOST_WORDS, Theme
from wordladder.messages import Message, leave_out
from wordladder.phrasing import quoted, some_of
from wordladder.puzzles.puzzle import Puzzle
from wordladder.web.limits import PASTED_WORDS, TooLarge
from wordladder.web.sheets.sheet import Choices, Ladder, Sheet
from wordladder.words.loading import read_pasted
from wordladder.words.wordlist import WordList
from wordladder.worksheets import wording
from wordladder.worksheets.clues import sheet_clues
from wordladder.worksheets.exercise import class_exercises
from wordladder.worksheets.planner import ShortPlanner

Words = tuple[str, ...]
Note = Callable[[str], None]


@dataclass(frozen=True)
class RungView:
    word: str
    given: bool  # printed, and not a blank
    listed: bool
    instruction: str | None
    clue: str | None


@dataclass(frozen=True)
class LadderView:
    title: str
    rungs: list[RungView]
    word_bank: list[str] | None = None


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    title: str
    directions: list[str]
    ladders: list[LadderView]


def pasted_list(text: str, words: WordList, most: int) -> WordList:
    try:
        pasted = read_pasted(text, language=words.language, needs_words=False)
    except BadWordList:
        cause = f"No word could be read in {quoted(text.strip())}"
        raise BadRequest(Message(cause, "paste one word a line", leave_out("theme"))) from None
    if (size := len(pasted) + len(pasted.left_out)) > most:
        raise TooLarge(f"The spelling list has {size} words; paste at most {most}.")
    return pasted


class Kind(ABC):
    """`entries` are those of her list, normalized and as they print; `own` are the unstruck."""

    most_words = MOST_WORDS

    def __init__(self, words: WordList, choices: Choices, struck: Sequence[str]) -> None:
        self.words, self.choices = words, choices
        self.pasted = pasted_list(choices.theme, words, self.most_words) if choices.theme else None
        self.entries = {} if self.pasted is None else Theme(self.pasted, words).printed
        self.struck = tuple(word for word in struck if word in self.entries)
        self.own = [word for word in self.entries if word not in struck]
        if self.entries and not self.own:
            cause = "That would leave no word on the list"
            raise BadRequest(Message(cause, "paste others", leave_out("theme")))

    @abstractmethod
    def ladders(self, number: int | None) -> list[Words]: ...

    @abstractmethod
    def replacement(self, ladders: Sequence[Words], at: int, seed: str) -> Words: ...

    def without_clues(self, ladders: Sequence[Words]) -> list[Words]:
        """The ladders that a sheet with no clues has in place of these."""
        return list(ladders)

    @abstractmethod
    def unused(self, ladders: Sequence[Words]) -> dict[str, str]:
        """Why each of her words is left out, by its normalized form."""

    @abstractmethod
    def printed(self, ladders: Sequence[Ladder], note: Note) -> Printed: ...


class Lessons(Kind):
    def ladders(self, number: int | None) -> list[Words]:
        return [lesson.words for lesson in self._planner.ladders(number, self.choices.seed)]

    def replacement(self, ladders: Sequence[Words], at: int, seed: str) -> Words:
        return self._planner.replacement(list(map(_outline, ladders)), at, seed).words

    def unused(self, ladders: Sequence[Words]) -> dict[str, str]:
        reasons = self._planner.unused(map(_outline, ladders))
        return {self.words.normalize(word): reason for word, reason in reasons.items()}

    def printed(self, ladders: Sequence[Ladder], note: Note) -> Printed:
        from wordladder.lesson.pdf import lesson_pdf  # Only workers need ReportLab.

        choices, lessons = self.choices, list(map(self._lesson, ladders))
        if not choices.clues:
            lessons = self._planner.without_clues(lessons)
        written = {rung.word for lesson in lessons for rung in lesson.rungs if rung.listed}
        if unknown := sorted(
            w for w in written if w.isalpha() and w.islower() and w not in self.words
        ):
            note(f"Check the spelling of {some_of(unknown)}, which the dictionary lacks.")
        pdf = lesson_pdf(
            lessons,
            title=choices.title,
            seed=choices.seed,
            paper=choices.paper,
            word_bank=choices.word_bank,
            on_note=note,
        )
        directions = lesson_wording.directions(lessons[0])
        return Printed(pdf, choices.title, directions, list(map(self._view, lessons)))

    def _lesson(self, ladder: Ladder) -> Lesson:
        lesson = self._planner.lesson(ladder.words)
        rungs = (replace(one, clue=ladder.clues.get(one.word, one.clue)) for one in lesson.rungs)
        return replace(lesson, rungs=tuple(rungs))

    def _view(self, lesson: Lesson) -> LadderView:
        rungs = [RungView(lesson.first, True, False, None, None)]
        rungs += [RungView(r.word, False, r.listed, r.instruction, r.clue) for r in lesson.rungs]
        return LadderView(lesson.title, rungs, lesson.word_bank if self.choices.word_bank else None)

    @cached_property
    def _planner(self) -> Planner:
        choices = self.choices
        return Planner(
            self.words,
            theme=self.pasted,
            pattern=choices.pattern,
            rungs=choices.rungs,
            spelling=choices.spelling,
            struck=self.struck,
        )


def _outline(words: Words) -> Lesson:
    """A ladder's words alone, which may hold one that has just been struck."""
    return Lesson("", words[0], tuple(Rung(word, "", None, False) for word in words[1:]))


class ShortLadders(Kind):
    most_words = PASTED_WORDS

    def ladders(self, number: int | None) -> list[Words]:
        return _solutions(self._planner.ladders(number, self.choices.seed))

    def replacement(self, ladders: Sequence[Words], at: int, seed: str) -> Words:
        puzzles, unique = self._puzzles(ladders), not self.choices.clues
        return self._planner.replacement(puzzles, at, seed, unique=unique).solution

    def without_clues(self, ladders: Sequence[Words]) -> list[Words]:
        return _solutions(self._planner.without_clues(self._puzzles(ladders), self.choices.seed))

    def unused(self, ladders: Sequence[Words]) -> dict[str, str]:
        return self._planner.unused(self._puzzles(ladders))

    def printed(self, ladders: Sequence[Ladder], note: Note) -> Printed:
        from wordladder.worksheets.pdf import worksheet_pdf

        choices, puzzles = self.choices, self._puzzles([ladder.words for ladder in ladders])
        clues = [
            list(map(ladder.clues.get, puzzle.solution, sheet_clues(puzzle)))
            for ladder, puzzle in zip(ladders, puzzles, strict=True)
        ]
        title = choices.title or wording.TITLE
        pdf = worksheet_pdf(
            puzzles,
            title=title,
            seed=choices.seed,
            paper=choices.paper,
            with_clues=choices.clues,
            clues=clues,
            on_note=note,
        )
        views = [
            LadderView(
                exercise.title,
                [
                    RungView(r.word, r.given, r.word in self.own, r.hint or None, r.clue or None)
                    for r in exercise.rungs
                ],
            )
            for exercise in class_exercises(puzzles, clues, with_clues=choices.clues)
        ]
        return Printed(pdf, title, [wording.rule(puzzles[0].rules)], views)

    def _puzzles(self, ladders: Sequence[Words]) -> list[Puzzle]:
        return list(map(self._planner.puzzle, ladders))

    @cached_property
    def _planner(self) -> ShortPlanner:
        choices = self.choices
        return ShortPlanner(
            self.words, self.own, choices.length, choices.difficulty, choices.spelling
        )


def _solutions(puzzles: list[Puzzle]) -> list[Words]:
    return [puzzle.solution for puzzle in puzzles]


def kind_of(words: WordList, sheet: Sheet) -> Kind:
    kind = Lessons if sheet.choices.kind == "lesson" else ShortLadders
    return kind(words, sheet.choices, sheet.struck)
