"""What happens between games: choosing the next one, and looking back on the last."""

from datetime import date
from typing import Literal, NamedTuple

from solitario.engine.board_text import Board
from solitario.engine.rules import Rules
from solitario.play import events as ev
from solitario.play.advice.searches import Search
from solitario.play.dealing import Dealer
from solitario.play.events import Event, Note
from solitario.play.menus.contents import Entry, Item, Menu, Title
from solitario.play.menus.stack import MenuStack
from solitario.play.preferences import Preferences
from solitario.play.records import PEEK, Record, Summary, Tally
from solitario.play.replies import Reply
from solitario.play.review.review import Review
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.work import Work


class Opening(NamedTuple):
    """How a run begins."""

    how: Literal["menu", "new", "daily", "latest", "deal", "board", "tutorial"] = "menu"
    deal: int = 0
    board: Board | None = None
    day: date | None = None  # of the daily deal, if it is not today's


class Lobby:
    """Performs the menu items that are about whole games. It owns the review, while one is open.

    In each method, `own` is the player's own game, which waits on its table during a review.
    """

    def __init__(
        self, preferences: Preferences, saver: Saver, menus: MenuStack, search: Search, now: Now
    ) -> None:
        self.dealer = Dealer(preferences, saver, now)
        self.review: Review | None = None
        self._preferences, self._saver, self._menus = preferences, saver, menus
        self._search, self._now = search, now
        self._left: list[Menu] = []  # the menus that the review was chosen from
        self._keys_untold = [Note.REVIEW_KEYS]  # once in a run is enough

    def first_game(self, opening: Opening) -> Work[Reply]:
        dealer = self.dealer
        if opening.how == "daily":
            self._menus.open_start()  # in case it is won, and there is nothing to deal
            return (yield from self._daily(self._preferences.settings.game_rules, opening.day))
        if opening.how in ("new", "latest"):
            return (yield from dealer.new() if opening.how == "new" else dealer.latest())
        return dealer.board(opening.board) if opening.board else dealer.numbered(opening.deal)

    def perform(self, item: Item, own: Table | None) -> Reply | None:
        """None if the item is not the lobby's."""
        about = item.about
        game = about if isinstance(about, Summary) else None
        match item.entry:
            case Entry.NEW:
                return self._search.start(self.dealer.new())
            case Entry.DAILY | Entry.DAY:
                rules = about if isinstance(about, Rules) else self._preferences.settings.game_rules
                return self._search.start(self._daily(rules, item.day and item.day.date))
            case Entry.RESUME | Entry.GAME | Entry.TAKE_UP if game:
                reply = self.dealer.resume(game.id)
                self._menus.refresh()  # in case it would not open
                return reply
            case Entry.RESTART if table := self.review.table if self.review else own:
                table.save()
                self._preferences.adopt(table.rules)
                return self.dealer.restart(self.review.source if self.review else table.record)
            case Entry.AGAIN if game:
                record = self._record(game, own)
                return self.dealer.again(record) if record else Reply()
            case Entry.REVIEW:
                return self._start_review(game, own)
            case Entry.SHARE if game:
                return Reply([ev.Shared(game)])
            case Entry.HISTORY:
                self.leave_review()
            case Entry.YES_DISCARD if game:
                return Reply(self._discard(game, own))
            case Entry.YES_RESET if isinstance(about, Tally):
                done = [Note.STATISTICS_RESET] if self._saver.reset(about.rules) else []
                if done and own and own.rules == about.rules:
                    own.best_before = None
                return Reply([*done, *self._menus.back_from(Title.SURE_TO_RESET, Title.RESET)])
        return None

    def pause(self, own: Table) -> list[Event]:
        """After a win or a block the menu starts with the result, and has more to offer."""
        ended = own.record.played and (own.game.won or own.blocked)
        opened = self._menus.open_pause(own.game.won, own.summary if ended else None)
        if not ended:
            return opened
        best = own.best_before or self._saver.tally(own.rules)
        return [ev.Compared(own.summary, best, own.solver_moves), *opened]

    def leave_review(self) -> None:
        """Back to the menus that it was chosen from, if any."""
        if self.review:
            self.review = None
            self._menus.restore(self._left)

    def _daily(self, rules: Rules, chosen: date | None) -> Work[Reply]:
        day = self._saver.day(chosen)
        stored = self._saver.dailies(rules, day.date)
        if won := stored.won:
            told = ev.DailyDone(day, self._saver.tally(rules).daily_streak)
            return Reply([told, *self._menus.open_page(Item(Entry.PLAYED, about=won), rules)])
        return (yield from self.dealer.daily(rules, stored))

    def _record(self, game: Summary, own: Table | None) -> Record | None:
        """The game on the table is at hand even if it could not be stored."""
        return own.record if own and own.summary.id == game.id else self._saver.load(game.id)

    def _start_review(self, game: Summary | None, own: Table | None) -> Reply:
        """With no game chosen, it is of the one at hand, or else of the last one played."""
        at_hand = self.review.source if self.review else own.record if own else None
        if game is None and at_hand and at_hand.played:
            return self._search.start(self._review(at_hand, own))
        if not (game := game or next(iter(self._saver.played(1)), None)):
            return Reply([Note.NOTHING_TO_REVIEW])
        record = self._record(game, own)
        return self._search.start(self._review(record, own)) if record else Reply()

    def _review(self, record: Record, own: Table | None) -> Work[Reply]:
        review = Review(record, self._search, self._now, self._saver)
        reply = yield from review.find()
        self._saver.count_help(record.game.deal, PEEK)
        # Of any other attempt at these cards, the player hears when it comes to the table.
        if own and own.game.deal == record.game.deal:
            reply.events.extend(own.help_news())
        elif not (record.game.won or record.helped):
            reply.events.append(Note.NO_RECORDS)
        if not self.review:
            self._left = list(self._menus.stack)
        self.review = review
        self._menus.stack.clear()
        keys, self._keys_untold = self._keys_untold, []
        return Reply([*reply.events, *keys], reply.offer)

    def _discard(self, game: Summary, own: Table | None) -> list[Event]:
        """With no game of their own left, the player is back at the start."""
        if own and own.record.id == game.id and own.game.won:  # it was certain
            self._menus.stack.clear()
            return []
        done: list[Event] = [Note.DISCARDED] if self._saver.discard(game.id) else []
        if own and own.record.id == game.id and done:
            own.record.discarded = True
            return done + self._menus.open_start()
        return done + self._menus.back_from(Title.SURE_TO_DISCARD, Title.GAME, Title.DISCARD)
