"""The game in coloured tiles. Whatever a colour says, a bracket, underline or word says too."""

from __future__ import annotations

from itertools import zip_longest

from rich.color import ColorSystem
from rich.style import Style

from wordladder.play.game import Game
from wordladder.play.review import Review
from wordladder.play.tiles import Rung, rungs
from wordladder.puzzles.puzzle import Puzzle
from wordladder.terminal.console import width_of
from wordladder.terminal.plain import PlainView, answers, so_far

_STYLES = {
    "heading": Style(bold=True),
    "wrong": Style(color="red"),
    "hint": Style(color="cyan"),
    "good": Style(color="green", bold=True),
    "quiet": Style(dim=True),
    "tile": Style(color="black", bgcolor="white"),
    "changed": Style(color="black", bgcolor="yellow"),
    "matching": Style(color="black", bgcolor="green"),
    "matching letter": Style(color="black", bgcolor="green", underline=True),
    "hinted": Style(color="black", bgcolor="cyan"),
    "changed letter": Style(bold=True, underline=True),
}
_MARGIN = "  "
_NOTE_ROOM = len(" +10 rare")
_OTHER_LINES = 9  # that share the window with the rungs

Cell = tuple[str, int]  # text with colour in it, and its width


def painted(text: str, style: str) -> str:
    if style not in _STYLES:
        return text
    return _STYLES[style].render(text, color_system=ColorSystem.STANDARD)


class TiledView(PlainView):
    """Falls back on plain lines for whatever is too wide for the window."""

    def say(self, text: str, tone: str = "") -> None:
        self.console.draw([painted(line, tone) for line in self.console.lines(text)])

    def legend(self) -> None:
        changed, matching = _tile("A", 1, changed=True), _tile("A", 1, matching=True)
        self.console.draw([f"{changed} changed  {matching} matches the far end"])

    def board(self, game: Game) -> None:
        puzzle, solved = game.puzzle, game.status == "solved"
        words = game.from_start + game.from_goal
        room = max(width_of(_glyph(puzzle, letter)) for word in words for letter in word)
        needed = len(_MARGIN) + (room + 3) * max(map(len, words)) + _NOTE_ROOM
        if needed > self.console.size.columns:
            return super().board(game)
        if solved:
            rows = self._rows(puzzle, game.ladder, room)
        else:
            top, bottom = (self._rows(puzzle, w, room) for w in (game.from_start, game.from_goal))
            rows = [*self._latest(top), _gap(game, room), *self._latest(bottom)[::-1]]
            if game.cost or game.hints:
                rows.append(painted(so_far(game), "quiet"))
        return self.console.draw(["", *(_MARGIN + row for row in rows), ""])

    def ladders(self, game: Game, looking_back: Review) -> None:
        puzzle = game.puzzle
        columns = [
            _column(title, _cells(puzzle, ladder))
            for title, ladder in answers(puzzle, looking_back).items()
        ]
        if game.status == "solved":
            columns.insert(0, _column(f"Yours ({game.cost})", _cells(puzzle, game.ladder)))
        elif game.cost:
            top, bottom = _cells(puzzle, game.from_start), _cells(puzzle, game.from_goal)
            columns.insert(0, _column("Yours", [*top, ("...", 3), *bottom[::-1]]))
        widths = [max(width for _, width in column) + 3 for column in columns]
        if len(_MARGIN) + sum(widths) - 3 > self.console.size.columns:
            return super().ladders(game, looking_back)
        rows = [
            "".join(
                text + " " * (room - used) for (text, used), room in zip(row, widths, strict=True)
            )
            for row in zip_longest(*columns, fillvalue=("", 0))
        ]
        return self.console.draw(["", *(_MARGIN + row.rstrip() for row in rows), ""])

    def _rows(self, puzzle: Puzzle, words: tuple[str, ...], room: int) -> list[str]:
        rows = []
        for rung in rungs(puzzle, words):
            tiles = [
                _tile(
                    _glyph(puzzle, letter),
                    room,
                    changed=at in rung.changed,
                    # The bottom row is the goal, and that it matches the start would only confuse.
                    matching=at in rung.matching and (rung.cost > 0 or rung.word == puzzle.start),
                )
                for at, letter in enumerate(rung.word)
            ]
            rows.append(f"{' '.join(tiles)}  {painted(_note(puzzle, rung), 'quiet')}".rstrip())
        return rows

    def _latest(self, rows: list[str]) -> list[str]:
        """A half's end and its last rungs, so that the whole board stays in the window."""
        most = max(4, (self.console.size.lines - _OTHER_LINES) // 2)
        if len(rows) <= most:
            return rows
        return [rows[0], painted(f" ({len(rows) - most + 1} more)", "quiet"), *rows[2 - most :]]


def _glyph(puzzle: Puzzle, letter: str) -> str:
    """Capitals only where they are sure to be right, and a carrier for a combining mark."""
    if not letter.isalpha():
        return f"◌{letter}"
    english = puzzle.words.language is None and (puzzle.start + puzzle.goal + letter).isascii()
    return letter.upper() if english else letter


def _tile(glyph: str, room: int, *, changed: bool = False, matching: bool = False) -> str:
    left, right = "[]" if changed else "  "
    right = " " * (room - width_of(glyph)) + right
    if not matching:
        return painted(left + glyph + right, "changed" if changed else "tile")
    return (
        painted(left, "matching") + painted(glyph, "matching letter") + painted(right, "matching")
    )


def _gap(game: Game, room: int) -> str:
    """The row to fill in next. It shows which end it grows from, and what a hint said to change."""
    tiles = [
        painted("?".center(room + 2), "hinted")
        if at in game.hinted_letters
        else painted("·".center(room + 2), "quiet")
        for at in range(len(game.current))
    ]
    return f"{' '.join(tiles)}  {painted('going up', 'quiet') if game.flipped else ''}".rstrip()


def _note(puzzle: Puzzle, rung: Rung) -> str:
    cost = f"+{rung.cost}" if rung.cost and not puzzle.rules.counts_steps else ""
    end = {puzzle.start: "start", puzzle.goal: "goal"}.get(rung.word, "")
    return " ".join(filter(None, (cost, "rare" if rung.rare else end)))


def _cells(puzzle: Puzzle, words: tuple[str, ...]) -> list[Cell]:
    cells = []
    for rung in rungs(puzzle, words):
        cost = f" +{rung.cost}" if rung.cost and not puzzle.rules.counts_steps else ""
        # An escape code between a letter and its mark would part them.
        marked = rung.changed if rung.word.isalpha() else ()
        letters = [
            painted(c, "changed letter") if n in marked else c for n, c in enumerate(rung.word)
        ]
        cells.append(("".join(letters) + painted(cost, "quiet"), width_of(rung.word + cost)))
    return cells


def _column(title: str, cells: list[Cell]) -> list[Cell]:
    return [(painted(title, "heading"), len(title)), *cells]
