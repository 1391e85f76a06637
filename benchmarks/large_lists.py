"""Debian's Polish list of 4.3 million words (the wpolish package)."""

import json
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

from benchmarks.queries import seeded_pairs
from benchmarks.report import Row, skipped
from benchmarks.timing import NO_REFERENCE, clean_python, process, quickest, reference, wordladder
from wordladder import WordGraph, WordList, load_words

POLISH = Path("/usr/share/dict/polish")
_SAMPLE = 400


def rows() -> Iterator[Row]:
    if not POLISH.exists():
        return skipped("install Debian's wpolish")
    split = f"open({str(POLISH)!r}, encoding='utf-8').read().split()"
    baseline = process(clean_python(), "-c", split, times=3).seconds
    words = load_words(POLISH)
    questions = [("classic", "matka", "córka", 4)]
    for length in (9, 12):
        for rule, target in (("classic", 6), ("weighted", 12)):
            questions.append((rule, *_far_pair(words, length, rule), target))
    peak = 0.0
    for rule, start, goal, target in questions:
        run = wordladder(
            "solve", start, goal, "--words", POLISH, "--rules", rule, "--json", times=2
        )
        peak = max(peak, run.megabytes)
        answer = json.loads(run.output)
        yield Row(
            f"{rule} {start} {goal}: against read and split",
            run.seconds / baseline,
            target,
            at_most=True,
            detail=f"{run.seconds:.1f} s against {baseline:.1f}; {answer['steps']} steps",
        )
    yield Row("The most memory of these", peak, 1000, at_most=True, unit="MB")
    if knuth := reference("words.dat"):
        small, large = _stats_for_each_edge(load_words(knuth), 5), _stats_for_each_edge(words, 7)
        for name, before, after in zip(("time", "memory"), small, large, strict=True):
            work = f"stats, 7 letters: {name} for each edge, against words.dat"
            yield Row(work, after / before, 3, at_most=True)
    else:
        skipped(NO_REFERENCE)


def _far_pair(words: WordList, length: int, rule: str) -> tuple[str, str]:
    """The dearest of some seeded pairs with a ladder. Most pairs have none, and fail at once."""
    graph = WordGraph(words, rules=rule)
    starts = [start for start, _ in seeded_pairs(sorted(words.of_length(length)), _SAMPLE)]
    largest: set[str] = set()
    seen: set[str] = set()
    for start in starts:
        if start not in seen:
            component = edge = {start}
            while edge := {near for word in edge for near in graph.neighbors(word)} - component:
                component |= edge
            seen |= component
            largest = max(largest, component, key=len)
    return max(seeded_pairs(sorted(largest), 5), key=lambda pair: graph.solve(*pair).cost)


def _stats_for_each_edge(words: WordList, length: int) -> tuple[float, float]:
    words.of_length(length)
    seconds = quickest(lambda: WordGraph(words).stats(length=length), 3)
    tracemalloc.start()
    edges = WordGraph(words).stats(length=length).edge_count
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds / edges, peak / edges
