"""The one place that decides whether a move is legal, and what it leads to."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from solitario.engine.cards import Card
from solitario.engine.moves import Move, Moved, Outcome, Reason, Refusal
from solitario.engine.piles import never
from solitario.engine.position import ANY_FOUNDATION, PAIRS, Area, Cards, Pile, Position
from solitario.engine.rules import Rules

_ABSENT = {Area.CELL: Reason.NO_CELLS, Area.FOUNDATION: Reason.NO_FOUNDATIONS}


def judge(rules: Rules, position: Position, move: Move) -> Outcome | Refusal:
    if move.card is None:
        return rules.drawn(position)
    place = _find_in(position, move.card, move.source) if move.source else position.find(move.card)
    if place is None:
        return _refuse_missing(rules, move.source)
    source, index = place
    if source.area is move.target.area is Area.FOUNDATION:  # auto-move may have been quicker
        return Refusal(Reason.ALREADY_THERE)
    if refusal := refuse_lift(rules, position, source, index):
        return refusal
    if rules.pairs_cards:
        return _paired(rules, position, move, source)
    held = position.cards(source)
    left, cards = held[:index], held[index:]
    target = _landing(rules, position, cards, source, move.target)
    if isinstance(target, Refusal):
        return target
    after = position.with_cards({source: left, target: position.cards(target) + cards})
    turned, opened = after.hidden != position.hidden, _opened(after, source)
    return Outcome(after, Moved(cards, source, target, after.last(source), turned, None, opened))


def refuse_lift(rules: Rules, position: Position, source: Pile, index: int) -> Refusal | None:
    """Why the card at `index`, with those on it, cannot leave its pile for anywhere at all."""
    piles = rules.areas[source.area]
    if index < position.face_down(source):
        return Refusal(Reason.NOT_IN_SIGHT)
    if covering := position.covering(source):
        return Refusal(Reason.UNDER_CARDS, tuple(covering))
    if not piles.releases:
        return Refusal(Reason.STAYS_UP if source.area is Area.FOUNDATION else Reason.OUT_OF_PLAY)
    pairs = list(pairwise(position.cards(source)[index:]))
    if all(piles.carries(card, parent) for parent, card in pairs):
        return None
    if piles.carries is never:
        return Refusal(Reason.COVERED)
    is_built = all(piles.builds(card, parent) for parent, card in pairs)
    return Refusal(Reason.MIXED_SUITS if is_built else Reason.NOT_A_RUN)


def refuse_absent(rules: Rules, pile: Pile) -> Refusal:
    """For a pile that this game does not have, or that takes no cards."""
    if pile.area is Area.COLUMN and not rules.piles_of(pile):
        return Refusal(Reason.NO_SUCH_COLUMN, number=rules.columns)
    return Refusal(_ABSENT.get(pile.area, Reason.NOT_A_TARGET))


def movable(rules: Rules, position: Position, pile: Pile) -> Cards:
    """The most cards that may leave this pile together, deepest card first."""
    piles = rules.areas[pile.area]
    is_free = piles.releases and not position.covering(pile)
    return _linked(position, pile, piles.carries) if is_free else ()


def last_run(rules: Rules, position: Position, pile: Pile) -> Cards:
    """Those of them that are in order too, which in most games is all."""
    if pile.area is Area.COLUMN and rules.moves_groups:
        return _linked(position, pile, rules.runs_on)
    return movable(rules, position, pile)


def _linked(position: Position, pile: Pile, link: Callable[[Card, Card], bool]) -> Cards:
    cards = position.cards(pile)[position.face_down(pile) :]
    start = len(cards) - 1
    while start > 0 and link(cards[start], cards[start - 1]):
        start -= 1
    return cards[start:]


def _paired(rules: Rules, position: Position, move: Move, source: Pile) -> Outcome | Refusal:
    """The card leaves alone, with its partner, or with the card that it is put on."""
    card, partner = position.cards(source)[-1], move.partner or position.last(move.target)
    leaving, target = {source: card}, PAIRS
    if move.partner or move.target.area not in (Area.FOUNDATION, Area.PAIRS):
        if not (place := partner and position.find(partner)):
            return Refusal(Reason.NOT_IN_SIGHT if partner else Reason.NOT_A_TARGET)
        if refusal := refuse_lift(rules, position, *place):
            return refusal
        target = place[0]
        leaving[target] = partner = position.cards(target)[-1]
    else:
        partner = None
    if not (rules.pairs_with(card, partner) if partner else rules.leaves_alone(card)):
        wanted = (face for face in rules.pack.faces if rules.pairs_with(card, face))
        return Refusal(Reason.NEEDS_PARTNER, tuple(wanted))
    # In order, so that positions with the same cards gone are equal.
    changed = {PAIRS: tuple(sorted([*position.cards(PAIRS), *leaving.values()]))}
    after = position.with_cards(changed | {pile: position.cards(pile)[:-1] for pile in leaving})
    turned, opened = after.hidden != position.hidden, _opened(after, *leaving)
    return Outcome(
        after, Moved((card,), source, target, after.last(source), turned, partner, opened)
    )


def _opened(after: Position, *sources: Pile) -> Cards:
    under = dict.fromkeys(pile for source in sources for pile in after.lineup.under[source])
    return tuple(card for pile in under if not after.covering(pile) for card in after.cards(pile))


def _find_in(position: Position, card: Card, source: Pile) -> tuple[Pile, int] | None:
    """Of two face-up cards that match, the later."""
    cards = position.cards(source)
    for index in reversed(range(position.face_down(source), len(cards))):
        if card in (cards[index], cards[index].face):
            return source, index
    return None


def _refuse_missing(rules: Rules, source: Pile | None) -> Refusal:
    if source is None or source.area is not Area.COLUMN:
        return Refusal(Reason.NOT_IN_SIGHT)
    if source not in rules.piles:
        return refuse_absent(rules, source)
    return Refusal(Reason.NOT_IN_COLUMN, number=source.number)


def _landing(
    rules: Rules, position: Position, cards: Cards, source: Pile, target: Pile
) -> Pile | Refusal:
    """The very pile that takes the cards. A card put on any foundation goes to the right one."""
    area, face = target.area, cards[0].face
    takers = rules.piles_of(ANY_FOUNDATION if area is Area.FOUNDATION else target)
    if not takers or not rules.takes_cards(area):
        return refuse_absent(rules, target)
    if source == target or (source.area is area and area is not Area.COLUMN):
        return Refusal(Reason.ALREADY_THERE)
    if len(cards) > 1 and rules.areas[area].carries is never:
        return Refusal(Reason.ONE_AT_A_TIME)
    for pile in takers:
        if face in rules.wanted_on(position.last(pile), area):
            limit = rules.run_limit(position, pile) if len(cards) > 1 else 1
            return Refusal(Reason.RUN_TOO_LONG, number=limit) if len(cards) > limit else pile
    return _refuse_card(rules, position, face, target)


def _refuse_card(rules: Rules, position: Position, face: Card, target: Pile) -> Refusal:
    if target.area is Area.CELL:
        return Refusal(Reason.CELL_TAKEN if () in position.of(Area.CELL) else Reason.CELLS_FULL)
    if target.area is not Area.FOUNDATION:
        return Refusal(Reason.NEEDS_CARD, rules.wanted_on(position.last(target), target.area))
    suit = (card for card in rules.wanted_up(position) if card.suit == face.suit)
    return Refusal(Reason.FOUNDATION_NEEDS, tuple(sorted(suit)))


def runs_in(rules: Rules, cards: Sequence[Card]) -> list[list[Card]]:
    """A column's cards, cut wherever a run breaks."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and rules.runs_on(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs
