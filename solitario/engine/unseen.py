"""What counting tells of the cards that a view hides."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from solitario.engine.cards import UNSEEN, Card, Pack
from solitario.engine.position import Position


def unseen_count(view: Position) -> int:
    return sum(cards.count(UNSEEN) for cards in view.piles)


def unseen_cards(pack: Pack, view: Position) -> list[Card]:
    """Their faces, in the pack's order, which says nothing of their real one."""
    seen = Counter(card.face for card in chain(*view.piles))
    return list((Counter(pack.cards) - seen).elements())


def filled(view: Position, unseen: Iterable[Card]) -> Position:
    """The view with these cards in the unseen places."""
    supply = iter(unseen)
    return view.with_each(lambda card: next(supply) if card == UNSEEN else card)
