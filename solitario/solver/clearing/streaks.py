"""Which streak to play in Golf or TriPeaks, from the player's view."""

from itertools import chain
from math import prod
from typing import NamedTuple

from solitario.engine.cards import UNSEEN
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import WASTE, Position
from solitario.engine.rules import Rules
from solitario.solver.clearing.costs import Weighing
from solitario.solver.clearing.odds import Odds
from solitario.solver.clearing.spread import Spread, neighbours, top_rank
from solitario.solver.clearing.wins import win_in_sight
from solitario.solver.work import Work

MOST_STREAKS = 1000
MOST_TABLES = 12_000  # in an ending that is solved in shuffles


class Taken(NamedTuple):
    places: tuple[int, ...]
    left: int
    open_now: list[int]
    until_turn: tuple[int, int] | None = None  # what is left, and the card, when a new one shows


def next_streak(rules: Rules, view: Position) -> Work[list[Move]]:
    """A win if one is in sight, or else the best streak and the draw after it."""
    if UNSEEN not in chain(*view.piles) and (win := (yield from win_in_sight(rules, view))):
        return win
    table = Spread(view)
    streaks = yield from _streaks(rules, view, table)
    if len(streaks) == 1 or not (view.stock and streaks[-1].left):
        return _moves(table, streaks[-1])
    costs, ranked = Weighing(rules, view, table), []
    for streak in streaks:
        ranked.append((costs.of(streak.left, streak.open_now), streak.places, streak))
        if len(ranked) % 20 == 0:
            yield None
    streaks = [streak for *_, streak in sorted(ranked)]
    if prod(len(one) + 1 for one in table.chains()) > MOST_TABLES:
        return _moves(table, streaks[0])
    yield from (odds := Odds(rules, view, table)).solve()
    return _moves(table, max(streaks, key=lambda streak: _spare(odds, streak)))


def longest_streak(rules: Rules, view: Position) -> Work[list[Move]]:
    table = Spread(view)
    return _moves(table, (yield from _streaks(rules, view, table))[-1])


def _streaks(rules: Rules, view: Position, table: Spread) -> Work[list[Taken]]:
    """Of the cards seen, shortest first, from the empty one. Those that end alike count once."""
    following, met = neighbours(rules), set()
    streaks = [Taken((), table.whole, table.open_in(table.whole))]
    for done, (played, left, open_now, until_turn) in enumerate(streaks, 1):
        fits = following[table.ranks[played[-1]] if played else top_rank(view)]
        for place in open_now:
            if table.ranks[place] not in fits:
                continue
            after, opened = table.without(place, left, open_now)
            turns = any(table.cards[one] == UNSEEN for one in opened)
            turn = until_turn or ((after, place) if turns else None)
            if (key := (after, table.ranks[place], turn)) not in met:
                met.add(key)
                streaks.append(Taken((*played, place), after, opened, turn))
        if len(streaks) > MOST_STREAKS:
            break
        if done % 100 == 0:
            yield None
    return streaks


def _spare(odds: Odds, streak: Taken) -> int:
    if streak.until_turn:
        return odds.of_going_on(*streak.until_turn)
    return odds.of_drawing(streak.left)


def _moves(table: Spread, streak: Taken) -> list[Move]:
    return [*(Move(table.cards[place], WASTE) for place in streak.places), DRAW]
