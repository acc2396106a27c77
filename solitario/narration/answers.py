"""Words for the answers to questions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.judge import has_place, movable
from solitario.engine.moves import Drew
from solitario.engine.position import STOCK, WASTE, Area, Pile, View
from solitario.engine.rules import Rules
from solitario.narration import moves
from solitario.narration.wording import Wording, capital, sentences
from solitario.play import events as ev
from solitario.play.commands import Action
from solitario.play.table.focus import Focus, open_cards, spot_at

SHORTEST_RANGE = 3


def reading(say: Wording, event: ev.Reading) -> str:
    rules, view = event.rules, event.view
    match event.action:
        case Action.WASTE:
            return _waste(say, rules, view)
        case Action.FOUNDATIONS:
            return say.cards(filter(None, view.foundations)) or say("foundations.empty")
        case Action.CELLS:
            return _cells(say, view)
        case Action.SEEN:
            return _seen(say, rules, view)
    return sentences(_board(say, rules, view))


def pile(say: Wording, event: ev.PileRead) -> str:
    where, view = event.pile, event.view
    spot = spot_at(view, Focus(where))
    if where.area is not Area.COLUMN or not spot.size:
        covered = say("count.covered", spot.covered) if where == WASTE and spot.covered else ""
        return ", ".join(filter(None, [moves.place(say, spot), covered]))
    parts = [say("count.face_down", spot.covered)] if spot.covered else []
    for run in _runs(event.rules, open_cards(view, where)):
        parts.append(
            say.cards(run) if event.in_full or len(run) < SHORTEST_RANGE else say.range(run)
        )
    return capital(say("left.pile", pile=say.pile(where), card=", ".join(parts)))


def where(say: Wording, event: ev.Where) -> str:
    parts = []
    if not say.typed:
        parts.append(moves.place(say, event.spot))
        if event.held:
            parts.append(moves.holding(say, event.held))
        if event.targets:
            places = say.either([say.towards(target) for target in event.targets])
            parts.append(say("where.targets", places=places))
        elif event.targets is not None:
            parts.append(say("note.no_place"))
    return sentences([*parts, say.game(event.rules, event.deal)])


def found(say: Wording, event: ev.Found) -> str:
    parts = [_whereabouts(say, place) for place in event.places if place.pile]
    unseen = [say.suit(place.card.suit) for place in event.places if not place.pile]
    if unseen and parts:
        parts.append(say("find.unseen_suits", suits=", ".join(unseen)))
    return sentences(parts) or say("find.unseen", len(unseen))


def needed(say: Wording, event: ev.Needed) -> str:
    parts = [_whereabouts(say, place) for place in event.places if place.pile]
    unseen = [
        say("next.card", suit=say.suit(card.suit), rank=say.rank(card.rank, "the"))
        for card in (place.card for place in event.places if not place.pile)
    ]
    if unseen:
        parts.append(say("next.unseen", cards=", ".join(unseen)))
    return sentences(parts) or say("next.none")


def score(say: Wording, standing: ev.Standing) -> str:
    scored = capital(points(say, standing.rules, standing.score))
    return f"{scored}, {say('count.moves', standing.moves)}"


def points(say: Wording, rules: Rules, amount: int) -> str:
    return (
        say("score.points", amount) if rules.counts_points else say("score.penalty", score=amount)
    )


def won(say: Wording, event: ev.Won) -> str:
    if event.lesson:
        return say("won.lesson")
    standing, records = event.standing, ""
    if event.records == ("first",):
        records = say("won.first")
    elif event.records:
        names = ", ".join(say(f"record.{name}") for name in event.records)
        records = say("won.records", len(event.records), records=names)
    summary = f"{score(say, standing)}, {say.duration(standing.seconds)}"
    return sentences([say("won.game"), records, summary, capital(say("won.next"))])


def resumed(say: Wording, event: ev.Resumed) -> str:
    parts = [say("resume.game", game=say.game(event.rules, event.deal))]
    if event.moves:
        parts.append(progress(say, event.moves, event.cards_up))
    if isinstance(event.last, Drew) and not say.brief:
        parts.append(say("resume.drawn", card=say.card(event.last.cards[-1])))
    elif event.last and not say.brief:
        parts.append(say("resume.last", move=moves.change(say, event.last)))
    return sentences(parts)


def progress(say: Wording, made: int, cards_up: int) -> str:
    parts = [say("count.moves", made), say("count.up", cards_up) if cards_up else ""]
    return ", ".join(filter(None, parts))


def _waste(say: Wording, rules: Rules, view: View) -> str:
    if not view.waste:
        return moves.last_card(say, view, WASTE)
    return moves.showing(say, view.waste[-rules.draw :], has_place(rules, view, view.waste[-1]))


def _cells(say: Wording, view: View) -> str:
    free = view.cells.count(None)
    room = say("cells.free", free) if free else say("cells.full")
    return ", ".join([*(say.card(card) for card in view.cells if card), room])


def _board(say: Wording, rules: Rules, view: View) -> Iterator[str]:
    for place in rules.piles:
        if place.area is Area.COLUMN:
            yield _column(say, rules, view, place)
    if STOCK in rules.piles:
        yield moves.stock(say, len(view.stock))
    if view.waste:
        yield moves.last_card(say, view, WASTE)
    if rules.cells:
        yield say("board.cells", cells=_cells(say, view)) if any(view.cells) else _cells(say, view)
    if view.cards_up:
        yield moves.foundations(say, view)


def _column(say: Wording, rules: Rules, view: View, place: Pile) -> str:
    cards, down = view.cards(place), view.face_down(place)
    if not cards:
        return moves.last_card(say, view, place)
    # Where some cards lie face down, the face-up run is what can move. Elsewhere, size matters.
    run = movable(rules, view, place) if rules.hides_cards else cards[-1:]
    parts = [say.range(run) if len(run) > 1 else say.card(run[0])]
    if down:
        parts.append(say("count.face_down", down))
    if len(cards) > down + len(run):
        parts.append(say("count.cards", len(cards)))
    return say("board.column", number=place.number, cards=", ".join(parts))


def _seen(say: Wording, rules: Rules, view: View) -> str:
    if not view.stock and not view.waste:
        return say("refusal.nothing_to_draw")
    parts = []
    if view.stock:
        parts.append(say("seen.stock", cards=_in_order(say, view.stock, rules.draw, whole=True)))
    if view.waste:
        cards = _in_order(say, view.waste, rules.draw, whole=not view.stock)
        parts.append(say("seen.waste", cards=cards))
    return sentences(parts)


def _in_order(say: Wording, cards: Sequence[Card], draw: int, whole: bool) -> str:
    """With draw 3, marks those that come up on top. `whole` says that no cards follow."""
    parts = []
    for unseen, group in groupby(enumerate(cards, 1), key=lambda pair: pair[1] == UNSEEN):
        if unseen:
            parts.append(say("seen.unseen", len(list(group))))
            continue
        for number, card in group:
            on_top = draw > 1 and (number % draw == 0 or (whole and number == len(cards)))
            parts.append(say("seen.on_top", card=say.card(card)) if on_top else say.card(card))
    return ", ".join(parts)


def _whereabouts(say: Wording, place: ev.Whereabouts) -> str:
    assert place.pile
    name = say("find.foundation") if place.pile.area is Area.FOUNDATION else say.pile(place.pile)
    parts = [say.card(place.card), name]
    if place.face_down:
        parts.append(say("find.face_down"))
    if place.under:
        parts.append(say("find.under", place.under))
    return ", ".join(parts)


def _runs(rules: Rules, cards: Sequence[Card]) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for card in cards:
        if runs and rules.moves_with(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs
