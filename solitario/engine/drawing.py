"""What drawing alone leads to, in a game with a waste."""

from collections.abc import Iterator

from solitario.engine.cards import Card
from solitario.engine.choices import card_moves
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import STOCK, WASTE, Pile, Position
from solitario.engine.rules import Rules


def drawing_on(rules: Rules, position: Position) -> Iterator[Position]:
    """After each draw, until they repeat, which with draw 3 may be in the second pass."""
    passes = 0
    while passes < 2 and isinstance(drawn := judge(rules, position, DRAW), Outcome):
        yield (position := drawn.position)
        passes += not position.waste


def coming_up(rules: Rules, position: Position) -> list[tuple[Card, int]]:
    """Each card that is or comes on top, in order, with the number of draws that it takes."""
    # By the size of the waste, since in a view all unseen cards are equal.
    tops: dict[int, tuple[Card, int]] = {}
    for draws, later in enumerate([position, *drawing_on(rules, position)]):
        if waste := later.waste:
            tops.setdefault(len(waste), (waste[-1], draws))
    return list(tops.values())


def drawn_pile(position: Position) -> Pile:
    """Where the card that a draw brings is seen."""
    return STOCK if position.lineup.stock_shows else WASTE


def drawn_card_plays(rules: Rules, position: Position) -> bool:
    """Or another plays on it."""
    moves = card_moves(rules, position)
    return any(drawn_pile(position) in (made.source, made.target) for made in moves)
