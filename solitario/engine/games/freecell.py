"""FreeCell: its limit on runs, and Microsoft's numbered deals."""

from collections.abc import Iterator

from solitario.engine.automatic import is_spare
from solitario.engine.cards import Card
from solitario.engine.piles import Piles, always, cells, foundations
from solitario.engine.position import Area, Pile, Position
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled_as_microsoft


class FreeCell(Rules):
    variant = "freecell"
    last_deal = 2**31 - 1
    last_random_deal = 1_000_000
    rule_topics = ("aim", "freecell", "building", "cells", "runs", "traditional", "ending")
    advice_topics = ("plan", "room", "aces", "nearly_all")
    cells = 4

    def table(self) -> Iterator[Piles]:
        yield Piles(Area.COLUMN, 8, always, self.pack.down_in_colours, self.pack.down_in_colours)
        yield cells(self.cells)
        yield foundations(self.pack)

    def deal(self, number: int) -> Position:
        cards = shuffled_as_microsoft(self.pack.cards, number)
        return self.dealt(cards[first :: self.columns] for first in range(self.columns))

    def run_limit(self, position: Position, target: Pile) -> int:
        spare_columns = position.columns.count(()) - (not position.cards(target))
        return (position.of(Area.CELL).count(()) + 1) << spare_columns

    def is_safe(self, position: Position, card: Card) -> bool:
        return is_spare(self.pack, position, card) or super().is_safe(position, card)
