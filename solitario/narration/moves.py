"""Words for moves: made, taken back or offered."""

from collections.abc import Iterator, Sequence, Set

from solitario.engine.cards import Card
from solitario.engine.moves import Change, Drew, Move, Moved, TurnedOver
from solitario.engine.position import WASTE, Area, Pile, View
from solitario.narration.wording import Wording, sentences
from solitario.play.advice.useful import Gain
from solitario.play.events import LostAt, Offered, Played, Rewound, Undone

# A longer chain of auto-moves is summed up.
NAMED_AUTO_MOVES = 3


def move(say: Wording, planned: Move, size: int = 1) -> str:
    if planned.card is None:
        return say("move.draw")
    return say("move.made", cards=say.run(planned.card, size), where=say.towards(planned.target))


def change(say: Wording, made: Change) -> str:
    """A past move, without what it left behind."""
    return move(say, made.move, len(made.cards) if isinstance(made, Moved) else 1)


def played(say: Wording, event: Played) -> str:
    own, sent = event.played, _moved(event.automatic)
    goes_up = isinstance(own, Moved) and own.target.area is Area.FOUNDATION
    if say.brief and goes_up and sent and not event.view.won:
        return sentences(_chain(say, _moved([own, *sent]), event, "auto"))
    parts = list(_own_move(say, event))
    if event.turned_over:
        parts.append(say("draw.skipped_round", event.draws))
    elif event.draws > 1 and not say.brief:
        parts.append(say("draw.skipped", event.draws))
    if event.view.won and sent:
        parts.append(say("auto.finish", len(sent)))
    elif sent:
        parts += _chain(say, sent, event, "auto")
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
        parts += _last_cards(say, event, [WASTE])
    told = {own.source if isinstance(own, Moved) else WASTE} if own else set()
    if sent := _moved(event.automatic):
        parts += _chain(say, sent, event, "undo.auto", told)
        told |= {made.source for made in sent}
    if isinstance(own, Moved) and own.target not in told:
        uncovered = event.view.last(own.target)
        parts += _last_cards(say, event, [own.target]) if uncovered in event.playable else []
    return sentences(parts)


def rewound(say: Wording, event: Rewound) -> list[str]:
    parts = [say("undo.to_mark") if event.to_mark else say("undo.rewound", event.moves)]
    piles = [pile for pile in event.changed if pile.area not in (Area.STOCK, Area.FOUNDATION)]
    parts += _last_cards(say, event, piles)
    if any(pile.area is Area.FOUNDATION for pile in event.changed):
        parts.append(foundations(say, event.view))
    return parts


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


def showing(say: Wording, cards: Sequence[Card], playable: bool) -> str:
    """Cards on the waste, the playable one first."""
    top, under = _on_top(say, cards[-1], playable), cards[-2::-1]
    return say("draw.over", top=top, others=say.cards(under)) if under else top


def _on_top(say: Wording, card: Card, playable: bool) -> str:
    return say("card.playable", card=say.card(card)) if playable else say.card(card)


def _own_move(say: Wording, event: Played) -> Iterator[str]:
    own = event.played
    if isinstance(own, Drew):
        yield showing(say, own.cards, own.cards[-1] in event.playable)
    elif isinstance(own, TurnedOver):
        yield say("draw.turned_over", own.size)
    elif isinstance(own, Moved):
        # On a braille display the words before have gone, so the card is always there.
        known = event.expected and say.brief and not say.braille
        yield say.towards(own.target) if known else change(say, own)
        # If auto-move takes the uncovered card at once, its own words tell what is left.
        taken = any(made.source == own.source for made in _moved(event.automatic))
        if not event.view.won and not taken:
            yield from _left_behind(say, event, own)


def _left_behind(say: Wording, event: Played, moved: Moved) -> list[str]:
    source, card = moved.source, moved.uncovered
    playable = card in event.playable
    if source.area is Area.FOUNDATION and not playable:
        return []  # always the next card down
    if card is None or source == WASTE:
        return _last_cards(say, event, [source])
    return [
        say("left.turned" if moved.turned else "left.uncovered", card=_on_top(say, card, playable))
    ]


def _last_cards(say: Wording, event: Played | Undone | Rewound, piles: list[Pile]) -> list[str]:
    """What is on top of each. The empty columns are told together, and so are the free cells."""
    parts = []
    emptied: dict[Area, list[int]] = {}
    for pile in piles:
        if card := event.view.last(pile):
            top = _on_top(say, card, card in event.playable)
            parts.append(say("left.pile", pile=say.pile(pile), card=top))
        else:
            emptied.setdefault(pile.area, []).append(pile.number)
    return parts + [say.empty(area, numbers) for area, numbers in emptied.items()]


def _moved(changes: Sequence[Change | None]) -> list[Moved]:
    return [made for made in changes if isinstance(made, Moved)]


def _chain(
    say: Wording,
    sent: list[Moved],
    event: Played | Undone,
    key: str,
    told: Set[Pile] = frozenset(),
) -> Iterator[str]:
    if len(sent) <= NAMED_AUTO_MOVES:
        yield say(f"{key}.named", cards=say.by_rank([made.cards[0] for made in sent]))
    else:
        yield say(f"{key}.summed", len(sent))
        yield foundations(say, event.view)
    yield from _last_cards(say, event, sorted({made.source for made in sent} - told))
