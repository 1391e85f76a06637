"""Judge `proj5`, whose assignment fixes every word that it prints."""

from __future__ import annotations

from contextlib import suppress

from wordladder.course.grading.dictionary import Dictionary
from wordladder.course.grading.ladders import ladder_fault
from wordladder.course.grading.running import Run
from wordladder.course.grading.scripts import Fault, Script, Trial
from wordladder.course.proj5 import FAILURE, PROMPT
from wordladder.errors import LadderError
from wordladder.phrasing import quoted

_PROMPT = PROMPT.strip()


def answers(script: Script, run: Run, dictionary: Dictionary) -> Fault | None:
    """Other lines are passed over here, so that a banner costs one case and not all."""
    lines = [line.rpartition(":")[2].strip() for line in _lines(run) if _is_answer(line)]
    for at, trial in enumerate(script.trials):
        if trial.goes_nowhere and trial.words[0] in dictionary.words:
            return None  # It comes last, and any answer will do.
        if reason := _wrong(trial, lines[at] if at < len(lines) else "", dictionary):
            return Fault(f"For {trial.name}, {reason}", trial=at)
    if len(lines) > len(script.trials):
        extra = quoted(lines[len(script.trials)], 100)
        return Fault(f"The program printed {extra} after the last pair", "end at once on quit")
    return None


def prompts(script: Script, run: Run, dictionary: Dictionary) -> Fault | None:
    """Blank lines are allowed, as the assignment's sample has them."""
    order = [line == _PROMPT for line in _lines(run) if line == _PROMPT or _is_answer(line)]
    if order == [True, False] * len(script.trials) + [True]:
        return None
    return Fault(f'Print exactly "{_PROMPT}", on a line of its own, before each pair and quit')


def no_other_output(script: Script, run: Run, dictionary: Dictionary) -> Fault | None:
    other = [
        line for line in _lines(run) if line not in (_PROMPT, FAILURE) and not _is_ladder(line)
    ]
    if other := other + run.err.strip().splitlines():
        return Fault(
            f"The program printed {quoted(other[0], 100)}", "print nothing but what is asked"
        )
    if not run.out.rstrip(" ").endswith(("\n", _PROMPT)):
        return Fault("The program printed no whole line", "end each line with a new line")
    return None


def _lines(run: Run) -> list[str]:
    return [line.strip() for line in run.out.splitlines() if line.strip()]


def _is_answer(line: str) -> bool:
    return "->" in line or FAILURE in line


def _is_ladder(line: str) -> bool:
    return "->" in line and all(part.strip().isalpha() for part in line.split("->"))


def _wrong(trial: Trial, line: str, dictionary: Dictionary) -> str | None:
    start, goal = trial.words
    best = None
    with suppress(LadderError):
        best = dictionary.graph.solve(start, goal)
    if best is None:
        return None if line == FAILURE else f'the line "{FAILURE}" was not printed'
    if "->" not in line:
        return f"no ladder was printed on one line, though there is {best}"
    words = [word.strip().lower() for word in line.split("->")]
    fault = ladder_fault(words, start, goal, dictionary.graph)
    return fault and f"the ladder {fault}"
