"""Moving about the menus, and what their items do."""

from collections.abc import Callable

from solitario.play import menus
from solitario.play.commands import Action, Command
from solitario.play.events import Event, MenuMoved, MenuOpened, Note, SettingChanged
from solitario.play.menus import Entry, Item, Menu, Title
from solitario.play.records import Summary
from solitario.play.settings import CHOICES, Value
from solitario.play.sitting import Sitting

_STEPS = {Action.UP: -1, Action.PREVIOUS_PILE: -1, Action.DOWN: 1, Action.NEXT_PILE: 1}
_SIDEWAYS = {"left": -1, "right": 1}
# Passing through a wrong value of these could leave a blind player with nothing to hear.
_PICKED_ONLY = ("display", "speech", "screen_reader")
_SCALES = ("voice_rate", "voice_volume")
_NEXT_GAME = ("variant", "rules", "draw", "winnable")


class Browser:
    """A stack of open menus. Items that reach beyond the menus go to `perform`."""

    def __init__(self, sitting: Sitting, perform: Callable[[Entry], list[Event]]) -> None:
        self.stack: list[Menu] = []
        self.typed = False
        self.voices: tuple[str, ...] = ()  # the system's, in the game's language
        self._sitting, self._perform = sitting, perform

    def open(self, menu: Menu) -> list[Event]:
        # Asking for help again and again must not leave a heap of menus to climb out of.
        titles = [opened.title for opened in self.stack]
        if menu.title in titles:
            del self.stack[titles.index(menu.title) :]
        # A typed command gets one answer, so a text is read whole and there is nothing to leave.
        if not (self.typed and menu.only_for_reading):
            self.stack.append(menu)
        return [MenuOpened(menu)]

    def open_start(self) -> list[Event]:
        self.stack.clear()
        return self.open(self._start_menu())

    def open_pause(self, over: bool) -> list[Event]:
        sitting = self._sitting
        return self.open(menus.pause(sitting.settings, over, bool(sitting.unfinished(1))))

    def handle(self, command: Command) -> list[Event] | None:
        """None if the command means nothing in a menu."""
        menu, action = self.stack[-1], command.action
        item, last = menu.item, len(menu.items) - 1
        if (
            command.key in _SIDEWAYS
            and item.entry is Entry.SETTING
            and item.name not in _PICKED_ONLY
        ):
            return self._turn(item, _SIDEWAYS[command.key])
        if action in _STEPS:
            return self._move((menu.at + _STEPS[action]) % len(menu.items))
        match action:
            case Action.FIRST | Action.LAST:
                return self._move(0 if action is Action.FIRST else last)
            case Action.TO_COLUMN | Action.TO_FOUNDATIONS | Action.TO_WASTE:
                number = {Action.TO_FOUNDATIONS: 9, Action.TO_WASTE: 10}.get(action, command.number)
                return self._move(number - 1) if number - 1 <= last else [Note.NO_SUCH_ITEM]
            case Action.CHOOSE if 0 <= command.number - 1 <= last:
                self._move(command.number - 1)
                return self._choose()
            case Action.CHOOSE:
                return [Note.NO_SUCH_ITEM]
            case Action.MENU | Action.NO:
                return self._back()
        if action in (Action.SELECT, Action.YES) or command.key == "space":
            return self._choose()
        return [MenuOpened(menu)] if action is Action.WHERE and command.key else None

    def _start_menu(self) -> Menu:
        sitting = self._sitting
        return menus.start(sitting.settings, sitting.last_unfinished(), bool(sitting.unfinished(1)))

    def _move(self, at: int) -> list[Event]:
        self.stack[-1] = self.stack[-1]._replace(at=at)
        return [MenuMoved(self.stack[-1])]

    def _back(self) -> list[Event]:
        if self.stack[-1].title is not Title.START:
            self.stack.pop()
        return [MenuOpened(self.stack[-1])] if self.stack else self._perform(Entry.CONTINUE)

    def _choose(self) -> list[Event]:
        menu, sitting = self.stack[-1], self._sitting
        item = menu.item
        if menu.only_for_reading:
            return self._back() if menu.at == len(menu.items) - 1 else self._move(menu.at + 1)
        match item.entry:
            case Entry.BACK:
                return self._back()
            case Entry.SETTING if len(CHOICES[item.name]) == 2:
                return self._turn(item, 1)
            case Entry.SETTING:
                return self.open(menus.values(item, self._choices(item)))
            case Entry.VALUE:
                self.stack.pop()
                return self._set(item.name, item.value)
            case Entry.RESUME | Entry.GAME:
                assert isinstance(item.about, Summary)
                events = sitting.resume(item.about.id)
                self.stack[:] = map(self._refreshed, self.stack)  # in case it would not open
                return events
            case Entry.UNFINISHED | Entry.OLDER:
                skip = int(item.value or 0)
                games = sitting.unfinished(menus.PAGE + 1, skip=skip)
                return self.open(menus.unfinished(games, skip))
        return self._perform(item.entry)

    def _turn(self, item: Item, step: int) -> list[Event]:
        choices = self._choices(item)
        at = choices.index(item.value) + step
        if item.name in _SCALES:  # from the loudest straight to the softest would be a trap
            return self._set(item.name, choices[max(0, min(at, len(choices) - 1))])
        return self._set(item.name, choices[at % len(choices)])

    def _choices(self, item: Item) -> tuple[Value, ...]:
        """The settings file may name a voice that is not on offer."""
        voices = self.voices if item.name == "voice" else ()
        return tuple(dict.fromkeys((*CHOICES[item.name], *voices, item.value)))

    def _set(self, name: str, value: Value) -> list[Event]:
        sitting = self._sitting
        sitting.change(name, value)
        self.stack[:] = map(self._refreshed, self.stack)
        next_game = sitting.table is not None and name in _NEXT_GAME
        return [SettingChanged(menus.setting(sitting.settings, name), next_game)]

    def _refreshed(self, menu: Menu) -> Menu:
        """The same menu under the new settings, with the same item under the focus."""
        settings = self._sitting.settings
        if menu.title is Title.START:
            items = self._start_menu().items
        elif menu.title is Title.OPTIONS:
            items = menus.options(settings).items
        else:
            new = Item(Entry.NEW, about=settings.game_rules)
            items = tuple(new if item.entry is Entry.NEW else item for item in menu.items)
        same = (at for at, item in enumerate(items) if item[:2] == menu.item[:2])
        # An empty typed line takes the current item, and at the start that should always play.
        at = 0 if self.typed and menu.title is Title.START else next(same, 0)
        return Menu(menu.title, items, at)
