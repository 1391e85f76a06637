"""Judge `neighbors` and `wordgame`, whose assignment leaves their wording to the student.

So no prompt or message is looked for. Answers are found by their words and numbers. That a program
kept its place in the script shows in its answer to the next trial, and that it gave a message shows
in words that it does not print when all goes well.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from wordladder.course.grading.dictionary import PROMPT_WORDS, Dictionary
from wordladder.course.grading.ladders import ladder_fault
from wordladder.course.grading.running import Run
from wordladder.course.grading.scripts import Fault, Script, Trial
from wordladder.errors import LadderError
from wordladder.graph.rules import letters_differing
from wordladder.phrasing import quoted

_WORD = re.compile(r"[^\W\d_]+")
_FIVE_LETTERS = re.compile(r"(?<![^\W\d_])[A-Za-z]{5}(?![^\W\d_])")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_SAID = re.compile(rf"{_WORD.pattern}|\?|(?<![-=])>")  # A prompt may be no more than a sign.
_NEIGHBOR = re.compile(
    r"""(?<![a-z]) ([a-z]{5}) ['":\s]*
    \( (?![^()]*(?:letters|char))  # not "entry (5 letters)"
    [^()\d]* (\d+(?:\.\d+)?) [^()\d]* \)""",
    re.VERBOSE | re.IGNORECASE,
)
_NOT_A_NUMBER = {"inf", "infinity", "nan", "nil", "none", "null", "undefined", "e"}


class _Wrong(Exception):
    """A clause to follow "For COLD to WARM, "."""


class _NoAnswer(_Wrong):
    pass


def answers(script: Script, run: Run, dictionary: Dictionary) -> Fault | None:
    """Each trial that has an answer gets it, in order, and none after the end."""
    text = run.out
    for at, trial in enumerate(script.trials):
        try:
            if has_answer(trial, dictionary):
                text = _after_answer(trial, text, dictionary)
        except _NoAnswer as wrong:
            before = script.trials[at - 1] if at else None
            cause = f"after {_typed(before)}, no answer came" if before else wrong
            return Fault(f"For {trial.name}, {cause}", trial=at)
        except _Wrong as wrong:
            return Fault(f"For {trial.name}, {wrong}", trial=at)
    if script.beyond and _is_answered(script.beyond, text, dictionary):
        last = replace(script.trials[-1], replies=script.ending)
        return Fault(f"The program went on after {_typed(last)}")
    if len(script.trials[0].words) == 1 and (extra := _neighbors_in(text)):
        return Fault(f"The program lists {extra[0][0]} once too often, or wrongly as a neighbor")
    return None


def has_answer(trial: Trial, dictionary: Dictionary) -> bool:
    try:
        if len(trial.words) == 1:
            return bool(dictionary.graph.neighbors(*trial.words))
        return not trial.goes_nowhere and bool(dictionary.graph.solve(*trial.words))
    except LadderError:
        return False


def said(run: Run, script: Script, dictionary: Dictionary) -> Counter[str]:
    """The words of a program's own sentences: neither typed to it, nor from the dictionary."""
    typed = set(str(script).lower().split()) - {"y", "yes", "n", "no"}
    words = _SAID.findall(f"{run.out} {run.err}".lower())
    own = (w for w in words if w not in typed and (w in PROMPT_WORDS or w not in dictionary.words))
    return Counter(word for word in own if word not in _NOT_A_NUMBER)


def _typed(trial: Trial) -> str:
    return f"{trial.name} and the reply {' and then '.join(map(quoted, trial.replies))}"


def _is_answered(trial: Trial, text: str, dictionary: Dictionary) -> bool:
    try:
        _after_answer(trial, text, dictionary)
    except _Wrong:
        return False
    return True


def _after_answer(trial: Trial, text: str, dictionary: Dictionary) -> str:
    """The output that follows the right answer to a trial."""
    words = [word.lower() for word in trial.words]
    if len(words) == 1:
        return _after_neighbors(words[0], text, dictionary)
    return _after_ladder(words[0], words[1], text, dictionary)


def _neighbors_in(text: str) -> list[tuple[str, float, int]]:
    """Each word with a weight in parentheses, and where it ends."""
    found = ((one[1].lower(), float(one[2]), one.end()) for one in _NEIGHBOR.finditer(text))
    return [one for one in found if one[0] not in PROMPT_WORDS]


def _after_neighbors(word: str, text: str, dictionary: Dictionary) -> str:
    wanted = dictionary.graph.neighbors(word)
    # A heading may count the neighbors, as in "SHALE (21)", or "FOEHN (0)" for the word before.
    printed = [one for one in _neighbors_in(text) if one[1] or one[0] == word]
    if printed and printed[0][:2] == (word, len(wanted)):
        del printed[0]
    if not printed:
        first, weight = next(iter(wanted.items()))
        raise _NoAnswer(
            f"no neighbor was printed with its weight, as in {first.upper()} ({weight})"
        )
    printed = printed[: len(wanted)]
    for other, given, _ in printed:
        if other not in wanted:
            raise _Wrong(f"{other} is listed, but is no neighbor")
        if given != wanted[other]:
            raise _Wrong(f"the weight of {other} is {wanted[other]}, and not {given:g}")
    if missing := sorted(wanted.keys() - {other for other, _, _ in printed}):
        raise _Wrong(f"the neighbor {missing[0]} is missing, or another is listed twice")
    return text[printed[-1][2] :]


def _after_ladder(start: str, goal: str, text: str, dictionary: Dictionary) -> str:
    graph = dictionary.graph
    best = graph.solve(start, goal)
    fault = None
    words = (w for w in _FIVE_LETTERS.finditer(text) if w[0].lower() not in PROMPT_WORDS)
    for ladder in _stretches(words, start, goal):
        if ladder_fault(_spelled(ladder), start, goal, graph):
            continue
        if best.cost not in map(float, _NUMBER.findall(text[: ladder[0].start()])):
            fault = fault or f"the least cost, {best.cost}, must be printed before the ladder"
        elif extra := _overrun(ladder, text):
            raise _Wrong(f"the ladder has a word too many at one end, {extra}")
        else:
            return text[ladder[-1].end() :]
    if fault:
        raise _Wrong(fault)
    # A wrong ladder may pass through a word that is taken above for part of a sentence.
    seen = [w for w in _FIVE_LETTERS.finditer(text) if not _is_prose(w, text)]
    for ladder in chain(_stretches(seen, start, goal), _stretches(seen, goal, start)):
        if fault := ladder_fault(_spelled(ladder), start, goal, graph):
            raise _Wrong(f"the ladder {fault}")
    wrong = _NoAnswer if set(_spelled(seen)).isdisjoint(best.words[1:-1]) else _Wrong
    raise wrong(f"no ladder of the least cost, {best.cost}, was printed, such as {best}")


def _spelled(words: list[re.Match[str]]) -> list[str]:
    return [word[0].lower() for word in words]


def _overrun(ladder: list[re.Match[str]], text: str) -> str | None:
    """A word just before or after the ladder, on its line, that is printed as one more rung."""
    first, second, last = ladder[0], ladder[1], ladder[-1]
    gap = text[first.end() : second.start()]
    before = re.search(rf"\b\w{{5}}(?={re.escape(gap)}\Z)", text[: first.start()])
    after = re.match(rf"{re.escape(gap)}(\w{{5}})\b", text[last.end() :])
    for word, end in ((before and before[0], first[0]), (after and after[1], last[0])):
        if word and "\n" not in gap and letters_differing(word, end) < 3:
            return word
    return None


def _is_prose(word: re.Match[str], text: str) -> bool:
    """Whether it is a prompt's word that does not stand between two more of five letters."""
    around = text[max(0, word.start() - 20) : word.start()], text[word.end() : word.end() + 20]
    beside = _WORD.findall(around[0])[-1:] + _WORD.findall(around[1])[:1]
    return word[0].lower() in PROMPT_WORDS and list(map(len, beside)) != [5, 5]


def _is_label(word: str, rung: str) -> bool:
    """As is "Phase" in "Phase 2: TOAST": in another case than the rung before it."""
    other_case = (word.isupper(), word.islower()) != (rung.isupper(), rung.islower())
    return other_case and (word.istitle() or letters_differing(word.lower(), rung.lower()) > 2)


def _stretches(
    words: Iterable[re.Match[str]], start: str, goal: str
) -> Iterator[list[re.Match[str]]]:
    """Each stretch from `start` to `goal` with words between. A move may have a line of its own."""
    stretch: list[re.Match[str]] = []
    for found in words:
        word = found[0].lower()
        if word == start:
            stretch = [found]
        elif stretch and word == goal:
            if len(stretch) > 1:
                yield [*stretch, found]
            stretch = []
        elif stretch and word != stretch[-1][0].lower() and not _is_label(found[0], stretch[-1][0]):
            stretch.append(found)
