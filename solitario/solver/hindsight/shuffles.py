"""The ways that the unseen cards might lie."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count
from random import Random

from solitario.engine.board_text import write_board
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules


def shuffles(rules: Rules, view: View) -> Iterator[Position]:
    """Without end. They are seeded by the view, so the real order cannot sway them."""
    seen = list(chain(*view.piles))
    faces = (Counter(rules.pack.cards) - Counter(card.face for card in seen)).elements()
    copies = count(len(seen) + 1)
    unseen = [
        face._replace(copy=next(copies)) if rules.pack.has_doubles else face for face in faces
    ]
    random = Random(write_board(view))
    while True:
        random.shuffle(unseen)
        yield _laid(view, iter(unseen))


def unseen_count(view: View) -> int:
    return sum(cards.count(UNSEEN) for cards in view.piles)


def _laid(view: View, unseen: Iterator[Card]) -> Position:
    return view.with_each(lambda card: next(unseen) if card == UNSEEN else card)
