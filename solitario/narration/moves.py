"""Words for a move, and for what came of it."""

from collections.abc import Iterator, Sequence, Set

from solitario.engine.cards import KING, Card
from solitario.engine.judge import last_run
from solitario.engine.moves import Change, Dealt, Drew, FinishedRun, Move, Moved, TurnedOver
from solitario.engine.position import WASTE, Area, Pile
from solitario.narration import clearing
from solitario.narration.parts import naming
from solitario.narration.piles import last_cards, now_playable, on_top, showing
from solitario.narration.wording import Wording, capital, sentences
from solitario.play.events import Ambiguous, LastDraw, Played


def move(say: Wording, planned: Move, size: int = 1) -> str:
    if planned.card is None:
        return say("move.draw")
    if say.clearing:
        return clearing.move(say, planned)
    cards = say.run(planned.card, size)
    source, target = planned.source, planned.target
    if source and source.area is target.area is Area.COLUMN:
        return say("move.between", cards=cards, source=source.number, to=target.number)
    if source:
        return say(
            "move.from_pile", cards=cards, source=say.pile(source), where=say.towards(target)
        )
    return say("move.made", cards=cards, where=say.towards(target))


def which(say: Wording, event: Ambiguous) -> str:
    named = (
        clearing.choices(say, event.moves)
        if say.clearing
        else [move(say, one) for one in event.moves]
    )
    return say("move.which", choices=capital(say.either(named)))


def change(say: Wording, made: Change) -> str:
    """A past move, without what it left behind."""
    return move(say, made.move, len(made.cards) if isinstance(made, Moved) else 1)


def played(say: Wording, event: Played, numbered: bool = True) -> list[str]:
    """One part, or one for each column dealt to. A finished run or a playable card adds one."""
    if say.clearing:
        return clearing.played(say, event)
    finished = [made for made in event.automatic if isinstance(made, FinishedRun)]
    news = list(_finished(say, event, finished)) if finished else []
    if isinstance(event.played, Dealt):
        return [*_dealt(say, event, event.played.cards, numbered), *news]
    return [_with_chain(say, event), *news, *now_playable(say, event.view, event.placed)]


def last_draw(say: Wording, event: LastDraw) -> list[str]:
    columns = enumerate(event.cards, 1)
    parts = [naming(say.column(n, say.card(card), first=n == 1), card) for n, card in columns]
    return [*parts] or [say("draw.none_yet")]


def settled(say: Wording, event: Played, told: Set[Pile]) -> str:
    """What a deal did by itself. The piles `told` are about to be read."""
    finished = [made for made in event.automatic if isinstance(made, FinishedRun)]
    news = _finished(say, event, finished, told) if finished else ()
    return sentences([_with_chain(say, event, told), *news])


def chain(
    say: Wording, sent: list[Moved], event: Played, told: Set[Pile] = frozenset()
) -> list[str]:
    """The foundations that changed, and then the piles that have not been `told` of."""
    tops = list({made.target: made.cards[0] for made in sent}.values())
    key = "auto.named" if len(tops) == len(sent) else "auto.up_to"
    piles = sorted({made.source for made in sent} - told)
    if say.terse:
        turned = {made.source for made in sent if made.turned}
        piles = [pile for pile in piles if pile in turned or _is_news(event, pile)]
    return [say(key, cards=say.cards(tops)), *last_cards(say, event, piles)]


def _is_news(event: Played, pile: Pile) -> bool:
    card = event.view.last(pile)
    return card in event.playable if card else pile.area is Area.COLUMN


def joining(say: Wording, move: str, joins: bool, key: str = "move.joined") -> str:
    """Adds that the move joins its own suit, except with one suit, where that is no news."""
    return say(key, move=move) if joins and len(say.suits) > 1 else move


def cards_moved(changes: Sequence[Change | None]) -> list[Moved]:
    return [made for made in changes if isinstance(made, Moved)]


