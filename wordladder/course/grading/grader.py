"""`Grader`: run each case, and cut a script that fails down to the shortest that still does."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordladder.course.dictionary import read_dictionary
from wordladder.course.grading import classic, weighted
from wordladder.course.grading.cases import CASES, Case, Questions
from wordladder.course.grading.dictionary import SMALL_LIST, Dictionary, formatted, is_in_format
from wordladder.course.grading.running import Run, run_program
from wordladder.course.grading.scripts import Fault, Script
from wordladder.errors import BadWordList

MISSING = "no-such-file.dat"


@dataclass(frozen=True)
class Verdict:
    name: str
    passed: bool
    reason: str | None = None
    input: str | None = None
    words: list[str] | None = None  # the list that it failed on, if that is not the given one


class Grader:
    """`folder` is for the lists that it makes."""

    def __init__(self, program: str, words: str, seed: str, folder: Path) -> None:
        self.cases = [case for case in CASES if program in case.programs]
        self._folder = folder
        is_classic = program == "proj5"
        read = read_dictionary(words)
        usable = frozenset(word for word in read if re.fullmatch("[a-z]{5}", word))
        if not usable:
            raise BadWordList("The list has no five-letter words in a to z; name another.")
        given, small = Path(words).absolute(), folder / "small-list.dat"
        if not is_in_format(given, is_classic):  # Students may count on the assignment's format.
            given = folder / "given-list.dat"
            given.write_text(formatted(usable, is_classic), encoding="ascii")
        small.write_text(formatted(SMALL_LIST, is_classic), encoding="ascii")
        self._sources = [
            Questions(program, Dictionary(given, usable, is_classic, seed)),
            Questions(program, Dictionary(small, SMALL_LIST, is_classic, seed, made=True)),
        ]

    def plan(self) -> Iterator[tuple[Case, Questions, list[Script]]]:
        """Each case with its scripts: on the given list, or on the small one if that lacks it."""
        for case in self.cases:
            options = ((q, list(case.scripts(q))) for q in self._sources if q.is_usable)
            yield case, *next((questions, scripts) for questions, scripts in options if scripts)

    def grade(self, command: Sequence[str], seconds: float) -> Iterator[Verdict]:
        runs: dict[tuple[Path, str], Run] = {}
        basics_work = True
        for case, questions, scripts in self.plan():
            examiner = _Examiner(command, seconds, runs, case, questions, self._folder / MISSING)
            failure = examiner.first_failure(scripts)
            if failure is None:
                yield Verdict(case.name, True)
                continue
            script, fault = failure
            basics_work &= case is not self.cases[0]
            advice = case.advice if case.advice and basics_work else fault.advice
            reason = f"{fault.cause}; {advice}." if advice else f"{fault.cause}."
            made = questions.dictionary.made
            yield Verdict(
                case.name, False, reason, str(script), sorted(SMALL_LIST) if made else None
            )


@dataclass(frozen=True)
class _Examiner:
    """One case of one program."""

    command: Sequence[str]
    seconds: float
    runs: dict[tuple[Path, str], Run]  # shared between the cases, so that no script runs twice
    case: Case
    questions: Questions
    missing: Path

    def first_failure(self, scripts: list[Script]) -> tuple[Script, Fault] | None:
        for script in scripts:
            if fault := self._fault(script):
                # Each further run that hangs would cost the whole timeout again.
                if len(script.trials) > 1 and not self._run(script).timed_out:
                    for part in script.shorter(fault.trial):
                        if smaller := self._fault(part):
                            return part, smaller
                return script, fault
        return None

    def _run(self, script: Script | str, path: Path | None = None) -> Run:
        key = path or self.questions.dictionary.path, str(script)
        if key not in self.runs:
            self.runs[key] = run_program([*self.command, str(key[0])], key[1], self.seconds)
        return self.runs[key]

    def _fault(self, script: Script) -> Fault | None:
        check, dictionary = self.case.check, self.questions.dictionary
        if check == "missing file":
            return self._missing_file(script)
        run = self._run(script)
        if run.trouble:
            return Fault(f"The program {run.trouble.cause}", run.trouble.advice)
        if script.classic:
            judges = {"prompt": classic.prompts, "no other output": classic.no_other_output}
            return judges.get(check, classic.answers)(script, run, dictionary)
        return weighted.answers(script, run, dictionary) or self._messages(script)

    def _said(self, script: Script, path: Path | None = None) -> Counter[str]:
        return weighted.said(self._run(script, path), script, self.questions.dictionary)

    def _messages(self, script: Script) -> Fault | None:
        """Compare what the program says with what it says when all goes well."""
        check, dictionary = self.case.check, self.questions.dictionary
        odd = [trial for trial in script.trials if not weighted.has_answer(trial, dictionary)]
        asks_again = check == "question" and len(script.trials) == 2
        if not (check and (odd or asks_again)):
            return None
        said, usual = self._said(script), self._said(self.questions.control(script))
        if said - usual:
            return None
        if asks_again:
            return Fault("The program took a wrong reply without asking again")
        if check == "message":
            return Fault(f"For {odd[0].name}, no message said that a word is not in the dictionary")
        if said == usual:
            return Fault(f"No ladder joins {odd[0].name}, but the program printed a score")
        return None

    def _missing_file(self, script: Script) -> Fault | None:
        opening = "Given a file that does not exist, the program"
        run = self._run(script, self.missing)
        if run.trouble:
            return Fault(f"{opening} {run.trouble.cause}")
        said = self._said(script, self.missing)
        if said != weighted.said(self._run("", self.missing), script, self.questions.dictionary):
            return Fault(f"{opening} went on to read its input")
        if not said - self._said(script):
            return Fault(f"{opening} printed no error message")
        return None
