"""Yukon: Klondike with no stock, where a card moves with all that lie on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from solitario.engine.cards import ACE, DECK, FRENCH
from solitario.engine.measures import REMEMBERED
from solitario.engine.piles import Piles, always, foundations
from solitario.engine.position import Area, Cards, Position
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled

COLUMN_SIZES = (1, 6, 7, 8, 9, 10, 11)

# A set of cards is a number, with one bit for each. The next card of a suit is four bits on.
BIT = {card: 1 << at for at, card in enumerate(DECK)}
SPACE = 1 << len(DECK)
ACES = sum(BIT[card] for card in DECK if card.rank == ACE)
PARENTS = {
    card: sum(BIT[parent] for parent in DECK if FRENCH.down_in_colours(card, parent)) or SPACE
    for card in DECK
}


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

    def is_lost(self, position: Position) -> bool:
        """Some card never goes up, even if every card once uncovered stays free to build on."""
        up = sum([BIT[card] for cards in position.of(Area.FOUNDATION) for card in cards])
        bare, covers = 0, list[tuple[int, int, int, bool]]()
        for cards, down in zip(position.columns, position.down, strict=True):
            bare |= BIT[cards[-1]] if cards else SPACE
            covers += _covers(cards, down)
        while True:
            before, staying = (bare, up), []
            while rising := bare & (up << 4 | ACES) & ~(up | SPACE):
                up |= rising
            for cover in covers:
                card, parents, under, face_up = cover
                if card & up or (parents & bare and (face_up or card & bare)):
                    bare |= under
                else:
                    staying.append(cover)
            if (bare, up) == before:
                return up != SPACE - 1
            covers = staying


@lru_cache(REMEMBERED)
def _covers(cards: Cards, down: int) -> list[tuple[int, int, int, bool]]:
    """From the last card: its bit, its parents, what it lies on, and whether it is face up."""
    return [
        (BIT[card], PARENTS[card], BIT[cards[at - 1]] if at else SPACE, at >= down)
        for at, card in reversed(list(enumerate(cards)))
    ]
