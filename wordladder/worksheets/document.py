"""A PDF in the making. The same drawing gives the same bytes."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from reportlab.pdfgen.canvas import Canvas

from wordladder.worksheets.frame import Frame, paper_size
from wordladder.worksheets.pen import Pen
from wordladder.worksheets.typeface import Typeface

# ReportLab's fonts are shared by the whole process, and a server makes sheets in threads.
_ONE_AT_A_TIME = Lock()


class Document:
    def __init__(self, paper: str, face: Typeface) -> None:
        self.face = face
        self._size = paper_size(paper)
        self._file = io.BytesIO()
        # Naming the first font keeps out Helvetica, which would not be embedded.
        first_font, _ = face.runs(" ")[0]
        self._canvas = Canvas(self._file, self._size, invariant=True, initialFontName=first_font)  # type: ignore[arg-type]

    @contextmanager
    def page(self, frame: Frame, page_number: str) -> Iterator[Pen]:
        pen = Pen(self._canvas, self.face, self._size[1])
        frame.draw(pen, page_number)
        yield pen
        self._canvas.showPage()

    def finished(self, title: str) -> bytes:
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("wordladder")
        self._canvas.save()
        return self._file.getvalue()


def page_count(pdf: bytes) -> int:
    """Of a finished `Document`, as its own tree of pages states it."""
    return int(re.findall(rb"\n/Count (\d+) /Kids", pdf)[-1])


@contextmanager
def new_document(paper: str, font: str | None) -> Iterator[Document]:
    with _ONE_AT_A_TIME:
        yield Document(paper, Typeface(font))
