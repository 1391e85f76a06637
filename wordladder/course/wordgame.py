"""The weighted game, part 2: a cheapest ladder, by Dijkstra's algorithm."""

from wordladder.course.console import Tokens, run
from wordladder.course.trials import ask, print_rows, print_unknown, repeat
from wordladder.graph.textbook.adjacency import weighted_graph
from wordladder.graph.textbook.dijkstra import dijkstra
from wordladder.graph.textbook.vertex import INFINITY, Vertex


def play(words: frozenset[str], tokens: Tokens) -> None:
    graph = weighted_graph(words)
    repeat(lambda: trial(graph, tokens), tokens)


def trial(graph: dict[str, Vertex], tokens: Tokens) -> None:
    first = ask(tokens, "Enter the first five-letter word: ")
    second = ask(tokens, "Enter the second five-letter word: ")
    unknown = [word for word in (first, second) if word not in graph]
    for word in unknown:
        print_unknown(word)
    if unknown:
        return
    for vertex in graph.values():
        vertex.reset()
    goal = graph[second]
    dijkstra(graph[first], goal)
    ends = f"{first.upper()} to {second.upper()}"
    if goal.getKey() == INFINITY:
        print(f"There is no ladder from {ends}.")
        return
    print(f"The best score for {ends} is {goal.getKey()} points.\n")
    ladder = goal.path()
    print_rows(ladder, per_row=len(ladder))


def main() -> int:
    return run("wordgame", play)


if __name__ == "__main__":
    raise SystemExit(main())
