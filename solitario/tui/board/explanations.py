"""How the mouse does the tutorial's lessons, which speech need not tell."""

from collections.abc import Sequence

from solitario.engine.cards import Card, read_card
from solitario.engine.moves import read_move
from solitario.engine.position import STOCK, Area, Pile
from solitario.narration.wording import Wording
from solitario.play.commands import Action
from solitario.play.tutorial.lessons import Lesson

_BUTTONS = {Action.UNDO: "undo", Action.REDO: "redo", Action.SELECT: "continue"}


def next_for_mouse(lessons: Sequence[Lesson]) -> Lesson | None:
    """Those about keys alone may be skipped."""
    return next((one for one in lessons if not one.action or one.action in _BUTTONS), None)


def mouse_task(say: Wording, lesson: Lesson) -> str:
    if lesson.action:
        return say("board.mouse.button", name=say(f"board.key.{_BUTTONS[lesson.action]}"))
    if lesson.free:
        finish = say("board.mouse.finish", name=say("board.key.finish"))
        return say("board.mouse.clear") if say.clearing else finish
    card, *places = taught_by(lesson)
    if not isinstance(card, Card):
        return say(
            "board.mouse.arrow" if say.rules and say.rules.pairs_cards else "board.mouse.draw"
        )
    name, target = say.card(card, "the"), next(iter(places), None)
    if lesson.hold:
        return say("board.mouse.hold", card=name)
    if isinstance(target, Card):
        return say("board.mouse.move", card=name, place=say.card(target, "on"))
    if say.clearing:
        return say("board.mouse.play", card=name)
    if isinstance(target, Pile) and target.area is not Area.FOUNDATION:
        return say("board.mouse.move", card=name, place=say.towards(target))
    return say("board.mouse.best", card=name)


def taught_by(lesson: Lesson) -> tuple[Card | Pile | Action, ...]:
    """The button that it needs, or the card and where that goes."""
    if lesson.action or lesson.free:
        return (lesson.action,) if lesson.action else ()
    if card := read_card(lesson.hold or lesson.move):
        return (card,)
    move = read_move(lesson.move)
    return (move.card, move.partner or move.target) if move.card else (STOCK,)
