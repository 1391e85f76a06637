"""Check lessons that have been out as JSON, where a teacher may have edited them.

The words, clues and titles are believed. An instruction that no longer fits is worked out again,
because nobody who swaps a word will mend the two beside it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from wordladder.errors import BadRequest, LadderError
from wordladder.lesson.ladder import LONGEST_TEXT, MOST_LADDERS, MOST_RUNGS, Lesson, Rung
from wordladder.lesson.rungs import RungWriter
from wordladder.lesson.steps import legal_step
from wordladder.lesson.theme import fault_of, names, tidied
from wordladder.lesson.vocabulary import Vocabulary, usual_clue
from wordladder.lesson.wording import LISTED_CLUE, TITLE
from wordladder.phrasing import one_line, quoted
from wordladder.words.loading import load_words
from wordladder.words.spelling import known_word
from wordladder.words.wordlist import WordList
from wordladder.worksheets.edited import check_secret
from wordladder.worksheets.json_lines import place, read_values

Note = Callable[[str], None]

_ADVICE = "give the JSON lines that lesson prints"


def read_lessons(path: str, words: WordList, on_note: Note = lambda _: None) -> list[Lesson]:
    """An error or a note names its line."""
    values = read_values(path, "lesson")
    named = ((place(path, line), value) for line, value in values)
    return _checked(named, _Checker(words, by_hand=True), on_note)


def check_lessons(
    ladders: Iterable[object], words: WordList | None = None, on_note: Note = lambda _: None
) -> list[Lesson]:
    """From what `Lesson.to_dict` gives. An error or a note names its ladder."""
    named = ((f"Ladder {number}", fields) for number, fields in enumerate(ladders, 1))
    return _checked(named, _Checker(words), on_note)


def reworded(lesson: Lesson, at: int, text: str | None, words: WordList | None = None) -> Lesson:
    """With another clue on one rung. No text restores the usual one."""
    fields = lesson.to_dict()
    del fields["rungs"][at]["clue"]
    if text and text.strip():
        fields["rungs"][at]["clue"] = text
    return _Checker(words).lesson(fields, lambda _: None)


def _checked(
    values: Iterable[tuple[str, object]], checker: _Checker, on_note: Note
) -> list[Lesson]:
    found: list[Lesson] = []
    for where, fields in values:
        if len(found) == MOST_LADDERS:
            raise BadRequest(f"A lesson has at most {MOST_LADDERS} ladders; split these.")
        notes: list[str] = []
        try:
            found.append(checker.lesson(fields, notes.append))
        except LadderError as error:
            error.args = (error.message.prefixed(f"{where}: "),)
            raise
        for note in notes:
            on_note(f"{where}: {note}")
    if not found:
        raise BadRequest("There are no ladders to print.")
    return found


class _Checker:
    def __init__(self, words: WordList | None, *, by_hand: bool = False) -> None:
        """Only `by_hand` can a word have been swapped and its clue left behind."""
        self._words = load_words() if words is None else words
        self._by_hand = by_hand
        self._writer = RungWriter(Vocabulary(self._words))

    def lesson(self, fields: object, note: Note) -> Lesson:
        rungs = fields.get("rungs") if isinstance(fields, dict) else None
        if not isinstance(fields, dict) or not isinstance(rungs, list):
            raise BadRequest(f'This is not a lesson, as it has no list of "rungs"; {_ADVICE}.')
        if not 1 <= len(rungs) <= MOST_RUNGS:
            raise BadRequest(f"A ladder has 1 to {MOST_RUNGS} rungs, not {len(rungs):,}.")
        rungs = [rung if isinstance(rung, dict) else {"word": rung} for rung in rungs]
        if not all(isinstance(rung.get("listed", False), bool) for rung in rungs):
            raise BadRequest('"listed" must be true or false.')
        printed = [self._word(fields, "first", note), *(self._word(r, "word", note) for r in rungs)]
        words = list(map(self._words.normalize, printed))
        if twice := [word for at, word in enumerate(words) if word in words[:at]]:
            raise BadRequest(f"The ladder has {twice[0]} twice; swap one.")
        checked = []
        for at, rung in enumerate(rungs, 1):
            step = legal_step(words[at - 1], words[at])
            clue = self._clue(rung, printed[at], note)
            given = _text(rung, "instruction")
            usual = [step.instruction(naming=naming) for naming in (True, False)]
            # With no clue, only a bold box can settle what a plain instruction leaves open.
            if clue is None and not rung.get("listed"):
                del usual[1]
            instruction = given
            if given.replace(" 1st ", " first ") not in usual:
                instruction = self._writer.instruction(step, clue, words)
                if given:
                    note(f"The instruction for {printed[at]} is now: {instruction}.")
            checked.append(Rung(printed[at], instruction, clue, rung.get("listed", False)))
        return Lesson(_text(fields, "title") or TITLE, printed[0], tuple(checked))

    def _word(self, fields: dict[str, Any], name: str, note: Note) -> str:
        if not (printed := tidied(_text(fields, name))):
            raise BadRequest(f'"{name}" must be a word in quotes.')
        word = self._words.normalize(printed)
        if fault := fault_of(word):
            raise BadRequest(f"{quoted(printed)} cannot stand in a ladder. {fault}")
        # A teacher's own word need not be in any dictionary.
        if not fields.get("listed") and word not in names():
            known_word(word, self._words)
            if self._words.is_filtered(word):
                note(f"{word} may not suit a class, but it is printed as you asked.")
        return printed

    def _clue(self, rung: dict[str, Any], printed: str, note: Note) -> str | None:
        word, usual = self._words.normalize(printed), usual_clue(printed, self._words)
        own = usual or (LISTED_CLUE if rung.get("listed") else None)
        if "clue" not in rung:
            return own
        text = _text(rung, "clue")
        if not text or text == own or (text == LISTED_CLUE and rung.get("listed")):
            return text or None
        if self._by_hand and (other := _owner(text, word, self._words)):
            note(f"The clue beside {printed} is the one for {other}, so it is not used.")
            return own
        check_secret(text, printed, self._words, note)
        return text


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str | None):
        raise BadRequest(f'"{name}" must be a text in quotes.')
    return checked_text(value or "", name)


def checked_text(text: str, name: str) -> str:
    text = one_line(text)
    if len(text) > LONGEST_TEXT:
        raise BadRequest(
            f"The {name} {quoted(text)} is over {LONGEST_TEXT} characters; shorten it."
        )
    return text


def _owner(text: str, word: str, words: WordList) -> str | None:
    """The word whose clue this is, if it was left behind when that word was swapped."""
    lengths = range(max(1, len(word) - 3), len(word) + 4) if words.has_spellings else ()
    return next(filter(None, (_written_for(length).get(text) for length in lengths)), None)


@lru_cache(maxsize=32)
def _written_for(length: int) -> dict[str, str]:
    words = load_words()
    easy = sorted(words.within("easy").of_length(length))
    return {text: word for word in easy if (text := usual_clue(word, words))}
