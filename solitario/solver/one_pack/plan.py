"""Plans, which say where cards go, and playing them out through the judge.

A plan names no draws and no column numbers, so it often still works after the player strays.
"""

from collections.abc import Sequence

from solitario.engine.cards import Card, Pack
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Moved, Outcome, TurnedOver
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, Area, Position, column
from solitario.engine.rules import Rules
from solitario.solver.one_pack.codes import coding_of
from solitario.solver.playout import Playout, Situation, Stage, with_chain
from solitario.solver.work import Work

# A card's code, and where it goes: onto the card with that code, or one of the places below.
Intent = tuple[int, int]
Plan = Sequence[Intent]

UP, CELL, SPACE, ANY_COLUMN = range(52, 56)
BACK = 64  # added to the place when the card comes off a foundation


def follow(rules: Rules, situation: Situation, plan: Plan) -> Work[Playout]:
    """Play the plan for as long as it holds, passing over what is already done."""
    stages: list[Stage] = []
    cards = coding_of(rules.pack).cards
    for index, (code, place) in enumerate(plan):
        card, turnings, arrived = cards[code], 0, False
        while not arrived and not _is_done(rules.pack, situation.position, card, place):
            found = _towards(rules, situation.position, card, place)
            if found is None or turnings == 2:
                return Playout(stages, situation.position, whole=False)
            move, outcome = found
            outcomes, after = with_chain(rules, situation, outcome)
            arrived = move.card == card
            stages.append(Stage(situation, move, outcomes, card, index + 1 if arrived else index))
            situation = after
            if isinstance(outcome.change, TurnedOver):
                turnings += 1
            if len(stages) % 16 == 0:
                yield None
    return Playout(stages, situation.position, whole=True)


def plan_of(pack: Pack, stages: Sequence[Stage], chains: bool = False) -> list[Intent]:
    """The stages' moves, each with the very card that it builds on; the chains too, if asked."""
    plan, codes = [], coding_of(pack).codes
    for stage in stages:
        for _, change in stage.outcomes if chains else stage.outcomes[:1]:
            if not isinstance(change, Moved):
                continue
            if change.target.area is Area.COLUMN:
                parent = stage.before.position.last(change.target)
                place = codes[parent] if parent else SPACE
            else:
                place = CELL if change.target.area is Area.CELL else UP
            back = BACK if change.source.area is Area.FOUNDATION else 0
            plan.append((codes[change.cards[0]], place + back))
    return plan


def _is_done(pack: Pack, position: Position, card: Card, place: int) -> bool:
    is_up, comes_back = pack.value(card) <= position.height(card.suit), place >= BACK
    if is_up != comes_back:
        return True
    if place == CELL:
        return (card,) in position.of(Area.CELL)
    if place < UP or place == SPACE:
        for cards, down in zip(position.columns, position.down, strict=True):
            if card in cards:
                index = cards.index(card)
                if place == SPACE:
                    return index == 0
                return index > down and cards[index - 1] == coding_of(pack).cards[place]
    return False


def _towards(
    rules: Rules, position: Position, card: Card, place: int
) -> tuple[Move, Outcome] | None:
    """The next move in taking a card to its place, or to the next best one."""
    if card in position.stock or card in position.waste[:-1]:
        moves = [DRAW]
    elif place == UP:
        moves = [Move(card, ANY_FOUNDATION)]
        for cards in position.columns:
            if card in cards[:-1] and rules.goes_up(position, card):
                cover = cards[cards.index(card) + 1]
                moves = (
                    _placings(rules, position, cover, ANY_COLUMN)
                    if rules.builds_on(cover, card)
                    else []
                )
    elif place == CELL:
        moves = [Move(card, ANY_CELL)]
    else:
        moves = _placings(rules, position, card, place % BACK)
    for move in moves:
        if isinstance(outcome := judge(rules, position, move), Outcome):
            return move, outcome
    return None


def _placings(rules: Rules, position: Position, card: Card, place: int) -> list[Move]:
    wanted, parents, spaces = [], [], []
    for number, cards in enumerate(position.columns, 1):
        if cards and not rules.builds_on(card, cards[-1]):
            continue
        move = Move(card, column(number))
        if place == (coding_of(rules.pack).codes[cards[-1]] if cards else SPACE):
            wanted.append(move)
        elif cards:
            parents.append(move)
        elif place == ANY_COLUMN and not any(card in other[:1] for other in position.columns):
            spaces.append(move)
    return [*wanted, *parents, *spaces, Move(card, ANY_FOUNDATION)]
