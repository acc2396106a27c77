"""The ways that the unseen cards might lie."""

from collections.abc import Iterator
from itertools import count

from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.engine.unseen import filled, unseen_cards
from solitario.solver.chance import chance_for


def shuffles(rules: Rules, view: View) -> Iterator[Position]:
    """Without end. They are seeded by the view, so the real order cannot sway them."""
    faces = unseen_cards(rules.pack, view)
    copies = count(sum(map(len, view.piles)) + 1)  # beyond those of the cards seen
    unseen = [
        face._replace(copy=next(copies)) if rules.pack.has_doubles else face for face in faces
    ]
    random = chance_for(view)
    while True:
        random.shuffle(unseen)
        yield filled(view, unseen)
