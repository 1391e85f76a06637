"""Tell whether an edit to the words broke a daily of either series.

The tables are a promise to players: mend the words that break a daily, and not the table.
"""

import sys
from collections.abc import Iterator
from datetime import timedelta

from wordladder import CLASSIC, LadderError, Puzzle, WordGraph, load_words
from wordladder.puzzles.daily import FIRST_DAY, daily_solutions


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


if __name__ == "__main__":
    found = [*faults(), *faults(related=True)]
    print("\n".join(found) or "Every daily stands.")
    sys.exit(1 if found else 0)
