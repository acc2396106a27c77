"""Walking the table, and handling its cards."""

from solitario.engine.cards import Card
from solitario.engine.judge import judge, movable, refuse_lift
from solitario.engine.moves import DRAW, Move, Moved, Outcome, Reason, Refusal
from solitario.engine.position import (
    ANY_CELL,
    ANY_FOUNDATION,
    STOCK,
    WASTE,
    Area,
    Pile,
    column,
)
from solitario.play.commands import Action, Command
from solitario.play.events import Ambiguous, Arrival, Event, Focused, Note, PickedUp
from solitario.play.focus import Focus, cards_from, open_cards, spot_at, top_depth
from solitario.play.table import Table
from solitario.play.useful import best_move


def handle(table: Table, command: Command) -> list[Event] | None:
    """None if the command is not about the focus or the cards."""
    if command.place and command.place.pile in table.rules.piles:
        pile, depth = command.place
        table.focus = Focus(pile, min(depth, top_depth(table.view, pile)))
    match command.action:
        case Action.PREVIOUS_PILE | Action.NEXT_PILE:
            ring = table.rules.piles
            step = 1 if command.action is Action.NEXT_PILE else -1
            return _go(table, ring[(ring.index(table.focus.pile) + step) % len(ring)], Arrival.PILE)
        case Action.UP | Action.DOWN | Action.FIRST | Action.LAST:
            return _step(table, command.action)
        case Action.SELECT:
            return _select(table)
        case Action.DROP:
            return _select(table) + table.put_back()
        case Action.TO_COLUMN:
            return _to_column(table, command.number)
        case Action.TO_WASTE:
            return _to_area(table, ANY_CELL if table.rules.cells else WASTE)
        case Action.TO_FOUNDATIONS:
            return _to_area(table, ANY_FOUNDATION)
        case Action.SEND | Action.PLAY:
            return _send(table, best=command.action is Action.PLAY)
        case Action.MOVE:
            return _typed_move(table, command)
    return None


def focused(table: Table, arrival: Arrival = Arrival.PILE) -> Focused:
    spot = spot_at(table.view, table.focus)
    fits = bool(table.hand) and is_legal(table, Move(table.hand[0], spot.pile))
    goes_up = spot.card is not None and is_legal(table, Move(spot.card, ANY_FOUNDATION))
    return Focused(spot, arrival, fits, goes_up)


def is_legal(table: Table, move: Move) -> bool:
    return not table.game.won and isinstance(judge(table.rules, table.view, move), Outcome)


def source_of(table: Table, card: Card) -> Pile:
    place = table.view.find(card)
    assert place
    return place[0]


def _go(table: Table, pile: Pile, arrival: Arrival) -> list[Event]:
    table.focus = Focus(pile)
    return [focused(table, arrival)]


def _step(table: Table, action: Action) -> list[Event]:
    pile, depth = table.focus
    wanted = {
        Action.UP: depth + 1,
        Action.DOWN: depth - 1,
        Action.FIRST: max(len(open_cards(table.view, pile)) - 1, 0),
        Action.LAST: 0,
    }[action]
    if wanted < 0:
        return [focused(table, Arrival.BOTTOM)]
    if wanted > top_depth(table.view, pile):
        return [focused(table, Arrival.TOP)]
    table.focus = Focus(pile, wanted)
    return [focused(table, Arrival.STEP)]


def _lift(table: Table) -> tuple[Card, ...] | list[Event]:
    """The focused card with those on it, or why they cannot move."""
    pile, cards = table.focus.pile, cards_from(table.view, table.focus)
    if table.game.won:
        return [Refusal(Reason.GAME_OVER)]
    if not table.view.cards(pile):
        return [Note.EMPTY_PILE]
    if pile == STOCK:
        return [Note.DRAW_FIRST]
    index = len(table.view.cards(pile)) - len(cards) if cards else 0
    refusal = refuse_lift(table.rules, table.view, pile, index)
    return [refusal] if refusal else cards


def _select(table: Table) -> list[Event]:
    pile = table.focus.pile
    if table.hand:
        if pile == source_of(table, table.hand[0]):
            return table.put_back()
        return table.play(Move(table.hand[0], pile))
    if pile == STOCK:
        return table.play(DRAW)
    cards = _lift(table)
    if isinstance(cards, list):
        return cards
    table.hand = cards
    return [PickedUp(cards)]


def _to_column(table: Table, number: int) -> list[Event]:
    if number > table.rules.columns:
        return [Refusal(Reason.NO_SUCH_COLUMN, number=table.rules.columns)]
    target = column(number)
    if not table.hand:
        return _go(table, target, Arrival.JUMP)
    held = table.hand[0]
    run = movable(table.rules, table.view, source_of(table, held))
    return _put(table, _fitting(table, (held, *run), target)[0], target)


