"""Where the player is on the table."""

from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.position import STOCK, WASTE, Area, Pile, View
from solitario.engine.rules import Rules


class Focus(NamedTuple):
    pile: Pile
    depth: int = 0  # stops above the pile's last card; in a peak, the cards that it covers


class Spot(NamedTuple):
    """What is at a focus."""

    pile: Pile
    card: Card | None  # None on an empty pile, and on the stop for covered cards
    covered: int  # the pile's cards that cannot be visited
    size: int
    holders: tuple[Card, ...] | None = None  # under a card of a peak: the others that cover it


def ring(rules: Rules, view: View) -> list[Pile]:
    """The piles that Left and Right visit. Where cards only leave, that is the open ones."""
    if not rules.only_clears:
        return list(rules.piles)
    piles = sorted(rules.piles, key=lambda pile: across(rules, pile))
    return [p for p in piles if p in (STOCK, WASTE) or (view.cards(p) and not view.covering(p))]


def across(rules: Rules, pile: Pile) -> float:
    """Where it lies along the ring, from 0 to 1."""
    places = rules.lineup.places
    width = max((place.x + 1 for place in places.values()), default=0)
    others = [other for other in rules.piles if other not in places]
    at = places[pile].x if pile in places else width + others.index(pile)
    return at / (width + len(others) - 1)


def nearest(rules: Rules, view: View, pile: Pile) -> Pile:
    """The pile itself while it is in the ring, or else the nearest card of the table."""
    piles = ring(rules, view)
    cards = [other for other in piles if other not in (STOCK, WASTE)]
    if pile in piles or not cards:
        return pile
    return min(cards, key=lambda other: abs(across(rules, other) - across(rules, pile)))


def open_cards(view: View, pile: Pile) -> tuple[Card, ...]:
    """The cards that have a stop of their own, buried card first."""
    cards = view.cards(pile)
    if pile.area in (Area.COLUMN, Area.STOCK, Area.PEAK):
        return cards[view.face_down(pile) :]
    return cards[-1:]


def top_depth(view: View, pile: Pile) -> int:
    """Face-down cards, like the waste's covered ones, are one stop between them."""
    if under := view.lineup.under[pile]:
        return len(under) if view.cards(pile) else 0
    stops = len(open_cards(view, pile))
    if pile.area in (Area.COLUMN, Area.WASTE) and stops < len(view.cards(pile)):
        stops += 1
    return max(stops - 1, 0)


def cards_from(view: View, focus: Focus) -> tuple[Card, ...]:
    """The focused card with those on it."""
    cards = open_cards(view, focus.pile)
    return cards[-1 - focus.depth :] if focus.depth < len(cards) else ()


def spot_at(view: View, focus: Focus) -> Spot:
    if focus.depth and (under := view.lineup.under[focus.pile]):
        pile = under[focus.depth - 1]
        others = (card for card in view.covering(pile) if card != view.last(focus.pile))
        return spot_at(view, Focus(pile))._replace(holders=tuple(others))
    size = len(view.cards(focus.pile))
    cards = cards_from(view, focus)
    covered = size - len(open_cards(view, focus.pile))
    return Spot(focus.pile, cards[0] if cards else None, covered, size)
