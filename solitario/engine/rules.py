"""What a variant must say about itself. The judge does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from solitario.engine.cards import DECK, Card, Suit
from solitario.engine.moves import Change, Outcome, Reason, Refusal
from solitario.engine.position import FOUNDATIONS, Area, Pile, Position, column

OptionValue = str | int


class Rules(ABC):
    """One variant with its options chosen. Equal rules make one kind of game in the statistics.

    Takes the options in order or by name, and ignores those that the variant does not have. Raises
    ValueError for a value that is not among its `choices`.
    """

    variant: ClassVar[str]
    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {}  # each option's default is first
    columns: ClassVar[int]
    cells: ClassVar[int] = 0
    stock_piles: ClassVar[tuple[Pile, ...]] = ()  # the stock and the waste, if it has them
    foundation_piles: ClassVar[tuple[Pile, ...]] = FOUNDATIONS
    hides_cards: ClassVar[bool] = False
    has_doubles: ClassVar[bool] = False  # its cards have copy numbers, and its moves a source
    last_deal: ClassVar[int]
    last_random_deal: ClassVar[int]
    # The paragraphs of its help, as the catalogues name them after "rules." and "advice.".
    rule_topics: tuple[str, ...]
    advice_topics: tuple[str, ...]

    pack = DECK  # the face of each card in play
    draw = 0  # how many cards a draw turns onto the waste
    takes_back = False  # a foundation's top card may return to a column
    counts_points = False  # otherwise the score is a penalty
    first_points = 0
    points_go_negative = False

    def __init__(self, *in_order: object, **chosen: object) -> None:
        chosen |= zip(self.choices, in_order, strict=False)
        self.options = {
            name: values[values.index(chosen.get(name, values[0]))]
            for name, values in self.choices.items()
        }

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The same position for ever, for each number from 1 to `last_deal`."""

    @abstractmethod
    def builds_on(self, card: Card, parent: Card) -> bool:
        """Whether `card` may be put on `parent` in a column."""

    def moves_with(self, card: Card, parent: Card) -> bool:
        """Whether `card`, lying on `parent`, goes along with it as a run."""
        return self.builds_on(card, parent)

    def fills_empty_column(self, card: Card) -> bool:
        return True

    def run_limit(self, position: Position, target: Pile) -> int:
        """How many cards can move to that column at once."""
        return len(DECK)

    def is_safe(self, position: Position, card: Card) -> bool:
        """Whether sending this card up can never lose the game. A variant may know of more."""
        wanted = self.wanted_on(card)
        all_up = all(child.rank <= position.height(child.suit) for child in wanted)
        return all_up and not (wanted and self.takes_back)

    def drawn(self, position: Position) -> Outcome | Refusal:
        return Refusal(Reason.NO_STOCK)

    def forced(self, position: Position) -> list[Outcome]:
        """What follows a move by itself, whatever the auto-move setting."""
        return self.finished_runs(position)

    def finished_runs(self, position: Position) -> list[Outcome]:
        """The forced changes that no move stands for, so that a written win leaves them out."""
        return []

    def points(self, change: Change, automatic: bool) -> int:
        return 0

    def headway(self, position: Position) -> int:
        """A measure of the game. Passing its best so far is progress, as turning a card is."""
        return position.cards_up

    def can_surely_go_on(self, position: Position) -> bool:
        """A quick sign that the game is not blocked, which spares the search for a proof."""
        return False

    def wanted_on(self, parent: Card | None) -> tuple[Card, ...]:
        """The faces that may be put on this card, or with None on an empty column."""
        return self._wanted.get(parent.face if parent and parent.copy else parent, ())

    @cached_property
    def _wanted(self) -> dict[Card | None, tuple[Card, ...]]:
        return {
            parent: tuple(
                card
                for card in dict.fromkeys(self.pack)
                if (self.builds_on(card, parent) if parent else self.fills_empty_column(card))
            )
            for parent in (None, *DECK)
        }

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile, in the order that the focus visits them."""
        return (
            *(column(number + 1) for number in range(self.columns)),
            *self.stock_piles,
            *(Pile(Area.CELL, number + 1) for number in range(self.cells)),
            *self.foundation_piles,
        )

    @property
    def collects_runs(self) -> bool:
        """With no foundations, the aim is whole runs in the columns."""
        return not self.foundation_piles

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        return tuple(dict.fromkeys(card.suit for card in self.pack))

    def piles_of(self, pile: Pile) -> list[Pile]:
        """That very pile or, if it has no number, all of its area. Empty if there is none."""
        return [p for p in self.piles if p.area is pile.area and pile.number in (0, p.number)]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.options == other.options

    def __hash__(self) -> int:
        return hash(self.variant)

    def __repr__(self) -> str:
        return " ".join(map(str, [self.variant, *self.options.values()]))
