"""The moves between the words of a list: one table of neighbours for each cost."""

from __future__ import annotations

from wordladder.graph.lookups import Lookups
from wordladder.graph.rules import alphabet_distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable

    from wordladder.graph.rules import Rules
    from wordladder.words.wordlist import WordList


class Table(dict[str, tuple[str, ...]]):
    """Each word's neighbours at one cost, found when first asked for and then kept."""

    def __init__(self, lookups: list[Callable[[str], Collection[str]]]) -> None:
        self._lookups = lookups

    def __missing__(self, word: str) -> tuple[str, ...]:
        found = self[word] = self.find(word)
        return found

    def find(self, word: str) -> tuple[str, ...]:
        if len(self._lookups) == 1:
            return tuple(self._lookups[0](word))
        return tuple({other for lookup in self._lookups for other in lookup(word)})

    def around(self, words: Iterable[str]) -> set[str]:
        """The neighbours of any of these words."""
        return set().union(*map(self.__getitem__, words))


class Moves:
    """`tables` maps each cost to its table, cheapest first. Under `alphabetic` it has just one."""

    def __init__(self, words: WordList, rules: Rules) -> None:
        self.words = words
        self.rules = rules
        self.lookups = Lookups(words)
        costs = rules.costs or {"one": 1}
        self.tables = {
            cost: Table([getattr(self.lookups, move) for move in costs if costs[move] == cost])
            for cost in sorted(set(costs.values()))
        }

    def neighbours(self, word: str) -> dict[str, int]:
        """Each word one move away, and the least that the move costs."""
        known = word in self.words.of_length(len(word))
        found: dict[str, int] = {}
        for cost, table in reversed(self.tables.items()):
            found.update(dict.fromkeys(table[word] if known else table.find(word), cost))
        if self.rules.alphabetic:
            return {other: alphabet_distance(word, other) for other in found}
        return found

    def is_isolated(self, word: str) -> bool:
        for table in self.tables.values():
            if table[word] if word in table else table.find(word):
                return False
        return True

    def tables_with(self, start: str, goal: str) -> dict[int, Table]:
        """The tables, with an end that is not in the list joined on for one search."""
        of_length = self.words.of_length
        if start in of_length(len(start)) and goal in of_length(len(goal)):
            return self.tables
        outside = [end for end in {start, goal} if end not in of_length(len(end))]
        tables = {}
        for cost, table in self.tables.items():
            tables[cost] = wider = Table([table.__getitem__])
            for end in outside:
                wider[end] = table.find(end)
                for word in wider[end]:
                    wider[word] += (end,)
        if len(outside) == 2 and (direct := self.rules.cost(*outside)):
            wider = tables[1 if self.rules.alphabetic else direct]
            wider[outside[0]] += (outside[1],)
            wider[outside[1]] += (outside[0],)
        return tables
