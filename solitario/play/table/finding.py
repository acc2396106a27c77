"""Where cards are, and how far out of reach, as far as the player has seen."""

from collections.abc import Iterable

from solitario.engine.cards import DECK, KING, Card, Suit
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import STOCK, Area, Pile, Position, View, column
from solitario.engine.rules import Rules
from solitario.play.events import Fits, Whereabouts


def located(rules: Rules, view: View, cards: Iterable[Card]) -> tuple[Whereabouts, ...]:
    """Nearest first."""
    draws = dict(reversed(on_top(rules, view)))
    return tuple(sorted((_whereabouts(view, card, draws) for card in cards), key=_distance))


def needed(view: View) -> list[Card]:
    """The next card of each foundation."""
    return [Card(view.height(suit) + 1, suit) for suit in Suit if view.height(suit) < KING]


def fits(rules: Rules, view: View, cards: tuple[Card, ...]) -> Fits:
    """For one card, or for several of a rank together."""
    parents = [p for p in DECK if any(card in rules.wanted_on(p) for card in cards)]
    children = [child for child in DECK if any(child in rules.wanted_on(card) for card in cards)]
    below, above = _neighbours(view, cards[0]) if len(cards) == 1 else (None, None)
    return Fits(
        located(rules, view, (parent for parent in parents if parent != below)),
        located(rules, view, (child for child in children if child != above)),
        lies_on=below if below in parents else None,
        carries=above if above in children else None,
        goes_up=all(map(view.goes_up, cards)),
        at_once=rules.run_limit(view, _longest_column(view)) if rules.cells else None,
    )


def on_top(rules: Rules, view: View) -> list[tuple[Card, int]]:
    """Each card that drawing leaves on top of the waste, and after how many draws.

    It goes on until they repeat, which with draw 3 may be in the second pass.
    """
    position: Position = view
    tops = {len(view.waste): (view.waste[-1], 0)} if view.waste else {}
    draws = passes = 0
    while passes < 2 and isinstance(drawn := judge(rules, position, DRAW), Outcome):
        position, draws = drawn.position, draws + 1
        if position.waste:
            tops.setdefault(len(position.waste), (position.waste[-1], draws))
        else:
            passes += 1
    return list(tops.values())


def _whereabouts(view: View, card: Card, draws: dict[Card, int]) -> Whereabouts:
    place = view.find(card)
    if place is None:
        return Whereabouts(card, None)
    pile, index = place
    if pile == STOCK:
        return Whereabouts(card, pile, draws=draws.get(card))
    under = 0 if pile.area is Area.FOUNDATION else len(view.cards(pile)) - index - 1
    return Whereabouts(card, pile, under, index < view.face_down(pile), draws.get(card))


def _distance(place: Whereabouts) -> tuple[bool, bool, bool, int]:
    done = place.pile is not None and place.pile.area is Area.FOUNDATION
    if place.pile == STOCK:
        return False, False, place.draws is None, place.draws or 0
    return place.pile is None, done, False, place.under


def _neighbours(view: View, card: Card) -> tuple[Card | None, Card | None]:
    """The face-up cards that it lies between, in a column."""
    for cards, down in zip(view.columns, view.down, strict=True):
        if card in (showing := (None, *cards[down:], None)):
            at = showing.index(card)
            return showing[at - 1], showing[at + 1]
    return None, None


def _longest_column(view: View) -> Pile:
    """Any that is not empty would do, since an empty one as the target halves the limit."""
    return column(view.columns.index(max(view.columns, key=len)) + 1)
