"""Games lost by careless play, and what V and the review then say of them."""

import random
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.judge import legal_moves
from solitario.play import events as ev
from solitario.play.records import Record
from solitario.play.replies import RewindOffer
from solitario.play.session import Opening
from solitario.solver.planner import Planner
from solitario.solver.results import Verdict
from solitario.solver.solvers import solver_for
from solitario.solver.work import complete
from tests.seat import Seat, new_store

QUICK = 5000  # states, within which a game has to show itself lost and its deal winnable


class Comparison(NamedTuple):
    agrees: bool
    wins: bool


def careless(rules, deal, auto=Auto.OFF, moves=80):
    """A store with one game of random moves."""
    game, chance = Game(rules, rules.deal(deal)), random.Random(deal)
    game.settle(auto)
    while game.index < moves and (choices := list(dict(legal_moves(rules, game.position)))):
        game.play(chance.choice(choices), auto)
    record, store = Record(game, deal, auto), new_store()
    record.played = True
    store.save(record)
    return store


def compare(rules, deal, auto=Auto.OFF):
    """None unless a winnable deal was lost, and V names the move. Each is asked in its own run."""
    store = careless(rules, deal, auto)
    game = store.latest().game
    ends = (game.position, Verdict.UNWINNABLE), (game.steps[0].position, Verdict.WINNABLE)
    if any(complete(Planner(solver_for(rules)).verdict(at, QUICK)) is not v for at, v in ends):
        return None
    asked = Seat(store=store, opening=Opening("latest"))
    asked.press("v")
    offer, lost = asked.session.pending, asked.events[0]
    if not (isinstance(offer, RewindOffer) and lost.exact):
        return None
    seat = Seat(store=careless(rules, deal, auto))
    seat.choose("Your games", "History"), seat.press("enter"), seat.choose("Review")
    found = next(event for event in seat.events if isinstance(event, ev.Reviewed))
    fatal = asked.game.steps[offer.step + 1]
    agrees = found.fate is ev.Fate.LOST and found.blame[:2] == (fatal.moves, fatal.played)
    agrees = agrees and seat.game.position == asked.game.steps[offer.step].position
    seat.press("enter")
    return Comparison(agrees, seat.table.record.played and "You won" in seat.follow_v())
