"""Routes each command to the question, menu or game that it is meant for."""

from collections.abc import Callable

from solitario.engine.moves import DRAW
from solitario.play import menus
from solitario.play.browser import Browser
from solitario.play.commands import Action, Command
from solitario.play.events import (
    Ask,
    Asked,
    AutoSwitched,
    Began,
    Event,
    Holding,
    Note,
    Played,
    Reading,
    Recall,
    Resumed,
    Won,
)
from solitario.play.handling import focused, handle
from solitario.play.keymap import Bindings, Keymap
from solitario.play.menus import Entry, Title
from solitario.play.offers import ADVISING, Adviser, Offer
from solitario.play.questions import answer
from solitario.play.searches import Search
from solitario.play.settings import Settings
from solitario.play.sitting import Sitting
from solitario.play.table import Table
from solitario.play.tutorial import Tutorial

Opening = Callable[["Session"], list[Event]]

_RECALLS = {Action.REPEAT: 0, Action.EARLIER: -1, Action.LATER: 1}
_ENTERS = (Action.SELECT, Action.YES)
_ESCAPES = (Action.MENU, Action.NO)
# Commands that do the same as a menu item, wherever they are given.
_ENTRIES = {
    Action.QUIT: Entry.QUIT,
    Action.HELP: Entry.HELP,
    Action.RULES: Entry.RULES,
    Action.ADVICE: Entry.ADVICE,
    Action.DOCTOR: Entry.DOCTOR,
    Action.OPTIONS: Entry.OPTIONS,
    Action.STATISTICS: Entry.STATISTICS,
    Action.TUTORIAL: Entry.TUTORIAL,
}


