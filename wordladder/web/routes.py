"""`WorkerRoute`: a JSON route whose request is checked at once, and whose work may take a while."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordladder.web.controls import Controls
from wordladder.web.fields import Fields
from wordladder.words.wordlist import WordList

Question = TypeVar("Question")


@dataclass(frozen=True)
class WorkerRoute(Generic[Question]):
    fields: tuple[str, ...]
    read: Callable[[Fields], Question]  # in the server, so it must be quick
    work: Callable[[WordList, Question], dict[str, Any] | bytes]  # in a worker; JSON or a PDF
    controls: Controls
