"""Moving the focus."""

from collections.abc import Collection

from solitario.engine.cards import Card
from solitario.engine.choices import awaited, card_moves, in_demand
from solitario.engine.judge import last_run, refuse_absent
from solitario.engine.moves import Move, Reason, Refusal
from solitario.engine.position import (
    ANY_CELL,
    ANY_FOUNDATION,
    WASTE,
    Area,
    Pile,
    column,
)
from solitario.engine.rules import Rules
from solitario.play.commands import LAST_DIGITS, Action, Command
from solitario.play.events import Arrival, Denial, Event, Focused
from solitario.play.table.focus import Focus, across, nearest, open_cards, ring, spot_at, top_depth
from solitario.play.table.table import Table


def walk(table: Table, command: Command) -> list[Event]:
    """Empty if the command does more than move the focus, which first goes where the mouse is."""
    if command.place and command.place.pile in table.rules.piles:
        pile, depth = command.place
        table.focus = Focus(pile, min(depth, top_depth(table.view, pile)))
    match command.action:
        case Action.PREVIOUS_PILE | Action.NEXT_PILE:
            piles = ring(table.rules, table.view)
            piles = piles if command.action is Action.NEXT_PILE else piles[::-1]
            here = nearest(table.rules, table.view, table.focus.pile)
            at = piles.index(here) + 1 if here in piles else 0
            return _go(table, piles[at % len(piles)], Arrival.PILE)
        case Action.UP | Action.DOWN | Action.FIRST | Action.LAST:
            return _step(table, command.action)
        case Action.JUMP if command.place:  # the board knows which pile is drawn above or below
            return [focused(table)]
        case Action.JUMP if table.hand:
            return _to_next_taker(table)
        case Action.JUMP:
            in_column = table.focus.pile.area is Area.COLUMN and not table.rules.only_clears
            return _to_head_of_run(table) if in_column else _to_next_playable(table)
        case Action.TO_COLUMN | Action.TO_WASTE | Action.TO_FOUNDATIONS if not table.hand:
            return _jump(table, pile_of_key(table, command))
    return []


def pile_of_key(table: Table, command: Command) -> Pile:
    """The pile that a digit stands for."""
    if command.action is Action.TO_WASTE:
        return ANY_CELL if table.rules.has(Area.CELL) else WASTE
    if command.action is Action.TO_FOUNDATIONS:
        return ANY_FOUNDATION
    # In peaks, the digits count the open cards from the left.
    peaks = [pile for pile in ring(table.rules, table.view) if pile.area is Area.PEAK]
    return peaks[min(command.number, len(peaks)) - 1] if peaks else column(command.number)


def with_far_columns(rules: Rules, command: Command) -> Command:
    """On a table ten cards wide, the keys 9 and 0 stand for the last two."""
    number = LAST_DIGITS.get(command.action, 0)
    uncovered = sum(not rules.lineup.over[pile] for pile in rules.lineup.places)
    if 0 < number <= rules.columns + uncovered:
        return command._replace(action=Action.TO_COLUMN, number=number)
    return command


def missing_pile(table: Table, pile: Pile) -> Event:
    if pile.area not in (Area.STOCK, Area.WASTE):
        return refuse_absent(table.rules, pile)
    return Denial.NO_WASTE if table.rules.has(Area.STOCK) else Refusal(Reason.NO_STOCK)


def focused(table: Table, arrival: Arrival = Arrival.PILE) -> Focused:
    spot = spot_at(table.view, table.focus)
    fits = bool(table.hand) and table.allows(Move(table.hand[0], spot.pile))
    goes_up = spot.card is not None and table.allows(Move(spot.card, ANY_FOUNDATION))
    run = last_run(table.rules, table.view, spot.pile) if table.rules.collects_runs else ()
    from_afar = arrival in (Arrival.PILE, Arrival.JUMP) and not fits
    head = run[0] if len(run) > 1 and from_afar and not table.focus.depth else None
    playable = not table.hand and spot.card in _said_to_play(table)
    return Focused(spot, arrival, fits, goes_up, head, playable)


def _said_to_play(table: Table) -> list[Card]:
    """In the games whose focus tells that a card is playable."""
    rules, view = table.rules, table.view
    if rules.only_clears:
        return [card for made in card_moves(rules, view) for card in made.played]
    return in_demand(rules, view)


def _go(table: Table, pile: Pile, arrival: Arrival) -> list[Event]:
    table.focus = Focus(pile)
    return [focused(table, arrival)]


def _jump(table: Table, target: Pile) -> list[Event]:
    """A key that stands for several piles goes to each in turn."""
    piles = table.rules.piles_of(target)
    if not piles:
        return [missing_pile(table, target)]
    here = table.focus.pile
    following = piles.index(here) + 1 if here in piles else 0
    return _go(table, piles[following % len(piles)], Arrival.JUMP)


def _to_next_taker(table: Table) -> list[Event]:
    """Round the ring, but first to the foundation. Of the free cells only one: any would do."""
    card = table.hand[0]
    piles = (ANY_CELL if pile.area is Area.CELL else pile for pile in table.rules.piles)
    moves = (Move(card, pile) for pile in piles)
    takers = table.landings(moves)
    up = [pile for pile in takers if pile.area is Area.FOUNDATION]
    setting_out = card in table.view.cards(table.focus.pile)
    pile = _next_of(table, up if up and setting_out else takers)
    return _go(table, pile, Arrival.TAKER) if pile else [Denial.NO_PLACE]


def _to_next_playable(table: Table) -> list[Event]:
    """The way back from the far end of the ring: to a card that goes up, or failing that any."""
    moves = card_moves(table.rules, table.view)
    if table.rules.only_clears:
        piles = [made.source for made in moves] + [made.target for made in moves if made.partner]
        pile = _next_of(table, piles)
        return _go(table, pile, Arrival.TAKER) if pile else [Denial.NOTHING_PLAYS]
    for area in (Area.FOUNDATION, Area.COLUMN):
        sources = [
            made.source
            for made in moves
            if made.target.area is area and made.source.area is not Area.FOUNDATION
        ]
        if pile := _next_of(table, sources):
            return _go(table, pile, Arrival.PILE)
    return [Denial.NOTHING_PLAYS]


def _next_of(table: Table, piles: Collection[Pile]) -> Pile | None:
    here = across(table.rules, table.focus.pile)
    onward = {pile: (across(table.rules, pile) - here) for pile in piles}
    return min(onward, key=lambda pile: (onward[pile] <= 0, onward[pile]), default=None)


def _to_head_of_run(table: Table) -> list[Event]:
    """Where groups move, to each playable card of the column in turn."""
    pile, depth = table.focus
    wanted, cards = awaited(table.rules, table.view), open_cards(table.view, pile)[::-1]
    depths = [at for at, card in enumerate(cards) if card in wanted]
    depths = depths or [max(len(last_run(table.rules, table.view, pile)) - 1, 0)]
    table.focus = Focus(pile, next((at for at in depths if at > depth), depths[0]))
    return [focused(table, Arrival.STEP)]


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
