"""A Klondike position as sets of cards, and what lies under each of them."""

from solitario.engine.cards import FRENCH, KING, Card
from solitario.engine.position import Position
from solitario.solver.one_pack.codes import CODES, cards_up, mask

# `free` has two bits for each pair, counting its uncovered cards; above those, the empty columns.
ONE_SPACE = 1 << 52
OWN = [1 << (code & ~1) for code in range(52)]


class Layout:
    """A column is a stack of runs, a face-down card being a run of one.

    A run's deepest card is its head. Once a head moves, it can never be one again. A king at the
    bottom of a column is no head, since moving it would change nothing.
    """

    def __init__(self, position: Position) -> None:
        self.talon = [1 << CODES[card] for card in position.waste + position.stock]
        self.drawn = len(position.waste)
        self.stock = sum(self.talon)
        self.up = cards_up(position)
        self.heads = self.bottoms = self.shown = self.free = 0
        self.under = [0] * 52  # the run that a head's leaving shows
        self.gain = [0] * 52  # and what that adds to `free`
        self.depth = [0] * 52  # how many runs lie under a head
        for cards, down in zip(position.columns, position.down, strict=True):
            below, gain = 0, ONE_SPACE
            for depth, run in enumerate(_runs(cards, down)):
                head = CODES[run[0]]
                if depth or run[0].rank != KING:
                    self.heads |= 1 << head
                    self.bottoms |= 0 if depth else 1 << head
                self.under[head], self.gain[head], self.depth[head] = below, gain, depth
                below, gain = mask(run), OWN[CODES[run[-1]]]
            self.shown |= below
            self.free += gain


def _runs(cards: tuple[Card, ...], down: int) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for index, card in enumerate(cards):
        if index > down and FRENCH.down_in_colours(card, cards[index - 1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs
