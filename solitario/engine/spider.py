"""Spider: its packs, its draw, the runs that leave by themselves, and its points."""

from functools import lru_cache
from itertools import islice, pairwise
from types import MappingProxyType

from solitario.engine.cards import ACE, DECK, KING, Card, Suit
from solitario.engine.judge import movable, take
from solitario.engine.moves import Change, Dealt, FinishedRun, Outcome, Reason, Refusal
from solitario.engine.position import STOCK, Position, column, with_copy_numbers
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled

SUITS = {1: (Suit.SPADES,), 2: (Suit.HEARTS, Suit.SPADES), 4: tuple(Suit)}
RUNS = 8
COLUMN_SIZES = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)


class SpiderRules(Rules):
    variant = "spider"
    choices = MappingProxyType({"suits": tuple(SUITS)})
    columns = len(COLUMN_SIZES)
    stock_piles = (STOCK,)
    foundation_piles = ()
    hides_cards = has_doubles = True
    last_deal = last_random_deal = 999_999_999
    rule_topics = ("whole_runs", "spider", "any_suit", "dealing", "spider_points")
    advice_topics = ("dig", "own_suit", "high_first", "late_draw", "suits", "lost")
    counts_points = points_go_negative = True
    first_points = 500

    def __init__(self, *in_order: object, **chosen: object) -> None:
        super().__init__(*in_order, **chosen)
        suits = SUITS[int(self.options["suits"])]
        # Numbered deals shuffle this order, so it can never change.
        self.pack = tuple(card for card in DECK if card.suit in suits) * (RUNS // len(suits))

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.pack, number))
        columns = tuple(tuple(islice(cards, size)) for size in COLUMN_SIZES)
        down = tuple(size - 1 for size in COLUMN_SIZES)
        return with_copy_numbers(Position(columns, down, stock=tuple(cards), foundations=()))

    def builds_on(self, card: Card, parent: Card) -> bool:
        return card.rank + 1 == parent.rank

    def moves_with(self, card: Card, parent: Card) -> bool:
        return _is_joined(card, parent)

    def drawn(self, position: Position) -> Outcome | Refusal:
        if not position.stock:
            return Refusal(Reason.NOTHING_TO_DRAW)
        if () in position.columns:
            if not self.can_surely_go_on(position):
                return Refusal(Reason.TOO_FEW_CARDS)
            return Refusal(Reason.EMPTY_COLUMN, number=position.columns.index(()) + 1)
        # Only a board file can leave fewer cards than columns.
        dealt, stock = position.stock[: self.columns], position.stock[self.columns :]
        columns = tuple(cards + dealt[at : at + 1] for at, cards in enumerate(position.columns))
        return Outcome(position._replace(columns=columns, stock=stock), Dealt(dealt))

    def finished_runs(self, position: Position) -> list[Outcome]:
        """Each run of one suit from king to ace leaves the table."""
        for number, cards in enumerate(position.columns, 1):
            if len(cards) >= KING and cards[-1].rank == ACE and cards[-KING].rank == KING:
                pile = column(number)
                if len(run := movable(self, position, pile)) == KING:
                    after = take(position, pile, len(cards) - KING)
                    after = after._replace(runs=(*after.runs, run[0].suit))
                    left = FinishedRun(run, pile, after.last(pile), after.down != position.down)
                    return [Outcome(after, left), *self.finished_runs(after)]
        return []

    def points(self, change: Change, automatic: bool) -> int:
        return 100 if isinstance(change, FinishedRun) else -1

    def headway(self, position: Position) -> int:
        """How many cards have left, or lie face up on the next card of their suit."""
        return position.cards_up + sum(map(_joins, position.columns, position.down))

    def can_surely_go_on(self, position: Position) -> bool:
        """Any card fills an empty column, so only too few cards can prevent a draw."""
        return bool(position.stock) and sum(map(len, position.columns)) >= self.columns


def _is_joined(card: Card, parent: Card) -> bool:
    return card.rank + 1 == parent.rank and card.suit == parent.suit


@lru_cache(maxsize=512)  # a move leaves eight columns as they were
def _joins(cards: tuple[Card, ...], down: int) -> int:
    return sum(_is_joined(card, parent) for parent, card in pairwise(cards[down:]))
