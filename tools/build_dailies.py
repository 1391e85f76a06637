"""Make the table of daily puzzles, or with --check tell whether an edit to the words broke one.

The table is a promise to players: once released, fix the words that break a daily, not the table.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from wordladder import CLASSIC, LadderError, Puzzle, WordGraph, generate, load_words
from wordladder.puzzles.daily import FIRST_DAY, WEEK, daily_solutions, table_path

WEEKS = 366  # seven years, in whole weeks so that Monday stays easy when the table wraps
HEADER = f"# One daily puzzle a line, as its solution, from Monday {FIRST_DAY}.\n"
_DAYS_BETWEEN_ENDS = 45
_STEPS = {"easy": (4,), "medium": (5, 6), "hard": (6, 7, 8)}


def build() -> list[str]:
    stock = {level: _stock(level) for level in sorted(set(WEEK))}
    chosen: list[Puzzle] = []
    used: set[frozenset[str]] = set()
    last_played: dict[frozenset[str], int] = {}  # for each move, its latest day

    def staleness(puzzle: Puzzle) -> float:
        """High for a ladder that shares several moves with recent ones."""
        ages = [len(chosen) - last_played[m] for m in _moves(puzzle) if m in last_played]
        return sum(age**-0.5 for age in ages)

    for level in WEEK * WEEKS:
        recent = {end for old in chosen[-_DAYS_BETWEEN_ENDS:] for end in _ends(old)}
        free = [p for p in stock[level] if _ends(p) not in used and recent.isdisjoint(_ends(p))]
        fresh = min(free, key=staleness)
        used.add(_ends(fresh))
        last_played.update(dict.fromkeys(_moves(fresh), len(chosen)))
        chosen.append(fresh)
    return [" ".join(puzzle.solution) for puzzle in chosen]


def _ends(puzzle: Puzzle) -> frozenset[str]:
    return frozenset((puzzle.start, puzzle.goal))


def _moves(puzzle: Puzzle) -> list[frozenset[str]]:
    return list(map(frozenset, pairwise(puzzle.solution)))


def _stock(level: str) -> list[Puzzle]:
    """Puzzles for everyone: in words of both spellings, long enough to be worth a day."""
    words = load_words()
    us, uk = (words.within("common", spelling=spelling) for spelling in ("us", "uk"))
    number = WEEK.count(level) * WEEKS * 3 // 2 // len(_STEPS[level])  # with half to spare
    batches = [
        generate(number=number, difficulty=level, steps=steps, seed=f"daily {steps}")
        for steps in _STEPS[level]
    ]
    mixed = [puzzle for group in zip(*batches, strict=True) for puzzle in group]
    return [p for p in mixed if all(w in us and w in uk for w in p.solution)]


def faults(related: bool = False) -> Iterator[str]:
    """Each daily whose par has changed, or whose solution no longer holds."""
    graph = WordGraph(load_words(), rules=CLASSIC, tier="common")
    for number, line in enumerate(daily_solutions(related)):
        day = FIRST_DAY + timedelta(number)
        try:
            recorded = graph.check(line.split())
            par = Puzzle.daily(day, related=related).par
        except LadderError as error:
            yield f"{day} ({line}): {error}"
        else:
            if par != recorded.cost:
                yield f"{day} ({line}): par is now {par}."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="report broken dailies, write nothing")
    if parser.parse_args().check:
        found = [*faults(), *faults(related=True)]
        print("\n".join(found) or "Every daily stands.")
        return 1 if found else 0
    table_path(False).write_text(HEADER + "\n".join(build()) + "\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
