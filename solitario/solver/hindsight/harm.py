"""What a losing move did wrong, where that can be said in a few words and is sure to be true."""

from collections import Counter
from itertools import chain, islice

from solitario.engine.blocked import BlockProof
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.game import Step
from solitario.engine.judge import judge
from solitario.engine.moves import Drew, Moved, Outcome
from solitario.engine.position import PAIRS, Area, Position, View, view_of
from solitario.engine.rules import Rules
from solitario.solver.deals import is_won
from solitario.solver.hindsight.weighing import STATES
from solitario.solver.results import Damage, Harm
from solitario.solver.work import Work

SWAPS = 6


def harm_in_sight(rules: Rules, view: View, step: Step) -> Work[Harm | None]:
    """Of a step from a winnable position to a lost one. `view` is what was seen before it."""
    made, after = step.played, view_of(step.position, {*chain(*view.piles)})
    if rules.only_clears and (card := (yield from _stranded(rules, after))):
        return Harm(Damage.STRANDS, card)
    proof = BlockProof(rules)
    proof.turn_to(after)
    while proof.blocked is None:
        proof.advance()
        yield None
    if proof.blocked and not _shows_a_card(view, step.position):
        return Harm(Damage.BLOCKS)
    if not isinstance(made, Moved) or step.automatic:
        return None
    area = made.target.area
    # Had no win any use for the card in a column, it could have gone up at no cost.
    if area is Area.FOUNDATION and not (made.source.area is Area.WASTE and rules.draw > 1):
        return Harm(Damage.TOO_SOON)
    if area is Area.FOUNDATION:
        up = {card.face for cards in view.of(area) for card in cards}
        return Harm(Damage.SHIFTS) if up.issuperset(rules.wanted_on(made.cards[0])) else None
    took_room = area in (Area.CELL, Area.COLUMN) and not view.cards(made.target)
    if took_room and all(after.of(area)):
        return Harm(Damage.LAST_CELL if area is Area.CELL else Damage.LAST_COLUMN)
    return None


def bad_card(rules: Rules, before: Position, view: View, step: Step) -> Work[Harm | None]:
    """The new card that the step showed, if the game is won once another has changed places."""
    made = step.played
    if isinstance(made, Drew):
        damage, shown = Damage.DREW, made.cards[-1:]
    elif isinstance(made, Moved) and made.turned:
        damage, shown = Damage.TURNED, made.opened or (made.uncovered or UNSEEN,)
    else:
        return None
    laid = zip(chain(*before.piles), chain(*view.piles), strict=True)
    unseen = [card for card, known in laid if known == UNSEEN]
    if len(shown) > 1 or (card := shown[0]) not in unseen:
        return None
    for other in islice((other for other in unseen if other.face != card.face), SWAPS):
        played = judge(rules, _swapped(before, card, other), made.move)
        assert isinstance(played, Outcome)
        if (yield from is_won(rules, played.position, STATES)):
            return Harm(damage, card)
        yield None
    return None


def _swapped(position: Position, one: Card, other: Card) -> Position:
    return position.with_each(lambda card: {one: other, other: one}.get(card, card))


def _shows_a_card(view: View, after: Position) -> bool:
    return not after.face_up() <= {*chain(*view.piles)}


def _stranded(rules: Rules, view: View) -> Work[Card | None]:
    """Where cards only leave: one of the table that no card still in play can help to."""
    gone = view.cards(PAIRS) if rules.pairs_cards else view.waste[:-1]
    left = Counter(rules.pack.cards) - Counter(card.face for card in gone)
    for pile in (pile for pile in rules.piles if pile.area in rules.to_clear):
        cards = view.cards(pile)
        for at, card in enumerate(cards):
            others = left - Counter(under.face for under in cards[: at + 1])
            can_leave = card == UNSEEN or rules.leaves_alone(card)
            if not (can_leave or any(_helps(rules, view, other, card) for other in others)):
                return card
        yield None
    return None


def _helps(rules: Rules, view: View, other: Card, card: Card) -> bool:
    if not rules.pairs_cards:
        return card in rules.wanted_on(other, Area.WASTE)
    return rules.pairs_with(card, other) and not view.overlap(card, other)
