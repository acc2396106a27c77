"""FreeCell: its limit on runs, and Microsoft's numbered deals."""

from solitario.engine.alternating import AlternatingRules
from solitario.engine.cards import DECK
from solitario.engine.position import Pile, Position


class FreeCell(AlternatingRules):
    variant = "freecell"
    columns = 8
    cells = 4
    last_deal = 2**31 - 1
    last_random_deal = 1_000_000
    rule_topics = ("aim", "freecell", "building", "cells", "runs", "traditional", "ending")
    advice_topics = ("plan", "room", "aces", "nearly_all")

    def deal(self, number: int) -> Position:
        left, dealt, seed = list(DECK), [], number
        while left:
            seed = (214013 * seed + 2531011) % 2**31
            chosen = (seed >> 16) % len(left)
            dealt.append(left[chosen])
            left[chosen] = left[-1]
            left.pop()
        columns = tuple(tuple(dealt[first :: self.columns]) for first in range(self.columns))
        return Position(columns, (0,) * self.columns, cells=(None,) * self.cells)

    def run_limit(self, position: Position, target: Pile) -> int:
        """The judge refuses a longer run."""
        spare_columns = position.columns.count(()) - (not position.cards(target))
        return (position.cells.count(None) + 1) << spare_columns
