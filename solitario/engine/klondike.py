"""Klondike: its two rule sets, its points and its numbered deals."""

from itertools import islice
from types import MappingProxyType

from solitario.engine.alternating import AlternatingRules
from solitario.engine.automatic import finish
from solitario.engine.cards import KING, Card
from solitario.engine.moves import Change, Drew, Moved, Outcome, Reason, Refusal, TurnedOver
from solitario.engine.position import STOCK, WASTE, Area, Position
from solitario.engine.shuffle import shuffled

RULE_SETS = ("traditional", "standard")
DRAWS = (1, 3)


class Klondike(AlternatingRules):
    variant = "klondike"
    choices = MappingProxyType({"rules": RULE_SETS, "draw": DRAWS})
    columns = 7
    stock_piles = (STOCK, WASTE)
    hides_cards = True
    last_deal = last_random_deal = 999_999_999
    advice_topics = ("dig", "kings", "aces", "draw", "lost")

    def __init__(self, *in_order: object, **chosen: object) -> None:
        super().__init__(*in_order, **chosen)
        rule_set, self.draw = str(self.options["rules"]), int(self.options["draw"])
        self._standard = self.takes_back = self.counts_points = rule_set == "standard"
        drawing = f"draw{self.draw}"
        self.rule_topics = ("aim", "klondike", "building", "kings", drawing, rule_set, "ending")

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.pack, number))
        columns = tuple(tuple(islice(cards, size + 1)) for size in range(self.columns))
        if not self._standard:
            columns = columns[::-1]
        return Position(columns, tuple(len(dealt) - 1 for dealt in columns), stock=tuple(cards))

    def fills_empty_column(self, card: Card) -> bool:
        return card.rank == KING

    def is_safe(self, position: Position, card: Card) -> bool:
        if self.draw > 1 and card in position.waste:
            return False  # its leaving shifts every later draw
        return super().is_safe(position, card)

    def drawn(self, position: Position) -> Outcome | Refusal:
        stock, waste = position.stock, position.waste
        if stock:
            cards = stock[: self.draw]
            after = position._replace(stock=stock[self.draw :], waste=waste + cards)
            return Outcome(after, Drew(cards))
        if waste:
            return Outcome(position._replace(stock=waste, waste=()), TurnedOver(len(waste)))
        return Refusal(Reason.NOTHING_TO_DRAW)

    def forced(self, position: Position) -> list[Outcome]:
        """Under standard rules a certain win finishes by itself."""
        return (finish(self, position) or []) if self._standard and not position.stock else []

    def points(self, change: Change, automatic: bool) -> int:
        if isinstance(change, TurnedOver):
            return -100 if self.draw == 1 and not automatic else 0
        if not isinstance(change, Moved):
            return 0
        turning = 5 if change.turned else 0
        if change.target.area is Area.FOUNDATION:
            return 10 + turning
        return {Area.WASTE: 5, Area.FOUNDATION: -15}.get(change.source.area, turning)
