"""How a day's deal stands, from the games of it that are stored."""

from datetime import date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.play.daily import Daily
from solitario.play.records import Summary


class DailyState(StrEnum):
    NEW = auto()
    UNDER_WAY = auto()
    LOST = auto()  # it can be tried again
    WON = auto()
    WON_LATE = auto()  # or early: it is no part of a streak


class DailyGames(NamedTuple):
    day: date
    games: list[Summary]  # the last played first
    now: datetime

    @property
    def daily(self) -> Daily:
        """What a game of it begun now would be."""
        on_its_day = any(game.daily and game.daily.on_its_day for game in self.games)
        return Daily(self.day, on_its_day).laid(self.now)

    @property
    def won(self) -> Summary | None:
        """The win that leaves nothing to play for. One that came early leaves the streak."""
        wins = [game for game in self.games if game.won]
        if self.daily.won(self.now).in_time:
            wins = [game for game in wins if game.daily and game.daily.in_time]
        return wins[0] if wins else None

    @property
    def state(self) -> DailyState:
        if any(game.daily and game.daily.in_time for game in self.games):
            return DailyState.WON
        if self.won:
            return DailyState.WON_LATE
        begun = any(game.unfinished and game.played for game in self.games)
        if begun:
            return DailyState.UNDER_WAY
        return DailyState.LOST if any(game.blocked for game in self.games) else DailyState.NEW
