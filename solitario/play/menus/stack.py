"""Moving about the menus."""

from solitario.engine.rules import Rules
from solitario.play.commands import Action, Command
from solitario.play.events import Denial, Event, MenuMoved, MenuOpened
from solitario.play.menus import contents
from solitario.play.menus.archive import Archive
from solitario.play.menus.contents import Entry, Item, Menu, Title
from solitario.play.preferences import Preferences
from solitario.play.records import Summary
from solitario.play.saving import Saver
from solitario.play.settings import CHOICES, Value

_STEPS = {Action.UP: -1, Action.PREVIOUS_PILE: -1, Action.DOWN: 1, Action.NEXT_PILE: 1}
PAGE_STEP = 10  # items
_SIDEWAYS = {"left": -1, "right": 1}
# Passing through a wrong value of these could leave a blind player with nothing to hear.
_PICKED_ONLY = ("display", "speech", "screen_reader")
_TURNED_BY_ENTER = ("variant", "cursor")  # as are all those with two values
_SCALES = ("voice_rate", "voice_volume", "sound_volume")


class MenuStack:
    """The menus that are open, one inside another. It changes no game and no setting."""

    def __init__(self, preferences: Preferences, saver: Saver) -> None:
        self.stack: list[Menu] = []
        self._typed = False
        self.drawn = False  # under the board display
        self.voices: tuple[str, ...] = ()  # the system's, in the game's language
        self._preferences, self._saver = preferences, saver
        self._archive = Archive(preferences, saver)

    @property
    def typed(self) -> bool:
        return self._typed

    @typed.setter
    def typed(self, typed: bool) -> None:
        self._typed = typed
        self.stack[:] = filter(self._stays_open, self.stack)

    def restore(self, menus: list[Menu]) -> None:
        """Those that were put aside. The settings and the games may have changed since."""
        self.stack[:] = filter(self._stays_open, menus)
        self.refresh()

    def open(self, menu: Menu) -> list[Event]:
        # Asking for help again and again must not leave a heap of menus to climb out of.
        titles = [opened.title for opened in self.stack]
        if menu.title in titles:
            del self.stack[titles.index(menu.title) :]
        if self._stays_open(menu):
            self.stack.append(menu)
        return [MenuOpened(menu)]

    def open_start(self) -> list[Event]:
        self.stack.clear()
        return self.open(self._start_menu())

    def open_pause(self, won: bool, ended: Summary | None) -> list[Event]:
        """`ended` is the game on the table, if it is won or blocked."""
        settings = self._preferences.settings
        return self.open(contents.pause(settings, won, ended, self._archive.entries()))

    def back_from(self, *titles: Title) -> list[Event]:
        """Leave those menus, after a change to the stored games."""
        while len(self.stack) > 1 and self.stack[-1].title in titles:
            self.stack.pop()
        self.refresh()
        return self.open(self.stack.pop())

    def open_page(self, item: Item, rules: Rules) -> list[Event]:
        """Help, the options or stored games. `rules` are those of the game to be explained."""
        if item.entry is Entry.STATISTICS and self.typed:
            return self.open(self._archive.statistics_in_full())
        if page := self._archive.page(item):
            return self.open(page)
        match item.entry:
            case Entry.OPTIONS:
                return self.open(contents.options(self._preferences.settings, self.drawn))
            case Entry.RULES | Entry.ADVICE:
                return self.open(contents.texts(Title(item.entry), rules))
            case Entry.MOUSE:
                return self.open(contents.mouse())
            case _ if self.typed:
                return self.open(
                    contents.typed_help(item.name if item.entry is Entry.HELP else "", rules)
                )
            case Entry.KEYS:
                return self.open(contents.keys(item.name, rules, self._preferences.keymap))
        return self.open(contents.help_topics(self.drawn))

    def handle(self, command: Command) -> list[Event] | Item | None:
        """What was heard on the way, or the item chosen. None if the command is not a menu's."""
        menu, action = self.stack[-1], command.action
        item, last = menu.item, len(menu.items) - 1
        turns = item.entry is Entry.SETTING and item.name not in _PICKED_ONLY
        if turns and command.key in _SIDEWAYS:
            return self._turned(item, _SIDEWAYS[command.key])
        if action in _STEPS:
            return self._move((menu.at + _STEPS[action]) % len(menu.items))
        match action:
            case Action.FIRST | Action.LAST:
                return self._move(0 if action is Action.FIRST else last)
            case Action.MORE | Action.PREVIOUS_PART:
                step = PAGE_STEP if action is Action.MORE else -PAGE_STEP
                return self._move(max(0, min(menu.at + step, last)))
            case Action.TO_COLUMN | Action.TO_FOUNDATIONS | Action.TO_WASTE:
                number = {Action.TO_FOUNDATIONS: 9, Action.TO_WASTE: 10}.get(action, command.number)
                return self._move(number - 1) if number - 1 <= last else [Denial.NO_SUCH_ITEM]
            case Action.CHOOSE if 0 <= command.number - 1 <= last:
                self._move(command.number - 1)
                return self._choose()
            case Action.CHOOSE:
                return [Denial.NO_SUCH_ITEM]
            case Action.MENU | Action.NO:
                return self._back()
        if action in (Action.SELECT, Action.YES) or command.key == "space":
            return self._choose()
        return [MenuOpened(menu)] if action is Action.WHERE and command.key else None

    def refresh(self) -> None:
        """After a change to the settings or the stored games. Each focus stays on its item."""
        self.stack[:] = map(self._refreshed, self.stack)

    def _stays_open(self, menu: Menu) -> bool:
        """A typed command gets one answer, so a text is read whole, with nothing to leave."""
        return not (self.typed and menu.only_for_reading)

    def _start_menu(self) -> Menu:
        preferences, saver = self._preferences, self._saver
        last = saver.last_unfinished(preferences.flags)
        return contents.start(preferences.settings, last, self._archive.entries())

    def _move(self, at: int) -> list[Event]:
        self.stack[-1] = self.stack[-1]._replace(at=at)
        return [MenuMoved(self.stack[-1])]

    def _back(self) -> list[Event] | Item:
        if self.stack[-1].title is not Title.START:
            self.stack.pop()
        return [MenuOpened(self.stack[-1])] if self.stack else Item(Entry.CONTINUE)

    def _choose(self) -> list[Event] | Item:
        menu = self.stack[-1]
        item = menu.item
        if menu.only_for_reading:
            return self._back() if menu.at == len(menu.items) - 1 else self._move(menu.at + 1)
        match item.entry:
            case Entry.BACK | Entry.NO:
                return self._back()
            case Entry.SETTING if len(CHOICES[item.name]) == 2 or item.name in _TURNED_BY_ENTER:
                return self._turned(item, 1)
            case Entry.SETTING:
                return self.open(contents.values(item, self._choices(item)))
            case Entry.VALUE:
                self.stack.pop()
        return item

    def _turned(self, item: Item, step: int) -> Item:
        choices = self._choices(item)
        at = choices.index(item.value) + step
        if item.name in _SCALES:  # from the loudest straight to the softest would be a trap
            at = max(0, min(at, len(choices) - 1))
        return Item(Entry.VALUE, item.name, choices[at % len(choices)])

    def _choices(self, item: Item) -> tuple[Value, ...]:
        """The settings file may name a voice that is not on offer."""
        voices = self.voices if item.name == "voice" else ()
        return tuple(dict.fromkeys((*CHOICES[item.name], *voices, item.value)))

    def _refreshed(self, menu: Menu) -> Menu:
        settings = self._preferences.settings
        if page := menu.source and self._archive.page(menu.source):
            return page._replace(at=min(menu.at, len(page.items) - 1))
        if menu.title is Title.START:
            items = self._start_menu().items
        elif menu.title is Title.OPTIONS:
            items = contents.options(settings, self.drawn).items
        elif menu.title is Title.PAUSE:
            fresh = (Item(Entry.NEW, about=settings.game_rules), *self._archive.entries())
            by_entry = {item.entry: item for item in fresh}
            items = tuple(by_entry.get(item.entry, item) for item in menu.items)
        else:
            return menu
        same = (at for at, item in enumerate(items) if item[:2] == menu.item[:2])
        # An empty typed line takes the current item, and at the start that should always play.
        at = 0 if self.typed and menu.title is Title.START else next(same, 0)
        return menu._replace(items=items, at=at)
