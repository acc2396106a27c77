"""Games lost by careless play, and what V and the review then say of them."""

import random
import time
from itertools import islice
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.play import events as ev
from solitario.play.advice.searches import Search
from solitario.play.records import Record
from solitario.play.replies import RewindOffer
from solitario.play.review.review import Review
from solitario.play.session import Opening
from solitario.solver.deals import verdict_on
from solitario.solver.results import Verdict
from solitario.solver.work import complete
from tests.seat import Seat, new_store
from tests.solver.players import accepted

QUICK = 5000  # states, within which a game has to show itself lost and its deal winnable


class Comparison(NamedTuple):
    agrees: bool
    wins: bool


def careless(rules, deal, auto=Auto.OFF, moves=80):
    """A store with one game of random moves."""
    return stored(at_random(rules, deal, auto, moves), deal, auto)


def at_random(rules, deal, auto=Auto.OFF, moves=80):
    game, chance = Game(rules, rules.deal(deal)), random.Random(deal)
    game.settle(auto)
    while game.index < moves and (choices := list(dict(legal_moves(rules, game.position)))):
        if game.won:
            break
        game.play(chance.choice(choices), auto)
    return game


def stored(game, deal=None, auto=Auto.OFF):
    record, store = Record(game, deal, auto), new_store()
    record.played = True
    store.save(record)
    return store


def by_hints(rules, deal, auto=Auto.OFF):
    """Every hint is accepted, until there is none."""
    game = Game(rules, rules.deal(deal))
    game.settle(auto)
    for _ in accepted(game, auto):
        pass
    return game


def blundered(hinted, chance):
    """The game up to some step, and then a move that the seen cards show to be bad. Or None.

    The move is proved to lose in 19 of 20 shuffles of the unseen cards, and before it the solver
    wins half of them. The real game could be won before it, and cannot after.
    """
    rules, steps = hinted.rules, hinted.steps
    for index in chance.sample(range(hinted.index), min(hinted.index, 40)):
        if _verdict(rules, steps[index].position) is not Verdict.WINNABLE:
            continue
        game = Game(*hinted.deal)
        game.go_to(steps[: index + 1])
        game.seen = set().union(*(step.position.face_up() for step in game.steps))
        moves = [move for move, _ in legal_moves(rules, game.position, distinct=True)]
        for move in chance.sample(moves, min(len(moves), 5)):
            if move != steps[index + 1].played.move and _is_blunder(game, move, chance):
                game.play(move)
                return game
    return None


def reviewing(game, auto=Auto.OFF):
    """The work of a review, which ends with what it has found."""
    review = Review(Record(game, auto=auto), Search(time.monotonic), time.monotonic, None)
    return (yield from review.find()).events[0]


def reshuffled(position, seen, chance):
    unseen = [card for cards in position.piles for card in cards if card not in seen]
    faces = iter(chance.sample(unseen, len(unseen)))
    return position.with_each(lambda c: c if c in seen else next(faces)._replace(copy=c.copy))


def _is_blunder(game, move, chance):
    def is_lost(position):
        after = Game(game.rules, position).play(move).position
        return _verdict(game.rules, after) is Verdict.UNWINNABLE

    if not is_lost(game.position):
        return False
    worlds = [reshuffled(game.position, game.seen, chance) for _ in range(20)]
    spared = (world for world in worlds if not is_lost(world))
    if len(list(islice(spared, 2))) > 1:
        return False
    return sum(_verdict(game.rules, world) is Verdict.WINNABLE for world in worlds) >= 10


def _verdict(rules, position):
    return complete(verdict_on(rules, position, QUICK))


def compare(rules, deal, auto=Auto.OFF):
    """None unless a winnable deal was lost, and V names the move. Each is asked in its own run."""
    store = careless(rules, deal, auto)
    game = store.latest().game
    ends = (game.position, Verdict.UNWINNABLE), (game.steps[0].position, Verdict.WINNABLE)
    if any(_verdict(rules, at) is not v for at, v in ends):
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
