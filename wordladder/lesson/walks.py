"""Ladders that need not hold any given word: those of a pattern, and those between related ends."""

from __future__ import annotations

from collections.abc import Iterator

from wordladder.lesson.search import UNLISTED, Path, Search
from wordladder.lesson.vocabulary import Vocabulary
from wordladder.puzzles.related import related_pairs

_WIDTH = 12
_TOPS = 40  # a pattern's words that are tried as the top rung
_TRIES = 3
_GUIDED = 3  # steps from the first word, within which a search knows its way there


def pattern_paths(search: Search, rungs: int, taken: list[Path]) -> Iterator[Path]:
    """Each has the pattern on at least a third of its rungs, and on most where it can."""
    vocabulary = search.vocabulary
    words = [word for word in sorted(vocabulary.listed) if word in vocabulary]
    failures = 0
    while words and failures < _TRIES:
        tops = sorted(
            words, key=lambda w: search.word_cost(w) + 5 * search.used[w] + 6 * search.random()
        )
        path = search.completed([(word,) for word in tops[:_TOPS]], rungs, _WIDTH)
        if path is None or path in taken or 3 * len(vocabulary.listed & {*path[:-1]}) < rungs:
            failures += 1
            continue
        failures, taken = 0, [*taken, path]
        search.used.update(path)
        yield path


def related_paths(search: Search, rungs: int, taken: list[Path]) -> Iterator[Path]:
    """No two share an end, until the pairs run short."""
    vocabulary, used = search.vocabulary, search.used
    done = {(path[-1], path[0]) for path in taken}
    pairs = sorted(sorted(related_pairs()), key=lambda _: search.random())
    for first, last in [*pairs, *pairs] if pairs else ():
        is_fresh = not (used[first] or used[last]) or len(done) > 30
        if is_fresh and (first, last) not in done and first in vocabulary and last in vocabulary:
            done.add((first, last))
            if path := _joined(search, first, last, rungs):
                used.update(path)
                yield path


def _joined(search: Search, first: str, last: str, rungs: int) -> Path | None:
    steps = _steps_from(first, search.vocabulary)

    def outlook(word: str, left: int) -> float:
        away = steps.get(word, _GUIDED + 1)
        if away > left or (word == first and left):
            return float("inf")
        return UNLISTED * (away > _GUIDED) * (left <= _GUIDED + 2)

    return search.completed([(last,)], rungs, _WIDTH, outlook)


def _steps_from(start: str, vocabulary: Vocabulary) -> dict[str, int]:
    """By the plainest steps only, which keeps the search small."""
    steps, level = {start: 0}, {start}
    for away in range(1, _GUIDED + 1):
        near = (vocabulary.neighbors(word).items() for word in level)
        level = {word for pairs in near for word, effort in pairs if effort <= 3} - steps.keys()
        steps.update(dict.fromkeys(level, away))
    return steps
