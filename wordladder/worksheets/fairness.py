"""What a teacher should know before handing a sheet out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from wordladder.messages import Message, Option
from wordladder.phrasing import some_of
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
    rules, moves = puzzle.rules, board_of(puzzle).with_blocked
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


def class_notes(
    exercises: list[Exercise], open_ended: list[int], title: str, seed: str | None
) -> Iterator[str]:
    if unclued := sorted({rung.word for one in exercises for rung in one.rungs if rung.hint}):
        words = some_of(unclued, _MOST_NAMED)
        yield f"There is no clue for {words}, so the sheet says which letter to change."
    if open_ended:
        numbers = some_of(list(map(str, open_ended)), _MOST_NAMED)
        ladders = "ladders" if len(open_ended) > 1 else "ladder"
        cause = f"Other answers are possible for {ladders} {numbers}, as the key says"
        yield Message(cause, (Option("unique", True), " avoids that"))
    if seen := given_away(exercises, title, seed):
        yield f"Answers that can also be read on the pupils' pages: {some_of(seen, _MOST_NAMED)}."


def press_notes(exercises: list[Exercise]) -> Iterator[str]:
    for exercise in exercises:
        if seen := sorted(set(exercise.puzzle.solution[1:-1]) & set(words_in(exercise.title))):
            yield f"The title of ladder {exercise.number} gives away {some_of(seen)}."


def script_notes(exercises: list[Exercise], title: str) -> Iterator[str]:
    texts = (one.title + rung.word + rung.clue for one in exercises for rung in one.rungs)
    if is_joined(title) or any(map(is_joined, texts)):
        yield "Letters are printed one by one, not joined as this script needs; check the pages."
