"""Where cards are, and how far out of reach, as far as the player has seen."""

from collections.abc import Iterable

from solitario.engine.cards import Card, Suit
from solitario.engine.drawing import coming_up
from solitario.engine.judge import judge, last_run, refuse_lift, runs_in
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import PAIRS, RUNS, STOCK, Area, Pile, View
from solitario.engine.rules import Rules
from solitario.play.events import Fits, LongestRun, Runs, Whereabouts
from solitario.play.table.focus import open_cards

NEAREST = 3  # of a card's many doubles, as many as I names


def located(rules: Rules, view: View, faces: Iterable[Card]) -> tuple[Whereabouts, ...]:
    """Each card with one of these faces that has not left the table, nearest first."""
    draws = _draws_away(rules, view)
    cards = (card for face in faces for card in _copies(rules, view, face))
    return tuple(sorted((_whereabouts(rules, view, card, draws) for card in cards), key=_distance))


def is_gone(rules: Rules, view: View, card: Card) -> bool:
    """It is on a foundation, for good."""
    up = sum(one.face == card.face for cards in view.of(Area.FOUNDATION) for one in cards)
    return up == rules.pack.times and not rules.takes_back


def needed(rules: Rules, view: View) -> list[Card]:
    """The next card of each foundation."""
    return sorted(rules.wanted_up(view), key=lambda face: (face.suit, face.rank))


def fits(rules: Rules, view: View, cards: tuple[Card, ...]) -> Fits:
    """For one card, or for several of a rank together."""
    faces = rules.pack.faces
    parents = [p for p in faces if any(card.face in rules.wanted_on(p) for card in cards)]
    children = [child for child in faces if any(child in rules.wanted_on(card) for card in cards)]
    below, above = _neighbours(view, cards[0]) if len(cards) == 1 else (None, None)
    # At an equal distance, those that would make a run come first.
    parents.sort(key=lambda parent: not rules.runs_on(cards[0], parent))
    children.sort(key=lambda child: not rules.runs_on(child, cards[0]))
    on = [place for place in _in_play(rules, view, parents) if place.card != below]
    taken = [_with_run(rules, view, p) for p in _in_play(rules, view, children) if p.card != above]
    taken.sort(key=_distance)
    if not cards[0].copy:  # a typed name stands for each of its doubles
        cards = tuple(place.card for place in located(rules, view, cards))
    homes = [home for card in cards if (home := view.find(card))]
    now = frozenset(
        place.card
        for card in cards
        for place in (*on, *taken)
        if _goes_on(rules, view, card, place.card) or _goes_on(rules, view, place.card, card)
    )
    named_parents, more_parents = _worth_naming(
        rules, sorted(on, key=lambda at: at.card not in now)
    )
    named_children, more_children = _worth_naming(
        rules, sorted(taken, key=lambda at: at.card not in now)
    )
    return Fits(
        named_parents,
        named_children,
        lies_on=below if below and below.face in parents else None,
        carries=above if above and above.face in children else None,
        goes_up=all(rules.goes_up(view, card) for card in cards),
        further=(more_parents, more_children),
        now=now,
        on_table=bool(homes),
        stuck=bool(homes) and all(refuse_lift(rules, view, *home) for home in homes),
        covered=bool(homes) and all(index + 1 < len(view.cards(pile)) for pile, index in homes),
    )


def longest_runs(rules: Rules, view: View) -> Runs:
    """Of equal runs, the one with the fewest cards on it."""
    runs = [
        (run, pile)
        for pile in rules.piles_of(Pile(Area.COLUMN))
        for run in runs_in(rules, open_cards(view, pile))
    ]
    runs.sort(key=lambda at: (-len(at[0]), view.cards(at[1])[::-1].index(at[0][-1])))
    longest: dict[Suit, LongestRun] = {}
    for run, pile in runs:
        if run[0].suit not in longest:
            faces = rules.pack.faces
            ends = [f for f in faces if rules.runs_on(run[0], f) or rules.runs_on(f, run[-1])]
            places = sorted(
                (_with_run(rules, view, at) for at in located(rules, view, ends)), key=_distance
            )
            nearest = next((place for place in places if place.pile), None)
            longest[run[0].suit] = LongestRun(tuple(run), pile, nearest)
    return Runs(tuple(longest.values()))


def _copies(rules: Rules, view: View, face: Card) -> list[Card]:
    """The face itself stands for each copy that has not been seen."""
    if not rules.pack.has_doubles:
        return [face]
    seen = [card for cards in view.piles for card in cards if card.face == face]
    in_play = [card for card in seen if card not in view.cards(RUNS)]
    return in_play + [face] * (rules.pack.times - len(seen))


def _draws_away(rules: Rules, view: View) -> dict[Card, int]:
    if rules.only_clears:
        return {card: at + (not view.lineup.stock_shows) for at, card in enumerate(view.stock)}
    if rules.draw:
        return dict(coming_up(rules, view))
    return {card: index // rules.columns + 1 for index, card in enumerate(view.stock)}


def _in_play(rules: Rules, view: View, faces: list[Card]) -> tuple[Whereabouts, ...]:
    return located(rules, view, (face for face in faces if not is_gone(rules, view, face)))


def _with_run(rules: Rules, view: View, place: Whereabouts) -> Whereabouts:
    heads_run = place.pile and place.under and place.card in last_run(rules, view, place.pile)
    return place._replace(heads_run=bool(heads_run))


def _worth_naming(rules: Rules, places: list[Whereabouts]) -> tuple[tuple[Whereabouts, ...], int]:
    """With how many are left out. Of doubles, the nearest; or if none is seen, one of each face."""
    seen = [place for place in places if place.pile]
    if rules.pack.has_doubles and seen:
        return tuple(seen[:NEAREST]), len(places) - len(seen[:NEAREST])
    return tuple(dict.fromkeys(places)), 0


def _whereabouts(rules: Rules, view: View, card: Card, draws: dict[Card, int]) -> Whereabouts:
    place = view.find(card)
    if place is None:
        return Whereabouts(card, None)
    pile, index = place
    if pile == STOCK:
        return Whereabouts(card, pile, draws=draws.get(card))
    under = 0 if pile.area is Area.FOUNDATION else len(view.cards(pile)) - index - 1
    if pile == PAIRS or (under and not rules.areas[pile.area].releases):
        return Whereabouts(card, PAIRS)  # it has gone
    under += len(view.all_covering(pile))
    away = draws.get(card, 0 if rules.only_clears else None)
    return Whereabouts(card, pile, under, index < view.face_down(pile), draws=away)


def _distance(place: Whereabouts) -> tuple[bool, bool, bool, int]:
    done = place.pile is not None and place.pile.area in (Area.FOUNDATION, Area.PAIRS)
    if place.pile == STOCK:
        return False, False, place.draws is None, place.draws or 0
    return place.pile is None, done, False, 0 if place.heads_run else place.under


def _neighbours(view: View, card: Card) -> tuple[Card | None, Card | None]:
    """The face-up cards that it lies between, in a column."""
    for cards, down in zip(view.columns, view.down, strict=True):
        if card in (showing := (None, *cards[down:], None)):
            at = showing.index(card)
            return showing[at - 1], showing[at + 1]
    return None, None


def _goes_on(rules: Rules, view: View, card: Card, parent: Card) -> bool:
    """As the table stands."""
    piles = [pile for pile in rules.piles_of(Pile(Area.COLUMN)) if view.last(pile) == parent]
    return any(isinstance(judge(rules, view, Move(card, pile)), Outcome) for pile in piles)
