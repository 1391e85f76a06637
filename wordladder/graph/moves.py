"""The moves between the words of a list: one table of neighbours for each cost."""

from __future__ import annotations

from wordladder.graph.lookups import Lookups
from wordladder.graph.masks import MOST_LETTERS, MOST_WORDS, Masks, MaskTable
from wordladder.graph.rules import alphabet_distance
from wordladder.graph.tables import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from wordladder.graph.rules import Rules
    from wordladder.words.wordlist import WordList

    # A search takes either kind of table, and handles its groups only by & and | and the table.
    AnyTable = Any
    Group = Any

_LETTERS_CHANGED = {"one": 1, "two": 2}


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
        self._searched = False
        self._masked: dict[int, tuple[frozenset[str], dict[int, MaskTable]]] = {}

    def neighbors(self, word: str) -> dict[str, int]:
        """Each word one move away, and the least that the move costs."""
        known = word in self.words.of_length(len(word))
        found: dict[str, int] = {}
        for cost, table in reversed(self.tables.items()):
            found.update(dict.fromkeys(table[word] if known else table.find(word), cost))
        if self.rules.alphabetic:
            return {other: alphabet_distance(word, other) for other in found}
        return found

    def is_isolated(self, word: str) -> bool:
        for table in self.quickest_tables(word, word).values():
            alone = table.group((word,))
            if table.drop(table.around(alone), alone):
                return False
        return True

    def quickest_tables(self, start: str, goal: str) -> Mapping[int, AnyTable]:
        """The tables for a search between two words: masks where they suit, and otherwise sets."""
        length = len(start)
        if length not in self._masked:
            if not (self._searched or self.rules.two):  # One such search is quicker by probing.
                self._searched = True
                return self.tables_with(start, goal)
            self._masked[length] = self.words.of_length(length), self._mask_tables(length)
        words, masked = self._masked[length]
        if masked and start in words and goal in words:
            return masked
        return self.tables_with(start, goal)

    def _mask_tables(self, length: int) -> dict[int, MaskTable]:
        words, costs = self.words.of_length(length), self.rules.costs
        if not (costs and costs.keys() <= _LETTERS_CHANGED.keys() and 0 < len(words) <= MOST_WORDS):
            return {}
        if not (text := "".join(words)).isascii() and len(set(text)) > MOST_LETTERS:
            return {}
        masks = Masks(words)
        return {
            cost: MaskTable(masks, tuple(_LETTERS_CHANGED[m] for m in costs if costs[m] == cost))
            for cost in self.tables
        }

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
