"""Pick a batch from the drafts, one puzzle at a time, so that a longer batch only adds to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator

from wordladder.puzzles.chance import Chance
from wordladder.puzzles.drafting import Draft, Drafter
from wordladder.puzzles.puzzle import Puzzle
from wordladder.puzzles.request import Request
from wordladder.puzzles.standards import standards
from wordladder.puzzles.variety import CLASS_SET, Variety

ALLOWANCE = 40_000  # units of work: a few seconds
_KEPT_FOR_EACH_STANDARD = 2_000


class Picker:
    def __init__(self, request: Request, allowance: int = ALLOWANCE) -> None:
        self._request = request
        self._drafter = Drafter(request, allowance)
        self._variety = Variety(request)
        self._reserve = min(_KEPT_FOR_EACH_STANDARD, allowance)
        self._picked = 0
        self.gave_up = False  # whether some drafts were never tried
        self.unusable: list[str] = []  # theme words that gave no puzzle

    def puzzles(self, *, one_round: bool = False) -> Iterator[Puzzle]:
        """Puzzles until none are left. Theme words take turns; `one_round` gives each just one."""
        request, drafter = self._request, self._drafter
        anchors = list(Chance(request.seed).shuffled(request.theme))
        anchors = anchors or list(filter(None, [request.start or request.goal]))
        grades = standards(request)
        if not anchors:
            yield from self._best_of(map(drafter.anywhere, grades))
            return
        turns: deque[Iterator[Puzzle]] = deque()
        for anchor in anchors:
            puzzles = self._best_of([drafter.around(anchor, standard) for standard in grades])
            if first := next(puzzles, None):
                turns.append(puzzles)
                yield first
            else:
                self.unusable.append(anchor)
        while turns and not one_round:
            puzzles = turns.popleft()
            if another := next(puzzles, None):
                turns.append(puzzles)
                yield another

    def _best_of(self, streams: Iterable[Iterator[Draft]]) -> Iterator[Puzzle]:
        for drafts in streams:
            self._drafter.allowance = max(self._drafter.allowance, self._reserve)
            passed_over: list[Draft] = []
            while puzzle := self._pick(drafts, passed_over) or self._settle(passed_over):
                self._picked += 1
                self._variety.add(puzzle.solution)
                self._drafter.retire(puzzle)
                yield puzzle
            self.gave_up |= self._drafter.allowance <= 0

    def _pick(self, drafts: Iterator[Draft], passed_over: list[Draft]) -> Puzzle | None:
        """The next puzzle with nothing against it, or the best one before patience runs out."""
        patience = 300 if self._picked < CLASS_SET else 3
        best: tuple[int, Draft, Puzzle] | None = None
        for draft in drafts:
            penalty = self._penalty(draft)
            if best and penalty >= best[0]:
                passed_over.append(draft)
            elif puzzle := self._drafter.checked(draft):
                passed_over += [best[1]] if best else []
                best = penalty, draft, puzzle
            if best:
                patience -= 1
                if best[0] == 0 or patience < 0:
                    break
        return best[2] if best else None

    def _settle(self, passed_over: list[Draft]) -> Puzzle | None:
        if self._picked < CLASS_SET:
            passed_over.sort(key=self._penalty, reverse=True)
        while passed_over:
            if puzzle := self._drafter.checked(passed_over.pop()):
                return puzzle
        return None

    def _penalty(self, draft: Draft) -> int:
        return self._variety.penalty(draft.solution, draft.anchor)
