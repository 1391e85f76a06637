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

    def plan(self, case: Case) -> Iterator[tuple[Questions, Script]]:
        """Its scripts on the given list, or on the made one if that lacks the case, or on both."""
        for questions in self._sources:
            scripts = list(case.scripts(questions)) if questions.is_usable else []
            yield from ((questions, script) for script in scripts)
            if scripts and not case.search:
                return

    def grade(self, command: Sequence[str], seconds: float) -> Iterator[Verdict]:
        runs: dict[tuple[Path, str], Run] = {}
        for case in self.cases:
            examiners = (
                (_Examiner(command, seconds, runs, case, questions, self._folder / MISSING), script)
                for questions, script in self.plan(case)
            )
            failures = (examiner.failure(script) for examiner, script in examiners)
            yield next(filter(None, failures), Verdict(case.name, True))


@dataclass(frozen=True)
class _Examiner:
    """One case of one program."""

    command: Sequence[str]
    seconds: float
    runs: dict[tuple[Path, str], Run]  # shared between the cases, so that no script runs twice
    case: Case
    questions: Questions
    missing: Path

    def failure(self, script: Script) -> Verdict | None:
        if not (fault := self._fault(script)):
            return None
        # Each further run that hangs would cost the whole timeout again.
        if len(script.trials) > 1 and not self._run(script).timed_out:
            parts = ((part, self._fault(part)) for part in script.shorter(fault.trial))
            script, fault = next(((p, f) for p, f in parts if f), (script, fault))
        advice = self.case.advice if self.case.advice and self._is_to_blame() else fault.advice
        reason = f"{fault.cause}; {advice}." if advice else f"{fault.cause}."
        dictionary = self.questions.dictionary
        words = sorted(w if dictionary.classic else w.upper() for w in dictionary.words)
        return Verdict(
            self.case.name, False, reason, str(script), words if dictionary.made else None
        )

    def _is_to_blame(self) -> bool:
        """Whether plain trials go well, without which this case's advice would mislead."""
        plain = self.questions.control(self.case.plain_trials)
        run = self._run(plain)
        judge = classic.answers if plain.classic else weighted.answers
        return not (run.trouble or judge(plain, run, self.questions.dictionary))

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
        # A program that reads word by word never sees an empty reply.
        wrong_reply = script.trials[0].replies[0] not in ("", "Y")
        asks_again = check == "question" and len(script.trials) == 2 and wrong_reply
        if not (check and (odd or asks_again)):
            return None
        if self._said(script) - self._said(self.questions.control(len(script.trials))):
            return None
        if asks_again:
            return Fault("The program took a wrong reply without asking again")
        if check == "message":
            return Fault(f"For {odd[0].name}, no message said that a word is not in the dictionary")
        return Fault(f"No ladder joins {odd[0].name}, but the program gave a score or no answer")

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
