"""Gives each command to the mode that it is meant for."""

from solitario.engine.automatic import Auto
from solitario.engine.moves import DRAW, Reason, Refusal
from solitario.engine.position import Area
from solitario.play import events as ev
from solitario.play.advice.adviser import ADVISING
from solitario.play.background import Background
from solitario.play.commands import Action, Command
from solitario.play.daily import Calendar, local_time
from solitario.play.events import Ask, Denial, Event, Note
from solitario.play.keymap import Keymap
from solitario.play.lobby import Lobby, Opening
from solitario.play.menus import contents
from solitario.play.menus.contents import Entry, Item, Title
from solitario.play.menus.stack import MenuStack
from solitario.play.preferences import Preferences
from solitario.play.records import Store, Summary
from solitario.play.replies import MoveOffer, NewGameOffer, Offer, Question, Reply, RewindOffer
from solitario.play.saving import Saver
from solitario.play.settings import GAME_OPTIONS, Settings, Value
from solitario.play.table.clock import Now
from solitario.play.table.notices import Notices
from solitario.play.table.obeying import obey
from solitario.play.table.questions import bearings
from solitario.play.table.table import Table
from solitario.play.tutorial.teacher import Tutorial
from solitario.solver.work import Work, complete

_RECALLS = {Action.REPEAT: 0, Action.EARLIER: -1, Action.LATER: 1}
_PAGES = {Action.MORE: 1, Action.PREVIOUS_PART: -1}
_ENTERS = (Action.SELECT, Action.YES)
_ESCAPES = (Action.MENU, Action.NO)
# Commands that do the same as the menu item of their name, wherever they are given.
_ANYWHERE = (
    *(Action.QUIT, Action.HELP, Action.RULES, Action.ADVICE),
    *(Action.DOCTOR, Action.OPTIONS, Action.STATISTICS, Action.TUTORIAL),
)
_LOOKING_BACK = (Action.HISTORY, Action.REVIEW, Action.RESET)  # likewise, outside the tutorial
_DEALING = (Entry.NEW, Entry.RESTART, Entry.AGAIN, Entry.DAILY, Entry.DAY, Entry.RESUME, Entry.GAME)


