"""Every way in which a game comes to the table: dealt, read from a file, restarted or resumed."""

import secrets
from collections.abc import Iterator

from solitario.engine.automatic import Auto
from solitario.engine.board_text import Board
from solitario.engine.game import Game
from solitario.engine.rules import Rules
from solitario.play.daily import Daily, Day, daily_numbers
from solitario.play.events import AutoSwitched, BadDeal, Began, DailyNamed, Event, Note, Resumed
from solitario.play.preferences import Preferences
from solitario.play.records import Record, Summary
from solitario.play.replies import Reply
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.results import Difficulty
from solitario.solver.solvers import has_solver, is_graded
from solitario.solver.work import Work

_LABELS = {Difficulty.EASY: [Note.EASY_DEAL], Difficulty.HARD: [Note.HARD_DEAL]}


class Dealer:
    """Each reply holds the new table, or else says why there is none.

    Finding a winnable, easy or hard deal takes a search, so the methods that may do so return Work.
    """

    def __init__(self, preferences: Preferences, saver: Saver, now: Now) -> None:
        self._preferences, self._saver, self._now = preferences, saver, now

    def board(self, board: Board) -> Reply:
        rules = self._preferences.settings.changed(
            variant=board.variant, **board.options
        ).game_rules
        self._preferences.adopt(rules)
        return self._begin(Record(Game(rules, board.position), auto=self._auto))

    def numbered(self, number: int) -> Reply:
        rules = self._preferences.settings.game_rules
        if not 1 <= number <= rules.last_deal:
            return Reply([BadDeal(rules.last_deal)])
        return self._begin(Record(Game(rules, rules.deal(number)), number, self._auto))

    def new(self) -> Work[Reply]:
        rules = self._preferences.settings.game_rules
        return self._first_of(rules, random_numbers(rules))

    def daily(self, rules: Rules, day: Day, begun: Summary | None) -> Work[Reply]:
        """`begun` is resumed if it opens, and so is a game of that deal begun by its number."""
        reply = self.resume(begun.id) if begun else Reply()
        if not reply.table:
            reply = yield from self._first_of(rules, daily_numbers(rules, day.date), resuming=True)
        self._preferences.adopt(rules)
        if reply.table and not reply.table.record.daily:
            reply.table.record.daily = Daily(day.date).laid(self._saver.calendar())
            named = (at for at, e in enumerate(reply.events, 1) if isinstance(e, Began | Resumed))
            reply.events.insert(next(named), DailyNamed(day))
        return reply

    def latest(self) -> Work[Reply]:
        """The last unfinished game, or else a new one."""
        last = self._saver.last_unfinished(self._preferences.flags)
        wanted = last and (yield from self._suits_the_flag(last))
        resumed = self.resume(last.id) if last and wanted else Reply()
        return resumed if resumed.table else (yield from self.new())

    def restart(self, old: Record) -> Reply:
        events: list[Event] = [Note.RESTARTED]
        if old.played and not old.game.won:
            events.append(Note.ATTEMPT_KEPT if self._saver.is_stored else Note.ATTEMPT_LOST)
        table = self._lay(_afresh(old))
        return Reply(events + table.settle(), table=table)

    def again(self, old: Record) -> Reply:
        """As a restart, of a game that need not be the one on the table."""
        self._preferences.adopt(old.game.rules)
        reply = self._begin(_afresh(old))
        reply.events[1:1] = [*self._day_of(old), *([Note.PLAYING_ON] if old.helped else [])]
        return reply

    def resume(self, game_id: int) -> Reply:
        record = self._saver.load(game_id)
        if record is None:
            return Reply()
        table, game = self._lay(record), record.game
        self._preferences.adopt(game.rules)
        if "auto" in self._preferences.chosen:
            table.choose_auto(self._auto)
        step = game.step
        events: list[Event] = [
            Resumed(game.rules, record.deal, step.moves, step.position.cards_up, step.played),
            *self._day_of(record),
        ]
        if record.auto is not Auto.OFF:
            events.append(AutoSwitched(record.auto))
        return Reply(events + (table.sweep() or table.outcome()), table=table)

    @property
    def _auto(self) -> Auto:
        return Auto(self._preferences.settings.auto)

    def _first_of(
        self, rules: Rules, numbers: Iterator[int], resuming: bool = False
    ) -> Work[Reply]:
        settings = self._preferences.settings
        difficulty, events = Difficulty(settings.difficulty), list[Event]()
        if difficulty is not Difficulty.ANY and not is_graded(rules):
            difficulty, events = Difficulty.ANY, [Note.NOT_GRADED]
        winnable = settings.winnable or difficulty is not Difficulty.ANY
        if winnable and not has_solver(rules):
            winnable, events = False, [Note.NO_SOLVER]
        if winnable:
            from solitario.solver.deals import winnable_deal

            number = yield from winnable_deal(rules, numbers, difficulty)
        else:
            number = next(numbers)
        begun = self._saver.begun(rules, number) if resuming else None
        reply = self.resume(begun.id) if begun else Reply()
        if not reply.table:
            record = Record(Game(rules, rules.deal(number)), number, self._auto, winnable)
            reply = self._begin(record, difficulty)
        return Reply(events + reply.events, table=reply.table)

    def _suits_the_flag(self, game: Summary) -> Work[bool]:
        """A label follows from the deal alone, so it is measured again instead of being stored."""
        difficulty = Difficulty(str(self._preferences.flags.get("difficulty", Difficulty.ANY)))
        if difficulty is Difficulty.ANY or not is_graded(game.rules):
            return True
        if game.deal is None:
            return False
        from solitario.solver.deals import has_difficulty

        return (yield from has_difficulty(game.rules, game.rules.deal(game.deal), difficulty))

    def _begin(self, record: Record, difficulty: Difficulty = Difficulty.ANY) -> Reply:
        table = self._lay(record)
        began = Began(table.rules, record.deal)
        return Reply([began, *_LABELS.get(difficulty, ()), *table.settle()], table=table)

    def _day_of(self, record: Record) -> list[Event]:
        return [DailyNamed(self._saver.day(record.daily.day))] if record.daily else []

    def _lay(self, record: Record) -> Table:
        if record.daily and not record.game.won:
            record.daily = record.daily.laid(self._saver.calendar())
        if record.auto is Auto.SAFE:
            self._preferences.auto_on = Auto.SAFE
        return Table(record, self._now, self._saver)


def _afresh(old: Record) -> Record:
    game = Game(old.game.rules, old.game.steps[0].position)
    record = Record(game, old.deal, old.auto, old.winnable)
    record.helped, record.hints = old.helped, old.hints  # the player still knows what was told
    record.daily = old.daily
    return record


def random_numbers(rules: Rules) -> Iterator[int]:
    while True:
        yield secrets.randbelow(rules.last_random_deal) + 1
