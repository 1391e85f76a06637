"""The JSON routes. Each checks its request, and leaves any search to a worker."""

from __future__ import annotations

import asyncio
import json
import pickle
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from wordladder.errors import BadRequest, LadderError
from wordladder.graph.rules import ALPHABETIC, CLASSIC, WEIGHTED, Rules
from wordladder.play.scoring import streaks
from wordladder.puzzles.daily import daily_id, parse_date
from wordladder.puzzles.ids import LONGEST_ID, parse_id
from wordladder.puzzles.puzzle import Puzzle
from wordladder.service.views import puzzle_view, word_view
from wordladder.site.data import Site
from wordladder.web import games, limits, sheets, solving
from wordladder.web.controls import PRACTICE, Controls, worded
from wordladder.web.fields import Fields, option_names, parse_fields
from wordladder.web.pool import Pool
from wordladder.web.routes import WorkerRoute
from wordladder.words.meanings import clue
from wordladder.words.wordlist import WordList

_KEPT_PUZZLES = 2000
_STATUS = {"bad-request": 400, "too-large": 413, "busy": 429, "failed": 500}
# Each kind of work has its own workers and queue, so that none can hold up another.
_QUEUES = {"turns": 256, "puzzles": 64, "sheets": 64, "own rules": 64}


def json_response(value: object, status: int = 200) -> Response:
    body = json.dumps(value, separators=(",", ":"))
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


class Api:
    def __init__(self, words: WordList) -> None:
        self._words = words
        self.site = Site(words)
        packed = pickle.dumps(words)
        self._pools = {
            name: Pool(packed, size=2, waiting=waiting, seconds=limits.SECONDS)
            for name, waiting in _QUEUES.items()
        }
        self._puzzles: dict[str, Future[games.Parts]] = {}
        # These two unpack a user's list and its meanings now, and not in the middle of a move.
        self._about = self.site.about
        clue("a", words)

    def routes(self) -> list[Route]:
        return [
            Route("/api/health", self.health),
            Route("/api/about", self.about),
            _posted("puzzle", ("date", *option_names("puzzle")), self.puzzle, PRACTICE),
            _posted("game", ("id", "actions", "action", "date"), self.game, {}),
            _posted("define", ("word",), self.define, {}),
            _posted("streaks", ("solved", "today"), self.streaks, {}),
            *(self._in_worker("puzzles", *route) for route in solving.ROUTES.items()),
            *(self._in_worker("sheets", *route) for route in sheets.ROUTES.items()),
        ]

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()

    async def health(self, request: Request) -> Response:
        return json_response({})

    async def about(self, request: Request) -> Response:
        return json_response(self._about)

    async def puzzle(self, fields: Fields) -> object:
        options, day = fields.options("puzzle"), fields.day("date")
        if day is None:
            return await self._pool("puzzles", fields.rules()).run(games.new_puzzle, options)
        if options.keys() - {"related"}:
            raise BadRequest('"date" already names the puzzle; leave out the other fields.')
        if not self._words.is_builtin:
            raise BadRequest("This server has its own word list, and so no daily; play practice.")
        return puzzle_view(await self._open(daily_id(day, "related" in options)))

    async def game(self, fields: Fields) -> object:
        turn = games.Turn(
            fields.texts("actions", limits.ACTIONS + 1),  # A full round may still be given up.
            fields.text("action", limits.LINE),
            fields.day("date"),
        )
        puzzle = await self._open(fields.required("id", LONGEST_ID))
        return games.quick_turn(puzzle, turn) or await self._pool("turns", puzzle.rules).run(
            games.any_turn, games.parts_of(puzzle), turn
        )

    async def define(self, fields: Fields) -> object:
        return await self._pools["turns"].run(word_view, fields.required("word"))

    async def streaks(self, fields: Fields) -> object:
        solved = map(parse_date, fields.texts("solved", limits.DATES))
        return streaks(solved, parse_date(fields.required("today")))._asdict()

    def _in_worker(self, pool: str, name: str, route: WorkerRoute[Any]) -> Route:
        async def answer(fields: Fields) -> object:
            return await self._pool(pool, fields.rules()).run(route.work, route.read(fields))

        return _posted(name, route.fields, answer, route.controls)

    def _pool(self, usual: str, rules: Rules) -> Pool:
        return self._pools[usual if rules in (CLASSIC, WEIGHTED, ALPHABETIC) else "own rules"]

    async def _open(self, puzzle_id: str) -> Puzzle:
        """The cache holds futures, so a class that opens one puzzle at once makes one search."""
        opening = self._puzzles.pop(puzzle_id, None)
        if opening is None or (opening.done() and opening.exception()):
            pool = self._pool("turns", parse_id(puzzle_id).rules)
            opening = pool.submit(games.open_puzzle, puzzle_id)
        self._puzzles[puzzle_id] = opening
        if len(self._puzzles) > _KEPT_PUZZLES:
            del self._puzzles[next(iter(self._puzzles))]
        if not opening.done():
            await asyncio.shield(asyncio.wrap_future(opening))
        return Puzzle(words=self._words, **opening.result())


def _posted(
    name: str,
    fields: tuple[str, ...],
    answer: Callable[[Fields], Awaitable[object]],
    controls: Controls,
) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            result = await answer(parse_fields(await _body(request), fields))
        except LadderError as error:
            body = {"error": error.code, "message": worded(error.message, controls)}
            response = json_response(body, _STATUS.get(error.code, 422))
            if isinstance(error, limits.Busy):
                response.headers["retry-after"] = "2"
            return response
        if not isinstance(result, bytes):
            return json_response(result)
        headers = {"content-disposition": 'attachment; filename="word-ladders.pdf"'}
        return Response(result, headers=headers, media_type="application/pdf")

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _body(request: Request) -> bytes:
    body = b""
    size = int(request.headers.get("content-length", 0))
    if size <= limits.BODY_BYTES:
        with suppress(ClientDisconnect):
            async for piece in request.stream():
                body += piece
                if len(body) > limits.BODY_BYTES:
                    break
    if max(size, len(body)) > limits.BODY_BYTES:
        most = limits.BODY_BYTES // 1024
        raise limits.TooLarge(f"The request is too large; send at most {most} KB.")
    return body
