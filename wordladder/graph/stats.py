"""The shape of a graph: its size, its components and its diameter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordladder.errors import BadRequest
from wordladder.graph.buckets import in_memory_order
from wordladder.graph.diameter import widest
from wordladder.graph.ladder import Ladder
from wordladder.graph.lookups import Lookups
from wordladder.graph.moves import Moves
from wordladder.graph.searching import cheapest
from wordladder.phrasing import counted
from wordladder.words.wordlist import WordList


@dataclass(frozen=True, kw_only=True)
class Stats:
    word_count: int
    edge_count: int
    component_count: int
    isolated_count: int
    largest_component: int
    component_sizes: tuple[tuple[int, int], ...]  # (size, how many), largest first
    longest: Ladder  # the dearest cheapest ladder in any component

    @property
    def diameter(self) -> int:
        return self.longest.cost

    @property
    def farthest(self) -> tuple[str, str]:
        return self.longest.start, self.longest.goal

    def to_dict(self) -> dict[str, object]:
        return {
            **vars(self),
            "component_sizes": [list(row) for row in self.component_sizes],
            "longest": list(self.longest.words),
            "diameter": self.diameter,
            "farthest": list(self.farthest),
        }


def measure(moves: Moves, length: int | None, progress: Callable[[str], None]) -> Stats:
    sizes: Counter[int] = Counter()
    edge_ends = 0
    longest: Ladder | None = None
    for part, lengths in _parts(moves, length):
        words = [word for n in lengths for word in in_memory_order(part.words.of_length(n))]
        label = f"words of {counted(lengths[0], 'letter')}" if len(lengths) == 1 else "all words"
        progress(f"Joining {label}")
        neighbors = _neighbors(part, words)
        edge_ends += sum(map(len, neighbors.values()))
        longest = longest or Ladder((min(words),), 0)
        components = sorted(_components(neighbors), key=lambda found: (-len(found), min(found)))
        sizes.update(map(len, components))
        sizes[1] += len(words) - sum(map(len, components))
        progress(f"Measuring {label}")
        for component in components:
            if (ends := widest(part, component, longest.cost)) and (found := cheapest(part, *ends)):
                longest = Ladder(found.most_familiar(moves.words.rank), found.cost)
    if longest is None:
        wanted = "" if length is None else f" of {counted(length, 'letter')}"
        raise BadRequest(f"The list has no words{wanted}, so there is nothing to measure.")
    sizes = +sizes
    return Stats(
        word_count=sum(size * number for size, number in sizes.items()),
        edge_count=edge_ends // 2,
        component_count=sizes.total(),
        isolated_count=sizes[1],
        largest_component=max(sizes),
        longest=longest,
        component_sizes=tuple(sorted(sizes.items(), reverse=True)),
    )


def isolated_words(moves: Moves, length: int | None) -> list[str]:
    found: list[str] = []
    for size in moves.words.lengths:
        if length in (None, size):
            alone = in_memory_order(moves.of_length(size))
            for move in moves.rules.costs or ["one"]:
                # Each index is dropped after use. That for two letters costs more than it saves.
                lookups = Lookups(moves.of_length, every_word=move != "two")
                alone = [word for word in alone if not lookups.neighbors([move], word)]
            found += alone
    return sorted(found)


def _parts(moves: Moves, length: int | None) -> Iterator[tuple[Moves, tuple[int, ...]]]:
    """Parts that no move joins, each with tables of its own, so that one is held at a time."""
    words, rules = moves.words, moves.rules
    lengths = tuple(n for n in words.lengths if length in (None, n) and words.of_length(n))
    if not rules.resize:
        yield from ((Moves(words, rules, every_word=True), (n,)) for n in lengths)
    elif lengths:
        kept = words if length is None else WordList(words.of_length(length))
        yield Moves(kept, rules, every_word=True), lengths


def _neighbors(moves: Moves, words: list[str]) -> dict[str, tuple[str, ...]]:
    if len(moves.tables) > 1:
        return {word: tuple(moves.neighbors(word)) for word in words}
    (table,) = moves.tables.values()
    table.update(zip(words, map(tuple, map(table.find, words)), strict=True))
    return table


def _components(neighbors: dict[str, tuple[str, ...]]) -> Iterator[set[str]]:
    """Those of more than one word."""
    left = {word for word, others in neighbors.items() if others}
    while left:
        component = edge = {left.pop()}
        while edge := set().union(*map(neighbors.__getitem__, edge)) - component:
            component |= edge
        left -= component
        yield component
