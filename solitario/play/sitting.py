"""The games of one run: beginning, resuming and storing them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import partial
from typing import TypeVar

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.play.clock import Now
from solitario.play.dealing import daily_numbers, random_numbers
from solitario.play.events import (
    AutoSwitched,
    BadDeal,
    Began,
    Event,
    Resumed,
    Standing,
    StoreFailed,
    Won,
)
from solitario.play.records import (
    PASSING_MISHAPS,
    Mishap,
    Record,
    SettingsStore,
    Store,
    StoreError,
    Summary,
    Tally,
)
from solitario.play.searches import Search
from solitario.play.settings import Settings, Value
from solitario.play.table import Table

T = TypeVar("T")

UNSAVED_GAMES = 20  # kept in memory for when a failing store recovers


class Sitting:
    def __init__(
        self,
        settings: Settings,
        flags: Mapping[str, Value],
        store: Store,
        settings_store: SettingsStore,
        now: Now,
        today: Callable[[], date] = date.today,
    ) -> None:
        """`flags` override `settings` for this run."""
        self.settings = settings.changed(**flags)
        self.now = now
        self.search = Search(now)
        self.table: Table | None = None
        self.auto_on = Auto.SAFE if Auto.SAFE in (settings.auto, self.settings.auto) else Auto.ALL
        self.is_stored = False  # the game on the table would outlast the run
        self._flags = dict(flags)
        self._chosen = set(flags)  # settings that the player has chosen in this run
        self._unsaved: deque[Record] = deque(maxlen=UNSAVED_GAMES)
        self._unopenable: set[int] = set()
        self._store, self._settings_store, self._today = store, settings_store, today
        self._failures: list[Event] = []
        self._told: set[Mishap] = set()

    def begin(self, rules: Rules, start: Position) -> list[Event]:
        """A position from a board file."""
        self._adopt(rules)
        return self._begin(Record(Game(rules, start), auto=Auto(self.settings.auto)))

    def deal(self, number: int) -> list[Event]:
        rules = self.settings.game_rules
        if not 1 <= number <= rules.last_deal:
            return [BadDeal(rules.last_deal)]
        return self._begin_number(rules, False, number)

    def new(self) -> list[Event]:
        return self._deal_first(random_numbers(self.settings.game_rules), self._begin_number)

    def daily(self) -> list[Event]:
        numbers = daily_numbers(self.settings.game_rules, self._today())
        return self._deal_first(numbers, self._begin_daily)

    def restart(self) -> list[Event]:
        assert self.table
        old = self.table.record
        record = Record(
            Game(old.game.rules, old.game.steps[0].position), old.deal, old.auto, old.winnable
        )
        record.helped = old.helped  # the player still knows what V told
        return self._begin(record)

    def resume(self, game_id: int) -> list[Event]:
        self.save()
        record = self._attempt(partial(self._store.load, game_id), always_tell=True)
        if record is None:
            self._unopenable.add(game_id)
            return []
        table, game = self._lay(record), record.game
        self._adopt(game.rules)
        if "auto" in self._chosen:
            table.choose_auto(Auto(self.settings.auto))
        last = game.step.played
        resumed = Resumed(game.rules, record.deal, game.step.moves, game.position.cards_up, last)
        auto = [AutoSwitched(record.auto)] if record.auto is not Auto.OFF else []
        return [resumed, *auto, *(table.sweep() or table.outcome())]

    def last_unfinished(self) -> Summary | None:
        """The game to go on with, unless a flag asks for another kind."""
        variant = str(self._flags["variant"]) if "variant" in self._flags else None
        for game in self.unfinished(1, variant):
            facts = game.rules.options
            differs = any(
                fact and self._flags.get(name, fact) != fact for name, fact in facts.items()
            )
            if not differs and (game.winnable or not self._flags.get("winnable")):
                return game
        return None

    def unfinished(self, limit: int, variant: str | None = None, skip: int = 0) -> list[Summary]:
        """Those that are not on the table."""
        here = self.table.record.id if self.table else None
        games = self._attempt(partial(self._store.unfinished, limit, variant, skip, here)) or []
        return [game for game in games if game.id not in self._unopenable]

    def tallies(self) -> list[Tally]:
        return self._attempt(self._store.tallies) or []

    def change(self, name: str, value: Value) -> None:
        self._flags.pop(name, None)
        self.override(**{name: value})
        if name == "auto":
            self.auto_on = Auto.SAFE if value == Auto.SAFE else Auto.ALL
            if self.table:
                self.table.choose_auto(Auto(str(value)))
        self._attempt(partial(self._settings_store.save, name, value))

    def override(self, **values: Value) -> None:
        """Change settings for this run only."""
        self._chosen.update(values)
        self.settings = self.settings.changed(**values)

    def save(self) -> None:
        """Store the game on the table, after any that could not be stored in their time."""
        if self.table is None:
            return
        self.table.record.seconds = self.table.clock.seconds
        if self.table.record not in self._unsaved:
            self._unsaved.append(self.table.record)
        while self._unsaved:
            lasts = self._attempt(partial(self._store.save, self._unsaved[0]))
            self.is_stored = bool(lasts)
            if lasts is None:
                return
            self._unsaved.popleft()
        self._told -= PASSING_MISHAPS  # should one come back, that is news again

    def with_records(self, won: Won) -> Won:
        """Call before saving the win, which would otherwise be its own rival."""
        if won.lesson or not self.table or self.table.record.helped or not self.table.record.played:
            return won
        rules = won.standing.rules
        best = next((tally for tally in self.tallies() if tally.rules == rules), Tally(rules))
        return won._replace(records=_records(won.standing, best))

    def failures(self) -> list[Event]:
        """What went wrong with the store since the last call."""
        failures, self._failures = self._failures, []
        return failures

    def _adopt(self, rules: Rules) -> None:
        """The next new game is of this kind too, except where the player has said otherwise."""
        kind: dict[str, Value | None] = {
            "variant": rules.variant,
            **rules.options,
        }
        free = {name: value for name, value in kind.items() if value and name not in self._chosen}
        self.settings = self.settings.changed(**free)

    def _begin(self, record: Record) -> list[Event]:
        return [Began(record.game.rules, record.deal), *self._lay(record).settle()]

    def _lay(self, record: Record) -> Table:
        self.save()
        self.search.cancel()
        self.table = Table(record, self.now)
        if record.auto is Auto.SAFE:
            self.auto_on = Auto.SAFE
        return self.table

    def _deal_first(
        self, numbers: Iterator[int], begin: Callable[[Rules, bool, int], list[Event]]
    ) -> list[Event]:
        rules = self.settings.game_rules
        if not self.settings.winnable:
            return begin(rules, False, next(numbers))
        from solitario.solver.deals import winnable_deal

        return self.search.start(winnable_deal(rules, numbers), partial(begin, rules, True))

    def _begin_number(self, rules: Rules, winnable: bool, number: int) -> list[Event]:
        game = Game(rules, rules.deal(number))
        return self._begin(Record(game, number, Auto(self.settings.auto), winnable))

    def _begin_daily(self, rules: Rules, winnable: bool, number: int) -> list[Event]:
        for game in self._attempt(partial(self._store.unfinished, 50, rules.variant)) or []:
            if (game.rules, game.deal) == (rules, number) and game.moves:
                return self.resume(game.id) or self._begin_number(rules, winnable, number)
        return self._begin_number(rules, winnable, number)

    def _attempt(self, use_store: Callable[[], T], always_tell: bool = False) -> T | None:
        """A failing store must neither stop the game nor nag at every move."""
        try:
            return use_store()
        except StoreError as error:
            if always_tell or error.mishap not in self._told:
                self._told.add(error.mishap)
                self._failures.append(StoreFailed.of(error))
            return None


def _records(now: Standing, best: Tally) -> tuple[str, ...]:
    if best.best_seconds is None or best.best_score is None or best.fewest_moves is None:
        return ("first",)
    lead = now.score - best.best_score
    beaten = {
        "time": now.seconds < best.best_seconds,
        "score": lead > 0 if now.rules.counts_points else lead < 0,
        "moves": now.moves < best.fewest_moves,
    }
    return tuple(name for name, new in beaten.items() if new)
