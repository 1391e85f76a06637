"""A script: some trials, as they are typed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Trial:
    words: tuple[str, ...]
    replies: tuple[str, ...] = ("Y",)  # to the question about another trial

    @property
    def name(self) -> str:
        return " to ".join(self.words)

    @property
    def goes_nowhere(self) -> bool:
        """From a word to itself, for which neither assignment says what to print."""
        return self.words[1:] == self.words[:1]


@dataclass(frozen=True)
class Script:
    trials: tuple[Trial, ...]
    classic: bool
    ending: tuple[str, ...] = ("N",)  # the replies after the last trial
    beyond: Trial | None = None  # typed after the ending, where it must get no answer

    def __str__(self) -> str:
        if self.classic:
            beyond = [" ".join(self.beyond.words)] * 2 if self.beyond else []
            lines = [*(" ".join(trial.words) for trial in self.trials), "quit", *beyond]
        else:
            *earlier, last = self.trials
            lines = [line for trial in earlier for line in (*trial.words, *trial.replies)]
            lines += [*last.words, *self.ending]
            if self.beyond:  # One is played if the ending is taken for yes, one if it is refused.
                lines += [*self.beyond.words, "Y", *self.beyond.words, "N"]
        return "".join(f"{line}\n" for line in lines)

    def shorter(self, failed: int | None) -> Iterator[Script]:
        """Parts that may show the same fault, shortest first. `failed` is its trial, if known."""
        count = len(self.trials)
        suspects = range(count) if failed is None else [failed]
        choices = [[at] for at in suspects]
        choices += [[at - 1, at] for at in suspects if at]
        if failed:
            # The answer to a later trial may have passed for that of the one that went wrong.
            choices += [[at - 1, at] for at in range(1, failed) if self.beyond]
            choices += [[at, failed] for at in range(max(0, failed - 5), failed - 1)]
            choices += [list(range(first, failed + 1)) for first in (max(0, failed - 2), 0)]
        whole = self if failed is None else Script(self.trials, self.classic)
        for choice in choices:
            if len(choice) < count:
                yield replace(whole, trials=tuple(self.trials[at] for at in choice))


@dataclass(frozen=True)
class Fault:
    """`cause` and `advice` are the two halves of a sentence."""

    cause: str
    advice: str = ""
    trial: int | None = None
