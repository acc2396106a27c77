"""How the mouse does the tutorial's lessons, which speech need not tell."""

from collections.abc import Sequence

from solitario.engine.cards import read_card
from solitario.engine.moves import read_move
from solitario.engine.position import Area
from solitario.narration.wording import Wording
from solitario.play.commands import Action
from solitario.play.tutorial.lessons import Lesson

_BUTTONS = {Action.UNDO: "undo", Action.REDO: "redo", Action.SELECT: "continue"}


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
