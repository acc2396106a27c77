"""What the board tells a sighted newcomer, and speech need not: meanings, and the mouse."""

from collections.abc import Sequence

from solitario.engine.cards import read_card
from solitario.engine.moves import read_move
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.narration.wording import Wording
from solitario.play.commands import Action
from solitario.play.menus.contents import Entry, Item
from solitario.play.tutorial.lessons import Lesson

_BUTTONS = {Action.UNDO: "undo", Action.REDO: "redo", Action.SELECT: "continue"}


def meaning(say: Wording, item: Item) -> str:
    """A line about a menu's item. Empty where its label says it all."""
    if item.entry in (Entry.SETTING, Entry.VALUE):
        keys = [f"{item.name}.{item.value}", item.name]
    elif item.entry is Entry.NEW and isinstance(item.about, Rules):  # its rules may surprise
        keys = [f"rules.{item.about.options.get('rules')}", f"variant.{item.about.variant}"]
    else:
        keys = [item.entry]
    for key in keys:
        try:
            return say(f"board.about.{key}")
        except KeyError:
            continue
    return ""


def mouse_task(say: Wording, lessons: Sequence[Lesson]) -> str:
    """How the mouse does the next lesson that it can. Those about keys alone may be skipped."""
    for lesson in lessons:
        if lesson.action in _BUTTONS:
            return say("board.mouse.button", name=say(f"board.key.{_BUTTONS[lesson.action]}"))
        if lesson.free:
            return say("board.mouse.finish", name=say("board.key.finish"))
        if card := read_card(lesson.hold):
            return say("board.mouse.hold", card=say.card(card, "the"))
        if card := read_card(lesson.move):
            return say("board.mouse.best", card=say.card(card, "the"))
        if lesson.move:
            move = read_move(lesson.move)
            if move.card is None:
                return say("board.mouse.draw")
            name = say.card(move.card, "the")
            if move.target.area is Area.FOUNDATION:
                return say("board.mouse.best", card=name)
            return say("board.mouse.move", card=name, place=say.towards(move.target))
    return ""
