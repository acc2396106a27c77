"""Golf: clear seven columns onto the waste, a rank up or down at a time."""

from collections.abc import Iterator
from types import MappingProxyType

from solitario.engine.cards import Card
from solitario.engine.moves import Outcome
from solitario.engine.piles import Piles, always, stock
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules, Scoring
from solitario.engine.shuffle import shuffled_as_microsoft

COLUMNS, DEALT = 7, 35


class Golf(Rules):
    variant = "golf"
    choices = MappingProxyType({"wrap": (False, True)})
    advice_topics = ("streaks", "tall_columns", "count_ranks", "lost")
    to_clear = (Area.COLUMN,)
    draw = 1
    by_rank = True
    scoring = Scoring.CARDS_LEFT

    def __init__(self, *in_order: object, **chosen: object) -> None:
        super().__init__(*in_order, **chosen)
        self.wraps = bool(self.options["wrap"])
        ends = "wrapping" if self.wraps else "not_wrapping"
        self.rule_topics = ("golf", "up_or_down", ends, "one_pass", "golf_score")

    def table(self) -> Iterator[Piles]:
        yield Piles(Area.COLUMN, COLUMNS)
        yield stock()
        yield Piles(Area.WASTE, starts=always, builds=self._follows, releases=False)

    def deal(self, number: int) -> Position:
        cards = shuffled_as_microsoft(self.pack.cards, number)
        columns = [cards[first:DEALT:COLUMNS] for first in range(COLUMNS)]
        return self.dealt(columns, stock=cards[DEALT + 1 :], waste=[cards[DEALT]])

    def first_points(self, start: Position) -> int:
        return start.cards_left or -len(start.stock)

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        return self.first_points(outcome.position)

    def _follows(self, card: Card, top: Card) -> bool:
        return self.pack.next_to(card, top, self.wraps)
