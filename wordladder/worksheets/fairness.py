"""What a teacher should know before handing a sheet out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from wordladder.messages import Message, Option
from wordladder.phrasing import listed
from wordladder.puzzles.puzzle import board_of
from wordladder.puzzles.setting import is_unique
from wordladder.words.text import words_in
from wordladder.worksheets import wording
from wordladder.worksheets.direction import is_joined
from wordladder.worksheets.exercise import Exercise, letters_of

_MOST_NAMED = 12


def has_other_answers(exercise: Exercise) -> bool:
    """Whether another ladder, no dearer, fits the boxes and hints. A clue has just one answer."""
    puzzle, rungs = exercise.puzzle, exercise.rungs
    if all(rung.given or rung.clue for rung in rungs):
        return False
    if not any(rung.hint for rung in rungs):
        return not is_unique(puzzle)
    rules, moves = puzzle.rules, board_of(puzzle).accepted
    budget = rules.total(puzzle.solution)
    ways = Counter({(puzzle.start, 0): 1})  # to reach a word on this rung at a cost
    for rung in rungs[1:]:
        boxes = list if len(rung.boxes) == len(rung.word) else letters_of
        onward: Counter[tuple[str, int]] = Counter()
        for (word, spent), count in ways.items():
            for after in moves.neighbors(word) if rung.hint else [rung.word]:
                cost = rules.cost(word, after)
                if not cost or len(after) != len(rung.word):
                    continue
                if spent + cost + rules.cost_at_least(after, puzzle.goal) > budget:
                    continue
                if not rung.hint or rung.hint == wording.hint(rules, boxes(word), boxes(after)):
                    onward[after, spent + cost] += count
        ways = onward
    return ways.total() > 1


def given_away(exercises: list[Exercise], title: str, seed: str | None) -> list[str]:
    """The answers that can be read somewhere on the pupils' pages."""
    texts = {title, wording.NAME, wording.DATE, "" if seed is None else f"{wording.SEED} {seed}"}
    for exercise in exercises:
        texts |= {exercise.heading, wording.rule(exercise.puzzle.rules)}
        texts |= {rung.clue or rung.hint for rung in exercise.rungs}
    answers = {rung.word for one in exercises for rung in one.rungs if not rung.given}
    return sorted(answers.intersection(word for text in texts for word in words_in(text)))


def notes(
    exercises: list[Exercise], open_ended: list[int], title: str, seed: str | None
) -> Iterator[str]:
    rungs = [rung for exercise in exercises for rung in exercise.rungs]
    if unclued := sorted({rung.word for rung in rungs if rung.hint}):
        yield f"There is no clue for {_some(unclued)}, so the sheet says which letter to change."
    if open_ended:
        ladders = f"ladder{'s' * (len(open_ended) > 1)} {_some(list(map(str, open_ended)))}"
        cause = f"Other answers are possible for {ladders}, as the key says"
        yield Message(cause, (Option("unique", True), " avoids that"))
    if seen := given_away(exercises, title, seed):
        yield f"Answers that can also be read on the pupils' pages: {_some(seen)}."
    if is_joined(title) or any(is_joined(rung.word + rung.clue) for rung in rungs):
        yield "Letters are printed one by one, not joined as this script needs; check the pages."


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more:,} more"] if more > 1 else items)
