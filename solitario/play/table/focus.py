"""Where the player is on the table."""

from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.position import Area, Pile, View


class Focus(NamedTuple):
    pile: Pile
    depth: int = 0  # stops above the pile's last card


class Spot(NamedTuple):
    """What is at a focus."""

    pile: Pile
    card: Card | None  # None on an empty pile, and on the stop for covered cards
    covered: int  # the pile's cards that cannot be visited
    size: int


def open_cards(view: View, pile: Pile) -> tuple[Card, ...]:
    """The cards that have a stop of their own, buried card first."""
    cards = view.cards(pile)
    if pile.area in (Area.COLUMN, Area.STOCK):
        return cards[view.face_down(pile) :]
    return cards[-1:]


def top_depth(view: View, pile: Pile) -> int:
    """Face-down cards, like the waste's covered ones, are one stop between them."""
    stops = len(open_cards(view, pile))
    if pile.area in (Area.COLUMN, Area.WASTE) and stops < len(view.cards(pile)):
        stops += 1
    return max(stops - 1, 0)


def cards_from(view: View, focus: Focus) -> tuple[Card, ...]:
    """The focused card with those on it."""
    cards = open_cards(view, focus.pile)
    return cards[-1 - focus.depth :] if focus.depth < len(cards) else ()


def spot_at(view: View, focus: Focus) -> Spot:
    size = len(view.cards(focus.pile))
    cards = cards_from(view, focus)
    covered = size - len(open_cards(view, focus.pile))
    return Spot(focus.pile, cards[0] if cards else None, covered, size)
