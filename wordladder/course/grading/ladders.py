"""What is wrong with a printed ladder, in either assignment."""

from __future__ import annotations

from itertools import pairwise

from wordladder.graph.rules import letters_differing
from wordladder.graph.wordgraph import WordGraph
from wordladder.phrasing import quoted


def ladder_fault(words: list[str], start: str, goal: str, graph: WordGraph) -> str | None:
    """A clause to follow "the ladder", or None for a cheapest ladder from `start` to `goal`."""
    if (words[0], words[-1]) == (goal, start):
        return "is printed backwards, from the second word to the first"
    if (words[0], words[-1]) != (start, goal):
        return "must begin with the first word and end with the second"
    for word in words:
        if word not in graph:
            return f"holds {quoted(word)}, which is not in the dictionary"
    for a, b in pairwise(words):
        if graph.rules.cost(a, b) is None:
            return f"goes from {a} to {b}, which differ in {letters_differing(a, b)} letters"
    cost, best = graph.rules.total(words), graph.solve(start, goal)
    if cost == best.cost:
        return None
    amount = "takes {} steps" if graph.rules.counts_steps else "costs {}"
    return f"{amount.format(cost)}, but {best} {amount.format(best.cost)}"
