"""Knuth's GraphBase format: comments that begin with a star, and rows such as "aback*2,2,3"."""

from wordladder.words.collector import Collector

_AFTER_WORD = "*+ ,0123456789"
# Knuth's own judgement of a word (common, advanced, unusual) comes before its counts.
_CLASSES = {"*": 2 * 10**12, "+": 10**12}


def is_graphbase(lines: list[str]) -> bool:
    comments = [line for line in lines if line.startswith("*")]
    rows = [(line, line.rstrip(_AFTER_WORD)) for line in lines if not line.startswith("*")]
    found = [(word, line[len(word) :]) for line, word in rows if word.isalpha()]
    if not found or len(found) * 10 < len(rows) * 9:
        return False
    marked = sum(tail[:1] in _CLASSES for _, tail in found)
    if any(len(word) != 5 for word, _ in found):
        return bool(comments and marked)
    # The stars may as well be bullets, and the other rows their title.
    bullets = len(comments) > len(found) and all(len(line.split()) <= 2 for line in comments)
    return marked > 0 or (bool(comments) and not bullets)


def read_graphbase(text: str, collector: Collector) -> None:
    lines = [line for line in text.split("\n") if line and line[0] != "*"]
    entries = [line.rstrip(_AFTER_WORD) for line in lines]
    collector.add(entries)
    tails = list(map(str.removeprefix, lines, entries))
    numbers = {t: filter(str.isdecimal, t[:80].strip("*+ ").split(",")) for t in set(tails)}
    counts = {tail: sum(map(int, written)) for tail, written in numbers.items()}
    familiarity = {tail: _CLASSES.get(tail[:1], 0) + count for tail, count in counts.items()}
    collector.facts.add("count", entries, [counts[tail] for tail in tails])
    collector.facts.add("familiarity", entries, [familiarity[tail] for tail in tails])