class Session:
    """One run of the game: commands in, events out, with the game stored in between.

    It owns the modes, which `_obey` tries in order: the `pending` question or offer, a running
    search, the menus, the tutorial, the table. It never raises for a command or a failing store.
    """

    def __init__(
        self,
        preferences: Preferences,
        store: Store,
        now: Now,
        calendar: Calendar = local_time,
    ) -> None:
        self.preferences, self.now = preferences, now
        self.saver = Saver(store, calendar)
        self.menus = MenuStack(preferences, self.saver)
        self.pending: Question | Offer | None = None
        self.tutorial: Tutorial | None = None
        self.over = False
        self._background = Background(now)
        self._search = self._background.asked
        self.lobby = Lobby(preferences, self.saver, self.menus, self._search, now)
        self._own_table: Table | None = None  # it waits during the tutorial or a review
        self._last: Command | None = None
        self._today = calendar().date()

    @property
    def table(self) -> Table | None:
        guest = self.tutorial or self.lobby.review
        return guest.table if guest else self._own_table

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def settings_heard(self) -> Settings:
        """In a list of voices, rates or volumes, each is heard as the focus reaches it."""
        stack = self.menus.stack
        if stack and stack[-1].title is Title.VALUES:
            return self.settings.changed(**{stack[-1].item.name: stack[-1].item.value})
        return self.settings

    @property
    def keymap(self) -> Keymap:
        return self.preferences.keymap

    @property
    def typed(self) -> bool:
        """Commands come as typed lines, so there is no focus to speak of."""
        return self.menus.typed

    @property
    def searching(self) -> bool:
        """The player is waiting for an answer."""
        return self._search.running

    @property
    def warning_due(self) -> bool:
        """The position is being searched, to warn if it is lost."""
        adviser = self._background.adviser
        return bool(adviser and adviser.watch.running and self.busy)

    @property
    def busy(self) -> bool:
        """A search wants `work` to be called."""
        if isinstance(self.pending, Question | NewGameOffer) and not self.searching:
            return False  # late news would take the place of a question that is still open
        return bool(self._background.next_search(self.typed) or self._pending_notices())

    def open(self, opening: Opening) -> list[Event]:
        return complete(self.open_in_slices(opening))

    def open_in_slices(self, opening: Opening) -> Work[list[Event]]:
        """Choosing a deal may take a search, which the caller may want to leave."""
        match opening.how:
            case "menu":
                return self._settled(self.menus.open_start())
            case "tutorial":
                variant = str(self.preferences.flags.get("variant", ""))
                return self._settled(self._start_tutorial(variant))
        return self._settled(self._take((yield from self.lobby.first_game(opening))))

    def handle(self, command: Command) -> list[Event]:
        """Empty only when a search will answer later."""
        if command.action in _RECALLS:
            return [ev.Recall(_RECALLS[command.action])]
        if self._today != (today := self.saver.day().today):
            self._today = today
            self.menus.refresh()
        pending, self.pending = self.pending, None
        events = self._obey(command, pending)
        self._last = None if command == self._last else command
        return self._settled(events)

    def work(self) -> list[Event]:
        """One slice of a search. Empty until it has something to say."""
        if not self.searching and (notices := self._pending_notices()):
            events = notices.work()
        else:
            search = self._background.next_search(self.typed)
            events = self._take(search.advance()) if search else []
        return self._settled(events) if events else []

    def change_setting(self, name: str, value: Value) -> None:
        with self.saver.excusing():
            self.preferences.change(name, value)
        if name == "auto":
            review = self.lobby.review
            for table in filter(None, (self._own_table, review.table if review else None)):
                table.choose_auto(Auto(str(value)))
        self.menus.refresh()

    def show_report(self, findings: list[str]) -> list[Event]:
        return self._settled(self.menus.open(contents.report(findings)))

    def close(self) -> list[Event]:
        """Stop the clock and store the game, however it is left. The events tell of a win."""
        if not (own := self._own_table):
            return []
        events = own.finish_if_certain()
        own.run_clock(False)
        own.save()
        return events

    def _pending_notices(self) -> Notices | None:
        """They wait while a menu is open."""
        table = None if self.menus.stack or self.over else self.table
        return table.notices if table and table.notices.pending and not table.game.won else None

    def _obey(self, command: Command, pending: Question | Offer | None) -> list[Event]:
        action, table = command.action, self.table
        if action in _LOOKING_BACK and self.tutorial:
            return [Denial.NOT_IN_TUTORIAL]
        if action in _ANYWHERE + _LOOKING_BACK:
            stopped, item = self._search.stop(), Item(Entry(action), command.about or "")
            return ([] if action is Action.QUIT else stopped) + self._perform(item)
        # A review opens with an offer, and says that Esc leaves.
        leaves = self.lobby.review and action is Action.MENU and isinstance(pending, MoveOffer)
        if pending and action in _ESCAPES and not leaves:
            return [Note.CANCELLED]
        if self._search.running and action in _ENTERS + _ESCAPES:
            stopped = self._search.stop()
            return stopped + self._obey(command, None) if command.place else stopped
        if action is Action.DEAL and not self.tutorial:
            number, dealer = command.number, self.lobby.dealer
            return self._take(dealer.numbered(number)) if number else self._ask(Ask.DEAL)
        if action in _PAGES and (self.typed or not self.menus.stack):
            return [ev.Paged(_PAGES[action])]
        if self.menus.stack or table is None:
            return self._in_menu(command)
        if action is Action.MENU and not table.hand:
            return self._pause()
        offer = None if isinstance(pending, Question) else pending
        if self.tutorial:
            return self._in_tutorial(self.tutorial, command, offer)
        return self._at_table(table, command, offer)

    def _in_menu(self, command: Command) -> list[Event]:
        result = self.menus.handle(command)
        if isinstance(result, Item):
            return self._perform(result)
        if result is not None:
            return result
        if command.action is Action.NEW and not self.tutorial:
            return self._new_game()
        if not self.typed:
            return [Denial.NOT_IN_MENU]
        if not self.table:
            return [Denial.NO_GAME]
        self.menus.stack.clear()  # someone who types a move has finished with the menu
        return self._obey(command, None)

    def _in_tutorial(
        self, tutorial: Tutorial, command: Command, offer: Offer | None
    ) -> list[Event]:
        events: list[Event]
        if command.action in (Action.NEW, Action.RESTART, Action.DEAL):
            events = [Denial.NOT_IN_TUTORIAL]
        elif command.action in ADVISING and tutorial.scripted:
            events = [tutorial.instruction(self.typed, again=True)]
        else:
            events = self._at_table(tutorial.table, command, offer)
        if isinstance(self.pending, Question):
            return events
        events = tutorial.mark(command, events, self.typed)
        return events + self._leave_tutorial() if tutorial.done else events

    def _at_table(self, table: Table, command: Command, offer: Offer | None) -> list[Event]:
        action, adviser = command.action, self._background.adviser
        if offer and action in _ENTERS and not command.place:
            return self._accept(table, offer)
        match action:
            case Action.FIND if not command.cards:
                return self._ask(Ask.CARD)
            case Action.FITS if self.typed and not command.cards:
                return self._ask(Ask.FITS)
            case Action.MOVES | Action.HINT | Action.WINNABLE if adviser:
                return self._take(adviser.advise(action, offer))
            case Action.AUTO if table.rules.has(Area.FOUNDATION):
                before = table.record.auto
                events = table.switch_auto(self.preferences.auto_on)
                if table.record.auto is not before and table.counts:
                    self.preferences.override(auto=table.record.auto.value)
                return events
            case Action.NEW if (own := self._own_table) and own.under_way:
                self.pending = NewGameOffer()
                question = Note.CONFIRM_NEW if self.saver.is_stored else Note.CONFIRM_NEW_UNSAVED
                return [*self._search.stop(), question]
            case Action.NEW | Action.RESTART:
                return self._perform(Item(Entry(action)))
        return obey(table, command, command == self._last, self.typed)

    def _accept(self, table: Table, offer: Offer) -> list[Event]:
        if isinstance(offer, MoveOffer):
            option = offer.option
            if option.move == DRAW and option.aim:
                return table.draw_up_to(option.aim, option.size)
            return table.play(option.move)
        return table.rewind(offer.step) if isinstance(offer, RewindOffer) else self._new_game()

    def _perform(self, item: Item) -> list[Event]:
        """What a menu item does."""
        if item.entry is Entry.VALUE:
            self.change_setting(item.name, item.value)
            for_dealing = item.name in ("variant", *GAME_OPTIONS, "difficulty", "winnable")
            next_game = for_dealing and bool(self._own_table)
            changed = ev.SettingChanged(contents.setting(self.settings, item.name), next_game)
            clashes = self.preferences.clashes() if item.name == "keymap" else []
            return [changed, *clashes, *self._sweep_if_typed()]
        self._search.stop()
        finished = self._settled(self.close()) if self._leaves_the_game(item) else []
        if reply := self.lobby.perform(item, self._own_table):
            return finished + self._take(reply)
        table = self.table
        match item.entry:
            case Entry.QUIT:
                return self._quit()
            case Entry.DEAL:
                return self._ask(Ask.DEAL)
            case Entry.TUTORIAL:
                return self._start_tutorial()
            case Entry.LEAVE_TUTORIAL:
                return self._leave_tutorial()
            case Entry.DOCTOR:
                return [Note.DOCTOR_CALLED]
            case Entry.CONTINUE if table:
                self.menus.stack.clear()
                if self.tutorial:
                    return [self.tutorial.instruction(self.typed)]
                if table.game.won:
                    return [Refusal(Reason.GAME_OVER)]
                back = table.context() or [Note.BACK_AT_TABLE]
                news = table.sweep() or table.block_reminder()
                return [*back, *news, *bearings(table, self.typed)]
        return self.menus.open_page(item, table.rules if table else self.settings.game_rules)

    def _leaves_the_game(self, item: Item) -> bool:
        own = self._own_table
        is_own = own and isinstance(item.about, Summary) and item.about.id == own.record.id
        return item.entry in (*_DEALING, Entry.YES_DISCARD if is_own else Entry.TAKE_UP)

    def _sweep_if_typed(self) -> list[Event]:
        """A typed move leaves the menus without "Resume", so the chain cannot wait for that."""
        own = self._own_table
        if not (self.typed and own and own is self.table):
            return []
        events = own.sweep()
        if events and own.game.won:
            self.menus.stack.clear()
        return events

    def _take(self, reply: Reply) -> list[Event]:
        self.pending = reply.offer or self.pending
        if reply.table is None:
            return reply.events
        finished = self.close()
        self._own_table, self.lobby.review = reply.table, None
        self._search.stop()
        self.menus.stack.clear()
        return finished + reply.events + bearings(reply.table, self.typed)

    def _ask(self, ask: Ask) -> list[Event]:
        self.pending = Question(ask)
        return [*self._search.stop(), ev.Asked(ask)]

    def _new_game(self) -> list[Event]:
        return self._perform(Item(Entry.NEW))

    def _pause(self) -> list[Event]:
        if self.tutorial:
            return self.menus.open(contents.tutorial_pause())
        if self.lobby.review:
            self.lobby.leave_review()
            stack = self.menus.stack
            if stack or self._own_table:
                return [ev.MenuOpened(stack[-1])] if stack else self._perform(Item(Entry.CONTINUE))
        return self.lobby.pause(self._own_table) if self._own_table else self.menus.open_start()

    def _start_tutorial(self, variant: str = "") -> list[Event]:
        self.tutorial = Tutorial(variant, self.now)
        self.menus.stack.clear()
        return [self.tutorial.instruction(self.typed)]

    def _leave_tutorial(self) -> list[Event]:
        self.tutorial = self.pending = None
        self.menus.stack.clear()
        return self._pause()

    def _quit(self) -> list[Event]:
        self.over = True
        finished = self.close()
        saved = self._own_table and not self._own_table.game.won and self.saver.is_stored
        return [*finished, Note.SAVED_GOODBYE if saved else Note.GOODBYE]

    def _settled(self, events: list[Event]) -> list[Event]:
        """Bring the adviser, the clocks and the store up to date, before anything is announced."""
        review = self.lobby.review
        if review and review.table.played_on:
            self.preferences.adopt(review.table.rules)
            events = self.close() + events
            self._take(Reply(table=review.table))
        if self._own_table and self._own_table.record.discarded:
            self._own_table = None
        table, own = self.table, self._own_table
        background = self._background
        background.turn_to(table, own, self.lobby.review)
        background.measure(None if self.typed else own)  # it would hold up the next typed line
        if background.adviser:
            playing = table is own and not self.menus.stack and not self.over
            events += background.adviser.catch_up(self.settings.warn and playing)
        for each in filter(None, (own, table)):
            each.run_clock(each is table and not self.menus.stack and not self.over)
        if own:
            own.save_if_changed()
        return events + self.saver.failures()