def _with_chain(say: Wording, event: Played, told: Set[Pile] = frozenset()) -> str:
    own, sent = event.played, cards_moved(event.automatic)
    goes_up = isinstance(own, Moved) and own.target.area is Area.FOUNDATION
    if say.brief and goes_up and sent and not event.view.won:
        return sentences(chain(say, cards_moved([own, *sent]), event))
    parts = list(_own_move(say, event))
    if event.turned_over:
        parts.append(say("draw.skipped_round", event.draws))
    elif event.draws > 1 and not say.brief:
        parts.append(say("draw.skipped", event.draws))
    if event.view.won and sent:
        parts.append(say("auto.finish", len(sent)))
    elif sent:
        parts += chain(say, sent, event, told)
    return sentences(parts)


def _own_move(say: Wording, event: Played) -> Iterator[str]:
    own = event.played
    if isinstance(own, Drew):
        yield showing(say, own.cards, own.cards[-1] in event.playable)
    elif isinstance(own, TurnedOver):
        yield say("draw.turned_over", own.size)
    elif isinstance(own, Moved):
        # On a braille display the words before have gone, so the card is always there.
        if say.terse and event.expected:
            made = say.towards(own.target)
        elif say.terse and event.from_focus and not say.typed and say.of_runs and own.cards[1:]:
            # They are of one suit, and the player knows the last.
            made = say(
                "move.made", cards=say("count.cards", len(own.cards)), where=say.towards(own.target)
            )
        elif say.braille and len(say.suits) == 1:
            made = change(say, own)  # or its rank would read as the column that it left
        elif say.braille or (say.terse and event.from_focus and not say.typed):
            made = move(say, Move(own.cards[0], own.target), len(own.cards))
        else:
            made = change(say, own)
        joins = own.cards[0] in event.joined and not event.automatic
        yield _with_its_run(say, event, own, made) if joins else made
        # If the uncovered card is taken at once, the words for that tell what is left.
        takings = (m.source for m in event.automatic if isinstance(m, Moved | FinishedRun))
        taken = own.source in takings
        if not event.view.won and not taken:
            yield from _left_behind(say, event, own)


def _with_its_run(say: Wording, event: Played, moved: Moved, made: str) -> str:
    """Brief names the run's head only if that is not the very card that was joined."""
    assert say.rules
    run = last_run(say.rules, event.view, moved.target)
    if say.brief and (len(say.suits) == 1 or len(run) == len(moved.cards) + 1):
        return joining(say, made, True)
    return say("move.makes_run", move=made, head=say.rank(run[0].rank, "from"))


def _dealt(say: Wording, event: Played, cards: Sequence[Card], numbered: bool) -> Iterator[str]:
    for number, card in enumerate(cards, 1):
        name = say.card(card)
        name = say("move.joined", move=name) if card in event.joined else name
        name = say("card.playable", card=name) if card in event.playable else name
        yield naming(say.column(number, name, first=number == 1) if numbered else name, card)


def _finished(
    say: Wording, event: Played, runs: list[FinishedRun], told: Set[Pile] = frozenset()
) -> Iterator[str]:
    for run in runs:
        named = len(say.suits) > 1
        yield say("run.of_suit", suit=say.suit(run.cards[0].suit)) if named else say("run.finished")
    if not event.view.won:
        yield say("run.to_go", sum(map(len, (*event.view.columns, event.view.stock))) // KING)
        yield from last_cards(say, event, sorted({run.source for run in runs} - told))


def _left_behind(say: Wording, event: Played, moved: Moved) -> list[str]:
    source, card = moved.source, moved.uncovered
    playable = card in event.playable
    if source.area is Area.FOUNDATION and not playable:
        return []  # always the next card down
    if (
        card is None
        and say.of_runs
        and say.brief
        and event.from_focus
        and not (say.braille or say.typed)
    ):
        return [say("left.nothing")]
    if card is None or source == WASTE:
        return last_cards(say, event, [source])
    form = "" if say.brief else "the"
    return [
        say(
            "left.turned" if moved.turned else "left.uncovered",
            card=on_top(say, card, playable, form),
        )
    ]
