"""What is kept of a game, and what play asks of the store that keeps it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from solitario.engine.automatic import Auto
from solitario.engine.game import Deal, Game
from solitario.engine.rules import Rules
from solitario.play.daily import Daily, streak
from solitario.play.settings import Value

RECENT = 10  # games, for the recent form
FREE_HINTS = 3  # a deal that has had more sets no record


class Help(NamedTuple):
    """What the player has been told of a deal, in any attempt and any copy of the program."""

    hints: int = 0
    peeked: bool = False  # by V, the warning, a review, or an export of unseen cards

    @property
    def bars_records(self) -> bool:
        return self.peeked or self.hints > FREE_HINTS

    def plus(self, more: "Help") -> "Help":
        return Help(self.hints + more.hints, self.peeked or more.peeked)


HINT, PEEK = Help(hints=1), Help(peeked=True)


def is_over(rules: Rules, blocked: bool) -> bool:
    """Where cards only leave, a block is the end."""
    return blocked and rules.only_clears


class Record:
    """One attempt at a deal."""

    def __init__(
        self, game: Game, deal: int | None = None, auto: Auto = Auto.OFF, winnable: bool = False
    ) -> None:
        self.id: int | None = None  # given by the store
        self.game = game
        self.deal = deal  # None for a board file
        self.auto = auto
        self.winnable = winnable  # dealt as a winnable game
        self.seconds = 0.0
        self.played = False  # the player has made a move, even if it was then undone
        self.helped = False  # the player has been told that it sets no record
        # It starts midway, from a board file or a review, and so is in no count or streak.
        self.practice = deal is None and not game.deal.is_full
        self.blocked = False
        self.result: int | None = None  # the fewest cards left at an end without help, as in Golf
        self.started: datetime | None = None  # given when it is first saved
        self.daily: Daily | None = None

    @property
    def unfinished(self) -> bool:
        """As it was last saved."""
        return not (self.game.won or is_over(self.game.rules, self.blocked))


class Summary(NamedTuple):
    id: int
    rules: Rules
    deal: int | None
    moves: int
    cards_up: int
    winnable: bool
    started: datetime
    seconds: int
    score: int
    won: bool
    helped: bool
    discarded: bool
    daily: Daily | None
    played: bool
    blocked: bool
    practice: bool
    result: int | None  # as in its record

    @property
    def day(self) -> date:
        """When it began, by the clock of that season."""
        return self.started.astimezone().date()

    @property
    def state(self) -> str:
        if self.won:
            return "won"
        return "discarded" if self.discarded else "blocked" if self.blocked else "unfinished"

    @property
    def over(self) -> bool:
        return is_over(self.rules, self.blocked)

    @property
    def unfinished(self) -> bool:
        return not (self.won or self.discarded or self.over)


class Tally(NamedTuple):
    rules: Rules
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    best_score: int | None = None
    fewest_moves: int | None = None
    # Like the records, the averages are of the wins without help.
    mean_seconds: int | None = None
    mean_score: int | None = None
    mean_moves: int | None = None
    recent_won: int = 0
    dailies: tuple[Daily, ...] = ()  # those won
    daily_streak: int = 0  # these two are given by `as_of`
    best_daily_streak: int = 0

    def as_of(self, now: datetime) -> "Tally":
        days, best = streak(self.dailies, now)
        return self._replace(daily_streak=days, best_daily_streak=best)

    @property
    def figures(self) -> tuple[str, ...]:
        """The rows of its statistics that have something to say."""
        unaided = self.best_seconds is not None
        rows = {
            "count": True,
            "recent": self.played > RECENT,
            "streak": self.won > 0,
            "daily": self.best_daily_streak > 0,
            "records": self.best_score is not None,
            "averages": unaided and self.won > 1,
        }
        return tuple(name for name, wanted in rows.items() if wanted)

    @property
    def percent_won(self) -> int:
        """It is 0 only with no win, and 100 only with no loss."""
        rounded = round(100 * self.won / max(self.played, 1))
        return min(max(rounded, int(self.won > 0)), 100 - (self.won < self.played))

    def beaten_by(self, seconds: int, score: int, moves: int) -> tuple[str, ...]:
        """The records that such a win sets."""
        if self.best_seconds is None or self.best_score is None or self.fewest_moves is None:
            return ("first",)
        lead = score - self.best_score
        beaten = {
            "time": seconds < self.best_seconds,
            "score": lead > 0 if self.rules.scoring.higher_is_better else lead < 0,
            "moves": moves < self.fewest_moves,
        }
        return tuple(name for name, new in beaten.items() if new)


class Mishap(StrEnum):
    DAMAGED = auto()
    NEWER = auto()
    READ_ONLY = auto()
    FULL = auto()
    BUSY = auto()
    UNUSABLE = auto()
    GAME_DAMAGED = auto()
    GAME_GONE = auto()
    SET_ASIDE = auto()
    UNKNOWN_VARIANT = auto()
    NO_HOME = auto()
    SETTINGS_UNREADABLE = auto()
    SETTINGS_NEWER = auto()
    SETTINGS_TOO_LARGE = auto()
    SETTINGS_UNSAVED = auto()
    SETTINGS_UNOPENED = auto()
    SETTINGS_OVERSIZED = auto()
    SETTINGS_SET_ASIDE = auto()

    @property
    def stops_saving(self) -> bool:
        of_the_disk = (Mishap.READ_ONLY, Mishap.FULL, Mishap.BUSY, Mishap.UNUSABLE)
        return self in (Mishap.DAMAGED, Mishap.NEWER, *of_the_disk)


class StoreError(Exception):
    def __init__(self, mishap: Mishap, path: str, detail: str = "") -> None:
        super().__init__(mishap, path, detail)
        self.mishap, self.path, self.detail = mishap, path, detail


class Store(Protocol):
    """Any of these may raise StoreError."""

    def save(self, record: Record) -> bool:
        """True only if another run could now resume this very position."""

    def load(self, game_id: int) -> Record: ...

    def unfinished(
        self, limit: int, skip: int = 0, wanted: Callable[[Summary], bool] | None = None
    ) -> list[Summary]:
        """The last played first. The limit and the skip count only those that are wanted."""

    def begun(self, rules: Rules, deals: Sequence[int]) -> Summary | None:
        """The last unfinished game of one of these deals that has a move."""

    def played(self, limit: int, before: int | None = None) -> list[Summary]:
        """The last begun first, from below the id `before`."""

    def last_game(self) -> Summary | None:
        """The one that was on the table last."""

    def dailies(self, rules: Rules, day: date) -> list[Summary]:
        """The games of that day's deal, with a move or none, the last played first."""

    def tallies(self, only: Rules | None = None) -> list[Tally]: ...

    def help_with(self, deal: Deal) -> Help: ...

    def count_help(self, deal: Deal, more: Help) -> None: ...

    def discard(self, game_id: int) -> None:
        """It is no longer unfinished, but stays in the history and the statistics."""

    def reset(self, rules: Rules) -> None:
        """Leave that kind's games out of the statistics, each until its next move."""

    def news(self) -> list[StoreError]:
        """Of games that were passed over, if the player has never been told. Does not raise."""


class SettingsStore(Protocol):
    def save(self, name: str, value: Value) -> None:
        """May raise StoreError."""

    def saved_at(self) -> datetime | None:
        """When they were last changed, here or by hand."""
