"""The classic game: a shortest ladder of one-letter changes, by breadth-first search."""

from wordladder.course.console import Tokens, run
from wordladder.graph.textbook.adjacency import classic_graph
from wordladder.graph.textbook.breadth_first import breadth_first

PROMPT = "Input source and destination:\n"
FAILURE = "Either no path from source to destination, or invalid source/destinations specified."


def play(words: frozenset[str], tokens: Tokens) -> None:
    graph = classic_graph(words)
    while (source := tokens.read(PROMPT)) != "quit" and (destination := tokens.read()) != "quit":
        ladder = breadth_first(graph, source, destination)
        print(" -> ".join(ladder) if ladder else FAILURE)


def main() -> int:
    return run("proj5", play)


if __name__ == "__main__":
    raise SystemExit(main())
