"""Spider: its packs, its draw, the runs that leave by themselves, and its points."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from types import MappingProxyType

from solitario.engine.cards import ACE, FRENCH, KING, Pack, Suit
from solitario.engine.judge import movable
from solitario.engine.moves import Dealt, FinishedRun, Outcome, Reason, Refusal
from solitario.engine.piles import Piles, always, stock
from solitario.engine.position import RUNS, STOCK, Area, Cards, Position, column
from solitario.engine.rules import Rules, Scoring
from solitario.engine.shuffle import shuffled

PACKS = {
    1: Pack(suits=(Suit.SPADES,), times=8),
    2: Pack(suits=(Suit.HEARTS, Suit.SPADES), times=4),
    4: Pack(times=2),
}
COLUMN_SIZES = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)


class Spider(Rules):
    variant = "spider"
    choices = MappingProxyType({"suits": tuple(PACKS)})
    rule_topics = ("whole_runs", "spider", "any_suit", "dealing", "spider_points")
    advice_topics = ("dig", "own_suit", "high_first", "late_draw", "suits", "lost")
    scoring = Scoring.POINTS

    def __init__(self, *in_order: object, **chosen: object) -> None:
        super().__init__(*in_order, **chosen)
        self.pack = PACKS[int(self.options["suits"])]

    def table(self) -> Iterator[Piles]:
        yield Piles(Area.COLUMN, len(COLUMN_SIZES), always, self.pack.down, self.pack.down_in_suit)
        yield stock()
        yield Piles(Area.RUNS, releases=False)

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.pack.cards, number))
        columns = [tuple(islice(cards, size)) for size in COLUMN_SIZES]
        return self.dealt(columns, [size - 1 for size in COLUMN_SIZES], stock=cards)

    def drawn(self, position: Position) -> Outcome | Refusal:
        if not position.stock:
            return Refusal(Reason.NOTHING_TO_DRAW)
        if () in position.columns:
            if not self.can_surely_go_on(position):
                return Refusal(Reason.TOO_FEW_CARDS)
            return Refusal(Reason.EMPTY_COLUMN, number=position.columns.index(()) + 1)
        # Only a board file can leave fewer cards than columns.
        dealt = position.stock[: self.columns]
        changed = {
            column(number): (*position.columns[number - 1], card)
            for number, card in enumerate(dealt, 1)
        }
        changed[STOCK] = position.cards(STOCK)[: -len(dealt)]
        return Outcome(position.with_cards(changed), Dealt(dealt))

    def finished_runs(self, position: Position) -> list[Outcome]:
        """Each run of one suit from king to ace leaves the table."""
        for number, cards in enumerate(position.columns, 1):
            if len(cards) >= KING and cards[-1].rank == ACE and cards[-KING].rank == KING:
                pile = column(number)
                if len(run := movable(self, position, pile)) == KING:
                    after = position.with_cards(
                        {pile: cards[:-KING], RUNS: position.cards(RUNS) + run}
                    )
                    left = FinishedRun(run, pile, after.last(pile), after.down != position.down)
                    return [Outcome(after, left), *self.finished_runs(after)]
        return []

    def first_points(self, start: Position) -> int:
        return 500

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        return points + (100 if isinstance(outcome.change, FinishedRun) else -1)

    def headway(self, position: Position) -> int:
        """How many cards have left, or lie face up on the next card of their suit."""
        return position.cards_up + sum(map(_joins, position.columns, position.down))

    def can_surely_go_on(self, position: Position) -> bool:
        """Any card fills an empty column, so only too few cards can prevent a draw."""
        return bool(position.stock) and sum(map(len, position.columns)) >= self.columns


@lru_cache(maxsize=512)  # a move leaves eight columns as they were
def _joins(cards: Cards, down: int) -> int:
    return sum(FRENCH.down_in_suit(card, parent) for parent, card in pairwise(cards[down:]))
