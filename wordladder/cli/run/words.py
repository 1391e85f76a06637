"""`words`: the words as they were read, sorted."""

from types import SimpleNamespace

from wordladder.cli import output
from wordladder.cli.inputs import graph_of, positive


def run(options: SimpleNamespace) -> None:
    length = positive(options, "--length")
    graph = graph_of(options)
    kept = graph.words.within(graph.tier, spelling=options.spelling)
    words = list(kept) if length is None else sorted(kept.of_length(length))
    if options.json:
        output.show_json({"words": words})
    elif words:
        output.show("\n".join(words))
