"""Questions about the table. They change nothing, and answer from the view alone."""

from solitario.engine.cards import KING, Card, Suit
from solitario.engine.moves import Move
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, STOCK, WASTE, Area, Pile, View
from solitario.play import events as ev
from solitario.play.commands import Action, Command
from solitario.play.events import Event
from solitario.play.table.focus import cards_from, spot_at
from solitario.play.table.table import Table
from solitario.play.table.walking import focused, missing_pile

_ABOUT = {Action.WASTE: WASTE, Action.SEEN: STOCK, Action.CELLS: Pile(Area.CELL, 1)}


def answer(table: Table, command: Command, again: bool) -> list[Event]:
    """Empty if the command is not a question. `again` is for the same one twice running."""
    told = _answer(table, command, again)
    return [told] if told else []


def bearings(table: Table, typed: bool) -> list[Event]:
    """What a player needs on coming to the table."""
    if table.game.won:
        return []
    if typed:
        return [ev.Reading(Action.BOARD, table.rules, table.view)]
    return [focused(table), ev.Holding(table.hand)] if table.hand else [focused(table)]


def _answer(table: Table, command: Command, again: bool) -> Event | None:
    action, rules, view = command.action, table.rules, table.view
    if action in _ABOUT and _ABOUT[action] not in rules.piles:
        return missing_pile(table, _ABOUT[action])
    match action:
        case Action.WASTE | Action.SEEN | Action.CELLS | Action.FOUNDATIONS | Action.BOARD:
            return ev.Reading(action, rules, view)
        case Action.COLUMN:
            pile = command.source or table.focus.pile
            if pile not in rules.piles:
                return missing_pile(table, pile)
            return ev.PileRead(pile, rules, view, again)
        case Action.WHERE:
            cards = table.hand or cards_from(view, table.focus)
            places = targets(table, cards[0]) if cards else None
            return ev.Where(
                spot_at(view, table.focus), table.hand, places, rules, table.record.deal
            )
        case Action.FIND:
            return ev.Found(_nearest_first(view, command.cards))
        case Action.NEXT:
            needed = tuple(Card(view.height(suit) + 1, suit) for suit in Suit)
            return ev.Needed(_nearest_first(view, tuple(c for c in needed if c.rank <= KING)))
        case Action.SCORE:
            return table.standing
        case Action.TIME:
            return ev.TimeTold(table.standing.seconds)
    return None


def targets(table: Table, card: Card) -> tuple[Pile, ...]:
    columns = [pile for pile in table.rules.piles if pile.area is Area.COLUMN]
    piles = (ANY_FOUNDATION, *columns, ANY_CELL)
    return tuple(pile for pile in piles if table.allows(Move(card, pile)))


def _nearest_first(view: View, cards: tuple[Card, ...]) -> tuple[ev.Whereabouts, ...]:
    def distance(place: ev.Whereabouts) -> tuple[bool, bool, int]:
        done = place.pile is not None and place.pile.area is Area.FOUNDATION
        return place.pile is None, done, place.under

    return tuple(sorted((_whereabouts(view, card) for card in cards), key=distance))


def _whereabouts(view: View, card: Card) -> ev.Whereabouts:
    place = view.find(card)
    if place is None:
        return ev.Whereabouts(card, None)
    pile, index = place
    if pile == STOCK:
        return ev.Whereabouts(card, pile, under=index)
    under = 0 if pile.area is Area.FOUNDATION else len(view.cards(pile)) - index - 1
    return ev.Whereabouts(card, pile, under, index < view.face_down(pile))
