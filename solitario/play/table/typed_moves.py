"""Playing a move that names its cards or its pile."""

from solitario.engine.cards import Card
from solitario.engine.judge import judge, movable, refuse_lift
from solitario.engine.moves import Move, Outcome, Reason, Refusal
from solitario.engine.position import (
    ANY_FOUNDATION,
    STOCK,
    WASTE,
    Area,
    Pile,
)
from solitario.play.advice.useful import best_move
from solitario.play.commands import Command
from solitario.play.events import Ambiguous, Denial, Event
from solitario.play.table import clearing
from solitario.play.table.focus import open_cards
from solitario.play.table.table import Table
from solitario.play.table.walking import missing_pile


def play_typed(table: Table, command: Command) -> list[Event]:
    rules, view, target = table.rules, table.view, command.target
    if table.game.won:
        return [Refusal(Reason.GAME_OVER)]
    cards = _meant(table, command)
    if isinstance(cards, list):
        return cards
    if rules.only_clears:
        return _cleared(table, cards, command)
    if target is None and not command.onto:
        return _typed_best(table, command, cards)
    places = [
        pile
        for pile in rules.piles_of(Pile(Area.COLUMN))
        if (last := view.last(pile)) and last.face in command.onto
    ]
    places += [target] if target and target not in places else []
    if not places:
        return [Denial.NO_SUCH_PARENT]
    tries = [Move(card, place) for place in places for card in fitting(table, cards, place)]
    moves = [move for move in tries if table.allows(move)] or tries[:1]
    if len(moves) > 1 and not (rules.collects_runs and command.source and len(places) == 1):
        return [_which(table, moves)]
    # Judged on the view first, so that a refusal cannot depend on where an unseen card is.
    verdict = judge(rules, view, moves[0])
    if isinstance(verdict, Refusal):
        of_one_card = len(cards) > 1 and verdict.reason is not Reason.NEEDS_CARD
        return [Denial.NO_SUCH_MOVE if command.cards and of_one_card else verdict]
    return table.play(moves[0])


def fitting(table: Table, cards: tuple[Card, ...], target: Pile) -> list[Card]:
    """Those that can go there. Failing that, the one whose refusal tells most."""
    if legal := [card for card in dict.fromkeys(cards) if table.allows(Move(card, target))]:
        return legal
    if target.area is not Area.COLUMN or target not in table.rules.piles:
        return [cards[-1]]
    parent = table.view.last(target)
    wanted = table.rules.wanted_on(parent)
    return [next((card for card in cards if parent and card.face in wanted), cards[0])]


def play_best(table: Table, cards: tuple[Card, ...]) -> list[Event]:
    move = best_move(table.rules, table.view, cards)
    return table.play(move) if move else [Denial.NO_PLACE]


def _cleared(table: Table, cards: tuple[Card, ...], command: Command) -> list[Event]:
    """Where cards only leave, a pile may be the card's own, its way out, or its partner's."""
    rules, view, target = table.rules, table.view, command.target
    if target and (there := set(cards) & _open_in(table, target)):
        return clearing.play_named(table, sorted(there))
    if not rules.pairs_cards:
        fits = not command.onto or view.last(WASTE) in command.onto
        is_way_out = target in (None, ANY_FOUNDATION, WASTE)
        return clearing.play_named(table, cards) if fits and is_way_out else [Denial.NO_SUCH_MOVE]
    if target in (None, ANY_FOUNDATION):
        return clearing.play_named(table, cards, command.onto)
    partners = _cards_of(table, target)
    return partners if isinstance(partners, list) else clearing.play_named(table, cards, partners)


def _open_in(table: Table, pile: Pile) -> set[Card]:
    """In peaks, a column's number is a row's."""
    rules, rows = table.rules, table.rules.lineup.rows
    is_row = pile.area is Area.COLUMN and pile.number <= len(rows)
    piles = rows[pile.number - 1] if is_row else rules.piles_of(pile)
    return {card for each in piles for card in movable(rules, table.view, each)}


def _typed_best(table: Table, command: Command, cards: tuple[Card, ...]) -> list[Event]:
    source = None if command.cards else command.source
    if source and (source.number or source == WASTE):
        return play_best(table, cards)
    moves = [move for card in cards if (move := best_move(table.rules, table.view, [card]))]
    if moves:
        return table.play(moves[0]) if len(moves) == 1 else [_which(table, moves)]
    if len(cards) > 1:
        return [Denial.NO_SUCH_MOVE]
    place = table.view.find(cards[0])
    if place is None:
        return [Refusal(Reason.NOT_IN_SIGHT)]
    return [refuse_lift(table.rules, table.view, *place) or Denial.NO_PLACE]


def _which(table: Table, moves: list[Move]) -> Ambiguous:
    """With each move as the judge makes it, which names the column where there are doubles."""
    if not table.rules.pack.has_doubles:
        return Ambiguous(tuple(moves))
    verdicts = (judge(table.rules, table.view, move) for move in moves)
    return Ambiguous(tuple(v.change.move for v in verdicts if isinstance(v, Outcome)))


def _meant(table: Table, command: Command) -> tuple[Card, ...] | list[Event]:
    """The cards that the line may mean, or why there is none."""
    cards = _named(table, command) if command.cards else _cards_of(table, command.source)
    if command.or_column and isinstance(others := _cards_of(table, command.or_column), tuple):
        return (*cards, *others) if isinstance(cards, tuple) else others
    return cards


def _named(table: Table, command: Command) -> tuple[Card, ...] | list[Event]:
    """The cards that typed names may mean, or why there is none."""
    rules, view, source = table.rules, table.view, command.source
    if not set(command.cards) & set(rules.pack.faces):
        return [Denial.NOT_IN_PACK]
    if source is None and not rules.pack.has_doubles:
        return command.cards
    if source and rules.only_clears:
        return tuple(sorted(set(command.cards) & _open_in(table, source))) or [Denial.NO_SUCH_MOVE]
    if source and not rules.piles_of(source):
        return [missing_pile(table, source)]
    # A run has no rank twice, so of a column's doubles only the last could move.
    matches = (
        [card for card in open_cards(view, pile) if card.face in command.cards][-1:]
        for pile in (rules.piles_of(source) if source else rules.piles)
    )
    if cards := tuple(card for match in matches for card in match):
        return cards
    if source and source.area is Area.COLUMN:
        return [Refusal(Reason.NOT_IN_COLUMN, number=source.number)]
    return [Denial.NO_SUCH_MOVE if source else Denial.NONE_SHOWS]


def _cards_of(table: Table, source: Pile | None) -> tuple[Card, ...] | list[Event]:
    """The cards that may leave a typed pile, or why none can."""
    assert source
    rules = table.rules
    piles = rules.piles_of(source)
    if not piles:
        return [missing_pile(table, source)]
    if source == STOCK and not rules.lineup.stock_shows:
        return [Denial.DRAW_FIRST]
    if not rules.areas[source.area].releases:
        return [Refusal(Reason.STAYS_UP if source.area is Area.FOUNDATION else Reason.OUT_OF_PLAY)]
    cards = tuple(card for pile in piles for card in movable(rules, table.view, pile))
    return cards or [Denial.WASTE_EMPTY if source == WASTE else Denial.EMPTY_PILE]
