"""Reaching a menu's items by their words, which `play` does not know: a letter, or a typed name."""

import re

from solitario.narration.menus import words
from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.play.events import Event, Explained
from solitario.play.menus.items import Item, Label, Menu, Setting, SettingValue, Variant
from solitario.play.session import Session
from solitario.tui.typed.vocabulary import Vocabulary, folded, vocabulary

# A letter that the player has given to one of these keeps it in a menu too.
_IN_MENUS = (
    *(Action.QUIT, Action.HELP, Action.SELECT, Action.MENU, Action.DISPLAY),
    *(Action.UP, Action.DOWN, Action.NEXT_PILE, Action.PREVIOUS_PILE),
)
_TUTORIAL_KEY = "t"  # in the start menu, which names it to a newcomer


def command_for(session: Session, say: Wording, key: str) -> Command:
    """In a menu, a letter goes to the next item that starts with it, if one does."""
    command, letter = session.keymap.command(key), key.removeprefix("shift+")
    menu = session.menus.stack[-1] if session.menus.stack else None
    if not menu or menu.only_for_reading or command.action in _IN_MENUS or len(letter) > 1:
        return command
    if letter == _TUTORIAL_KEY and not menu.closes:
        return Command(Action.TUTORIAL)
    for step in range(1, len(menu.items) + 1):
        at = (menu.at + step) % len(menu.items)
        if folded(words(say, menu.items[at].label))[0] == folded(letter) and letter.isalpha():
            return Command(Action.TO_COLUMN, at + 1)  # as its number would
    return command


def by_name(session: Session, say: Wording, line: str, is_command: bool) -> list[Event] | None:
    """Chooses the item that a line names, or explains it after "help". None if it names none."""
    known, stack = vocabulary(say.language), session.menus.stack
    typed, menu = known.words(line), stack[-1]
    if not typed or typed[0].isdigit():
        return None
    explain = len(typed) > 1 and known.action(typed[0]) is Action.HELP
    # A whole name wins even over a command: "draw" in the options is the setting. In the pause
    # menu, it draws.
    at_game = is_command and not explain and menu.title in ("title.pause", "title.ended")
    below = [menu] if at_game else _with_those_under(menu)
    typed = typed[explain:]
    item = _only(typed, below, say, known, whole=True)
    if not item and not known.action(typed[0]):
        item = _only(typed, below[:1], say, known, whole=False)
    if not item and (explain or not is_command):
        item = _only(typed, below + _with_those_under(stack[0]), say, known, whole=False)
    if item and explain:
        return [Explained(item.label)] if isinstance(item.label, Setting) else None
    return session.choose(item) if item else None


def _with_those_under(top: Menu) -> list[Menu]:
    """Two levels down, the nearest first. The focus says which game's menu comes first."""
    menus = level = [top]
    for _ in range(2):
        items = (item for menu in level for item in menu.items[menu.at :] + menu.items[: menu.at])
        opened = (i.opens() for i in items if i.opens and not isinstance(i.label, Setting))
        named = (menu for menu in opened if not (menu.only_for_reading or menu.confirms))
        level = list(map(_without_stored_games, named))
        menus = menus + level
    return menus


def _without_stored_games(menu: Menu) -> Menu:
    """Their labels start with words such as "unfinished", which name other items."""
    named = (item for item in menu.items if isinstance(item.label, str | Setting | Variant))
    return menu._replace(items=tuple(named))


def _in_the_file(label: Label) -> str:
    """A setting or a value as settings.toml spells it."""
    if isinstance(label, SettingValue):
        return str(label.setting.value)
    return label.name if isinstance(label, Setting) else ""


def _only(
    typed: list[str], menus: list[Menu], say: Wording, known: Vocabulary, whole: bool
) -> Item | None:
    """From the first menu that has such a name, unless several of its items share it."""

    def fits(item: Item) -> bool:
        text = words(say, item.label)
        if whole:
            return known.words(re.split("[:,]", text)[0]) == typed
        return typed in (known.words(_in_the_file(item.label)), known.words(text)[: len(typed)])

    found = next(filter(None, (list(filter(fits, menu.items)) for menu in menus)), [])
    return found[0] if len(found) == 1 else None
