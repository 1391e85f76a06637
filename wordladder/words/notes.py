"""What a reader left out or guessed."""

from __future__ import annotations


class Note(str):
    """A sentence for people that also carries its facts for programs.

    `kind` names what happened, `entries` counts the entries concerned, `example` is one of
    them, and `flag` is the command-line flag that changes the outcome, if one does.
    """

    kind: str
    entries: int
    example: str
    flag: str

    def __new__(
        cls, text: str, *, kind: str = "", entries: int = 0, example: str = "", flag: str = ""
    ) -> Note:
        note = super().__new__(cls, text)
        vars(note).update(kind=kind, entries=entries, example=example, flag=flag)
        return note
