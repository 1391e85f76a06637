"""A request's JSON object, read with a check on every type and size."""

from __future__ import annotations

import json
from datetime import date
from typing import Any

from wordladder.errors import BadRequest
from wordladder.graph.rules import Rules
from wordladder.phrasing import listed, quoted
from wordladder.puzzles.daily import parse_date
from wordladder.puzzles.options import SPECS
from wordladder.web.limits import PASTED_CHARACTERS, PUZZLES, TooLarge
from wordladder.words.text import MAX_LETTERS


class Fields:
    """A field that is null counts as left out."""

    def __init__(self, values: dict[str, object]) -> None:
        self._values = values

    def text(self, name: str, longest: int = 100) -> str | None:
        value = self._values.get(name)
        return None if value is None else _text(value, f'"{name}"', longest)

    def required(self, name: str, longest: int = 100) -> str:
        return _text(self._values.get(name), f'"{name}"', longest)

    def texts(self, name: str, most: int) -> list[str]:
        values = self._values.get(name)
        if values is None:
            return []
        if not isinstance(values, list):
            raise BadRequest(f'"{name}" must be a list of strings.')
        if len(values) > most:
            raise TooLarge(f'"{name}" may hold at most {most:,} entries.')
        each = f'Each of "{name}"'
        return [_text(value, each, 100) for value in values]

    def number(self, name: str, most: int) -> int | None:
        value = self._values.get(name)
        if value is None or (type(value) is int and 1 <= value <= most):
            return value
        raise BadRequest(f'"{name}" must be a whole number from 1 to {most}.')

    def switch(self, name: str, default: bool) -> bool:
        value = self._values.get(name)
        if value is None:
            return default
        if not isinstance(value, bool):
            raise BadRequest(f'"{name}" must be true or false.')
        return value

    def choice(self, name: str, choices: tuple[str, ...]) -> str | None:
        value = self.text(name)
        if value is not None and value not in choices:
            raise BadRequest(f'"{name}" must be {listed(choices, "or")}.')
        return value

    def day(self, name: str) -> date | None:
        value = self.text(name)
        return None if value is None else parse_date(value)

    def rules(self) -> Rules:
        return Rules.parse(self.text("rules") or "classic")

    def options(self, route: str) -> dict[str, Any]:
        """The puzzle's options that were given, by keyword. A pasted list is still text."""
        values = {name: self._option(name) for name in option_names(route)}
        return {name: value for name, value in values.items() if value not in (None, "", False)}

    def _option(self, name: str) -> object:
        spec = SPECS[name]
        match spec.kind:
            case "number":
                return self.number(name, PUZZLES if name == "number" else MAX_LETTERS)
            case "switch":
                return self.switch(name, default=False)
            case "list":
                return self.text(name, PASTED_CHARACTERS)
        return self.choice(name, spec.choices) if spec.choices else self.text(name)


def parse_fields(body: bytes, names: tuple[str, ...]) -> Fields:
    """A body that may hold no fields but these."""
    try:
        values = json.loads(body)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise BadRequest("The request's body must be a JSON object.")
    for name in values:
        if name not in names:
            raise BadRequest(f"{quoted(name)} is not a field here; use {listed(names, 'or')}.")
    return Fields(values)


def option_names(route: str) -> tuple[str, ...]:
    """The puzzle's options that a route takes."""
    return tuple(name for name, spec in SPECS.items() if route in spec.routes)


def _text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str):
        raise BadRequest(f"{what} must be a string.")
    if len(value) > longest:
        raise TooLarge(f"{what} may have at most {longest:,} characters.")
    if not value.isprintable() and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in value):
        raise BadRequest(f"{what} holds a character that is not text.")
    return value
