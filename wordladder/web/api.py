"""The JSON routes. Each checks its request, and leaves any search to a worker."""

from __future__ import annotations

import asyncio
import json
import pickle
from concurrent.futures import Future

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordladder import __version__
from wordladder.errors import BadRequest
from wordladder.graph.rules import ALPHABETIC, CLASSIC, WEIGHTED, Rules
from wordladder.phrasing import printable
from wordladder.play.scoring import streaks
from wordladder.puzzles.chance import new_seed
from wordladder.puzzles.daily import FIRST_DAY, daily_id, parse_date
from wordladder.puzzles.grading import DIFFICULTIES
from wordladder.puzzles.ids import list_name, parse_id
from wordladder.puzzles.puzzle import Puzzle
from wordladder.web import games, limits, sheets, solving
from wordladder.web.fields import read_fields
from wordladder.web.pool import Pool
from wordladder.words.meanings import clue
from wordladder.words.text import MAX_LETTERS
from wordladder.words.wordlist import SPELLINGS, TIERS, WordList

_KEPT_PUZZLES = 2000
_LONGEST_ID = 2000
_MOST_KEYS = 60


def json_response(value: object, status: int = 200) -> Response:
    body = json.dumps(value, separators=(",", ":"))
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


class Api:
    def __init__(self, words: WordList) -> None:
        self._words = words
        packed = pickle.dumps(words)
        # Two pools, so that a hint never queues behind a worksheet.
        self._turns = Pool(packed, size=2, waiting=256, seconds=limits.SECONDS)
        self._batches = Pool(packed, size=2, waiting=64, seconds=limits.SECONDS)
        self._puzzles: dict[str, Future[games.Parts]] = {}
        self._about = _about(words)

    def routes(self) -> list[Route]:
        posted = {
            "puzzle": self.puzzle,
            "game": self.game,
            "define": self.define,
            "streaks": self.streaks,
            "solve": self.solve,
            "worksheet": self.worksheet,
            "worksheet.pdf": self.worksheet_pdf,
        }
        return [
            Route("/api/health", self.health),
            Route("/api/about", self.about),
            *(Route(f"/api/{name}", answer, methods=["POST"]) for name, answer in posted.items()),
        ]

    def close(self) -> None:
        self._turns.close()
        self._batches.close()

    async def health(self, request: Request) -> Response:
        return json_response({})

    async def about(self, request: Request) -> Response:
        return json_response(self._about)

    async def puzzle(self, request: Request) -> Response:
        fields = await read_fields(request, "date", "rules", "length", "difficulty", "seed")
        shape = (
            fields.number("length", MAX_LETTERS),
            fields.choice("difficulty", DIFFICULTIES),
            fields.text("seed"),
        )
        day = fields.day("date")
        if day is None:
            return json_response(await self._batches.run(games.new_puzzle, fields.rules(), *shape))
        if any(shape) or fields.text("rules"):
            raise BadRequest('"date" already names the puzzle; leave out the other fields.')
        if not self._words.is_builtin:
            raise BadRequest("This server has its own word list, and so no daily; play practice.")
        return json_response(games.puzzle_view(await self._open(daily_id(day))))

    async def game(self, request: Request) -> Response:
        fields = await read_fields(request, "id", "actions", "action", "date")
        turn = games.Turn(
            fields.texts("actions", limits.ACTIONS + 1),  # A full round may still be given up.
            fields.text("action", limits.LINE),
            fields.day("date"),
        )
        puzzle = await self._open(fields.required("id", _LONGEST_ID))
        return json_response(
            games.quick_turn(puzzle, turn)
            or await self._pool_for(puzzle.rules).run(games.any_turn, games.parts_of(puzzle), turn)
        )

    async def define(self, request: Request) -> Response:
        fields = await read_fields(request, "word")
        return json_response(await self._turns.run(games.define, fields.required("word")))

    async def streaks(self, request: Request) -> Response:
        fields = await read_fields(request, "solved", "today")
        solved = map(parse_date, fields.texts("solved", limits.DATES))
        return json_response(streaks(solved, parse_date(fields.required("today")))._asdict())

    async def solve(self, request: Request) -> Response:
        fields = await read_fields(request, "start", "goal", "rules", "tier", "across")
        answer = await self._batches.run(
            solving.solve,
            fields.required("start"),
            fields.required("goal"),
            fields.rules(),
            fields.choice("tier", TIERS) or "accepted",
            fields.number("across", 20) or 8,
        )
        return json_response(answer)

    async def worksheet(self, request: Request) -> Response:
        return json_response(await self._batches.run(sheets.preview, await _order(request)))

    async def worksheet_pdf(self, request: Request) -> Response:
        document = await self._batches.run(sheets.pdf, await _order(request))
        headers = {"content-disposition": 'attachment; filename="word-ladders.pdf"'}
        return Response(document, headers=headers, media_type="application/pdf")

    def _pool_for(self, rules: Rules) -> Pool:
        """Under a player's own rules, one search can take as long as a whole worksheet."""
        return self._turns if rules in (CLASSIC, WEIGHTED, ALPHABETIC) else self._batches

    async def _open(self, puzzle_id: str) -> Puzzle:
        """The cache holds futures, so a class that opens one puzzle at once makes one search."""
        opening = self._puzzles.pop(puzzle_id, None)
        if opening is None or (opening.done() and opening.exception()):
            opening = self._pool_for(parse_id(puzzle_id).rules).submit(games.open_puzzle, puzzle_id)
        self._puzzles[puzzle_id] = opening
        if len(self._puzzles) > _KEPT_PUZZLES:
            del self._puzzles[next(iter(self._puzzles))]
        if not opening.done():
            await asyncio.shield(asyncio.wrap_future(opening))
        return Puzzle(words=self._words, **opening.result())


async def _order(request: Request) -> sheets.Order:
    fields = await read_fields(request, *sheets.Order._fields)
    return sheets.Order(
        title=printable(fields.text("title", limits.TITLE) or "").strip() or "Word ladders",
        seed=printable(fields.text("seed", 40) or new_seed()),
        number=fields.number("number", limits.PUZZLES),
        length=fields.number("length", MAX_LETTERS),
        difficulty=fields.choice("difficulty", DIFFICULTIES),
        spelling=fields.choice("spelling", SPELLINGS),
        theme=sheets.pasted_entries(fields.text("theme", limits.PASTED_CHARACTERS) or ""),
        clues=fields.switch("clues", default=True),
        paper=fields.choice("paper", ("a4", "letter")) or "a4",
    )


def _about(words: WordList) -> dict[str, object]:
    if words.is_builtin:
        lengths, letters = [3, 4, 5, 6], set("abcdefghijklmnopqrstuvwxyz")
    else:
        # This also unpacks the list and its meanings now, and not in the middle of a move.
        lengths = list(words.lengths)
        letters = {c for length in lengths for c in set("".join(words.of_length(length)))}
        clue("a", words)
    return {
        "version": __version__,
        "list": list_name(words, None),
        "first_daily": FIRST_DAY.isoformat() if words.is_builtin else None,
        "lengths": lengths,
        "letters": "".join(sorted(letters)) if len(letters) <= _MOST_KEYS else None,
    }
