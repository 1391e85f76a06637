"""Rounds one after another until the player leaves, and then the final score."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import chain

from wordladder.errors import LadderError
from wordladder.history.autosave import Autosave
from wordladder.history.saved import SavedGame
from wordladder.phrasing import counted
from wordladder.play.game import GIVE_UP, HINT, Game
from wordladder.play.review import review, share_text
from wordladder.terminal import commands
from wordladder.terminal.console import Console
from wordladder.terminal.plain import PlainView
from wordladder.terminal.rounds import Round


class GameLoop:
    def __init__(self, console: Console, saves: Autosave) -> None:
        self._console = console
        self._saves = saves
        self._scores: list[int] = []
        self._saved: SavedGame | None = None  # the round in play, as last stored
        self._rules_told = ""

    @property
    def _view(self) -> PlainView:
        if not (self._console.colourful and self._console.keyboard):
            return PlainView(self._console)
        from wordladder.terminal.tiled import TiledView

        return TiledView(self._console)

    def play(self, rounds: Iterator[Round]) -> None:
        first = next(rounds)  # A request that gives no puzzle ends with its error alone.
        self._console.listen()
        try:
            self._view.say("Type a word, or a whole ladder. /help lists the commands.", "quiet")
            self._view.legend()
            for this in chain([first], rounds):
                if not self._play_round(this):
                    break
        except KeyboardInterrupt:
            self._console.say()
        self._console.say()
        if self._saved and self._saved.status == "playing":
            self._view.say("This game is saved, and goes on where it stands next time.", "quiet")
        self._view.say(f"Final score: {sum(self._scores)}", "heading")

    def _play_round(self, this: Round) -> bool:
        """Whether the round was finished."""
        game, self._saved = this.game, this.saved
        was_today = this.origin.daily == date.today()
        first = self._saves.result(game.puzzle.id, this.origin)
        self._announce(this, first)
        self._show(game)
        while game.status == "playing":
            line = self._console.read(f"{game.current}> ")
            after = None if line is None else self._answer(game, line)
            if after is None:
                return False
            if after is game:
                continue
            game = after
            if game.status != "playing":
                self._scores.append(game.score)
            self._saved = self._saves.save(game, this.origin, self._saved)
            if game.status != "gave-up":
                self._show(game)
        self._look_back(game)
        if not self._saved:  # Another window may have finished this daily meanwhile.
            first = self._saves.result(game.puzzle.id, this.origin)
        if first:
            self._view.say(f"Only your first result counts: {first.score} points.")
            game = self._saves.replay(first, game.puzzle.words) or game
        if this.origin.daily:
            self._close_daily(game, this.origin.daily, on_time=not first and was_today)
        return True

    def _answer(self, game: Game, line: str) -> Game | None:
        """The game after a line, or None to leave. A line that changes nothing gets a reply."""
        try:
            command, rest = commands.command_in(line)
            if command == "/quit" or commands.is_bare_quit(game, line):
                return None
            if command == "/help":
                self._help(game)
            elif command == "/define":
                self._view.say(commands.defined(game, rest))
            elif (after := game.enter(command or line)) is not game:
                return after
            elif command == HINT:
                self._hints(game)
                self._view.say(f"That is all there is to tell, short of {GIVE_UP}.", "quiet")
            else:
                self._view.say(f"Type a word that follows {game.current}.", "quiet")
        except LadderError as error:
            self._view.say(commands.refusal(error, line), "wrong")
        return game

    def _announce(self, this: Round, first: SavedGame | None) -> None:
        puzzle, day, view = this.game.puzzle, this.origin.daily, self._view
        if self._rules_told != str(puzzle.rules):
            self._rules_told = str(puzzle.rules)
            view.say(f"At each step, {puzzle.rules.describe()}.", "quiet")
        title = f"Daily {day}" if day else f"Round {len(self._scores) + 1}"
        self._console.say()
        ends = f"{puzzle.start} to {puzzle.goal}"
        view.say(f"{title}: {ends}, par {puzzle.par} ({puzzle.difficulty})", "heading")
        if puzzle.title:
            view.say(puzzle.title, "heading")
        if this.saved:
            view.say("Going on with your saved game.", "quiet")
        if this.early_for:
            view.say(f"This is the daily of {this.early_for}, so until then it is practice.")
        if first:
            played = f"You have played this {'daily' if day else 'puzzle'}"
            view.say(f"{played}, for {first.score} points. This is practice.")

    def _show(self, game: Game) -> None:
        self._view.board(game)
        self._hints(game)
        if joining := game.joining_word:
            self._view.say(f"One move left: type {joining}, or press Enter.", "good")

    def _hints(self, game: Game) -> None:
        for hint in game.hints_here:
            self._view.say(hint if hint.startswith("Clue") else f"Hint: {hint}", "hint")

    def _help(self, game: Game) -> None:
        self._console.say(f"At each step, {game.puzzle.rules.describe()}. {commands.HOW_TO_TYPE}")
        self._view.legend()
        for name, job in commands.COMMANDS.items():
            self._console.say(f"{name:<8} {job}", indent=" " * 9)
        self._console.say(commands.HOW_TO_SCORE)
        self._console.say(f"To share this puzzle: ladders --puzzle {game.puzzle.id}")

    def _look_back(self, game: Game) -> None:
        looking_back, view = review(game), self._view
        view.say(looking_back.verdict, "good" if game.status == "solved" else "heading")
        view.ladders(game, looking_back)
        if looking_back.best_note:
            view.say(looking_back.best_note, "quiet")
        if looking_back.slip:
            view.say(looking_back.slip)
        for word, meaning in looking_back.meanings.items():
            self._console.say(f"{word}: {meaning}", indent="  ")
        if looking_back.meanings_note:
            self._console.say(looking_back.meanings_note)
        view.say(f"Score: {game.score} ({looking_back.arithmetic})", "heading")
        if len(self._scores) > 1:
            view.say(f"Total: {sum(self._scores)} in {len(self._scores)} rounds")

    def _close_daily(self, game: Game, day: date, *, on_time: bool) -> None:
        """The streak and the lines to share. `on_time` is for a first try, begun on its date."""
        view = self._view
        if on_time and day != date.today():
            view.say("Midnight has passed, and only a daily solved on its date keeps the streak.")
        if day == date.today() and (streaks := self._saves.streaks()):
            view.say(f"Streak: {counted(streaks.current, 'day')} (longest {streaks.longest})")
        self._console.say()
        view.say("To share:", "quiet")
        for line in share_text(game, day).splitlines():
            self._console.say(line)