def _to_area(table: Table, target: Pile) -> list[Event]:
    if table.hand:
        return _put(table, table.hand[0], target)
    piles = [pile for pile in table.rules.piles if pile.area is target.area]
    here = table.focus.pile
    following = piles.index(here) + 1 if here in piles else 0
    return _go(table, piles[following % len(piles)], Arrival.JUMP)


def _put(table: Table, card: Card, target: Pile) -> list[Event]:
    """Put down from afar. The focus follows the cards."""
    source = source_of(table, card)
    if source.area is target.area and target.number in (0, source.number):
        table.focus = Focus(source)
        return table.put_back()
    events = table.play(Move(card, target))
    if not table.hand and isinstance(moved := table.game.step.played, Moved):
        table.focus = Focus(moved.target)
    return events


def _fitting(table: Table, cards: tuple[Card, ...], target: Pile) -> list[Card]:
    """Those that can go there. Failing that, the one whose refusal tells most."""
    if legal := [card for card in dict.fromkeys(cards) if is_legal(table, Move(card, target))]:
        return legal
    if target.area is not Area.COLUMN or target not in table.rules.piles:
        return [cards[-1]]
    parent = table.view.last(target)
    wanted = table.rules.wanted_on(parent)
    return [next((card for card in cards if parent and card in wanted), cards[0])]


def _send(table: Table, best: bool) -> list[Event]:
    cards = table.hand or _lift(table)
    if isinstance(cards, list):
        return cards
    if not best:
        return table.play(Move(cards[0], ANY_FOUNDATION))
    choices = cards[:1]
    if not table.hand and not table.focus.depth:
        choices = movable(table.rules, table.view, table.focus.pile)
    return _play_best(table, choices)


def _play_best(table: Table, cards: tuple[Card, ...]) -> list[Event]:
    move = best_move(table.rules, table.view, cards)
    return table.play(move) if move else [Note.NO_PLACE]


def _typed_move(table: Table, command: Command) -> list[Event]:
    rules, view, target = table.rules, table.view, command.target
    if table.game.won:
        return [Refusal(Reason.GAME_OVER)]
    cards = _cards_of(table, command.source) if command.source else command.cards
    if isinstance(cards, list):
        return cards
    if target is None and not command.onto:
        return _typed_best(table, command, cards)
    places = [
        pile for pile in rules.piles if pile.area is Area.COLUMN and view.last(pile) in command.onto
    ]
    places += [target] if target and target not in places else []
    if not places:
        return [Note.NO_SUCH_PARENT]
    tries = [Move(card, place) for place in places for card in _fitting(table, cards, place)]
    moves = [move for move in tries if is_legal(table, move)] or tries[:1]
    if len(moves) > 1:
        return [Ambiguous(tuple(moves))]
    # Judged on the view first, so that a refusal cannot depend on where an unseen card is.
    verdict = judge(rules, view, moves[0])
    if isinstance(verdict, Refusal):
        return [Note.NO_SUCH_MOVE if len(command.cards) > 1 else verdict]
    return table.play(moves[0])


def _typed_best(table: Table, command: Command, cards: tuple[Card, ...]) -> list[Event]:
    if command.source and (command.source.number or command.source == WASTE):
        return _play_best(table, cards)
    moves = [move for card in cards if (move := best_move(table.rules, table.view, [card]))]
    if moves:
        return table.play(moves[0]) if len(moves) == 1 else [Ambiguous(tuple(moves))]
    if len(cards) > 1:
        return [Note.NO_SUCH_MOVE]
    place = table.view.find(cards[0])
    if place is None:
        return [Refusal(Reason.NOT_IN_SIGHT)]
    return [refuse_lift(table.rules, table.view, *place) or Note.NO_PLACE]


def _cards_of(table: Table, source: Pile) -> tuple[Card, ...] | list[Event]:
    """The cards that may leave a typed pile, or why none can."""
    rules = table.rules
    piles = [p for p in rules.piles if p.area is source.area and source.number in (0, p.number)]
    if not piles:
        return [missing_pile(table, source)]
    if source == STOCK:
        return [Note.DRAW_FIRST]
    if source.area is Area.FOUNDATION and not rules.takes_back:
        return [Refusal(Reason.STAYS_UP)]
    cards = tuple(card for pile in piles for card in movable(rules, table.view, pile))
    return cards or [Note.EMPTY_PILE]


def missing_pile(table: Table, pile: Pile) -> Refusal:
    if pile.area is Area.COLUMN:
        return Refusal(Reason.NO_SUCH_COLUMN, number=table.rules.columns)
    return Refusal(Reason.NO_CELLS if pile.area is Area.CELL else Reason.NO_STOCK)
