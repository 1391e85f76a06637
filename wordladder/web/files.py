"""The pages, scripts and styles. All are read at the start, so no request ever opens a file."""

from __future__ import annotations

import gzip
from hashlib import sha256
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_HERE = Path(__file__).parent
_PAGES = {"play": "", "solve": "solve", "worksheets": "worksheets", "help": "help"}
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class _File:
    def __init__(self, content: bytes, suffix: str) -> None:
        self._plain = content
        self._zipped = gzip.compress(content, mtime=0)
        self._type = _TYPES[suffix]
        self._tag = f'W/"{sha256(content).hexdigest()[:16]}"'

    async def answer(self, request: Request) -> Response:
        headers = {"etag": self._tag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if request.headers.get("if-none-match") == self._tag:
            return Response(status_code=304, headers=headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self._plain, 200, headers, self._type)
        return Response(self._zipped, 200, {**headers, "content-encoding": "gzip"}, self._type)


def file_routes() -> list[Route]:
    files = {f"/{path}": _File(_page(name).encode(), ".html") for name, path in _PAGES.items()}
    for file in (_HERE / "static").rglob("*"):
        if file.suffix in _TYPES:
            files[f"/{file.relative_to(_HERE).as_posix()}"] = _File(file.read_bytes(), file.suffix)
    return [Route(path, file.answer) for path, file in files.items()]


def _page(name: str) -> str:
    """A page's own part, inside the frame that all share."""
    frame, body = (
        (_HERE / "pages" / f"{part}.html").read_text(encoding="utf-8") for part in ("frame", name)
    )
    links = "".join(
        f'<a href="./{path}"{" aria-current=page" * (page == name)}>{page.title()}</a>'
        for page, path in _PAGES.items()
    )
    script = f'<script type="module" src="static/{name}/main.js"></script>' * (name != "help")
    return Template(frame).substitute(
        name=name, title=name.title(), links=links, script=script, body=body
    )
