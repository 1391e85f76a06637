"""What the terminal answers by itself: help, meanings, and whether a line means to leave."""

from __future__ import annotations

from wordladder.errors import BadRequest, LadderError
from wordladder.phrasing import quoted
from wordladder.play.game import Game
from wordladder.play.review import meaning
from wordladder.play.scoring import HINT_PRICE

COMMANDS = {
    "/hint": f"a hint, or a bigger one, for {HINT_PRICE} points",
    "/undo": "take back the last word",
    "/flip": "build from the other end",
    "/define": "the meaning of your word, or of another: /define WORD",
    "/giveup": "end the round and see the answer",
    "/help": "show this",
    "/quit": "leave, and see the final score",
}
HOW_TO_TYPE = "Type the next word, or a whole ladder on one line with spaces, commas or arrows."
HOW_TO_SCORE = (
    f"A round scores 100 × par ÷ your cost, rounded down, less {HINT_PRICE} for each hint. "
    "A wrong move costs nothing."
)


def command_in(line: str) -> tuple[str, str]:
    """A line's command and the rest of it, or no command if the line is for the ladder."""
    if "\ufffd" in line:
        raise BadRequest("That line is not text that can be read here; type it again.")
    if not line.startswith("/"):
        return "", line
    name, *rest = line.split()
    name = name.lower()
    if name + "".join(rest).lower() == "/giveup":
        return "/giveup", ""
    if name not in COMMANDS:
        near = [known for known in COMMANDS if len(name) > 1 and known.startswith(name[:3])]
        advice = f"did you mean {near[0]}?" if len(near) == 1 else "/help lists them."
        raise BadRequest(f"{quoted(name)} is not a command; {advice}")
    if len(rest) > (name == "/define"):
        raise BadRequest(f"{name} takes {'one word' if name == '/define' else 'nothing after it'}.")
    return name, "".join(rest)


def is_bare_quit(game: Game, line: str) -> bool:
    """`quit` leaves, unless it is a legal move just now."""
    if line.lower() != "quit":
        return False
    try:
        game.apply(line)
    except LadderError:
        return True
    return False


def refusal(error: LadderError, line: str) -> str:
    """What is wrong with a line, and what the player may have meant."""
    if (name := f"/{line.lower().replace(' ', '')}") in COMMANDS:
        return f"{error} For the command, type {name}."
    several = not line.startswith("/") and any(mark in line for mark in " ,>→")
    return f"{error} Nothing on that line was played." if several else str(error)


def defined(game: Game, typed: str) -> str:
    words = game.puzzle.words
    word = words.normalize(typed) or game.current
    if word not in words and word != game.current:
        return f"{quoted(word)} is not a word in this game's list."
    text = meaning(game.puzzle, word)
    return f"{word}: {text}" if text else f"There is no meaning to show for {word}."
