"""`solve`: a cheapest ladder, their count, all of them, their graph, or a file of pairs."""

from __future__ import annotations

from itertools import islice

from wordladder.cli import output
from wordladder.cli.inputs import graph_of, positive, split_words
from wordladder.errors import BadRequest, LadderError, NoLadder
from wordladder.graph.wordgraph import WordGraph
from wordladder.phrasing import counted, listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import SimpleNamespace
    from typing import Any

    from wordladder.graph.ladder import Ladder


def run(options: SimpleNamespace) -> None:
    limit = positive(options, "--limit")
    listing = options.all or limit is not None
    _refuse_clashes(options, listing)
    graph = graph_of(options)
    route: dict[str, Any] = {
        "via": [word for text in options.via for word in split_words(text) or [text]],
        "avoid": [word for text in options.avoid for word in split_words(text)],
        "any_ends": options.any_ends,
    }
    if unknown := [quoted(word) for word in route["avoid"] if word not in graph.words]:
        output.note(f"Not in the word list, so nothing to avoid: {listed(unknown)}.")
    output.progress.say("Searching")
    if options.pairs is not None:
        return _solve_pairs(graph, options, route)
    start, goal = options.operands
    if options.dot:
        return _show_dot(graph, start, goal, route)
    count = graph.count(start, goal, **route) if options.count else None
    if listing:
        for ladder in islice(graph.solutions(start, goal, **route), limit):
            _show_line(ladder, count if options.json else None, options.json, with_cost=False)
    elif options.json:
        _show_line(graph.solve(start, goal, **route), count, True)
    else:
        _show_for_people(graph, graph.solve(start, goal, **route), route)
    if count is not None and not options.json:
        output.show(f"{counted(count, 'cheapest ladder')} in all.")
    return None


def _refuse_clashes(options: SimpleNamespace, listing: bool) -> None:
    if options.dot and (options.json or options.count or listing or options.pairs is not None):
        raise BadRequest("--dot prints one graph; leave out --json, --count, --all and --pairs.")
    if options.pairs is None:
        if len(options.operands) != 2:
            raise BadRequest("Give two words, as in: wordladder solve cold warm")
    elif options.operands or listing:
        raise BadRequest("--pairs gives one line for each pair; leave out the words and --all.")
    elif options.pairs == options.words == "-":
        raise BadRequest("Standard input can give the words or the pairs, but not both.")


def _show_line(ladder: Ladder, count: int | None, as_json: bool, with_cost: bool = True) -> None:
    if as_json:
        output.show_json({**ladder.to_dict(), **({} if count is None else {"count": count})})
    elif with_cost:
        ways = "" if count is None else f", {counted(count, 'cheapest ladder')}"
        output.show(f"{ladder} (cost {ladder.cost}{ways})")
    else:
        output.show(str(ladder))


def _show_for_people(graph: WordGraph, ladder: Ladder, route: dict[str, Any]) -> None:
    named = {ladder.start, ladder.goal, *map(graph.words.normalize, route["via"])}
    rare = {word for word in set(ladder.words) - named if graph.words.tier_of(word) == "accepted"}
    lines = [" -> ".join(word + "*" * (word in rare) for word in ladder.words)]
    lines.append(f"{counted(ladder.steps, 'step')}, cost {ladder.cost}.")
    if rare:
        common = WordGraph(graph.words, rules=graph.rules, tier="common")
        try:
            plain = common.solve(ladder.start, ladder.goal, **route)
        except NoLadder:
            lines.append("* marks a rare word. There is no ladder in common words alone.")
        else:
            lines += ["* marks a rare word. The best ladder in common words:", str(plain)]
            lines.append(f"{counted(plain.steps, 'step')}, cost {plain.cost}.")
    output.show("\n".join(lines))


def _show_dot(graph: WordGraph, start: str, goal: str, route: dict[str, Any]) -> None:
    moves = graph.solution_edges(start, goal, **route)
    lines = ["digraph ladders {", "  rankdir=LR;", "  node [shape=box, style=rounded];"]
    for end in dict.fromkeys(map(graph.words.normalize, (start, goal))):
        lines.append(f'  "{end}" [style="rounded,bold"];')
    for word, after, cost in moves:
        label = "" if graph.rules.counts_steps else f' [label="{cost}"]'
        lines.append(f'  "{word}" -> "{after}"{label};')
    output.show("\n".join([*lines, "}"]))


def _solve_pairs(graph: WordGraph, options: SimpleNamespace, route: dict[str, Any]) -> None:
    from wordladder.cli.pairs import looks_like_a_header, read_pairs

    for place, (number, words) in enumerate(read_pairs(options.pairs)):
        output.progress.say(f"Solving line {number}")
        try:
            if len(words) != 2:
                raise BadRequest(f"Line {number} has {counted(len(words), 'word')}; give two.")
            start, goal = words
            count = graph.count(start, goal, **route) if options.count else None
            _show_line(graph.solve(start, goal, **route), count, options.json)
        except LadderError as error:
            if place == 0 and looks_like_a_header(words):
                output.note(f"Took line {number} for a header.")
            elif options.json:
                output.show_json({**error.to_dict(), "line": number})
            else:
                output.show(str(error))
