"""Check the JSON lines of `generate` that a teacher has edited.

Only the solution, rules, clues and title are believed. The id, par and difficulty are worked
out again, because nobody who swaps a word will mend them.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordladder.errors import BadRequest, LadderError, UnknownWord
from wordladder.graph.rules import CLASSIC, Rules
from wordladder.messages import Message, Option, leave_out
from wordladder.phrasing import counted, one_line, printable, quoted
from wordladder.puzzles.board import Board
from wordladder.puzzles.ids import BUILTIN, PuzzleId, list_name, parse_id
from wordladder.puzzles.options import MOST_PUZZLES
from wordladder.puzzles.puzzle import Puzzle, of_ladder
from wordladder.puzzles.related import pairs_for
from wordladder.puzzles.setting import LONGEST_TITLE, require_unique
from wordladder.words.builtin import builtin_words
from wordladder.words.masking import masked
from wordladder.words.meanings import clue
from wordladder.words.text import words_in
from wordladder.words.wordlist import TIERS, WordList
from wordladder.worksheets.clues import Clues, sheet_clues
from wordladder.worksheets.json_lines import place, read_values

Note = Callable[[str], None]

_ADVICE = "give the JSON lines that generate prints"


def read_edited(
    path: str,
    words: WordList,
    *,
    unique: bool = False,
    with_clues: bool = True,
    tier: str = "easy",
    on_note: Note = lambda _: None,
) -> list[tuple[Puzzle, Clues]]:
    """Each puzzle with its clues. An error or a note names its line.

    `tier` is that of a line that names none. Clues that will not be printed are not checked.
    """
    found: list[tuple[Puzzle, Clues]] = []
    first_with: dict[frozenset[str], int] = {}
    for line, fields in read_values(path):
        if len(found) == MOST_PUZZLES:
            raise BadRequest(f"A worksheet holds at most {MOST_PUZZLES:,} puzzles; split the file.")
        notes: list[str] = []
        try:
            if not isinstance(fields, dict):
                raise BadRequest(f"This is not a puzzle; {_ADVICE}.")
            puzzle = _puzzle(fields, words, tier, notes.append)
            puzzle = replace(puzzle, title=_title(fields, puzzle, notes.append))
            if unique:
                require_unique(puzzle)
            clues = _clues(fields, puzzle, notes.append) if with_clues else sheet_clues(puzzle)
            found.append((puzzle, clues))
        except LadderError as error:
            error.args = (error.message.prefixed(f"{place(path, line)}: "),)
            raise
        ends = frozenset((puzzle.start, puzzle.goal))
        if ends in first_with:
            notes.append(f"Line {first_with[ends]} has the same two ends.")
        first_with.setdefault(ends, line)
        for note in notes:
            on_note(f"{place(path, line)}: {note}")
    if not found:
        name = "Standard input" if path == "-" else printable(path)
        raise BadRequest(f"{name} holds no puzzles; {_ADVICE}.")
    return found


def _puzzle(fields: dict[str, Any], words: WordList, usual_tier: str, note: Note) -> Puzzle:
    solution = fields.get("solution")
    if not isinstance(solution, list) or not all(isinstance(word, str) for word in solution):
        raise BadRequest('"solution" must be a list of words, such as ["cat", "cot", "dot"].')
    old = _old_id(fields)
    tier = fields["tier"] if fields.get("tier") in TIERS else old.tier if old else usual_tier
    spelling = old.spelling if old else None
    try:
        puzzle = of_ladder(Board(words, _rules(fields, old), tier, spelling), solution)
    except UnknownWord as error:
        if old and old.list_name != list_name(words, spelling):
            other = ("name the puzzle's with ", Option("words"))
            advice = leave_out("words") if old.word_list == BUILTIN else other
            error.args = (Message(f"{quoted(error.word)} is not in this word list", advice),)
        raise
    for name, word in (("start", puzzle.start), ("goal", puzzle.goal)):
        stated = fields.get(name, word)
        if not isinstance(stated, str) or words.normalize(stated) != word:
            raise BadRequest(
                f'"{name}" is {quoted(str(stated))}, but the solution has {word}; mend one.'
            )
    for word in puzzle.solution:
        if words.is_filtered(word):
            note(f"{word} may not suit a class, but it is printed as you asked.")
    if (cost := puzzle.rules.total(puzzle.solution)) > puzzle.par:
        note(f"This ladder costs {cost}, but par is {puzzle.par}: there is a cheaper one.")
    return puzzle


def _title(fields: dict[str, Any], puzzle: Puzzle, note: Note) -> str | None:
    typed = fields.get("title", puzzle.title)
    if not isinstance(typed, str | None):
        raise BadRequest('"title" must be a text in quotes, or null.')
    title = one_line(typed or "")
    if len(title) > LONGEST_TITLE:
        raise BadRequest(f"A title has at most {LONGEST_TITLE} characters; shorten it.")
    if title and title != puzzle.title and _is_stale(title, _old_id(fields), puzzle):
        note(
            f"The title {quoted(title)} seems meant for other ends, so it is not printed; "
            'reword it, and delete "id" from the line.'
        )
        return puzzle.title
    return title or None


def _is_stale(title: str, old: PuzzleId | None, puzzle: Puzzle) -> bool:
    """Whether the title was left behind when the ends were changed."""
    if title in pairs_for(puzzle.words).values():
        return True
    if old is None or (old.start, old.goal) == (puzzle.start, puzzle.goal):
        return False
    said = set(words_in(puzzle.words.normalize(title)))
    before, now = {old.start, old.goal}, {puzzle.start, puzzle.goal}
    return bool(said & (before - now)) or not said & (now - before)


def _old_id(fields: dict[str, Any]) -> PuzzleId | None:
    with suppress(BadRequest):
        return parse_id(str(fields.get("id")))
    return None


def _rules(fields: dict[str, Any], old: PuzzleId | None) -> Rules:
    if fields.get("rules") is not None:
        return Rules.parse(str(fields["rules"]))
    return old.rules if old else CLASSIC


def _clues(fields: dict[str, Any], puzzle: Puzzle, note: Note) -> Clues:
    typed, usual = fields.get("clues"), sheet_clues(puzzle)
    if typed is None:
        return usual
    if not isinstance(typed, list) or not all(isinstance(text, str | None) for text in typed):
        raise BadRequest('"clues" must be a list with a text in quotes, or null, for each word.')
    if len(typed) != len(usual):
        raise BadRequest(
            f"The solution has {len(usual)} words but {counted(len(typed), 'clue')}; "
            "give a clue or null for each word, the first and last too."
        )
    clues: list[str | None] = []
    for word, text, own in zip(puzzle.solution, typed, usual, strict=True):
        if not (text and text.strip()):
            clues.append(None)
        elif text in (own, clue(word, puzzle.words)):  # The second may be WordNet's.
            clues.append(own)
        elif other := _owner(text, word, fields, puzzle):
            fate = "its own is used instead" if own else "it is left out"
            note(f"The clue beside {word} is the one for {other}, so {fate}.")
            clues.append(own)
        else:
            if word not in (puzzle.start, puzzle.goal):
                check_secret(text, word, puzzle.words, note)
            clues.append(text)
    return tuple(clues)


def _owner(text: str, word: str, fields: dict[str, Any], puzzle: Puzzle) -> str | None:
    """The word whose clue this is, if it was left behind when that word was swapped for `word`."""
    words = puzzle.words
    if owner := _written_for(len(word)).get(text):
        return owner if owner != word else None
    suspects = list(puzzle.solution)
    if old := _old_id(fields):
        suspects += [old.start, old.goal]
        with suppress(LadderError):
            suspects += Puzzle.from_id(str(old), words).solution
    return next((other for other in suspects if clue(other, words) == text), None)


@lru_cache(maxsize=16)
def _written_for(length: int) -> dict[str, str]:
    """The model-written clues of one length, and their words."""
    words = builtin_words()
    easy = sorted(words.within("easy").of_length(length))
    return {text: word for word in easy if (text := clue(word, words, for_children=True))}


def check_secret(text: str, word: str, words: WordList, note: Note) -> None:
    """Refuse a clue that holds its answer, and note one that comes close."""
    answer = words.normalize(word)  # A lesson names its words as they print.
    if answer in words_in(words.normalize(text)):
        raise BadRequest(f"The clue for {word} holds its own answer; reword it, or put ___ there.")
    if masked(text, {answer}, words.language) != text:
        note(f"The clue for {word} holds a word much like it, which may give it away.")
