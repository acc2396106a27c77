"""The daily deal: which it is, and which wins make a streak."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, timedelta
from itertools import count, islice
from typing import NamedTuple

from solitario.engine.rules import Rules

Calendar = Callable[[], datetime]  # the local time, with its offset from UTC

_JOURNEY = timedelta(hours=2)  # summer time moves a clock by less


def local_time() -> datetime:
    return datetime.now().astimezone()


def daily_numbers(rules: Rules, day: date) -> Iterator[int]:
    """The day's deal is the first of these that the solver wins, at the difficulty chosen."""
    for attempt in count():
        digest = hashlib.sha256(f"{day.isoformat()}:{attempt}".encode()).digest()
        yield int.from_bytes(digest) % rules.last_random_deal + 1


def likely_dailies(rules: Rules, day: date) -> list[int]:
    """To know the day's deal by its number, with no search. It is hardly ever a later one."""
    return list(islice(daily_numbers(rules, day), 20))


class Day(NamedTuple):
    """A date, as seen from today."""

    today: date
    date: date

    @property
    def ago(self) -> int:
        return (self.today - self.date).days


class Daily(NamedTuple):
    """What makes a game a daily deal."""

    day: date
    on_its_day: bool = False  # it was on the table then
    won_at: datetime | None = None

    def laid(self, now: datetime) -> "Daily":
        """As it comes to the table, to be played."""
        return Daily(self.day, self.on_its_day or now.date() == self.day)

    def won(self, now: datetime) -> "Daily":
        return self._replace(won_at=now)

    @property
    def in_time(self) -> bool:
        """Won on its day. Once begun then, it may run over a midnight, or a journey west."""
        if self.won_at is None:
            return False
        return abs((self.won_at.date() - self.day).days) <= (1 if self.on_its_day else 0)


def daily_by_number(rules: Rules, deal: int | None, *days: date) -> Daily | None:
    """A game that was dealt by its number, and on the table on these days, may be a daily deal."""
    return next((Daily(day, True) for day in days if deal in likely_dailies(rules, day)), None)


class Streak(NamedTuple):
    """Days in a row."""

    days: int = 0
    best: int = 0


def streak(dailies: Iterable[Daily], now: datetime) -> Streak:
    """Of one kind of game. Today's deal may still be won, so it breaks nothing."""
    wins = sorted((d.day, d.won_at) for d in dailies if d.won_at and d.in_time)
    days = best = current = 0
    last: tuple[date, datetime] | None = None
    for day, won_at in wins:
        if last is None or day != last[0]:
            days = days + 1 if last and _follows(*last, day, won_at) else 1
            last, best = (day, won_at), max(best, days)
        if _follows(day, won_at, now.date(), now) and (day - now.date()).days <= 1:
            current = days
    return Streak(current, best)


def _follows(day: date, then: datetime, later: date, now: datetime) -> bool:
    """A clock that was put forward has shortened a day or skipped it, so that one is excused."""
    forward = (now.utcoffset() or timedelta()) - (then.utcoffset() or timedelta())
    return (later - day).days <= (2 if forward >= _JOURNEY else 1)
