"""Words for where cards are, a card to each part."""

from collections.abc import Sequence

from solitario.engine.cards import Card
from solitario.engine.position import PAIRS, STOCK, WASTE, Area
from solitario.narration.parts import naming
from solitario.narration.wording import Wording
from solitario.play import events as ev


def found(say: Wording, event: ev.Found) -> list[str]:
    if not event.places:
        return [say("find.gone")]
    if not any(place.pile for place in event.places):
        return [say("find.unseen", len(event.places))]
    return _listed(say, event.places)


def needed(say: Wording, event: ev.Needed) -> list[str]:
    return _listed(say, event.places) or [say("next.none")]


def fits(say: Wording, event: ev.Fits) -> list[str]:
    """What can be done at once comes first."""
    parts = fits_now(say, event)
    parents, children = (
        [at for at in places if at.card not in event.now]
        for places in (event.parents, event.children)
    )
    if event.goes_up and event.stuck:
        parts.append(say("fits.would_go_up"))
    if event.lies_on:
        parts.append(naming(say("fits.lies_on", card=say.card(event.lies_on, "on")), event.lies_on))
    parts += partners(say, "fits.would_go_on" if event.stuck else "fits.goes_on", parents, "on")
    parents_left, children_left = event.further
    if parents_left:
        parts.append(say("fits.further", parents_left))
    elif not event.parents and not event.lies_on:
        parts.append(say("fits.no_parent"))
    if event.carries:
        parts.append(
            naming(say("fits.carries", card=say.card(event.carries, "the")), event.carries)
        )
    parts += partners(say, "fits.would_take" if event.covered else "fits.takes", children, "the")
    return [*parts, say("fits.further", children_left)] if children_left else parts


def fits_now(say: Wording, event: ev.Fits) -> list[str]:
    parents, children = (
        [at for at in places if at.card in event.now] for places in (event.parents, event.children)
    )
    return [
        *([say("fits.goes_up")] if event.goes_up and not event.stuck else []),
        *partners(say, "fits.goes_on", parents, "on"),
        *partners(say, "fits.takes", children, "the"),
    ]


def runs(say: Wording, event: ev.Runs) -> list[str]:
    parts: list[str] = []
    for cards, pile, extends in event.longest:
        run = say.range(cards) if cards[1:] else say.card(cards[0])
        parts.append(naming(say("focus.place", what=run, pile=say.pile(pile)), *cards))
        if extends:
            parts.append(
                naming(say("run.needs", place=_whereabouts(say, extends, "the")), extends.card)
            )
        else:
            parts.append(say("run.needs_unseen"))
    return parts or [say("note.none_shows")]


def _listed(say: Wording, places: Sequence[ev.Whereabouts]) -> list[str]:
    parts: list[str] = [naming(_whereabouts(say, at), at.card) for at in places if at.pile]
    unseen = [place.card for place in places if not place.pile]
    if unseen and say.rules and say.rules.pack.has_doubles:
        return [*parts, say("find.unseen_doubles", len(unseen))]
    return [*parts, say("find.unseen_cards", cards=say.by_rank(unseen))] if unseen else parts


def partners(say: Wording, key: str, places: Sequence[ev.Whereabouts], form: str) -> list[str]:
    """Each card that has been seen, and then the unseen ones together."""
    parts: list[str] = [
        naming(say(key, place=_whereabouts(say, at, form)), at.card) for at in places if at.pile
    ]
    unseen = [place.card for place in places if not place.pile]
    return [*parts, say(key, place=_unseen(say, unseen, form))] if unseen else parts


def _unseen(say: Wording, cards: list[Card], form: str) -> str:
    if say.ranks_only:
        return say("fits.unseen_ranks", len(cards))
    names = say.either([say.card(cards[0], form), *(say.suit_of(card) for card in cards[1:])])
    return say("fits.unseen", cards=names)


def _whereabouts(say: Wording, place: ev.Whereabouts, form: str = "") -> str:
    assert place.pile
    if place.pile == PAIRS:
        return say("find.left", card=say.card(place.card, form))
    name = say("find.foundation") if place.pile.area is Area.FOUNDATION else say.pile(place.pile)
    if place.heads_run:
        return f"{say.run(place.card, place.under + 1, form)}, {name}"
    parts = [say.card(place.card, form), name]
    if place.face_down:
        parts.append(say("find.face_down"))
    # Braille has no room for both, and the draws tell more.
    if place.under and not (say.braille and place.pile in (STOCK, WASTE) and place.draws != 0):
        parts.append(say("find.under", place.under))
    if place.draws:
        parts.append(say("find.draws", place.draws))
    elif place.draws is None and place.pile in (STOCK, WASTE):
        parts.append(say("find.never_on_top"))
    return ", ".join(parts)
