"""What a move does for its plan: the first later move that could not be made without it."""

from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.judge import judge, movable
from solitario.engine.moves import Dealt, Moved, Reason, Refusal
from solitario.engine.position import WASTE, Area, Position
from solitario.engine.rules import Rules
from solitario.solver.foresight import Dependent, dependents
from solitario.solver.playout import Stage

STREAK = 3  # a shorter one is not worth its words


class Service(StrEnum):
    FREES = auto()  # it lay on the card
    MAKES_PLACE = auto()  # the card goes on it, or where it was
    MAKES_ROOM = auto()  # the card needs the cell that it leaves, to go to or to move a run
    LETS_UP = auto()  # the card follows it to the foundation
    FILLS = auto()  # an empty column, which allows a draw
    STREAK = auto()


class Purpose(NamedTuple):
    service: Service
    card: Card | None = None
    streak: int = 0  # how many cards go to the waste in a row, with this one


def purpose_of(rules: Rules, stages: list[Stage]) -> Purpose | None:
    """Of the first move. None if no later move depends on it in a way that is simple to say."""
    after, first = stages[0].outcomes[0]
    if not isinstance(first, Moved):
        return None
    if first.target == WASTE and not first.partner:
        streak = len(list(takewhile(lambda stage: stage.move.card, stages)))
        if streak >= STREAK:
            return Purpose(Service.STREAK, streak=streak)
    # After one refusal, the others may follow from that one.
    later = next(dependents(rules, stages), None)
    return _purpose(rules, first, after, later) if later else None


def _purpose(rules: Rules, first: Moved, after: Position, later: Dependent) -> Purpose | None:
    made, instead = later.change, later.instead
    if isinstance(made, Dealt):
        return Purpose(Service.FILLS) if () in instead.columns else None
    if not isinstance(made, Moved):
        return None
    for card in made.played:
        if _is_freed(rules, first, after, card) and _is_held(rules, instead, made, card):
            return Purpose(Service.FREES, card)
    card, parent = made.cards[0], later.before.last(made.target)
    if rules.only_clears or card in first.cards or _is_held(rules, instead, made, card):
        return None
    if made.target.area is Area.FOUNDATION:
        return Purpose(Service.LETS_UP, card) if parent == first.cards[0] else None
    refusal = judge(rules, instead, made.move)
    cramped = isinstance(refusal, Refusal) and refusal.reason is Reason.RUN_TOO_LONG
    if cramped or made.target.area is Area.CELL:
        return Purpose(Service.MAKES_ROOM, card) if first.source.area is Area.CELL else None
    is_its_doing = parent in (first.cards[-1], first.uncovered) if parent else not first.uncovered
    return Purpose(Service.MAKES_PLACE, card) if is_its_doing else None


def _is_freed(rules: Rules, first: Moved, after: Position, card: Card) -> bool:
    free = (movable(rules, after, pile) for pile in first.sources)
    return card in first.opened or any(card in cards for cards in free)


def _is_held(rules: Rules, position: Position, made: Moved, card: Card) -> bool:
    """It cannot be lifted there, or only with more cards than the move takes."""
    if not (place := position.find(card)):
        return True
    lifted = movable(rules, position, place[0])
    return card not in lifted or len(lifted) - lifted.index(card) > len(made.cards)
