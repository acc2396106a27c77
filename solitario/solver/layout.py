"""Klondike reduced to what decides a win: no draws, and no record of who sits on whom.

A run can always cross from a card to its uncovered twin and back, so only the number of uncovered
cards in each pair matters. docs/solver.md gives the reasons for every shortcut here.
"""

from solitario.engine.cards import KING, Card
from solitario.engine.position import Position
from solitario.solver.codes import (
    CODES,
    EVEN,
    KINGS,
    PACK,
    cards_up,
    final_foundations,
    mask,
    members,
    open_foundations,
)
from solitario.solver.plan import ANY_COLUMN, BACK, UP, Intent

# left: the stock, and the heads of runs that have not moved yet (a face-down card is a run of one)
# up: the cards on the foundations
# shown: the cards in each column's last run
# free: two bits for each pair, counting its uncovered cards; above those, the empty columns
# reach: the stock cards that drawing three at a time can bring up, and ANYWAY
State = tuple[int, int, int, int, int]

# The cards brought down to build on, shifted by 13; the card, shifted by 7; and its place.
Action = int

ANYWAY = 1 << 52  # in every reach, so that a state with no card to draw is still looked at
ONE_SPACE = 1 << 52
_OWN = [1 << (code & ~1) for code in range(52)]
_PARENT = [min(unit << 4, ONE_SPACE) for unit in _OWN]


class Layout:
    """What lies under each card of one position, which no later move changes."""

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
                below, gain = mask(run), _OWN[CODES[run[-1]]]
            self.shown |= below
            self.free += gain


def _runs(cards: tuple[Card, ...], down: int) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for index, card in enumerate(cards):
        if index > down and card.builds_on(cards[index - 1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


class Reduced:
    """The moves of the reduced game.

    With `lenient`, a card that has gone up stays counted there and may also be built on at any
    time. That game is easier and far smaller, so losing it is a quick proof of loss.
    """

    def __init__(
        self, layout: Layout, draw: int, takes_back: bool = False, lenient: bool = False
    ) -> None:
        self.layout = layout
        self.lenient = lenient
        self.foundations = open_foundations if takes_back or lenient else final_foundations
        self.at_hand = layout.stock if draw == 1 else 0  # playable at any time, at no cost
        self.hurried = self.at_hand  # those of them that go up as soon as it is safe
        reach = ANYWAY if draw == 1 else _reach(layout.talon, layout.drawn)
        self.start = (layout.heads | layout.stock, layout.up, layout.shown, layout.free, reach)

    def children(self, state: State) -> list[tuple[Action, State]]:
        left, up, shown, free, reach = state
        ready, safe, back = self.foundations(up)
        uncovered = ((free | free >> 1) & EVEN) * 3
        spare = left & self.at_hand
        forced = safe & (shown & uncovered | left & self.hurried)
        if self.lenient:
            forced |= (ready | up) & shown & uncovered & ~left | ready & spare
            spare |= up & ~shown
            back = 0
        if forced:
            return [self._send_up(state, forced.bit_length() - 1, 0)]

        fits = uncovered >> 4 | (KINGS if free >= ONE_SPACE else 0)
        # The pairs with no uncovered card, which a ladder of spare cards can give one.
        laddered, rung = 0, spare & fits & ~uncovered
        while rung:
            rung = ((rung | rung >> 1) & EVEN) * 3
            laddered |= rung
            rung = spare & rung >> 4 & ~uncovered
        movers = left & shown | reach & PACK | back
        if free >= ONE_SPACE or not KINGS & (movers | spare):
            movers &= ~(self.layout.bottoms & left)  # no king is waiting for the column

        children = []
        if cards := ready & (shown & uncovered | spare | reach):
            children += [self._send_up(state, code, 0) for code in members(cards)]
        if cards := movers & fits:
            children += [self._place(state, code, 0) for code in members(cards)]
        if laddered:
            for code in members(ready & shown & laddered):
                for ladder, built in _ladders(state, code, spare, fits):
                    children.append(self._send_up(built, code, ladder))
            for code in members(movers & laddered >> 4):
                for ladder, built in _ladders(state, code + 4, spare, fits):
                    children.append(self._place(built, code, ladder))
        return children

    def _send_up(self, state: State, code: int, ladder: int) -> tuple[Action, State]:
        left, up, shown, free, reach = state
        card = 1 << code
        if not card & shown:
            if card & reach:
                reach = self._reach_after(left, card)
        elif card & left:
            shown ^= card | self.layout.under[code]
            free += self.layout.gain[code] - _OWN[code]
        else:
            shown ^= card
            free += _PARENT[code] - _OWN[code]
        return ladder << 13 | code << 7 | UP, (left & ~card, up | card, shown, free, reach)

    def _place(self, state: State, code: int, ladder: int) -> tuple[Action, State]:
        left, up, shown, free, reach = state
        card, place = 1 << code, ANY_COLUMN
        if card & shown:
            shown |= self.layout.under[code]
            free += self.layout.gain[code] - _PARENT[code]
        else:
            shown |= card
            free += _OWN[code] - _PARENT[code]
            if card & up:
                up ^= card
                place += BACK
            else:
                reach = self._reach_after(left, card)
        return ladder << 13 | code << 7 | place, (left & ~card, up, shown, free, reach)

    def _reach_after(self, left: int, card: int) -> int:
        talon = [other for other in self.layout.talon if other & left]
        drawn = talon.index(card)
        del talon[drawn]
        return _reach(talon, drawn)


def _reach(talon: list[int], drawn: int) -> int:
    """Every third card, the last, and every third from the top of the waste."""
    reach = ANYWAY | sum(talon[2::3]) | sum(talon[-1:])
    return reach | sum(talon[drawn - 1 :: 3]) if drawn else reach


def _ladders(state: State, code: int, spare: int, fits: int) -> list[tuple[int, State]]:
    """Each way to bring down spare cards that ends with one of this card's pair."""
    left, up, shown, free, reach = state
    ladders, rung = [0], code & ~1
    while True:
        twins = [card for card in (1 << rung, 2 << rung) if card & spare]
        ladders = [ladder | card for ladder in ladders for card in twins]
        if fits >> rung & 1:
            break
        rung += 4
    free += _OWN[code] - _PARENT[rung]
    return [(ladder, (left & ~ladder, up, shown | ladder, free, reach)) for ladder in ladders]


def intents(action: Action) -> list[Intent]:
    ladder = [(code, ANY_COLUMN) for code in members(action >> 13)]
    return [*ladder, (action >> 7 & 63, action & 127)]
