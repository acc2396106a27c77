"""The tables in use, and what is done between games: choosing the next, and looking back."""

from typing import TYPE_CHECKING

from solitario.engine.automatic import Auto
from solitario.engine.moves import Reason, Refusal
from solitario.engine.rules import Rules
from solitario.play.background import Background
from solitario.play.daily import Calendar, local_time
from solitario.play.dealing import Dealer
from solitario.play.events import Ask, Asked, Event, MenuOpened, Note
from solitario.play.keymap import Keymap
from solitario.play.menus.items import Menu
from solitario.play.menus.stack import MenuStack
from solitario.play.preferences import Preferences
from solitario.play.records import PEEK, Record, Store, Summary
from solitario.play.replies import Offer, Question, Reply
from solitario.play.saving import Saver
from solitario.play.settings import Settings, Value
from solitario.play.table.clock import Now
from solitario.play.table.questions import bearings
from solitario.play.table.table import Table
from solitario.play.tutorial.teacher import Tutorial
from solitario.solver.work import Work

if TYPE_CHECKING:
    from solitario.play.review.review import Review


class Lobby:
    """All that the modes and the menu items act on."""

    def __init__(
        self, preferences: Preferences, store: Store, now: Now, calendar: Calendar = local_time
    ) -> None:
        self.preferences, self.now = preferences, now
        self.saver = Saver(store, calendar)
        self.dealer = Dealer(preferences, self.saver, now)
        self.background = Background(now, self.saver)
        self.search = self.background.asked
        self.menus = MenuStack()
        self.pending: Question | Offer | None = None
        self.own: Table | None = None  # the player's game, which waits during the next two
        self.tutorial: Tutorial | None = None
        self.review: Review | None = None
        self.over = False
        self._left: list[Menu] = []  # the menus that the review was chosen from
        self._keys_untold = [Note.REVIEW_KEYS]  # once in a run is enough

    @property
    def table(self) -> Table | None:
        guest = self.tutorial or self.review
        return guest.table if guest else self.own

    @property
    def rules(self) -> Rules:
        """Those that help explains."""
        return self.table.rules if self.table else self.preferences.kind

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def keymap(self) -> Keymap:
        return self.preferences.keymap

    @property
    def typed(self) -> bool:
        """Commands come as typed lines, so there is no focus to speak of."""
        return self.menus.typed

    def close(self) -> list[Event]:
        """Stop the clock and store the game, however it is left. The events tell of a win."""
        if not self.own:
            return []
        events = self.own.finish_if_certain()
        self.own.run_clock(False)
        self.own.save()
        return events

    def take(self, reply: Reply) -> list[Event]:
        self.pending = reply.offer or self.pending
        if reply.table is None:
            return reply.events
        finished = self.close()
        self.own, self.review = reply.table, None
        self.preferences.adopt(reply.table.rules)
        self.search.stop()
        self.menus.stack.clear()
        return finished + reply.events + bearings(reply.table, self.typed)

    def ask(self, ask: Ask, rules: Rules | None = None) -> list[Event]:
        self.pending = Question(ask, rules)
        return [*self.search.stop(), Asked(ask)]

    def deal(self, work: Work[Reply]) -> list[Event]:
        finished = self.close()
        if adviser := self.background.adviser:  # or that last change would stop this search
            adviser.catch_up(warn=False)
        return finished + self.take(self.search.start(work))

    def new_game(self, rules: Rules | None = None) -> list[Event]:
        return self.deal(self.dealer.new(rules or self.preferences.kind))

    def resume(self, game: Summary) -> list[Event]:
        events = self.close() + self.take(self.dealer.resume(game.id))
        self.menus.refresh()  # in case it would not open
        return events

    def restart(self) -> list[Event]:
        assert self.table
        record = self.review.source if self.review else self.table.record
        return self.close() + self.take(self.dealer.restart(record))

    def play_again(self, game: Summary) -> list[Event]:
        finished, record = self.close(), self._record(game)
        return finished + (self.take(self.dealer.again(record)) if record else [])

    def back_to_table(self) -> list[Event]:
        self.menus.stack.clear()
        if self.tutorial:
            return [self.tutorial.instruction(self.typed)]
        if not (table := self.table):
            return []
        if table.game.won:
            return [Refusal(Reason.GAME_OVER)]
        back = table.context() or [Note.BACK_AT_TABLE]
        return [*back, *(table.sweep() or table.block_reminder()), *bearings(table, self.typed)]

    def start_tutorial(self, variant: str = "") -> list[Event]:
        self.tutorial, self.review = Tutorial(variant or self.rules.variant, self.now), None
        return self.back_to_table()

    def start_review(self, game: Summary | None = None) -> list[Event]:
        """With no game chosen, it is of the one at hand, or else of the last one played."""
        record = self.review.source if self.review else self.own.record if self.own else None
        if game or not (record and record.played):
            if not (game := game or next(iter(self.saver.played(1)), None)):
                return [Note.NOTHING_TO_REVIEW]
            record = self._record(game)
        return self.take(self.search.start(self._review(record))) if record else []

    def renew_offer(self) -> None:
        """A review's own offer stands for as long as it is at that point."""
        review = self.review
        if review and not (review.table.played_on or self.menus.stack or self.search.running):
            self.pending = self.pending or review.table.offer

    def leave_review(self) -> list[Event]:
        """Back to the menus that it was chosen from, if any."""
        self.review, self.menus.stack = None, self._left
        self.menus.refresh()
        return [MenuOpened(self.menus.stack[-1])] if self.menus.stack else []

    def change_setting(self, name: str, value: Value) -> None:
        with self.saver.excusing():
            self.preferences.change(name, value)
        if name == "auto":
            for table in filter(None, (self.own, self.review.table if self.review else None)):
                table.choose_auto(Auto(str(value)))
        self.menus.refresh()

    def sweep_if_typed(self) -> list[Event]:
        """A typed move leaves the menus without "Resume", so the chain cannot wait for that."""
        if not (self.typed and self.own and self.own is self.table):
            return []
        events = self.own.sweep()
        if events and self.own.game.won:
            self.menus.stack.clear()
        return events

    def quit(self) -> list[Event]:
        self.over = True
        finished = self.close()
        saved = self.own and self.own.record.unfinished and self.saver.is_stored
        return [*finished, Note.SAVED_GOODBYE if saved else Note.GOODBYE]

    def _record(self, game: Summary) -> Record | None:
        """The game on the table is at hand even if it could not be stored."""
        own = self.own
        return own.record if own and own.summary.id == game.id else self.saver.load(game.id)

    def _review(self, record: Record) -> Work[Reply]:
        from solitario.play.review.review import Review  # it would slow the start

        review = Review(record, self.search, self.now, self.saver)
        reply = yield from review.find()
        self.saver.count_help(record.game.deal, PEEK)
        # Of any other attempt at these cards, the player hears when it comes to the table.
        if self.own and self.own.game.deal == record.game.deal:
            reply.events.extend(self.own.help_news(Note.NO_RECORDS))
        elif not (record.game.won or record.helped):
            reply.events.append(Note.NO_RECORDS)
        if not self.review:
            self._left = self.menus.stack
        self.review, self.menus.stack = review, []
        keys, self._keys_untold = self._keys_untold, []
        return Reply([*reply.events, *keys], reply.offer)
