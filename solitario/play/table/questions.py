"""Questions about the table. They change nothing, and answer from the view alone."""

from solitario.engine.cards import Card
from solitario.engine.drawing import coming_up
from solitario.engine.judge import judge
from solitario.engine.moves import Dealt, Move, Reason, Refusal
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, Area, Pile
from solitario.play import events as ev
from solitario.play.commands import Action, Command
from solitario.play.events import Denial, Event
from solitario.play.table import clearing, finding
from solitario.play.table.focus import cards_from, spot_at
from solitario.play.table.table import Table
from solitario.play.table.walking import focused, missing_pile

_READ_TOGETHER = {ANY_CELL: Action.CELLS, ANY_FOUNDATION: Action.FOUNDATIONS}


def answer(table: Table, command: Command, again: bool, typed: bool) -> list[Event]:
    """Empty if the command is not a question. `again` is for the same one twice running."""
    if command.action is Action.WHERE:
        if table.game.won and table.rules.only_clears and not (again or typed):
            return [Refusal(Reason.GAME_OVER)]  # no card is left to be on
        told = ev.GameNamed(table.rules, table.record.deal) if again or typed else _where(table)
        plays = table.rules.only_clears and not (again or table.game.won)
        moves = [ev.Reading(Action.MOVES, table.rules, table.view)] if plays else []
        return [told, *moves, *table.context(), *table.block_reminder()]
    found = _answer(table, command, again)
    return [found] if found else []


def bearings(table: Table, typed: bool) -> list[Event]:
    """What a player needs on coming to the table."""
    if table.game.won:
        return []
    if typed:
        return [ev.Reading(Action.BOARD, table.rules, table.view)]
    if table.hand:
        return [focused(table), ev.Holding(table.hand)]
    if table.rules.only_clears:
        return [focused(table), ev.Reading(Action.MOVES, table.rules, table.view)]
    return [focused(table)]


def _answer(table: Table, command: Command, again: bool) -> Event | None:
    action, rules, view = command.action, table.rules, table.view
    named = tuple(card for card in command.cards if card in rules.pack.faces)
    if action is not Action.MOVE and command.cards and not named:
        return Denial.NOT_IN_PACK
    match action:
        case Action.SEEN if rules.draw > 1 and not again and (coming := _still_to_come(table)):
            return ev.ComingUp(coming)
        case Action.WASTE if rules.draws_onto_columns:
            played = (step.played for step in table.game.steps[table.game.index :: -1])
            return ev.LastDraw(next((made.cards for made in played if isinstance(made, Dealt)), ()))
        case Action.NEXT if rules.collects_runs:
            return finding.longest_runs(rules, view)
        case Action.WASTE | Action.SEEN | Action.CELLS | Action.FOUNDATIONS | Action.BOARD:
            return ev.Reading(action, rules, view, again)
        case Action.COLUMN:
            pile, rows = command.source or table.focus.pile, rules.lineup.rows
            if pile.area is Area.COLUMN and pile.number <= len(rows):
                pile = rows[pile.number - 1][0]
            if pile in _READ_TOGETHER and rules.has(pile.area):
                return ev.Reading(_READ_TOGETHER[pile], rules, view, again)
            if pile not in rules.piles:
                return missing_pile(table, pile)
            return ev.PileRead(pile, rules, view, again)
        case Action.FITS:
            card = spot_at(view, table.focus).card
            cards = named or table.hand[:1] or ((card,) if card else ())
            if cards and rules.only_clears:
                return clearing.would_open(table, cards)
            if cards and all(finding.is_gone(rules, view, card) for card in cards):
                return Refusal(Reason.STAYS_UP)
            return finding.fits(rules, view, cards) if cards else _no_card(table)
        case Action.FIND:
            return ev.Found(finding.located(rules, view, named))
        case Action.NEXT if rules.only_clears:
            return ev.Reading(action, rules, view)
        case Action.NEXT:
            return ev.Needed(finding.located(rules, view, finding.needed(rules, view)))
        case Action.SCORE:
            return table.standing
        case Action.TIME:
            return ev.TimeTold(table.standing.seconds)
    return None


def _at_hand(table: Table) -> tuple[Card, ...]:
    """The cards held, or else those that Enter would pick up."""
    return table.hand or cards_from(table.view, table.focus)


def _no_card(table: Table) -> Event:
    pile = table.focus.pile
    if not table.view.cards(pile):
        return Denial.EMPTY_PILE
    return Refusal(Reason.COVERED) if pile.area is Area.WASTE else Denial.FACE_DOWN


def _still_to_come(table: Table) -> tuple[tuple[Card, int], ...]:
    return tuple((card, draws) for card, draws in coming_up(table.rules, table.view) if draws)


def _where(table: Table) -> ev.Where:
    spot, cards = spot_at(table.view, table.focus), _at_hand(table)
    if not cards or table.rules.only_clears:
        return ev.Where(spot, table.hand, None)
    columns = table.rules.piles_of(Pile(Area.COLUMN))
    moves = [Move(cards[0], pile) for pile in (ANY_FOUNDATION, *columns, ANY_CELL)]
    targets = tuple(move.target for move in moves if table.allows(move))
    cramped = tuple(move.target for move in moves if _lacks_room(table, move))
    return ev.Where(spot, table.hand, targets, cramped)


def _lacks_room(table: Table, move: Move) -> bool:
    verdict = judge(table.rules, table.view, move)
    return isinstance(verdict, Refusal) and verdict.reason is Reason.RUN_TOO_LONG
