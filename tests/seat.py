"""A whole session without a terminal: keys in, announcements out."""

import contextlib
import math
from datetime import datetime
from pathlib import Path

from solitario.narration.catalogue import language_for
from solitario.narration.narrator import Narrator
from solitario.play.events import Note, Won
from solitario.play.preferences import Preferences
from solitario.play.replies import MoveOffer
from solitario.play.session import Opening, Session
from solitario.play.settings import Settings
from solitario.solver.work import complete
from solitario.storage import database
from solitario.storage.games import Games
from solitario.tui.menu_names import command_for
from solitario.tui.typed.lines import obey_line
from tests.deals import read_board, reading_of


class InMemory:
    """The real tables in SQLite. Opening a file for each move would be most of the time taken."""

    def __init__(self):
        self._db = database._connect(":memory:")
        database._no_games().backup(self._db)

    @contextlib.contextmanager
    def reading(self):
        yield self._db

    @contextlib.contextmanager
    def writing(self):
        with self._db:
            self._db.execute("BEGIN")
            yield self._db


def new_store(beside=None):
    """Like a second copy of the program, it may share the tables of another."""
    games = Games(Path("games.sqlite3"))
    games._database = beside._database if beside else InMemory()
    return games


class SavedSettings(dict):
    def save(self, name, value):
        self[name] = value

    def saved_at(self):
        return None


class Seat:
    """The clock moves only when `now` is set, and the calendar only when `when` is."""

    def __init__(
        self,
        board=None,
        deal=None,
        typed=False,
        store=None,
        opening=None,
        remapped=None,
        when="2030-01-02 12:00+01:00",
        **flags,
    ):
        self.now, self.when = 0.0, when
        self.store = store or new_store()
        self.saved = SavedSettings()
        flags = (reading_of(board, None).options if board else {}) | flags
        preferences = Preferences(Settings(language="en"), flags, remapped or {}, self.saved)
        self.session = Session(preferences, self.store, lambda: self.now, self._calendar)
        self.session.menus.show_on("line" if typed else "text")
        self.narrator = Narrator()
        self.said = []
        self._answer(complete(self.session.open(opening or self._opening(board, deal))), wait=True)

    @property
    def settings(self):
        return self.session.settings

    @property
    def table(self):
        return self.session.table

    @property
    def game(self):
        return self.table.game

    def press(self, *keys):
        """Each key in turn, waiting for any search. Returns the last announcement."""
        for key in keys:
            self.give(command_for(self.session, self.narrator.say, key))
        return self.said[-1]

    def type(self, *lines):
        for line in lines:
            self._answer(obey_line(self.session, self.narrator.say, line), wait=True)
        return self.said[-1]

    def give(self, command, wait=True):
        return self._answer(self.session.handle(command), wait)

    def _answer(self, events, wait):
        # After a win the game looks for the solver's, which no player waits for.
        slices = 20 if any(isinstance(event, Won) for event in events) else math.inf
        while wait and self.session.busy and (slices := slices - 1):
            events += self.session.work()
        if Note.DOCTOR_CALLED in events:
            events = self.session.show_report(["All is well"])
        if events:
            self._tell(events)
        return self.said[-1]

    def follow_v(self):
        """Play V's moves to the win. Returns its announcement."""
        while not self.game.won:
            self.press("v")
            assert isinstance(self.session.pending, MoveOffer), self.said[-1]
            self.press("enter")
        return self.said[-1]

    def choose(self, *labels):
        """Walk the open menu to the item that starts so and press Enter, for each in turn."""
        return [self._choose(label) for label in labels][-1]

    def _choose(self, label):
        for _ in self.session.menus.stack[-1].items:
            if self.press("down").startswith(label):
                return self.press("enter")
        raise AssertionError(f"no {label} in {self.said[-20:]}")

    def _calendar(self):
        return datetime.fromisoformat(self.when)

    def _opening(self, board, deal):
        if board:
            return Opening("board", board=read_board(board))
        return Opening("deal", deal) if deal else Opening()

    def _tell(self, events):
        settings, session = self.settings, self.session
        style = language_for(settings.language), settings.verbosity, session.keymap, session.typed
        self.narrator.tune(*style, session.table)
        self.events, self.last = events, self.narrator.announce(events)
        self.said.append(self.last.text)
