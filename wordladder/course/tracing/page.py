"""A trace as one web page. Every frame is worked out here, and the page's script only draws."""

from __future__ import annotations

import json
from collections.abc import Iterator
from html import escape
from itertools import combinations
from pathlib import Path
from string import Template

from wordladder.course.tracing.recording import SLOTS, Event, Step, Trace
from wordladder.graph.rules import CLASSIC, WEIGHTED
from wordladder.phrasing import counted, some_of

MOST_WORDS = 20  # that can be read from the back of a room

Frame = dict[str, object]


def page(trace: Trace) -> str:
    rules = WEIGHTED if trace.weighted else CLASSIC
    words = _drawn(trace)
    data = {
        "weighted": trace.weighted,
        "words": words,
        "edges": [(a, b, cost) for a, b in combinations(words, 2) if (cost := rules.cost(a, b))],
        "frames": list(_Film(trace, words).frames()),
    }
    search = "Dijkstra's algorithm" if trace.weighted else "Breadth-first search"
    html, style, script = (
        Path(__file__).with_name(f"page.{kind}").read_text(encoding="utf-8")
        for kind in ("html", "css", "js")
    )
    return Template(html).substitute(
        title=escape(f"{search}: {trace.start} to {trace.goal}"),
        holder="The heap's array" if trace.weighted else "The queue, from the front",
        legend="Solid edges cost 1, and dashed ones 5. A dark handle has just changed. "
        * trace.weighted,
        left_out=escape(_left_out(trace, words)),
        style=style,
        script=script,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _drawn(trace: Trace) -> list[str]:
    """The ladder's words and the first that are taken, in the order in which they are met."""
    taken = [step.taken.word for step in trace.steps]
    reached = [event.word for step in trace.steps for event in step.changes]
    met = list(dict.fromkeys([*taken, *reached, trace.start, trace.goal]))
    if len(trace.words) <= MOST_WORDS:
        return met + sorted(trace.words.difference(met))
    chosen = list(dict.fromkeys([trace.goal, *trace.ladder, *met]))[:MOST_WORDS]
    return [word for word in met if word in chosen]


def _left_out(trace: Trace, words: list[str]) -> str:
    if len(words) == len(trace.words):
        return f"This is the whole graph of {counted(len(words), 'word')}, and every step."
    shown = sum(step.taken.word in words for step in trace.steps)
    return (
        f"Only {len(words)} of the {len(trace.words):,} words are drawn: those on the ladder, and "
        f"the first to be met. Of {counted(len(trace.steps), 'step')}, the "
        f"{len(trace.steps) - shown:,} that take other words are left out, and so is all past "
        f"place {SLOTS} of the {'array' if trace.weighted else 'queue'}."
    )


class _Film:
    """A frame for each event on a whole graph; on a part of one, for each drawn word's step."""

    def __init__(self, trace: Trace, words: list[str]) -> None:
        self._trace, self._drawn = trace, set(words)
        self._holder = "heap" if trace.weighted else "queue"
        self._cost = "key" if trace.weighted else "cost"
        # For each drawn word that is reached: its cost, its predecessor, and whether it is taken.
        self._known: dict[str, tuple[int, str | None, bool]] = {trace.start: (0, None, False)}
        self._last = Event("added", trace.start, 0, None, ((trace.start, 0),), 1)

    def frames(self) -> Iterator[Frame]:
        trace, whole = self._trace, len(self._drawn) == len(self._trace.words)
        yield self._frame(f"Put {trace.start} in the {self._holder}, with {self._cost} 0.")
        for number, step in enumerate(trace.steps, 1):
            source = step.taken.word
            for event in (step.taken, *step.changes):
                self._apply(event, source)
                if whole:
                    yield self._frame(self._caption(event, source), source, [event.word])
            if not whole and source in self._drawn:
                changed = [event.word for event in step.changes]
                yield self._frame(f"Step {number:,}. {self._summary(step)}", source, changed)
        yield from self._way_back()

    def _apply(self, event: Event, source: str) -> None:
        self._last = event
        if event.word in self._drawn:
            taken = event.kind == "taken"
            before = self._known[event.word][1] if taken else source
            self._known[event.word] = event.cost, before, taken

    def _way_back(self) -> Iterator[Frame]:
        trace, back = self._trace, self._trace.ladder[::-1]
        if not back:
            yield self._frame(f"The {self._holder} is empty: no ladder reaches {trace.goal}.")
            return
        for count in range(2, len(back) + 1):
            word, before = back[count - 2 : count]
            if (
                word in self._drawn
            ):  # Of equally good predecessors, the search may keep a later one.
                self._known[word] = self._known[word][0], before, self._known[word][2]
            caption = f"The way back: the predecessor of {word} is {before}."
            yield self._frame(caption, path=back[:count])
        cost = self._known[trace.goal][0]
        yield self._frame(f"The ladder costs {cost}: {' → '.join(trace.ladder)}.", path=back)

    def _caption(self, event: Event, source: str) -> str:
        if event.kind == "taken":
            which = "the least key" if self._trace.weighted else "the front of the queue"
            goal = " It is the goal." * (event.word == self._trace.goal)
            return f"Take {event.word}, {which}, at cost {event.cost}.{goal}"
        if event.kind == "lowered":
            return f"Lower the key of {event.word} from {event.was} to {event.cost}, by {source}."
        goal = " It is the goal." * (event.word == self._trace.goal and not self._trace.weighted)
        return f"Add {event.word}, a neighbor of {source}, with {self._cost} {event.cost}.{goal}"

    def _summary(self, step: Step) -> str:
        parts = [f"Take {step.taken.word}, at cost {step.taken.cost}."]
        for verb, kind in (("Add", "added"), ("Lower", "lowered")):
            if words := [event.word for event in step.of_kind(kind)]:
                parts.append(f"{verb} {some_of(words, 3)}.")
        return " ".join(parts)

    def _frame(
        self,
        caption: str,
        current: str | None = None,
        changed: list[str] | None = None,
        path: list[str] | None = None,
    ) -> Frame:
        visible = self._drawn.union(word for word, _ in self._last.slots)
        return {
            "caption": caption,
            "current": current,
            "changed": [word for word in changed or () if word in visible],
            "path": path or [],
            "known": [(word, *state) for word, state in self._known.items()],
            "slots": self._last.slots,
            "size": self._last.size,
        }
