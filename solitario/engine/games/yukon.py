"""Yukon: Klondike with no stock, where a card moves with all that lie on it."""

from collections.abc import Iterator
from itertools import islice

from solitario.engine.piles import Piles, always, foundations
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled

COLUMN_SIZES = (1, 6, 7, 8, 9, 10, 11)


class Yukon(Rules):
    variant = "yukon"
    rule_topics = ("aim", "yukon", "building", "groups", "traditional", "ending")
    advice_topics = ("dig", "partners", "kings", "lost")

    def table(self) -> Iterator[Piles]:
        pack = self.pack
        yield Piles(Area.COLUMN, len(COLUMN_SIZES), pack.is_highest, pack.down_in_colours, always)
        yield foundations(pack)

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.pack.cards, number))
        columns = [tuple(islice(cards, size)) for size in COLUMN_SIZES]
        return self.dealt(columns, down=range(len(columns)))
