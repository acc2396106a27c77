"""Every way in which a game comes to the table: dealt, read from a file, restarted or resumed."""

import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.board_text import Board
from solitario.engine.game import Game
from solitario.engine.rules import Rules
from solitario.play.daily import daily_by_number, daily_numbers
from solitario.play.days import DailyGames
from solitario.play.events import AutoSwitched, BadDeal, Began, DailyNamed, Event, Note, Resumed
from solitario.play.preferences import Preferences
from solitario.play.records import Record, Summary
from solitario.play.replies import Reply
from solitario.play.saving import Saver
from solitario.play.settings import with_options
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.deals import has_difficulty, winnable_deal
from solitario.solver.results import Difficulty
from solitario.solver.work import Work

_LABELS = {Difficulty.EASY: [Note.EASY_DEAL], Difficulty.HARD: [Note.HARD_DEAL]}
MOST_MEASURED = 10  # unfinished games, in looking for one of a given difficulty


class _Pick(NamedTuple):
    number: int
    winnable: bool
    notes: Sequence[Note] = ()  # its difficulty, or why it could not be chosen as asked


class Dealer:
    """Each reply holds the new table, or else says why there is none.

    Finding a winnable, easy or hard deal takes a search, so the methods that may do so return Work.
    """

    def __init__(self, preferences: Preferences, saver: Saver, now: Now) -> None:
        self._preferences, self._saver, self._now = preferences, saver, now

    def board(self, board: Board) -> Reply:
        rules = with_options(board.variant, {**self._preferences.settings.options, **board.options})
        return self._begin(Record(Game(rules, board.position), auto=self._auto))

    def numbered(self, rules: Rules, number: int) -> Reply:
        if not 1 <= number <= rules.last_deal:
            return Reply([BadDeal(rules.last_deal)])
        return self._begin(
            Record(Game(rules, rules.deal(number)), number, self._auto), chosen=number
        )

    def new(self, rules: Rules) -> Work[Reply]:
        winnable = self._preferences.settings.winnable
        choice = yield from self._choose(rules, random_numbers(rules), winnable)
        return self._begin(self._chosen(rules, choice), choice.notes)

    def daily(self, rules: Rules, stored: DailyGames) -> Work[Reply]:
        """A game of it is resumed if one opens, even if that was begun by its number."""
        # A deal that has been on the table stays the day's, whatever a search would choose now.
        known = (_Pick(game.deal, game.winnable) for game in stored.games if game.deal)
        numbers = daily_numbers(rules, stored.day)
        choice = next(known, None) or (yield from self._choose(rules, numbers, winnable=True))
        begun = next((game for game in stored.games if game.unfinished), None)
        begun = begun or self._saver.begun(rules, [choice.number])
        if old := begun and self._saver.load(begun.id):
            then = (old.started or stored.now).astimezone(stored.now.tzinfo)
            old.daily = stored.daily.laid(then)
            return self._resumed(old)
        record = self._chosen(rules, choice)
        record.daily = stored.daily
        return self._begin(record, choice.notes)

    def latest(self, rules: Rules) -> Work[Reply]:
        """The last unfinished game, or else a new one."""
        flags = self._preferences.flags
        for game in self._saver.agreeing(flags, MOST_MEASURED if "difficulty" in flags else 1):
            if (yield from self._suits_the_flag(game)) and (resumed := self.resume(game.id)).table:
                return resumed
        return (yield from self.new(rules))

    def restart(self, old: Record) -> Reply:
        events: list[Event] = [Note.RESTARTED]
        if old.played and old.unfinished:
            events.append(Note.ATTEMPT_KEPT if self._saver.is_stored else Note.ATTEMPT_LOST)
        table = self._lay(self._afresh(old))
        return Reply(events + table.help_news() + table.settle(), table=table)

    def again(self, old: Record) -> Reply:
        """As a restart, of a game that need not be the one on the table."""
        return self._begin(self._afresh(old))

    def resume(self, game_id: int) -> Reply:
        record = self._saver.load(game_id)
        return self._resumed(record) if record else Reply()

    def _resumed(self, record: Record) -> Reply:
        if record.game.won:
            return Reply([Note.ALREADY_WON])  # by another copy, since the menu was made
        table, game = self._lay(record), record.game
        if "auto" in self._preferences.chosen:
            table.choose_auto(self._auto)
        step, cleared = game.step, game.rules.cleared(game.position)
        events: list[Event] = [
            Resumed(game.rules, record.practice, step.moves, cleared, step.played),
            *self._day_of(record),
            *table.help_news(),
        ]
        if record.auto is not Auto.OFF:
            events.append(AutoSwitched(record.auto))
        return Reply(events + (table.sweep() or table.outcome()), table=table)

    @property
    def _auto(self) -> Auto:
        return Auto(self._preferences.settings.auto)

    def _choose(self, rules: Rules, numbers: Iterator[int], winnable: bool) -> Work[_Pick]:
        difficulty = Difficulty(self._preferences.settings.difficulty)
        if not winnable and difficulty is Difficulty.ANY:
            return _Pick(next(numbers), False)
        if number := (yield from winnable_deal(rules, numbers, difficulty)):
            return _Pick(number, True, _LABELS.get(difficulty, []))
        return _Pick(next(numbers), False, [Note.NO_SUCH_DEAL_FOUND])

    def _chosen(self, rules: Rules, choice: _Pick) -> Record:
        game = Game(rules, rules.deal(choice.number))
        return Record(game, choice.number, self._auto, choice.winnable)

    def _suits_the_flag(self, game: Summary) -> Work[bool]:
        """A label follows from the deal alone, so it is measured again instead of being stored."""
        difficulty = Difficulty(str(self._preferences.flags.get("difficulty", Difficulty.ANY)))
        if difficulty is Difficulty.ANY:
            return True
        if game.deal is None:
            return False
        return (yield from has_difficulty(game.rules, game.rules.deal(game.deal), difficulty))

    def _begin(
        self, record: Record, notes: Sequence[Note] = (), chosen: int | None = None
    ) -> Reply:
        """A deal's number is said only if it was `chosen`."""
        table = self._lay(record)
        named = [Began(table.rules, chosen), *self._day_of(record), *notes]
        return Reply([*named, *table.help_news(), *table.settle()], table=table)

    def _day_of(self, record: Record) -> list[Event]:
        return [DailyNamed(self._saver.day(record.daily.day))] if record.daily else []

    def _lay(self, record: Record) -> Table:
        if record.daily:
            record.daily = record.daily.laid(self._saver.calendar())
        if record.auto is Auto.SAFE:
            self._preferences.auto_on = Auto.SAFE
        return Table(record, self._now, self._saver)

    def _afresh(self, old: Record) -> Record:
        record = Record(Game(*old.game.deal), old.deal, old.auto, old.winnable)
        now = self._saver.calendar()
        begun = (old.started or now).astimezone(now.tzinfo)
        record.daily = old.daily or daily_by_number(old.game.rules, old.deal, begun.date())
        return record


def random_numbers(rules: Rules) -> Iterator[int]:
    while True:
        yield secrets.randbelow(rules.last_random_deal) + 1
