"""Storing games and finding them again, through a store that may fail."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import TypeVar

from solitario.engine.game import Deal
from solitario.engine.rules import Rules
from solitario.play.daily import Calendar, Day, local_time
from solitario.play.days import DailyGames
from solitario.play.events import Event, StoreFailed
from solitario.play.records import Help, Mishap, Record, Store, StoreError, Summary, Tally
from solitario.play.settings import Value

T = TypeVar("T")


class Saver:
    """Never raises: a failing store must neither stop the game nor nag at every move.

    It keeps the games and the help that could not be stored, and the failures still to be told.
    """

    def __init__(self, store: Store, calendar: Calendar = local_time) -> None:
        self.calendar = calendar
        self.is_stored = False  # another run could resume the game saved last
        self._store = store
        self._current: Record | None = None
        self._unsaved: list[Record] = []
        self._unsaved_help: dict[Deal, Help] = {}
        self._failures: list[Event] = []
        self._told: set[Mishap] = set()

    def day(self, day: date | None = None) -> Day:
        """That date, or else today."""
        today = self.calendar().date()
        return Day(today, day or today)

    def save(self, record: Record) -> None:
        """Store the game under way, after any that could not be stored in their time."""
        self._current, self.is_stored = record, False
        record.started = record.started or self.calendar()
        # As in the store, a game with no move gives way to the next. All others wait.
        self._unsaved = [*(r for r in self._unsaved if r.played and r is not record), record]
        self._catch_up()

    def load(self, game_id: int) -> Record | None:
        self._catch_up()
        for waiting in self._unsaved:
            if waiting.id == game_id:
                return waiting  # it is ahead of what the store has
        with self.excusing(always_tell=True):
            return self._store.load(game_id)
        return None

    def unfinished(self, limit: int, skip: int = 0) -> list[Summary]:
        """Those that are not on the table."""
        return self._or([], lambda: self._store.unfinished(limit, skip, self._is_away))

    def agreeing(self, flags: Mapping[str, Value], limit: int) -> list[Summary]:
        """The last unfinished games that no flag contradicts."""

        def agrees(game: Summary) -> bool:
            kind = {"variant": game.rules.variant, **game.rules.options, "winnable": game.winnable}
            return self._is_away(game) and all(flags.get(n, has) == has for n, has in kind.items())

        return self._or([], lambda: self._store.unfinished(limit, 0, agrees))

    def last_game(self) -> Summary | None:
        return self._or(None, self._store.last_game)

    def begun(self, rules: Rules, deals: Sequence[int]) -> Summary | None:
        """An unfinished game of one of these deals, on the table or not."""
        return self._or(None, lambda: self._store.begun(rules, deals))

    def played(self, limit: int, before: int | None = None) -> list[Summary]:
        return self._or([], lambda: self._store.played(limit, before))

    def dailies(self, rules: Rules, day: date) -> DailyGames:
        games: list[Summary] = self._or([], lambda: self._store.dailies(rules, day))
        return DailyGames(day, games, self.calendar())

    def tallies(self, only: Rules | None = None) -> list[Tally]:
        stored: list[Tally] = self._or([], lambda: self._store.tallies(only))
        return [tally.as_of(self.calendar()) for tally in stored]

    def tally(self, rules: Rules) -> Tally:
        return next(iter(self.tallies(rules)), Tally(rules))

    def help_with(self, deal: Deal) -> Help:
        stored = self._or(Help(), lambda: self._store.help_with(deal))
        return stored.plus(self._unsaved_help.get(deal, Help()))

    def count_help(self, deal: Deal, more: Help) -> None:
        self._unsaved_help[deal] = self._unsaved_help.get(deal, Help()).plus(more)
        self._catch_up()

    def discard(self, game_id: int) -> bool:
        """Whether it was done. If not, the failure is told."""
        self._catch_up()
        with self.excusing(always_tell=True):
            self._store.discard(game_id)
            return True
        return False

    def reset(self, rules: Rules) -> bool:
        """As `discard`."""
        self._catch_up()
        with self.excusing(always_tell=True):
            self._store.reset(rules)
            return True
        return False

    def failures(self) -> list[Event]:
        """What has gone wrong since the last call."""
        failures, self._failures = self._failures, []
        return [*failures, *map(StoreFailed.of, self._store.news())]

    @contextlib.contextmanager
    def excusing(self, always_tell: bool = False) -> Iterator[None]:
        """A StoreError ends the block, and is told if it is news."""
        try:
            yield
        except StoreError as error:
            if always_tell or error.mishap not in self._told:
                self._told.add(error.mishap)
                self._failures.append(StoreFailed.of(error))

    def _is_away(self, game: Summary) -> bool:
        return not self._current or game.id != self._current.id

    def _or(self, default: T, read: Callable[[], T]) -> T:
        with self.excusing():
            return read()
        return default

    def _catch_up(self) -> None:
        with self.excusing():
            for deal, more in list(self._unsaved_help.items()):
                self._store.count_help(deal, more)
                del self._unsaved_help[deal]
            while self._unsaved:
                lasts = self._store.save(self._unsaved[0])
                self.is_stored = self._unsaved.pop(0) is self._current and lasts
            # Should a mishap of the games come back, that is news again.
            self._told = {mishap for mishap in self._told if not mishap.stops_saving}
