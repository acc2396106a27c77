"""What drawing alone brings to the top of the waste."""

from solitario.engine.cards import Card
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules


def coming_up(rules: Rules, position: Position) -> list[tuple[Card, int]]:
    """Each card that is or comes on top, in order, with the number of draws that it takes.

    It goes on until they repeat, which with draw 3 may be in the second pass.
    """
    # By the size of the waste, since in a view all unseen cards are equal.
    tops = {len(position.waste): (position.waste[-1], 0)} if position.waste else {}
    draws = passes = 0
    while passes < 2 and isinstance(drawn := judge(rules, position, DRAW), Outcome):
        position, draws = drawn.position, draws + 1
        if position.waste:
            tops.setdefault(len(position.waste), (position.waste[-1], draws))
        else:
            passes += 1
    return list(tops.values())
