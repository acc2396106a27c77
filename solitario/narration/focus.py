"""Words for the focus and the hand."""

from collections.abc import Sequence
from math import ceil

from solitario.engine.cards import Card
from solitario.engine.position import WASTE, Area
from solitario.narration.wording import Wording
from solitario.play.events import Arrival, Focused, PickedUp
from solitario.play.table.focus import Spot

_FROM_AFAR = (Arrival.PILE, Arrival.JUMP, Arrival.TAKER)


def focused(say: Wording, event: Focused) -> str:
    words = _focused(say, event)
    return (
        say("card.playable", card=words)
        if event.playable and event.arrival is not Arrival.TAKER
        else words
    )


def _focused(say: Wording, event: Focused) -> str:
    spot, arrival = event.spot, event.arrival
    if spot.pile.area is Area.PEAK and say.terse and arrival in _FROM_AFAR:
        return say("focus.fits", place=_stop(say, spot)) if event.fits else _stop(say, spot)
    if arrival in _FROM_AFAR or not spot.size or spot.pile.area is Area.STOCK:
        return _arrival(say, event)
    what = _stop(say, spot)
    return what if arrival is Arrival.STEP else say(f"focus.{arrival}", what=what)


def place(say: Wording, spot: Spot) -> str:
    if spot.pile.area is Area.STOCK:
        if not spot.card:
            return stock(say, spot.size)
        top = say("focus.place", what=say.card(spot.card), pile=say.pile(spot.pile))
        return top if say.terse else f"{top}, {say('count.cards', spot.size)}"
    what = _stop(say, spot) if spot.size else say(f"focus.empty.{spot.pile.area}")
    return say("focus.place", what=what, pile=say.pile(spot.pile))


def stock(say: Wording, size: int) -> str:
    if size and say.rules and say.rules.draws_onto_columns:
        return say("focus.stock.draws", ceil(size / say.rules.columns))
    return say("focus.stock", size) if size else say("focus.empty.stock")


def _stop(say: Wording, spot: Spot) -> str:
    if spot.holders is not None:
        name = say.card(spot.card) if spot.card else say("find.face_down")
        key = "focus.also_under" if spot.holders else "focus.only_under"
        return say(key, card=name, others=say.holders(spot.holders, "" if say.brief else "the"))
    if spot.card:
        return say.card(spot.card)
    return say("count.covered" if spot.pile == WASTE else "count.face_down", spot.covered)


def _arrival(say: Wording, event: Focused) -> str:
    spot = event.spot
    if event.arrival is Arrival.TAKER:
        return place(say, spot)  # that it fits is why the player is here
    if event.fits:
        return say("focus.fits", place=place(say, spot))
    if spot.card is None or spot.pile.area not in (Area.COLUMN, Area.WASTE):
        return place(say, spot)
    # The player has just named the pile.
    named = say.terse and event.arrival is Arrival.JUMP
    if event.head:
        run = say.range([event.head, spot.card])
        if named and say.pack.down(spot.card, event.head):
            run = say.all_of([say.rank(event.head.rank), say.card(spot.card)])
        return run if named else say("focus.place", what=run, pile=say.pile(spot.pile))
    if named:
        return say.card(spot.card)
    if spot.pile == WASTE or spot.size == 1 or say.terse:
        return place(say, spot)
    size = say("count.face_down", spot.covered) if spot.covered else say("count.cards", spot.size)
    return f"{place(say, spot)}, {size}"


def held(say: Wording, event: PickedUp) -> str:
    cards = event.cards
    if event.expected and say.terse:
        return say("hand.taken.bare", len(cards))
    return say("hand.taken", len(cards), cards=say.run(cards[0], len(cards)))


def holding(say: Wording, cards: Sequence[Card]) -> str:
    return say("hand.holding", cards=say.run(cards[0], len(cards), "the"))