class Session:
    def __init__(self, sitting: Sitting, remapped: Bindings | None = None) -> None:
        self.sitting = sitting
        self.browser = Browser(sitting, self._perform)
        self.tutorial: Tutorial | None = None
        self.asking: Ask | None = None
        self.over = False
        self._remapped = remapped
        self._keymaps: dict[str, Keymap] = {}
        self._watch = Search(sitting.now, quiet=True)
        self._adviser: Adviser | None = None
        self._last: Command | None = None
        self._stored: object = None

    @property
    def table(self) -> Table | None:
        return self.tutorial.table if self.tutorial else self.sitting.table

    @property
    def offer(self) -> Offer | None:
        return self._adviser.offer if self._adviser else None

    @property
    def keymap(self) -> Keymap:
        preset = self.sitting.settings.keymap
        if preset not in self._keymaps:
            self._keymaps[preset] = Keymap(preset, self._remapped)
        return self._keymaps[preset]

    @property
    def typed(self) -> bool:
        """Commands come as typed lines, so there is no focus to speak of."""
        return self.browser.typed

    @typed.setter
    def typed(self, typed: bool) -> None:
        self.browser.typed = typed

    @property
    def settings_heard(self) -> Settings:
        """In a list of voices, rates or volumes, each is heard as the focus reaches it."""
        settings, stack = self.sitting.settings, self.browser.stack
        if stack and stack[-1].title is Title.VALUES:
            return settings.changed(**{stack[-1].item.name: stack[-1].item.value})
        return settings

    @property
    def busy(self) -> bool:
        """A search wants `work` to be called."""
        return self.sitting.search.running or self._watch.running

    def open(self, opening: Opening) -> list[Event]:
        """Begin the run. No key can cancel its first deal."""
        return self._settled(opening(self) + self.sitting.search.complete())

    def handle(self, command: Command) -> list[Event]:
        """Empty only when a search will answer later."""
        if command.action in _RECALLS:
            return [Recall(_RECALLS[command.action])]
        events = self._route(command)
        self._last = None if command == self._last else command
        return self._settled(events)

    def work(self) -> list[Event]:
        search = self.sitting.search if self.sitting.search.running else self._watch
        events = search.advance()
        return self._settled(events) if events else []

    def close(self) -> None:
        """Stop the clock and store the game, however the run ends."""
        if self.sitting.table:
            self.sitting.table.run_clock(False)
        self.sitting.save()

    def show_report(self, findings: list[str]) -> list[Event]:
        return self._settled(self.browser.open(menus.report(findings)))

    def drop_offer(self) -> None:
        if self._adviser:
            self._adviser.offer = None

    def start_tutorial(self, variant: str = "klondike") -> list[Event]:
        self.tutorial = Tutorial(variant, self.sitting.now)
        return [self.tutorial.instruction(self.typed)]

    def _route(self, command: Command) -> list[Event]:
        action, offer, search = command.action, self.offer, self.sitting.search
        asked, self.asking = self.asking, None
        self.drop_offer()
        if action in _ENTRIES:
            stopped = search.stop() if action is not Action.QUIT else []
            return stopped + self._perform(_ENTRIES[action])
        if action in _ESCAPES and (asked or offer):
            return [Note.CANCELLED]
        if search.running and action in _ENTERS + _ESCAPES:
            return search.stop()
        if action is Action.DEAL and not self.tutorial:
            return self.sitting.deal(command.number) if command.number else self._ask(Ask.DEAL)
        if self.browser.stack:
            return self._in_menu(command)
        if action is Action.MENU and self.table and not self.table.hand:
            if self.tutorial:
                return self.browser.open(menus.tutorial_pause())
            return self.browser.open_pause(self.table.game.won)
        accepts = offer and action in _ENTERS and not command.place
        events = offer.accept() if offer and accepts else self._at_table(command, offer)
        if self.tutorial and not self.asking:
            return self.tutorial.mark(command, events, self.typed)
        return events

    def _in_menu(self, command: Command) -> list[Event]:
        events = self.browser.handle(command)
        if events is not None:
            return events
        if command.action is Action.NEW and not self.tutorial:
            return self.sitting.new()
        if not self.typed:
            return [Note.NOT_IN_MENU]
        if not self.table:
            return [Note.NO_GAME]
        # Someone who types a move has finished with the menu.
        self.browser.stack.clear()
        return self._route(command)

    def _at_table(self, command: Command, dropped: Offer | None) -> list[Event]:
        table, action = self.table, command.action
        assert table and self._adviser
        if action is Action.FIND and not command.cards:
            return self._ask(Ask.CARD)
        if action in ADVISING and self.tutorial and self.tutorial.scripted:
            return [self.tutorial.instruction(self.typed, again=True)]
        if action in ADVISING:
            return self._adviser.advise(action, dropped)
        if (told := answer(table, command, again=command == self._last)) is not None:
            return [told]
        if (events := handle(table, command)) is not None:
            return events
        match action:
            case Action.DRAW:
                return table.play(DRAW)
            case Action.SKIP:
                return table.skip()
            case Action.UNDO:
                return table.undo()
            case Action.REDO:
                return table.redo()
            case Action.AUTO:
                events = table.switch_auto(self.sitting.auto_on)
                if not self.tutorial and isinstance(events[0], AutoSwitched):
                    self.sitting.override(auto=table.record.auto.value)
                return events
            case Action.EXPLAIN_AUTO:
                return [Note.EXPLAIN_AUTO]
            case Action.MENU | Action.NO if table.hand:
                return table.put_back()
            case Action.YES | Action.NO:
                return [Note.NO_OFFER]
            case Action.NEW | Action.RESTART | Action.DEAL if self.tutorial:
                return [Note.NOT_IN_TUTORIAL]
            case Action.NEW if table.record.played and not table.game.won:
                self._adviser.offer = Offer(self.sitting.new)
                question = Note.CONFIRM_NEW if self.sitting.is_stored else Note.CONFIRM_NEW_UNSAVED
                return [*self.sitting.search.stop(), question]
            case Action.NEW:
                return self.sitting.new()
            case Action.RESTART:
                return self.sitting.restart()
        return [Note.UNKNOWN_KEY]

    def _perform(self, entry: Entry) -> list[Event]:
        sitting, browser = self.sitting, self.browser
        sitting.search.cancel()
        match entry:
            case Entry.QUIT:
                self.over = True
                self.close()
                saved = sitting.table and not sitting.table.game.won and sitting.is_stored
                return [Note.SAVED_GOODBYE if saved else Note.GOODBYE]
            case Entry.HELP if not self.typed:
                return browser.open(menus.help_topics())
            case Entry.HELP | Entry.KEYS:
                return browser.open(menus.keys(self.keymap, self.typed))
            case Entry.RULES | Entry.ADVICE:
                rules = self.table.rules if self.table else sitting.settings.game_rules
                return browser.open(menus.texts(Title(entry), rules))
            case Entry.DOCTOR:
                return [Note.DOCTOR_CALLED]
            case Entry.OPTIONS:
                return browser.open(menus.options(sitting.settings))
            case Entry.STATISTICS:
                return browser.open(menus.statistics(sitting.tallies()))
            case Entry.RESTART:
                return sitting.restart()
            case Entry.NEW:
                return sitting.new()
            case Entry.DAILY:
                return sitting.daily()
            case Entry.DEAL:
                return self._ask(Ask.DEAL)
            case Entry.TUTORIAL:
                return self.start_tutorial()
            case Entry.LEAVE_TUTORIAL:
                return self._leave_tutorial()
        browser.stack.clear()
        if self.tutorial:
            return [self.tutorial.instruction(self.typed)]
        return [Note.BACK_AT_TABLE, *(self.table.sweep() if self.table else []), *self._bearings()]

    def _ask(self, ask: Ask) -> list[Event]:
        self.asking = ask
        return [*self.sitting.search.stop(), Asked(ask)]

    def _leave_tutorial(self) -> list[Event]:
        self.tutorial = None
        self._follow_table()
        if self.table:
            return self.browser.open_pause(self.table.game.won)
        return self.browser.open_start()

    def _bearings(self) -> list[Event]:
        table = self.table
        if table is None or table.game.won:
            return []
        if self.typed:
            return [Reading(Action.BOARD, table.rules, table.view)]
        return [focused(table), Holding(table.hand)] if table.hand else [focused(table)]

    def _follow_table(self) -> None:
        """Another game is on the table: nothing of the last one's may carry over."""
        table = self.table
        self._adviser = Adviser(table, self.sitting.search, self._watch) if table else None
        self.browser.stack.clear()
        self._watch.cancel()

    def _settled(self, events: list[Event]) -> list[Event]:
        """Bring clocks, searches and the store up to date, before anything is announced."""
        sitting = self.sitting
        if self.table is not (self._adviser and self._adviser.table):
            self._follow_table()
        if self.tutorial and self.tutorial.done:
            events += self._leave_tutorial()
        if any(isinstance(event, Began | Resumed) for event in events):
            events += self._bearings()
        if self.table is None and not self.browser.stack and not self.over:
            events += self.browser.open_start()
        for table in filter(None, (sitting.table, self.table)):
            table.run_clock(table is self.table and not self.browser.stack and not self.over)
        if self.table and self._adviser:
            self._after_change(self.table, self._adviser, events)
        events = [sitting.with_records(e) if isinstance(e, Won) else e for e in events]
        if sitting.table and self._stored != (state := _stored_state(sitting.table)):
            self._stored = state
            sitting.save()
        return events + sitting.failures()

    def _after_change(self, table: Table, adviser: Adviser, events: list[Event]) -> None:
        if not adviser.catch_up():
            return
        events += self.sitting.search.stop()
        self._watch.cancel()
        moved = any(isinstance(event, Played) for event in events)
        if moved and self.sitting.settings.warn and not self.tutorial and not table.game.won:
            adviser.watch()


def _stored_state(table: Table) -> object:
    record = table.record
    return table, table.changes, record.auto, record.hints, record.helped, table.clock.running
