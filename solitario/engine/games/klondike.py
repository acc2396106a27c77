"""Klondike: its two rule sets, its points and its numbered deals."""

from collections.abc import Iterator
from itertools import islice
from types import MappingProxyType

from solitario.engine.automatic import finish, is_spare
from solitario.engine.cards import PACKS, Card
from solitario.engine.moves import Moved, Outcome, TurnedOver
from solitario.engine.piles import Piles, foundations, stock
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules, Scoring
from solitario.engine.shuffle import shuffled


class Klondike(Rules):
    variant = "klondike"
    choices = MappingProxyType(
        {"rules": ("traditional", "standard"), "draw": (1, 3), "pack": tuple(PACKS)}
    )
    advice_topics = ("dig", "kings", "aces", "draw", "lost")
    turns_waste = True

    def __init__(self, *in_order: object, **chosen: object) -> None:
        super().__init__(*in_order, **chosen)
        rule_set, self.draw = str(self.options["rules"]), int(self.options["draw"])
        self._standard = rule_set == "standard"
        self.scoring = Scoring.POINTS if self._standard else Scoring.PENALTY
        drawing = f"draw{self.draw}"
        self.rule_topics = ("aim", "klondike", "building", "kings", drawing, rule_set, "ending")

    def table(self) -> Iterator[Piles]:
        pack = self.pack
        yield Piles(Area.COLUMN, 7, pack.is_highest, pack.down_in_colours, pack.down_in_colours)
        yield stock()
        yield Piles(Area.WASTE)
        yield foundations(pack, releases=self._standard)

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.pack.cards, number))
        columns = [tuple(islice(cards, size + 1)) for size in range(self.columns)]
        if not self._standard:
            columns.reverse()
        return self.dealt(columns, [len(dealt) - 1 for dealt in columns], stock=cards)

    def is_safe(self, position: Position, card: Card) -> bool:
        if self.draw > 1 and card in position.waste:
            return False  # its leaving shifts every later draw
        return is_spare(self.pack, position, card) or super().is_safe(position, card)

    def forced(self, position: Position) -> list[Outcome]:
        """Under standard rules a certain win finishes by itself."""
        return (finish(self, position) or []) if self._standard and not position.stock else []

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        change = outcome.change
        if isinstance(change, TurnedOver) and self.draw == 1 and not automatic:
            points -= 100
        elif isinstance(change, Moved):
            points += 5 * change.turned
            if change.target.area is Area.FOUNDATION:
                points += 10
            else:
                points += {Area.WASTE: 5, Area.FOUNDATION: -15}.get(change.source.area, 0)
        return max(points, 0)
