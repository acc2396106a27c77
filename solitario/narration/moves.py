"""Words for the focus, and for whatever moves or fails to."""

from collections.abc import Iterator, Sequence

from solitario.engine.cards import DECK, KING, Card, Suit
from solitario.engine.moves import Change, Drew, Move, Moved, Reason, Refusal, TurnedOver
from solitario.engine.position import WASTE, Area, Pile, View
from solitario.narration.wording import Wording, capital, sentences
from solitario.play.advice.useful import Gain
from solitario.play.events import Arrival, Focused, LostAt, Offered, Played, Rewound, Undone
from solitario.play.table.focus import Spot

# A longer chain of auto-moves is summed up.
NAMED_AUTO_MOVES = 3


def focus(say: Wording, event: Focused) -> str:
    spot, arrival = event.spot, event.arrival
    if arrival in (Arrival.PILE, Arrival.JUMP) or not spot.size or spot.pile.area is Area.STOCK:
        return _arrival(say, event)
    what = _stop(say, spot)
    return what if arrival is Arrival.STEP else say(f"focus.{arrival}", what=what)


def place(say: Wording, spot: Spot) -> str:
    if spot.pile.area is Area.STOCK:
        return stock(say, spot.size)
    what = _stop(say, spot) if spot.size else say(f"focus.empty.{spot.pile.area}")
    return say("focus.place", what=what, pile=say.pile(spot.pile))


def stock(say: Wording, size: int) -> str:
    return say("focus.stock", size) if size else say("focus.empty.stock")


def _stop(say: Wording, spot: Spot) -> str:
    if spot.card:
        return say.card(spot.card)
    return say("count.covered" if spot.pile == WASTE else "count.face_down", spot.covered)


def _arrival(say: Wording, event: Focused) -> str:
    spot = event.spot
    if event.fits:
        return say("focus.fits", place=place(say, spot))
    if spot.card is None or spot.pile.area not in (Area.COLUMN, Area.WASTE):
        return place(say, spot)
    if say.brief and event.arrival is Arrival.JUMP and "braille" not in say.contexts:
        return say.card(spot.card)  # the player has just named the pile
    if spot.pile == WASTE or spot.size == 1 or (say.brief and "braille" not in say.contexts):
        return place(say, spot)
    size = say("count.face_down", spot.covered) if spot.covered else say("count.cards", spot.size)
    return f"{place(say, spot)}, {size}"


def held(say: Wording, cards: Sequence[Card]) -> str:
    return say("hand.taken", len(cards), cards=say.run(cards[0], len(cards)))


def holding(say: Wording, cards: Sequence[Card]) -> str:
    return say("hand.holding", cards=say.run(cards[0], len(cards), "the"))


def refusal(say: Wording, event: Refusal) -> str:
    reason = event.reason
    if reason is Reason.NEEDS_CARD:
        return _needs(say, event.wanted)
    if reason is Reason.FOUNDATION_NEEDS:
        suit, rank = say.suit(event.wanted[0].suit), say.rank(event.wanted[0].rank, "the")
        return capital(say("refusal.foundation_needs", suit=suit, rank=rank))
    if reason is Reason.RUN_TOO_LONG:
        return say("refusal.run_too_long", event.number)
    return say(f"refusal.{reason}", number=event.number)


def _needs(say: Wording, wanted: Sequence[Card]) -> str:
    if not wanted:
        return say("refusal.nothing_on_ace")
    if list(wanted) == [Card(KING, suit) for suit in Suit]:
        return say("refusal.needs_king")
    rank, red = wanted[0].rank, wanted[0].red
    if list(wanted) == [card for card in DECK if (card.rank, card.red) == (rank, red)]:
        return say(f"needs.{'red' if red else 'black'}.{rank}")
    return say("needs.cards", cards=say.either([say.card(card, "the") for card in wanted]))


def move(say: Wording, planned: Move, size: int = 1) -> str:
    if planned.card is None:
        return say("move.draw")
    return say("move.made", cards=say.run(planned.card, size), where=say.towards(planned.target))


def change(say: Wording, made: Change) -> str:
    """A past move, without what it left behind."""
    return move(say, made.move, len(made.cards) if isinstance(made, Moved) else 1)


def played(say: Wording, event: Played) -> str:
    parts = list(_own_move(say, event))
    if event.turned_over:
        parts.append(say("draw.skipped_round", event.draws))
    elif event.draws > 1 and not say.brief:
        parts.append(say("draw.skipped", event.draws))
    sent = _moved(event.automatic)
    if event.view.won and sent:
        parts.append(say("auto.finish", len(sent)))
    elif sent:
        parts += _chain(say, sent, event.view, "auto")
    return sentences(parts)


