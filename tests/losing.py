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
from solitario.storage.games import Games
from tests.seat import Seat


class Comparison(NamedTuple):
    agrees: bool
    wins: bool


def careless(rules, deal, auto=Auto.OFF, moves=80):
    """A store with one game of random moves."""
    game, chance = Game(rules, rules.deal(deal)), random.Random(deal)
    game.settle(auto)
    while game.index < moves and (choices := list(dict(legal_moves(rules, game.position)))):
        game.play(chance.choice(choices), auto)
    record, store = Record(game, deal, auto), Games(None)
    record.played = True
    store.save(record)
    return store


def compare(rules, deal, auto=Auto.OFF):
    """None unless V names the move that lost the game. The two are asked in separate runs."""
    asked = Seat(store=careless(rules, deal, auto), opening=Opening("latest"))
    asked.press("v")
    offer, lost = asked.session.pending, asked.events[0]
    if not (isinstance(offer, RewindOffer) and lost.exact):
        return None
    seat = Seat(store=careless(rules, deal, auto))
    seat.choose("History"), seat.press("enter"), seat.choose("Review")
    found = next(event for event in seat.events if isinstance(event, ev.Reviewed))
    fatal = asked.game.steps[offer.step + 1]
    agrees = found.fate is ev.Fate.LOST and found.blame[:2] == (fatal.moves, fatal.played)
    agrees = agrees and seat.game.position == asked.game.steps[offer.step].position
    seat.press("enter")
    return Comparison(agrees, seat.table.record.played and "You won" in seat.follow_v())
