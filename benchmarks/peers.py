"""The graph libraries, each by its fastest way to one whole cheapest path.

As a script it is what a programmer would write instead of using wordladder:
python -m benchmarks.peers LIBRARY RULE FILE < pairs
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import Any

Edges = dict[tuple[int, int], int]
Path = list[int]  # empty where there is none
Finder = Callable[[int, int], Path]


def read_words(file: str) -> list[str]:
    with open(file) as lines:
        tokens = [token for line in lines if line[0] != "*" for token in line.split()]
    return sorted({token[:5].lower() for token in tokens if token[:5].isalpha()})


def find_edges(words: list[str], weighted: bool) -> Edges:
    edges: Edges = {}
    for changes, cost in ((2, 5), (1, 1)) if weighted else ((1, 1),):
        for first, *rest in combinations(range(5), changes):
            last = rest[0] if rest else first
            buckets = defaultdict(list)
            for number, word in enumerate(words):
                buckets[word[:first] + word[first + 1 : last] + word[last + 1 :]].append(number)
            for bucket in buckets.values():
                if len(bucket) > 1:
                    edges.update(dict.fromkeys(combinations(bucket, 2), cost))
    return edges


def cost_of(path: Path, edges: Edges) -> int | None:
    return sum(edges[min(move), max(move)] for move in pairwise(path)) if path else None


def networkx_graph(size: int, edges: Edges) -> Any:
    import networkx

    graph = networkx.empty_graph(size)
    graph.add_weighted_edges_from((a, b, cost) for (a, b), cost in edges.items())
    return graph


def with_networkx(size: int, edges: Edges, weighted: bool) -> Finder:
    import networkx

    graph = networkx_graph(size, edges)

    def find(a: int, b: int) -> Path:
        try:
            if weighted:
                return list(networkx.bidirectional_dijkstra(graph, a, b)[1])
            return list(networkx.bidirectional_shortest_path(graph, a, b))
        except networkx.NetworkXNoPath:
            return []

    return find


def with_igraph(size: int, edges: Edges, weighted: bool) -> Finder:
    import warnings

    import igraph

    warnings.simplefilter("ignore")  # It warns of each pair with no path.
    graph = igraph.Graph(size, list(edges))
    weights = list(map(float, edges.values())) if weighted else None
    return lambda a, b: graph.get_shortest_path(a, b, weights=weights)


def with_networkit(size: int, edges: Edges, weighted: bool) -> Finder:
    import networkit

    graph = networkit.Graph(size, weighted=weighted)
    for (a, b), cost in edges.items():
        graph.addEdge(a, b, cost)
    kind = "BidirectionalDijkstra" if weighted else "BidirectionalBFS"
    new_search = getattr(networkit.distance, kind)

    def find(a: int, b: int) -> Path:
        if a == b:
            return [a]
        search = new_search(graph, a, b, True)
        search.run()
        return [a, *search.getPath(), b] if search.getDistance() < 1e9 else []

    return find


def with_scipy(size: int, edges: Edges, weighted: bool) -> Finder:
    from scipy.sparse import csgraph, csr_matrix

    upper = csr_matrix(
        (list(map(float, edges.values())), tuple(zip(*edges, strict=True))), shape=(size, size)
    )
    matrix = upper + upper.T

    def find(a: int, b: int) -> Path:
        if weighted:
            _, before = csgraph.dijkstra(matrix, indices=b, return_predecessors=True)
        else:
            _, before = csgraph.breadth_first_order(matrix, b)
        path = [a]
        while before[path[-1]] >= 0:
            path.append(int(before[path[-1]]))
        return path if path[-1] == b else []

    return find


PEERS = {
    "networkx": with_networkx,
    "igraph": with_igraph,
    "NetworKit": with_networkit,
    "SciPy": with_scipy,
}


def main(library: str, rule: str, file: str) -> None:
    words = read_words(file)
    number_of = {word: number for number, word in enumerate(words)}
    edges = find_edges(words, rule == "weighted")
    find = PEERS[library](len(words), edges, rule == "weighted")
    for line in sys.stdin:
        path = find(*(number_of[word] for word in line.split()))
        print(cost_of(path, edges), *(words[number] for number in path))


if __name__ == "__main__":
    main(*sys.argv[1:])
