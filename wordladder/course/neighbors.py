"""The weighted game, part 1: every legal move from a word, and what it costs."""

from wordladder.course.console import Tokens, run
from wordladder.course.trials import ask, print_rows, print_unknown, repeat
from wordladder.graph.textbook.adjacency import weighted_graph
from wordladder.graph.textbook.vertex import Vertex


def play(words: frozenset[str], tokens: Tokens) -> None:
    graph = weighted_graph(words)
    repeat(lambda: trial(graph, tokens), tokens)


def trial(graph: dict[str, Vertex], tokens: Tokens) -> None:
    word = ask(tokens, "Enter a five-letter word: ")
    if word not in graph:
        print_unknown(word)
        return
    moves = [f"{other.word} ({weight})" for weight, others in graph[word].edges for other in others]
    print(f"The neighbors of {word.upper()} are:")
    print_rows(sorted(moves, reverse=True), per_row=6)


def main() -> int:
    return run("neighbors", play)


if __name__ == "__main__":
    raise SystemExit(main())