def undone(say: Wording, event: Undone) -> str:
    own, parts = event.played, []
    if isinstance(own, Moved):
        cards, where = say.run(own.cards[0], len(own.cards)), say.towards(own.source)
        parts.append(say("undo.move", cards=cards, where=where))
        if own.turned and own.uncovered and not say.brief:
            parts.append(say("undo.turned", card=say.card(own.uncovered, "the")))
    elif own:
        parts.append(say("undo.draw" if isinstance(own, Drew) else "undo.turning_over"))
        parts.append(last_card(say, event.view, WASTE))
    if sent := _moved(event.automatic):
        told = own and (own.source if isinstance(own, Moved) else WASTE)
        parts += _chain(say, sent, event.view, "undo.auto", told)
    return sentences(parts)


def rewound(say: Wording, event: Rewound) -> str:
    parts = [say("undo.rewound", event.moves)]
    for pile in event.changed:
        if pile.area in (Area.COLUMN, Area.WASTE, Area.CELL):
            parts.append(last_card(say, event.view, pile))
    if any(pile.area is Area.FOUNDATION for pile in event.changed):
        parts.append(foundations(say, event.view))
    return sentences(parts)


def foundations(say: Wording, view: View) -> str:
    tops = say.cards(filter(None, view.foundations))
    return say("auto.foundations", cards=tops) if tops else say("foundations.empty")


def offered(say: Wording, event: Offered) -> str:
    option = event.option
    aim = say.card(option.aim, "the") if option.aim else ""
    if option.gain is Gain.DRAWS:
        text = say("gain.draw_for", option.size, aim=aim) if aim else say("move.draw")
    elif option.gain is Gain.GOES_UP or (option.gain is Gain.PREPARES and not aim):
        text = move(say, option.move, option.size)
    else:
        number = option.source.number if option.source else 0
        gain = say(f"gain.{option.gain}", aim=aim, number=number)
        text = f"{move(say, option.move, option.size)}, {gain}"
    count = say("list.place", number=event.number, total=event.total) if event.total else ""
    return sentences([text, count])


def lost(say: Wording, event: LostAt) -> str:
    blame = say("lost.auto") if event.automatic else change(say, event.change)
    return say("lost.exactly" if event.exact else "lost.since", event.ago, move=blame)


def last_card(say: Wording, view: View, pile: Pile) -> str:
    card = view.last(pile)
    if card is None:
        return say(f"left.empty.{pile.area}", number=pile.number)
    return capital(say("left.pile", pile=say.pile(pile), card=say.card(card)))


def showing(say: Wording, cards: Sequence[Card], playable: bool) -> str:
    """Cards on the waste, the playable one first."""
    top = say("draw.playable", card=say.card(cards[-1])) if playable else say.card(cards[-1])
    under = cards[-2::-1]
    return say("draw.over", top=top, others=say.cards(under)) if under else top


def _own_move(say: Wording, event: Played) -> Iterator[str]:
    own = event.played
    if isinstance(own, Drew):
        yield showing(say, own.cards, event.playable)
    elif isinstance(own, TurnedOver):
        yield say("draw.turned_over", own.size)
    elif isinstance(own, Moved):
        yield change(say, own)
        # If auto-move takes the uncovered card at once, its own words tell what is left.
        taken = any(made.source == own.source for made in _moved(event.automatic))
        if not event.view.won and not taken:
            yield _left_behind(say, own)


def _left_behind(say: Wording, moved: Moved) -> str:
    source, card = moved.source, moved.uncovered
    if source.area is Area.FOUNDATION:
        return ""  # always the next card down
    if card is None:
        return say(f"left.empty.{source.area}", number=source.number)
    if source == WASTE:
        return capital(say("left.pile", pile=say.pile(source), card=say.card(card)))
    return say("left.turned" if moved.turned else "left.uncovered", card=say.card(card))


def _moved(changes: Sequence[Change]) -> list[Moved]:
    return [made for made in changes if isinstance(made, Moved)]


def _chain(
    say: Wording, sent: list[Moved], view: View, key: str, told: Pile | None = None
) -> Iterator[str]:
    if len(sent) <= NAMED_AUTO_MOVES:
        yield say(f"{key}.named", cards=say.cards(made.cards[0] for made in sent))
    else:
        yield say(f"{key}.summed", len(sent))
        yield foundations(say, view)
    for pile in sorted({made.source for made in sent} - {told}):
        yield last_card(say, view, pile)
