"""A table of neighbours, which holds a group of words as a set. It serves any list and move."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable


class Table(dict[str, tuple[str, ...]]):
    """Each word's neighbours at one cost, found when first asked for and then kept."""

    group = set
    size = staticmethod(len)

    def __init__(self, lookups: list[Callable[[str], Collection[str]]]) -> None:
        self._lookups = lookups

    def __missing__(self, word: str) -> tuple[str, ...]:
        found = self[word] = self.find(word)
        return found

    def find(self, word: str) -> tuple[str, ...]:
        if len(self._lookups) == 1:
            return tuple(self._lookups[0](word))
        return tuple({other for lookup in self._lookups for other in lookup(word)})

    def around(self, words: Iterable[str]) -> set[str]:
        """The neighbours of any of these words."""
        return set().union(*map(self.__getitem__, words))

    def among(self, word: str, group: set[str]) -> set[str]:
        """The neighbours of a word that are in the group."""
        return group.intersection(self[word])

    @staticmethod
    def words(group: set[str]) -> set[str]:
        return group

    @staticmethod
    def drop(group: set[str], unwanted: set[str]) -> set[str]:
        """The group without the unwanted words. It may be changed in place."""
        group -= unwanted
        return group

    @staticmethod
    def beyond(grown: set[str], edge: set[str], before: set[str]) -> set[str]:
        """What `around(edge)` gave, without the edge and the level before it."""
        grown.difference_update(edge, before)
        return grown
