"""Words into rungs: an instruction and a clue that, with the boxes, leave one sensible answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from wordladder.lesson.data import data_lines
from wordladder.lesson.index import Index
from wordladder.lesson.ladder import Lesson, Rung
from wordladder.lesson.steps import Step, legal_step
from wordladder.lesson.vocabulary import Vocabulary, clue_stems, clue_words, usual_clue
from wordladder.lesson.wording import LISTED_CLUE
from wordladder.words.masking import stems

_VAGUE = frozenset(["how", "like", "makes", "someone", "something", "sound", "very"])


class RungWriter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._common = Index(vocabulary.words.within("common").of_length)
        self._own = list(vocabulary.theme.printed) if vocabulary.theme else []

    def rungs(self, words: Sequence[str]) -> tuple[Rung, ...]:
        """For normalized words, from the printed one upward."""
        vocabulary, rungs = self._vocabulary, []
        for at, word in enumerate(words[1:]):
            step = legal_step(words[at], word)
            clue = vocabulary.clue(word)
            if word in self._own:
                shown = clue_words(clue or "")
                if not clue or (not shown.isdisjoint(words[1:]) and self.is_settled(step, None)):
                    clue = LISTED_CLUE
            instruction = self.instruction(step, clue, words)
            rungs.append(
                Rung(vocabulary.printed(word), instruction, clue, word in vocabulary.listed)
            )
        return tuple(rungs)

    def without_clues(self, lesson: Lesson) -> Lesson:
        words = list(map(self._vocabulary.words.normalize, lesson.words))
        rungs = []
        for before, word, rung in zip(words, words[1:], lesson.rungs, strict=False):
            instruction = self.instruction(legal_step(before, word), None, words)
            rungs.append(replace(rung, instruction=instruction, clue=None))
        return replace(lesson, rungs=tuple(rungs))

    def instruction(self, step: Step, clue: str | None, words: Sequence[str]) -> str:
        """It names the new letters only if another answer would be sensible without them."""
        text = step.instruction(naming=not self.is_settled(step, clue))
        return text.replace("first", "1st") if "first" in words[1:] else text

    def is_settled(self, step: Step, clue: str | None) -> bool:
        if clue in (None, LISTED_CLUE):
            fitting = [word for word in self._own if step.allows(word)]
            return fitting == [step.after]
        return not any(self._could_mean(clue, step.after, w) for w in self._common.fitting(step))

    def _could_mean(self, clue: str | None, answer: str, other: str) -> bool:
        """Whether the two are twins or synonyms, or else have much the same clue, as forms do."""
        vocabulary = self._vocabulary
        if {vocabulary.spelling_of(answer), vocabulary.spelling_of(other)} == {"us", "uk"}:
            return True
        ours = clue_words(clue or "") - _VAGUE
        if other in ours:
            return False
        if any(stems(answer) & group and stems(other) & group for group in _synonyms()):
            return True
        theirs = clue_words(usual_clue(other, vocabulary.words) or "") - _VAGUE
        shared = sum(not stems(word).isdisjoint(clue_stems(clue)) for word in theirs)
        return shared >= 2 and 2 * shared >= min(len(ours), len(theirs))


@cache
def _synonyms() -> list[frozenset[str]]:
    """Words that are close in both spelling and meaning, such as swirl and twirl."""
    return [frozenset(line.split()) for line in data_lines("alike.txt")]
