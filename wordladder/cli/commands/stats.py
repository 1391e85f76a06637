"""`stats`: the shape of the graph, with a chart of its components."""

import shutil
import textwrap
from argparse import Namespace
from collections import Counter

from wordladder.cli import output
from wordladder.cli.flags import GRAPH, Command
from wordladder.cli.inputs import graph_of, positive
from wordladder.cli.puzzle_flags import OPTIONS
from wordladder.graph.stats import Stats
from wordladder.phrasing import counted


def run(args: Namespace) -> None:
    length = positive(args, "length")
    stats = graph_of(args).stats(length=length, progress=output.progress.say)
    if args.json:
        output.show_json(stats.to_dict())
        return
    width = max(40, min(100, shutil.get_terminal_size().columns))
    figures = {
        "Words": stats.word_count,
        "Edges": stats.edge_count,
        "Components": stats.component_count,
        "Isolated words": stats.isolated_count,
        "Largest component": stats.largest_component,
        "Diameter": stats.diameter,
    }
    longest = stats.longest
    lines = [
        *(f"{name:<18}{figure:>11,}" for name, figure in figures.items()),
        "",
        *_chart(stats, width),
        "",
        f"The longest cheapest ladder: {counted(longest.steps, 'step')}, cost {longest.cost}",
        textwrap.fill(str(longest), width, break_on_hyphens=False, break_long_words=False),
    ]
    output.show("\n".join(lines))


def _chart(stats: Stats, width: int) -> list[str]:
    """A bar for each doubling of size, as long as the share of the words in such components."""
    bands: dict[int, Counter[int]] = {}
    for size, number in reversed(stats.component_sizes):
        bands.setdefault((size - 1).bit_length(), Counter())[size] = number
    rows = [("Size", "Components", "Words")]
    totals = []
    for band in bands.values():
        sizes = f"{min(band):,}" + (f"-{max(band):,}" if len(band) > 1 else "")
        totals.append(sum(size * number for size, number in band.items()))
        rows.append((sizes, f"{band.total():,}", f"{totals[-1]:,}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    header, *lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    room, block = max(5, width - len(header) - 2), "█" if output.shows_unicode() else "#"
    bars = [block * max(1, room * total // max(totals)) for total in totals]
    return [header, *(f"{line} {bar}" for line, bar in zip(lines, bars, strict=True))]


COMMAND = Command(
    run=run,
    summary="Measure the graph: components, and the longest ladder",
    flags=(OPTIONS["length"], *GRAPH),
    examples=("stats --length 4", "stats --words mine.txt --rules weighted --json"),
)
