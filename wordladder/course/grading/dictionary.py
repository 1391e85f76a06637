"""A word list that a program is tested on, and seeded questions about it with known answers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

from wordladder.graph.rules import CLASSIC, WEIGHTED, letters_differing
from wordladder.graph.wordgraph import WordGraph
from wordladder.puzzles.seeds import seeded

Pair = tuple[str, str]

# Programs say these in their own sentences, so no question or right answer may hold one.
PROMPT_WORDS = frozenset(
    """about after again begin built chain cheap check costs count edges empty enter error exist
    final first found given graph input items least level lines loads match moves needs order other
    paths point press query quits ready reply retry round route score shown since sorry stage start
    steps takes thank their there these total trial tries typed types using valid value which words
    would wrong""".split()  # noqa: SIM905
)
# It has what another list may lack: pairs with no ladder, long ladders, words with many neighbors
# or none, and keys to lower. Of many lists tried, faulty heaps went wrong most often on this one.
SMALL_LIST = frozenset(
    """beets bells belts bills bolts booth boots bulls bully coats colds colts dizzy fizzy fully
    gills jumbo phone roads roams roars rooms roots scabs scalp scaly scans sells shake shine shiny
    shone shore skate snore soars spare spark spine stake stale stalk stank stars state stays stink
    stole stone stony store story style toads tooth toots while whine white""".split()  # noqa: SIM905
)
_SOURCES = 24  # the words that are searched from, in the given list


@dataclass(frozen=True)
class Dictionary:
    path: Path
    words: frozenset[str]
    classic: bool
    seed: str
    made: bool = False  # by the grader, from SMALL_LIST

    @cached_property
    def graph(self) -> WordGraph:
        return WordGraph(self.words, rules=CLASSIC if self.classic else WEIGHTED)

    def shuffled(self, words: frozenset[str] | set[str], purpose: str) -> list[str]:
        random = seeded(f"{self.seed} {purpose}").random
        return sorted(sorted(words - PROMPT_WORDS), key=lambda _: random())

    @cached_property
    def _asked(self) -> list[str]:
        """The words to ask about. Programs tend to lose the first and last of a list."""
        first, *rest = self.shuffled(self.words, "order") or [""]
        edges = [word for word in (min(self.words), max(self.words)) if word not in PROMPT_WORDS]
        return list(filter(None, dict.fromkeys([first, *edges, *rest])))

    @cached_property
    def _costs(self) -> dict[str, dict[str, int]]:
        """From some words with a neighbor, the least cost of each word in reach."""
        count = None if self.made else _SOURCES
        return {
            word: {
                far: level.cost for level in self.graph.reach(word).levels for far in level.words
            }
            for word in islice(filter(self.graph.neighbors, self._asked), count)
        }

    def with_neighbors(self) -> Iterator[str]:
        for word in self._asked:
            if (near := self.graph.neighbors(word)) and PROMPT_WORDS.isdisjoint(near):
                yield word

    def isolated(self) -> Iterator[str]:
        return (word for word in self.graph.isolated() if word not in PROMPT_WORDS)

    @cached_property
    def joined(self) -> list[Pair]:
        """Pairs whose ladder is more than one move, so that naming the ends does not give it."""
        goals = {
            start: {g for g, cost in costs.items() if g != start and cost != self._move(start, g)}
            for start, costs in self._costs.items()
        }
        return self._pairs(goals)

    def far_apart(self) -> list[Pair]:
        """The pairs with the dearest ladders, for programs that cut a search or a ladder short."""
        costs = self._costs
        ends = [(start, max(sorted(costs[start]), key=costs[start].__getitem__)) for start in costs]
        ends.sort(key=lambda pair: -costs[pair[0]][pair[1]])
        return list(islice((p for p in ends if not self._move(*p) and self._is_plain(p)), 3))

    def lowering(self) -> list[Pair]:
        """Pairs whose goal is first reached by a dearer move than the one that ends its ladder.

        The first are two letters apart, and so wrong in whatever order equal keys are taken.
        """
        near: dict[str, set[str]] = {}
        far: dict[str, set[str]] = {}
        for start, costs in self._costs.items():
            near[start] = {g for g, move in self.graph.neighbors(start).items() if costs[g] < move}
            sample = self.shuffled(set(costs) - {start}, start)[:100]
            far[start] = {goal for goal in sample if self._is_lowered(goal, costs)}
        # A faulty heap spoils few pairs, and on the made list a trial takes next to no time.
        return list(dict.fromkeys(self._pairs(near)[:4] + self._pairs(far, 2 if self.made else 1)))

    def _is_lowered(self, goal: str, costs: dict[str, int]) -> bool:
        first_offer = min(
            (costs[w], costs[w] + move) for w, move in self.graph.neighbors(goal).items()
        )
        return first_offer[1] > costs[goal]

    def apart(self) -> Iterator[Pair]:
        """Pairs with no ladder, from the word that reaches the most."""
        for start in sorted(self._costs, key=lambda word: -len(self._costs[word]))[:1]:
            others = self.shuffled(self.words - self._costs[start].keys(), "apart")
            yield from ((start, goal) for goal in others)

    def unknown(self, like: str) -> str:
        """Five letters that are not in the list, but one move from a word that is."""
        changed = (like[:at] + letter + like[at + 1 :] for letter in "qxzjv" for at in range(5))
        return next((word for word in changed if word not in self.words), "qzxjq")

    def _move(self, a: str, b: str) -> int | None:
        return self.graph.rules.cost(a, b) if letters_differing(a, b) < 3 else None

    def _pairs(self, goals: dict[str, set[str]], each: int = 1) -> list[Pair]:
        pairs: list[Pair] = []
        for start, some in goals.items():
            tried = ((start, goal) for goal in self.shuffled(some, start)[:20])
            pairs += islice(filter(self._is_plain, tried), each)
        return pairs

    def _is_plain(self, pair: Pair) -> bool:
        return PROMPT_WORDS.isdisjoint(word for word, _, _ in self.graph.solution_edges(*pair))


def is_in_format(path: Path, classic: bool) -> bool:
    """Whether a file is as the assignment promises its students."""
    data = path.read_bytes() if path.is_file() else b"?"
    if classic:
        return all(re.fullmatch(rb"\*.*|[a-z]{5}[*+ ]?[\d,]*", line) for line in data.splitlines())
    words = data.split()
    return words == sorted(words) and all(re.fullmatch(rb"[A-Z]{5}", word) for word in words)


def formatted(words: frozenset[str], classic: bool) -> str:
    if classic:  # Programs may count on the four lines of comment that words.dat begins with.
        marks = cycle(("", "*12,3,,4", "+1", " 2"))
        lines = "".join(f"{word}{next(marks)}\n" for word in sorted(words))
        return f"* Words in the format of words.dat\n*\n*\n*\n{lines}* End\n"
    return "".join(f"{word.upper()}\n" for word in sorted(words))
