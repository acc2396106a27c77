"""What a variant must say about itself. The judge does the rest."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar

from solitario.engine.cards import DECK, Card
from solitario.engine.moves import Change
from solitario.engine.position import FOUNDATIONS, STOCK, WASTE, Area, Pile, Position, column


class Rules(ABC):
    variant: ClassVar[str]
    columns: ClassVar[int]
    cells: ClassVar[int] = 0
    last_deal: ClassVar[int]
    last_random_deal: ClassVar[int]

    rule_set: str | None = None  # None where the variant has only one
    draw: int = 0  # 0 where there is no stock
    takes_back = False
    finishes_itself = False
    counts_points = False  # otherwise the score is a penalty

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The same position for ever, for each number from 1 to `last_deal`."""

    @abstractmethod
    def fills_empty_column(self, card: Card) -> bool: ...

    def run_limit(self, position: Position, target: Pile) -> int:
        """How many cards can move to that column at once."""
        return len(DECK)

    def points(self, change: Change, automatic: bool) -> int:
        return 0

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile, in the order that the focus visits them."""
        return (
            *(column(number + 1) for number in range(self.columns)),
            *((STOCK, WASTE) if self.draw else ()),
            *(Pile(Area.CELL, number + 1) for number in range(self.cells)),
            *FOUNDATIONS,
        )

    @property
    def kind(self) -> tuple[str, str | None, int]:
        """What sets these games apart from others, as in the statistics."""
        return self.variant, self.rule_set, self.draw

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.kind == other.kind

    def __hash__(self) -> int:
        return hash(self.kind)

    def __repr__(self) -> str:
        return " ".join(str(part) for part in self.kind if part)
