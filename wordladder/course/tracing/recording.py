"""Record a search by handing the real textbook code a queue or a heap that takes notes."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from wordladder.graph.textbook.adjacency import classic_graph, weighted_graph
from wordladder.graph.textbook.breadth_first import breadth_first
from wordladder.graph.textbook.dijkstra import dijkstra
from wordladder.graph.textbook.heap import Heap
from wordladder.graph.textbook.vertex import Vertex

SLOTS = 15  # of the queue or the heap's array, that each event keeps: four levels of a heap


@dataclass(frozen=True)
class Event:
    kind: Literal["taken", "added", "lowered"]
    word: str
    cost: int
    was: int | None  # the key before it was lowered
    slots: tuple[tuple[str, int], ...]  # the front of the queue or array afterwards, with costs
    size: int  # of the whole queue or array


@dataclass(frozen=True)
class Step:
    """A word is taken, and its neighbors are looked at."""

    taken: Event
    changes: list[Event] = field(default_factory=list)

    def of_kind(self, kind: str) -> list[Event]:
        return [event for event in self.changes if event.kind == kind]

    def to_dict(self) -> dict[str, object]:
        lowered = self.of_kind("lowered")
        return {
            "word": self.taken.word,
            "cost": self.taken.cost,
            "added": [{"word": event.word, "cost": event.cost} for event in self.of_kind("added")],
            "lowered": [{"word": e.word, "cost": e.cost, "was": e.was} for e in lowered],
        }


@dataclass(frozen=True)
class Trace:
    start: str
    goal: str
    weighted: bool
    words: frozenset[str]
    steps: list[Step]
    ladder: list[str]  # empty if there is none


def trace(words: Iterable[str], start: str, goal: str, *, weighted: bool) -> Trace:
    """The search among words of one length, which include both ends."""
    words, steps = frozenset(words), list[Step]()
    if not weighted:
        ladder = breadth_first(classic_graph(words), start, goal, _Queue(steps)) or []
        return Trace(start, goal, weighted, words, steps, ladder)
    graph = weighted_graph(words)
    for vertex in graph.values():  # The edges come in no fixed order, and a trace should.
        for _, neighbors in vertex.edges:
            neighbors.sort(key=lambda neighbor: neighbor.word)
    settled = dijkstra(graph[start], graph[goal], heap=_Heap(steps))
    ladder = graph[goal].path() if settled[-1].word == goal else []
    return Trace(start, goal, weighted, words, steps, ladder)


def _record(steps: list[Step], event: Event) -> None:
    if event.kind == "taken":
        steps.append(Step(event))
    elif steps:  # The start is put in before anything is taken.
        steps[-1].changes.append(event)


class _Queue(deque[str]):
    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self._costs: dict[str, int] = {}

    def append(self, word: str) -> None:
        super().append(word)
        self._costs[word] = self._steps[-1].taken.cost + 1 if self._steps else 0
        self._note("added", word)

    def popleft(self) -> str:
        word = super().popleft()
        self._note("taken", word)
        return word

    def _note(self, kind: Literal["taken", "added"], word: str) -> None:
        slots = tuple((each, self._costs[each]) for each in islice(self, SLOTS))
        _record(self._steps, Event(kind, word, self._costs[word], None, slots, len(self)))


class _Heap(Heap):
    def __init__(self, steps: list[Step]) -> None:
        super().__init__()
        self._steps = steps

    def insert(self, vertex: Vertex) -> None:
        super().insert(vertex)
        self._note("added", vertex)

    def remove_min(self) -> Vertex:
        vertex = super().remove_min()
        self._note("taken", vertex)
        return vertex

    def decrease_key(self, vertex: Vertex, key: float) -> None:
        was = int(vertex.key)
        super().decrease_key(vertex, key)
        self._note("lowered", vertex, was)

    def _note(
        self, kind: Literal["taken", "added", "lowered"], vertex: Vertex, was: int | None = None
    ) -> None:
        slots = tuple((each.word, int(each.key)) for each in self._array[1 : SLOTS + 1])
        _record(self._steps, Event(kind, vertex.word, int(vertex.key), was, slots, len(self)))
