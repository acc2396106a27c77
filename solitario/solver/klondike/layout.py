"""A Klondike position as sets of cards, and what lies under each of them."""

from solitario.engine.cards import Card, Pack
from solitario.engine.position import Position
from solitario.solver.one_pack.codes import coding_of

# `free` has two bits for each pair, counting its uncovered cards; above those, the empty columns.
ONE_SPACE = 1 << 52
OWN = [1 << (code & ~1) for code in range(52)]


class Layout:
    """A column is a stack of runs, a face-down card being a run of one.

    A run's deepest card is its head. Once a head moves, it can never be one again. A king at the
    bottom of a column is no head, since moving it would change nothing.
    """

    def __init__(self, position: Position, pack: Pack) -> None:
        self.coding = coding = coding_of(pack)
        codes = coding.codes
        self.talon = [1 << codes[card] for card in position.waste + position.stock]
        self.drawn = len(position.waste)
        self.stock = sum(self.talon)
        self.up = coding.up(position)
        self.heads = self.bottoms = self.shown = self.face_down = self.free = 0
        self.under = [0] * 52  # the run that a head's leaving shows
        self.gain = [0] * 52  # and what that adds to `free`
        self.depth = [0] * 52  # how many runs lie under a head
        for cards, down in zip(position.columns, position.down, strict=True):
            below, gain = 0, ONE_SPACE
            for depth, run in enumerate(_runs(pack, cards, down)):
                head = codes[run[0]]
                if depth or not pack.is_highest(run[0]):
                    self.heads |= 1 << head
                    self.bottoms |= 0 if depth else 1 << head
                self.under[head], self.gain[head], self.depth[head] = below, gain, depth
                below, gain = coding.mask(run), OWN[codes[run[-1]]]
            self.shown |= below
            self.face_down |= coding.mask(cards[:down])
            self.free += gain


def _runs(pack: Pack, cards: tuple[Card, ...], down: int) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for index, card in enumerate(cards):
        if index > down and pack.down_in_colours(card, cards[index - 1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs
