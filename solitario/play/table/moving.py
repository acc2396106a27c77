"""Picking cards up, putting them down, and the other keys that change the game."""

from solitario.engine.cards import Card
from solitario.engine.judge import last_run, movable, refuse_lift
from solitario.engine.moves import DRAW, Move, Moved, Reason, Refusal
from solitario.engine.position import (
    ANY_CELL,
    ANY_FOUNDATION,
    STOCK,
    WASTE,
    Area,
    Pile,
)
from solitario.play.commands import Action, Command
from solitario.play.events import Ambiguous, Denial, Event, PickedUp
from solitario.play.table import clearing
from solitario.play.table.focus import Focus, cards_from, nearest, spot_at
from solitario.play.table.table import Table
from solitario.play.table.typed_moves import fitting, play_best, play_typed
from solitario.play.table.walking import missing_pile, pile_of_key


def move(table: Table, command: Command) -> list[Event]:
    """The last to be offered a command, so it answers every one."""
    match command.action:
        case Action.SELECT:
            return (_change_hand(table) if command.place else []) or _select(table)
        case Action.DROP:
            return _select(table) + table.put_back()
        case Action.TO_COLUMN | Action.TO_WASTE | Action.TO_FOUNDATIONS:
            return _put(table, pile_of_key(table, command))
        case Action.PLAY if table.rules.only_clears and not table.game.won:
            return clearing.play_any(table)
        case Action.SEND | Action.PLAY:
            return _send(table, best=command.action is Action.PLAY)
        case Action.RESERVE:
            return _reserve(table)
        case Action.MOVE:
            return play_typed(table, command)
        case Action.DRAW:
            return table.play(DRAW)
        case Action.SKIP:
            return table.skip()
        case Action.UNDO:
            return table.undo()
        case Action.REDO:
            return table.redo()
        case Action.MARK:
            return table.set_mark()
        case Action.RETURN:
            return table.go_to_mark()
        case Action.EXPLAIN_AUTO:
            return [Denial.EXPLAIN_AUTO]
        case Action.MENU | Action.NO if table.hand:
            return table.put_back()
        case Action.YES | Action.NO:
            return [Denial.NO_OFFER]
    return [Denial.UNKNOWN_KEY]


def _lift(table: Table) -> tuple[Card, ...] | list[Event]:
    """The focused card with those on it, or why they cannot move."""
    pile, cards = table.focus.pile, cards_from(table.view, table.focus)
    if table.game.won:
        return [Refusal(Reason.GAME_OVER)]
    if not table.view.cards(pile):
        return [Denial.EMPTY_PILE]
    if pile == STOCK and not cards:
        return [Denial.DRAW_FIRST]
    pile = spot_at(table.view, table.focus).pile
    index = len(table.view.cards(pile)) - len(cards) if cards else 0
    refusal = refuse_lift(table.rules, table.view, pile, index)
    return [refusal] if refusal else cards


def _select(table: Table) -> list[Event]:
    pile = spot_at(table.view, table.focus).pile
    if table.hand:
        if pile == _source(table):
            return table.put_back()
        return table.play(Move(table.hand[0], pile))
    if pile == STOCK and not clearing.ways(table, cards_from(table.view, table.focus)):
        return table.play(DRAW)
    cards = _lift(table)
    return cards if isinstance(cards, list) else _pick_up(table, cards)


def _pick_up(table: Table, cards: tuple[Card, ...]) -> list[Event]:
    if table.rules.only_clears:
        return table.put_back() + clearing.take(table, cards[0])
    table.hand = cards
    return [PickedUp(cards)]


def _change_hand(table: Table) -> list[Event]:
    """A click on a card that cannot take the ones in hand picks that card up instead."""
    if not table.hand or table.allows(Move(table.hand[0], table.focus.pile)):
        return []
    cards = _lift(table)
    return [] if isinstance(cards, list) or cards == table.hand else _pick_up(table, cards)


def _put(table: Table, target: Pile) -> list[Event]:
    """Put the cards in hand down from afar. The focus follows them."""
    card, source = table.hand[0], _source(table)
    if target.area is Area.COLUMN:
        if target not in table.rules.piles:
            return [missing_pile(table, target)]
        cards = fitting(table, (card, *movable(table.rules, table.view, source)), target)
        if card not in cards and len(cards) > 1 and table.rules.moves_groups:
            return [Ambiguous(tuple(Move(each, target) for each in cards))]
        card = cards[0]
    if source in table.rules.piles_of(target):
        table.focus = Focus(source)
        return table.put_back()
    events = table.play(Move(card, target))
    if not table.hand and isinstance(moved := table.game.step.played, Moved):
        table.focus = Focus(nearest(table.rules, table.view, moved.target))
    return events


def _send(table: Table, best: bool) -> list[Event]:
    cards = table.hand or _lift(table)
    if isinstance(cards, list):
        return cards
    if not best:
        return table.play(Move(cards[0], ANY_FOUNDATION))
    choices = cards[:1]
    if not table.hand and not table.focus.depth:
        choices = last_run(table.rules, table.view, table.focus.pile)
    return play_best(table, choices)


def _reserve(table: Table) -> list[Event]:
    rules = table.rules
    if rules.has(Area.WASTE) and rules.areas[Area.WASTE].releases:
        return play_typed(table, Command(Action.MOVE, source=WASTE))
    cards, reserve = _lift(table), ANY_CELL if rules.has(Area.CELL) else WASTE
    return cards if isinstance(cards, list) else table.play(Move(cards[0], reserve))


def _source(table: Table) -> Pile:
    """Where the cards in hand lie."""
    place = table.view.find(table.hand[0])
    assert place
    return place[0]
