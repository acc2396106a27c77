"""The one place that decides whether a move is legal, and what it leads to."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

from solitario.engine.cards import ACE, Card
from solitario.engine.moves import DRAW, Move, Moved, Outcome, Reason, Refusal
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, Area, Pile, Position, column
from solitario.engine.rules import Rules

T = TypeVar("T")


def judge(rules: Rules, position: Position, move: Move) -> Outcome | Refusal:
    if move.card is None:
        return rules.drawn(position)
    place = _find_in(position, move.card, move.source) if move.source else position.find(move.card)
    if place is None:
        return _refuse_missing(rules, move.source)
    source, index = place
    if refusal := refuse_lift(rules, position, source, index):
        return refusal
    cards = position.cards(source)[index:]
    target = _landing(rules, position, cards, source, move.target)
    if isinstance(target, Refusal):
        return target
    after = _set(take(position, source, index), target, position.cards(target) + cards)
    turned = after.down != position.down
    return Outcome(after, Moved(cards, source, target, after.last(source), turned))


def _find_in(position: Position, card: Card, source: Pile) -> tuple[Pile, int] | None:
    """Of two face-up cards that match, the later. A run has no rank twice, so no other can move."""
    if source.area is Area.COLUMN and 1 <= source.number <= len(position.columns):
        cards = position.cards(source)
        for index in reversed(range(position.face_down(source), len(cards))):
            if card in (cards[index], cards[index].face):
                return source, index
    return None


def _refuse_missing(rules: Rules, source: Pile | None) -> Refusal:
    if source is None:
        return Refusal(Reason.NOT_IN_SIGHT)
    if source.number > rules.columns:
        return Refusal(Reason.NO_SUCH_COLUMN, number=rules.columns)
    return Refusal(Reason.NOT_IN_COLUMN, number=source.number)


def refuse_lift(rules: Rules, position: Position, source: Pile, index: int) -> Refusal | None:
    """Why the card at `index`, with those on it, cannot leave its pile for anywhere at all."""
    cards = position.cards(source)
    if index < position.face_down(source):
        return Refusal(Reason.NOT_IN_SIGHT)
    if source.area is Area.COLUMN:
        if all(rules.moves_with(card, parent) for parent, card in pairwise(cards[index:])):
            return None
        is_built = all(rules.builds_on(card, parent) for parent, card in pairwise(cards[index:]))
        return Refusal(Reason.MIXED_SUITS if is_built else Reason.NOT_A_RUN)
    if source.area is Area.FOUNDATION and not rules.takes_back:
        return Refusal(Reason.STAYS_UP)
    return Refusal(Reason.COVERED) if index < len(cards) - 1 else None


def movable(rules: Rules, position: Position, pile: Pile) -> tuple[Card, ...]:
    """The longest run that may leave this pile, deepest card first."""
    if pile.area is Area.STOCK or (pile.area is Area.FOUNDATION and not rules.takes_back):
        return ()
    cards = position.cards(pile)
    start = len(cards) - 1
    if pile.area is Area.COLUMN:
        down = position.down[pile.number - 1]
        while start > down and rules.moves_with(cards[start], cards[start - 1]):
            start -= 1
    return cards[start:]


def has_place(rules: Rules, position: Position, card: Card) -> bool:
    """Whether a column or a foundation would take this card, were it free to move."""
    face = card.face
    return position.goes_up(card) or any(
        face in rules.wanted_on(cards[-1] if cards else None) for cards in position.columns
    )


def legal_moves(
    rules: Rules, position: Position, distinct: bool = False
) -> Iterator[tuple[Move, Outcome]]:
    """Every legal move with its outcome, the draw last. The free cells count as one target.

    With `distinct` so do the empty columns, and a whole column does not move to one.
    """
    for move in _candidates(rules, position, distinct):
        outcome = judge(rules, position, move)
        if isinstance(outcome, Outcome):
            yield move, outcome


def _candidates(rules: Rules, position: Position, distinct: bool) -> Iterator[Move]:
    """Spares the judge most hopeless moves. It may offer too many, never too few."""
    takers: dict[Card, list[int]] = {}
    empty: list[int] = []
    for number, cards in enumerate(position.columns, 1):
        if cards:
            for card in rules.wanted_on(cards[-1]):
                takers.setdefault(card, []).append(number)
        elif not (distinct and empty):
            empty.append(number)
    for pile in rules.piles:
        if not (run := movable(rules, position, pile)):
            continue
        if position.goes_up(run[-1]):
            yield Move(run[-1], ANY_FOUNDATION)
        source = pile if rules.has_doubles else None
        for card in run:
            for number in takers.get(card.face if source else card, ()):
                yield Move(card, column(number), source)
            if empty and rules.fills_empty_column(card):
                is_base = (
                    card == run[0] and pile.area is Area.COLUMN and run == position.cards(pile)
                )
                if not (distinct and is_base):
                    yield from (Move(card, column(number), source) for number in empty)
        if pile.area is Area.COLUMN and None in position.cells:
            yield Move(run[-1], ANY_CELL)
    yield DRAW


def _landing(
    rules: Rules, position: Position, cards: tuple[Card, ...], source: Pile, target: Pile
) -> Pile | Refusal:
    """The very pile that takes the cards."""
    if target.area is Area.COLUMN:
        return _refuse_column(rules, position, cards, source, target) or target
    if target.area not in (Area.CELL, Area.FOUNDATION):
        return Refusal(Reason.NOT_A_TARGET)
    if target.area is Area.CELL and (not rules.cells or target.number > rules.cells):
        return Refusal(Reason.NO_CELLS)
    if target.area is Area.FOUNDATION and not rules.foundation_piles:
        return Refusal(Reason.NO_FOUNDATIONS)
    if source.area is target.area:
        return Refusal(Reason.ALREADY_THERE)
    if len(cards) > 1:
        return Refusal(Reason.ONE_AT_A_TIME)
    if target.area is Area.CELL:
        return _free_cell(position, target)
    card = cards[0]
    if not position.goes_up(card):
        return Refusal(Reason.FOUNDATION_NEEDS, (Card(position.height(card.suit) + 1, card.suit),))
    below = Card(card.rank - 1, card.suit) if card.rank > ACE else None
    return Pile(Area.FOUNDATION, position.foundations.index(below) + 1)


def _refuse_column(
    rules: Rules, position: Position, cards: tuple[Card, ...], source: Pile, target: Pile
) -> Refusal | None:
    if not 1 <= target.number <= rules.columns:
        return Refusal(Reason.NO_SUCH_COLUMN, number=rules.columns)
    if source == target:
        return Refusal(Reason.ALREADY_THERE)
    wanted = rules.wanted_on(position.last(target))
    if cards[0].face not in wanted:
        return Refusal(Reason.NEEDS_CARD, wanted)
    limit = rules.run_limit(position, target)
    return Refusal(Reason.RUN_TOO_LONG, number=limit) if len(cards) > limit else None


def _free_cell(position: Position, target: Pile) -> Pile | Refusal:
    if None not in position.cells:
        return Refusal(Reason.CELLS_FULL)
    if target == ANY_CELL:
        return Pile(Area.CELL, position.cells.index(None) + 1)
    return Refusal(Reason.CELL_TAKEN) if position.cards(target) else target


def take(position: Position, pile: Pile, index: int) -> Position:
    """Without the cards from `index` on. A card that this uncovers turns over."""
    left = position.cards(pile)[:index]
    if pile.area is Area.COLUMN and 0 < index == position.face_down(pile):
        position = position._replace(down=_with(position.down, pile, index - 1))
    return _set(position, pile, left)


def _set(position: Position, pile: Pile, cards: tuple[Card, ...]) -> Position:
    columns, down, stock, waste, cells, foundations, runs = position
    if pile.area is Area.COLUMN:
        columns = _with(columns, pile, cards)
    elif pile.area is Area.WASTE:
        waste = cards
    elif pile.area is Area.CELL:
        cells = _with(cells, pile, cards[-1] if cards else None)
    else:
        foundations = _with(foundations, pile, cards[-1] if cards else None)
    return Position(columns, down, stock, waste, cells, foundations, runs)


def _with(items: tuple[T, ...], pile: Pile, item: T) -> tuple[T, ...]:
    return (*items[: pile.number - 1], item, *items[pile.number :])
