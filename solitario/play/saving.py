"""Storing games and finding them again, through a store that may fail."""

import contextlib
from collections import deque
from collections.abc import Iterator, Mapping

from solitario.engine.rules import Rules
from solitario.play.events import Event, StoreFailed
from solitario.play.records import Mishap, Record, Store, StoreError, Summary, Tally
from solitario.play.settings import Value

UNSAVED_GAMES = 20  # kept in memory for when a failing store recovers


class Saver:
    """Never raises: a failing store must neither stop the game nor nag at every move.

    It keeps the games that could not be stored, and the failures still to be told.
    """

    def __init__(self, store: Store) -> None:
        self.is_stored = False  # the game saved last would outlast the run
        self._store = store
        self._current: Record | None = None
        self._unsaved: deque[Record] = deque(maxlen=UNSAVED_GAMES)
        self._unopenable: set[int] = set()
        self._failures: list[Event] = []
        self._told: set[Mishap] = set()

    def save(self, record: Record) -> None:
        """Store the game under way, after any that could not be stored in their time."""
        self._current, self.is_stored = record, False
        if record not in self._unsaved:
            self._unsaved.append(record)
        self._catch_up()

    def load(self, game_id: int) -> Record | None:
        self._catch_up()
        with self.excusing(always_tell=True):
            return self._store.load(game_id)
        self._unopenable.add(game_id)
        return None

    def unfinished(self, limit: int, variant: str | None = None, skip: int = 0) -> list[Summary]:
        """Those that are not on the table."""
        here = self._current.id if self._current else None
        with self.excusing():
            games = self._store.unfinished(limit, variant, skip, here)
            return [game for game in games if game.id not in self._unopenable]
        return []

    def last_unfinished(self, flags: Mapping[str, Value]) -> Summary | None:
        """The game to go on with, unless a flag asks for another kind."""
        for game in self.unfinished(1, str(flags["variant"]) if "variant" in flags else None):
            agrees = all(flags.get(name, has) == has for name, has in game.rules.options.items())
            if agrees and (game.winnable or not flags.get("winnable")):
                return game
        return None

    def begun(self, rules: Rules, deal: int) -> Summary | None:
        """An unfinished game of this very deal, on the table or not."""
        with self.excusing():
            games = self._store.unfinished(50, rules.variant)
            return next((g for g in games if (g.rules, g.deal) == (rules, deal) and g.moves), None)
        return None

    def tallies(self) -> list[Tally]:
        with self.excusing():
            return self._store.tallies()
        return []

    def failures(self) -> list[Event]:
        """What has gone wrong since the last call."""
        failures, self._failures = self._failures, []
        return failures

    @contextlib.contextmanager
    def excusing(self, always_tell: bool = False) -> Iterator[None]:
        """A StoreError ends the block, and is told if it is news."""
        try:
            yield
        except StoreError as error:
            if always_tell or error.mishap not in self._told:
                self._told.add(error.mishap)
                self._failures.append(StoreFailed.of(error))

    def _catch_up(self) -> None:
        with self.excusing():
            while self._unsaved:
                lasts = self._store.save(self._unsaved[0])
                self.is_stored = self._unsaved.popleft() is self._current and lasts
            # Should a passing mishap come back, that is news again.
            self._told = {mishap for mishap in self._told if not mishap.passes}
