"""The moves that a position offers. Each is put to the judge."""

from collections.abc import Iterator
from itertools import combinations

from solitario.engine.cards import Card
from solitario.engine.judge import judge, movable
from solitario.engine.moves import DRAW, Move, Moved, Outcome
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, PAIRS, Area, Pile, Position
from solitario.engine.rules import Rules


def legal_moves(
    rules: Rules, position: Position, distinct: bool = False
) -> Iterator[tuple[Move, Outcome]]:
    """Every legal move with its outcome, the draw last. The free cells count as one target.

    With `distinct` so do the empty columns, and a whole column does not move to one.
    """
    tries = (
        _pairings(rules, position) if rules.pairs_cards else _candidates(rules, position, distinct)
    )
    for move in tries:
        outcome = judge(rules, position, move)
        if isinstance(outcome, Outcome):
            yield move, outcome


def card_moves(rules: Rules, position: Position) -> list[Moved]:
    """What each distinct move other than the draw would do."""
    changes = (outcome.change for _, outcome in legal_moves(rules, position, distinct=True))
    return [made for made in changes if isinstance(made, Moved)]


def has_place(rules: Rules, position: Position, card: Card) -> bool:
    """Whether another pile, other than a cell, would take this card, were it free to move."""
    if rules.pairs_cards:
        others = _open_cards(rules, position)
        return rules.leaves_alone(card) or any(rules.pairs_with(card, other) for other in others)
    # From the foot of one column to the foot of another is no gain.
    at_a_foot = any(cards[:1] == (card,) for cards in position.columns)
    return rules.goes_up(position, card) or any(
        card.face in rules.wanted_on(cards[-1] if cards else None, area) and card not in cards
        for area in (Area.COLUMN, Area.WASTE)
        for cards in position.of(area)
        if cards or not (at_a_foot and area is Area.COLUMN)
    )


def awaited(rules: Rules, position: Position) -> list[Card]:
    """Where groups move: the cards that another column takes, and that do not lie in order."""
    cards = (
        one.cards[0]
        for one in (card_moves(rules, position) if rules.moves_groups else ())
        if one.target.area is Area.COLUMN
        if one.turned or not (one.uncovered and rules.builds_on(one.cards[0], one.uncovered))
    )
    return list(dict.fromkeys(cards))


def in_demand(rules: Rules, position: Position) -> list[Card]:
    """Where groups move: the cards that go up, and then those that are awaited."""
    lasts = position.tops(Area.COLUMN) if rules.moves_groups else []
    going_up = (card for card in lasts if rules.goes_up(position, card))
    return list(dict.fromkeys([*going_up, *awaited(rules, position)]))


def _candidates(rules: Rules, position: Position, distinct: bool) -> Iterator[Move]:
    """Spares the judge most hopeless moves. It may offer too many, never too few."""
    takers: dict[Card, list[Pile]] = {}
    empty: list[Pile] = []
    for pile, cards in zip(position.lineup.piles, position.piles, strict=True):
        wanted = rules.wanted_on(cards[-1] if cards else None, pile.area)
        if pile.area is Area.COLUMN and not cards:
            empty += [] if distinct and empty else [pile]
        elif pile.area not in (Area.CELL, Area.FOUNDATION):
            for card in wanted:
                takers.setdefault(card, []).append(pile)
    up = rules.wanted_up(position)
    starters = rules.wanted_on(None) if empty else ()
    cell_free = () in position.of(Area.CELL)
    for pile in rules.piles:
        if not (run := movable(rules, position, pile)):
            continue
        source = pile if rules.pack.has_doubles else None
        if run[-1].face in up:
            yield Move(run[-1], ANY_FOUNDATION, source)
        base = position.cards(pile)[0] if distinct and pile.area is Area.COLUMN else None
        for card in run:
            face = card.face
            for target in takers.get(face, ()):
                yield Move(card, target, source)
            if card != base and face in starters:
                yield from (Move(card, target, source) for target in empty)
        if cell_free and pile.area is not Area.CELL:
            yield Move(run[-1], ANY_CELL, source)
    yield DRAW


def _open_cards(rules: Rules, position: Position) -> list[Card]:
    return [card for pile in rules.piles for card in movable(rules, position, pile)]


def _pairings(rules: Rules, position: Position) -> Iterator[Move]:
    cards = _open_cards(rules, position)
    yield from (Move(card, PAIRS) for card in cards if rules.leaves_alone(card))
    pairs = (pair for pair in combinations(cards, 2) if rules.pairs_with(*pair))
    yield from (Move(card, PAIRS, partner=partner) for card, partner in pairs)
    yield DRAW
