import random

import pytest

from wordladder.graph.textbook.heap import Heap
from wordladder.graph.textbook.vertex import Vertex


def keyed(key):
    vertex = Vertex("word")
    vertex.key = key
    return vertex


@pytest.mark.parametrize("seed", range(20))
def test_the_heap_agrees_with_a_plain_list(seed):
    rng = random.Random(seed)
    heap, inside = Heap(), []
    for _ in range(400):
        choice = rng.random()
        if choice < 0.45 or not inside:
            inside.append(keyed(rng.randrange(60)))
            heap.insert(inside[-1])
        elif choice < 0.7:
            vertex = rng.choice(inside)
            heap.decrease_key(vertex, vertex.getKey() - rng.randrange(30))
        else:
            least = heap.remove_min()
            assert least.getKey() == min(vertex.getKey() for vertex in inside)
            assert least.getHandle() == 0
            inside.remove(least)
        keys = {vertex.getHandle(): vertex.getKey() for vertex in inside}
        assert sorted(keys) == list(range(1, len(heap) + 1))
        assert all(keys[place // 2] <= key for place, key in keys.items() if place > 1)


def test_misuse_is_refused():
    heap, vertex = Heap(), keyed(5)
    with pytest.raises(IndexError):
        heap.remove_min()
    with pytest.raises(ValueError, match="not in the heap"):
        heap.decrease_key(vertex, 1)
    heap.insert(vertex)
    with pytest.raises(ValueError, match="more than the key"):
        heap.decrease_key(vertex, 6)
