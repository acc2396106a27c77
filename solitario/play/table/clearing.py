"""Playing where a card can do nothing but leave: to name it is to make the move."""

from collections.abc import Collection

from solitario.engine.cards import Card
from solitario.engine.choices import card_moves
from solitario.engine.judge import judge, movable
from solitario.engine.moves import Move, Refusal
from solitario.engine.position import PAIRS, WASTE, Area
from solitario.play import events as ev
from solitario.play.events import Denial, Event
from solitario.play.table import finding
from solitario.play.table.table import Table


def ways(table: Table, cards: Collection[Card], partners: Collection[Card] = ()) -> list[Move]:
    """The moves of any of these cards, each with that card first."""
    found = []
    for made in card_moves(table.rules, table.view):
        for card, *other in (made.played, made.played[::-1]):
            if card in cards and (not partners or set(other) & set(partners)):
                found.append(made.move._replace(card=card, partner=next(iter(other), None)))
                break
    return found


def take(table: Table, card: Card) -> list[Event]:
    """Enter on an open card. With two partners to choose from, it is picked up."""
    if len(ways(table, [card])) < 2:
        return play_named(table, [card])
    table.hand = (card,)
    return [ev.PickedUp(table.hand)]


def play_named(
    table: Table, cards: Collection[Card], partners: Collection[Card] = ()
) -> list[Event]:
    moves = ways(table, cards, partners)
    if moves:
        return table.play(moves[0]) if len(moves) == 1 else [ev.Ambiguous(tuple(moves))]
    rules, view = table.rules, table.view
    at_hand = [card for pile in rules.piles for card in movable(rules, view, pile) if card in cards]
    if (len(cards) > 1 and not at_hand) or len(partners) > 1:
        return [Denial.NO_SUCH_MOVE]
    target, partner = PAIRS if rules.pairs_cards else WASTE, next(iter(partners), None)
    # Judged on the view, so that a refusal cannot depend on where an unseen card is.
    refusal = judge(rules, view, Move([*at_hand, *cards][0], target, partner=partner))
    assert isinstance(refusal, Refusal)
    return [refusal]


def play_any(table: Table) -> list[Event]:
    """The card in hand, or else whichever plays, wherever the focus is."""
    cards = table.hand or table.rules.pack.faces
    return play_named(table, cards) if table.hand or ways(table, cards) else [Denial.NOTHING_PLAYS]


def would_open(table: Table, cards: tuple[Card, ...]) -> Event:
    """Of the first of these cards that shows and is in play, or else where they are."""
    rules, view = table.rules, table.view
    places = [at for at in finding.located(rules, view, cards) if at.pile and not at.face_down]
    gone = (PAIRS,) if rules.pairs_cards else (PAIRS, WASTE)
    place = next((at for at in places if at.pile not in gone), None)
    if not (place and place.pile):
        return ev.Found(finding.located(rules, view, cards))
    card, pile = place.card, place.pile
    index = view.cards(pile).index(card)
    beneath = [(under, 0) for under in view.lineup.under[pile]]
    if index and pile.area is not Area.STOCK:
        beneath.append((pile, index - 1))
    covered = tuple(
        ev.Covered(
            None if at < view.face_down(under) else view.cards(under)[at],
            tuple(other for other in view.covering(under) if other != card),
        )
        for under, at in beneath
    )
    faces = (face for face in rules.pack.faces if rules.pairs_with(card, face))
    partners = (face for face in faces if not view.overlap(card, face))
    left = (at for at in finding.located(rules, view, partners) if at.pile != PAIRS)
    return ev.WouldOpen(covered, tuple(left), place if len(cards) > 1 else None)
