"""The dialogue that both parts of the weighted game share."""

from collections.abc import Callable

from wordladder.course.console import Tokens
from wordladder.phrasing import printable

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def ask(tokens: Tokens, prompt: str) -> str:
    answer = tokens.read(prompt)
    print()
    return answer


def repeat(trial: Callable[[], None], tokens: Tokens) -> None:
    """Run one trial, and more for as long as the user wants another."""
    trial()
    while wants_another(tokens):
        trial()


def wants_another(tokens: Tokens) -> bool:
    while True:
        answer = ask(tokens, "Another trial? (Y/N): ")
        if answer in _ANSWERS:
            return _ANSWERS[answer]


def print_unknown(word: str) -> None:
    print(f"{printable(word.upper())} is not in the dictionary.")


def print_rows(items: list[str], *, per_row: int) -> None:
    """Indented rows, and a blank line after the last."""
    for at in range(0, len(items), per_row):
        print(" " * 8 + "".join(f"{item.upper()}  " for item in items[at : at + per_row]))
    print()
