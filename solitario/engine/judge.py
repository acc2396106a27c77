"""The one place that decides whether a move is legal, and what it leads to."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from solitario.engine.cards import Card
from solitario.engine.moves import DRAW, Move, Moved, Outcome, Reason, Refusal
from solitario.engine.piles import never
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, PAIRS, Area, Cards, Pile, Position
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


def card_moves(rules: Rules, position: Position) -> list[Moved]:
    """What each distinct move other than the draw would do."""
    changes = (outcome.change for _, outcome in legal_moves(rules, position, distinct=True))
    return [made for made in changes if isinstance(made, Moved)]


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


def _linked(position: Position, pile: Pile, link: Callable[[Card, Card], bool]) -> Cards:
    cards = position.cards(pile)[position.face_down(pile) :]
    start = len(cards) - 1
    while start > 0 and link(cards[start], cards[start - 1]):
        start -= 1
    return cards[start:]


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
