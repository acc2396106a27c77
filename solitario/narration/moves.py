"""Words for moves: made, taken back or offered."""

from collections.abc import Iterator, Sequence, Set

from solitario.engine.cards import KING, Card, Suit
from solitario.engine.moves import Change, Dealt, Drew, FinishedRun, Move, Moved, TurnedOver
from solitario.engine.position import WASTE, Area, Pile, View
from solitario.narration.wording import Wording, sentences
from solitario.play.advice.useful import Gain
from solitario.play.events import LostAt, Offered, Played, Rewound, Undone

# A longer chain of auto-moves is summed up.
NAMED_AUTO_MOVES = 3


def move(say: Wording, planned: Move, size: int = 1) -> str:
    if planned.card is None:
        return say("move.draw")
    cards = say.run(planned.card, size)
    if planned.source:
        return say(
            "move.between", cards=cards, source=planned.source.number, to=planned.target.number
        )
    return say("move.made", cards=cards, where=say.towards(planned.target))


def change(say: Wording, made: Change) -> str:
    """A past move, without what it left behind."""
    return move(say, made.move, len(made.cards) if isinstance(made, Moved) else 1)


def played(say: Wording, event: Played, numbered: bool = True) -> list[str]:
    """One part, but for a draw onto the columns, which has one for each."""
    finished = [made for made in event.automatic if isinstance(made, FinishedRun)]
    news = list(_finished(say, event, finished)) if finished else []
    if isinstance(event.played, Dealt):
        return [*_dealt(say, event, event.played.cards, numbered), *news]
    return [sentences([_with_chain(say, event), *news])]


def _with_chain(say: Wording, event: Played) -> str:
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
    elif isinstance(own, Dealt):
        parts.append(say("undo.draw"))
    elif own:
        parts.append(say("undo.draw" if isinstance(own, Drew) else "undo.turning_over"))
        parts += _last_cards(say, event, [WASTE])
    told = {own.source if isinstance(own, Moved) else WASTE} if own else set()
    if sent := _moved(event.automatic):
        parts += _chain(say, sent, event, "undo.auto", told)
        told |= {made.source for made in sent}
    for made in event.automatic:
        if isinstance(made, FinishedRun):
            parts.append(say("undo.run", where=say.towards(made.source)))
    if isinstance(own, Moved) and own.target not in told:
        uncovered = event.view.last(own.target)
        parts += _last_cards(say, event, [own.target]) if uncovered in event.playable else []
    return sentences(parts)


def rewound(say: Wording, event: Rewound) -> list[str]:
    parts = [say("undo.to_mark") if event.to_mark else say("undo.rewound", event.moves)]
    piles = [pile for pile in event.changed if pile.area not in (Area.STOCK, Area.FOUNDATION)]
    parts += _last_cards(say, event, piles)
    if event.view.runs or any(pile.area is Area.FOUNDATION for pile in event.changed):
        parts.append(foundations(say, event.view))
    return parts


def foundations(say: Wording, view: View) -> str:
    """Or the finished runs, in a game that has none."""
    if not view.foundations:
        return _runs_so_far(say, view.runs)
    tops = say.cards(filter(None, view.foundations))
    return say("auto.foundations", cards=tops) if tops else say("foundations.empty")


def offered(say: Wording, event: Offered) -> str:
    option = event.option
    aim = say.card(option.aim, "the") if option.aim else ""
    if option.gain is Gain.DRAWS:
        text = say("gain.draw_for", option.size, aim=aim) if aim else say("move.draw")
    elif option.gain in (Gain.GOES_UP, Gain.JOINS) or (option.gain is Gain.PREPARES and not aim):
        text = _joining(say, move(say, option.move, option.size), option.joins, "gain.joins")
    else:
        number = option.source.number if option.source else 0
        gain = say(f"gain.{option.gain}", aim=aim, number=number)
        joins = option.joins and option.gain is not Gain.FINISHES
        text = f"{_joining(say, move(say, option.move, option.size), joins, 'gain.joins')}, {gain}"
    count = say("list.place", number=event.number, total=event.total) if event.total else ""
    return sentences([text, count])


def lost(say: Wording, event: LostAt) -> str:
    blame = say("lost.auto") if event.automatic else change(say, event.change)
    if not event.proved:
        return say("lost.perhaps", event.ago, move=blame)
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
        made = say.towards(own.target) if known else change(say, own)
        yield _joining(say, made, own.cards[0] in event.joined and not event.automatic)
        # If the uncovered card is taken at once, the words for that tell what is left.
        takings = (m.source for m in event.automatic if isinstance(m, Moved | FinishedRun))
        taken = own.source in takings
        if not event.view.won and not taken:
            yield from _left_behind(say, event, own)


def _joining(say: Wording, move: str, joins: bool, key: str = "move.joined") -> str:
    """With one suit, every move onto a card does."""
    return say(key, move=move) if joins and len(say.suits) > 1 else move


def _dealt(say: Wording, event: Played, cards: Sequence[Card], numbered: bool) -> Iterator[str]:
    for number, card in enumerate(cards, 1):
        name = say.card(card)
        name = say("move.joined", move=name) if card in event.joined else name
        name = say("card.playable", card=name) if card in event.playable else name
        yield say.column(number, name, first=number == 1) if numbered else name


def _finished(say: Wording, event: Played, runs: list[FinishedRun]) -> Iterator[str]:
    for run in runs:
        named = len(say.suits) > 1
        yield say("run.of_suit", suit=say.suit(run.cards[0].suit)) if named else say("run.finished")
    if not event.view.won:
        yield say("run.to_go", sum(map(len, (*event.view.columns, event.view.stock))) // KING)
        yield from _last_cards(say, event, [run.source for run in runs])


def _runs_so_far(say: Wording, runs: Sequence[Suit]) -> str:
    if not runs or len(say.suits) == 1:
        return say("count.runs", len(runs)) if runs else say("run.none")
    counts = [
        say("run.count", runs.count(suit), suit=say.suit(suit)) for suit in dict.fromkeys(runs)
    ]
    return say("run.list", runs=say.listed(counts))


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
