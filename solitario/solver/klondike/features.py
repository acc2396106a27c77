"""What makes one way to turn a card better than another, when drawing by threes."""

from operator import mul
from typing import NamedTuple

from solitario.solver.klondike.layout import ONE_SPACE
from solitario.solver.klondike.reduced import Reduced, ReducedState
from solitario.solver.klondike.ways import Way
from solitario.solver.one_pack.codes import EVEN, KINGS, PACK, final_foundations, members
from solitario.solver.one_pack.plan import BACK, UP


class Features(NamedTuple):
    """The measures of a way, or their weights. A place is a foundation, a parent or a space."""

    # What the way does.
    depth: float  # the face-down cards in the column dug
    stock_up: float  # stock cards sent up
    stock_down: float  # stock cards brought down to a column
    unsafe: float  # cards sent up before that is safe
    emptied: float  # columns emptied
    king: float  # the card that leaves the face-down one is a king
    twin_stranded: float  # that card takes the only parent of its twin, which has yet to move
    # The table that it leaves.
    parents: float  # the pairs with an uncovered card
    missed: float  # cards gone up, while one that could build on them has yet to move
    digs: float  # the other columns that can be dug at once
    digs_soon: float  # and those that can after one stock card
    # The stock that it leaves.
    in_reach: float  # cards that drawing brings up
    soon_in_reach: float  # the same, counting those that it would after one of them is played
    playable: float  # cards in reach that have a place
    playable_next: float  # cards that playing one of those brings into reach, with a place
    stuck: float  # no card in reach has a place
    wanted_buried: float  # cards out of reach that a foundation wants
    whole_threes: float  # its size is a multiple of three
    # The chances for the card about to turn.
    has_place: float  # that it has a place at once
    has_place_soon: float  # that it has one only after a stock card
    gives_place: float  # that it is a parent for a card that is waiting for one


# Learned by benchmarks/hints_learning.py.
WEIGHTS = Features(
    depth=2.07,
    stock_up=1.28,
    stock_down=-1.18,
    unsafe=-1.86,
    emptied=-2.08,
    king=0.02,
    twin_stranded=-1.59,
    parents=1.53,
    missed=-0.31,
    digs=1.24,
    digs_soon=1.28,
    in_reach=0.37,
    soon_in_reach=0.71,
    playable=1.47,
    playable_next=1.39,
    stuck=-1.82,
    wanted_buried=-0.91,
    whole_threes=-1.23,
    has_place=12.63,
    has_place_soon=5.52,
    gives_place=-3.71,
)
TAKING_BACK = -5.0  # not learned: the games that teach the weights have final foundations


def worth(game: Reduced, start: ReducedState, way: Way, turning: int) -> float:
    taken_back = sum(place >= BACK for _, _, place in way.moves)
    weighed: float = sum(map(mul, WEIGHTS, features(game, start, way, turning)))
    return weighed + TAKING_BACK * taken_back


def features(game: Reduced, start: ReducedState, way: Way, turning: int) -> Features:
    """`turning` holds the cards that the one about to turn may be."""
    layout = game.layout
    was_left, was_up, _, _, _ = start
    left, up, shown, free, reach = way.end
    reach &= PACK
    stock, moved = left & layout.stock, was_left & ~left
    # Whether a face-down card counts as left tells of the card itself, so count them all.
    waiting = PACK & ~(up | shown) | left & shown
    diggers = left & shown & ~layout.bottoms

    ready, _, _ = final_foundations(up)
    fits = _pairs(free) >> 4 | (KINGS if free >= ONE_SPACE else 0)
    placed = ready | fits
    ready_next, _, _ = final_foundations(up | ready & reach)
    placed_soon = (_pairs(reach & fits) >> 4 | ready_next) & ~placed
    reach_next = 0
    for code in members(reach & placed):
        reach_next |= game.reaches[stock << 6 | code] & PACK & ~reach

    def chance(cards: int) -> float:
        return (cards & turning).bit_count() / turning.bit_count()

    return Features(
        depth=layout.depth[way.head],
        stock_up=(moved & layout.stock & up).bit_count(),
        stock_down=(moved & layout.stock & ~up).bit_count(),
        unsafe=_unsafe(was_up, way),
        emptied=(moved & layout.bottoms).bit_count(),
        king=KINGS >> way.head & 1,
        twin_stranded=shown >> way.head & (waiting & ~fits) >> (way.head ^ 1) & 1,
        parents=_pairs(free).bit_count() // 2,
        missed=(up & _pairs(waiting) << 4).bit_count(),
        digs=(diggers & placed).bit_count(),
        digs_soon=(diggers & placed_soon).bit_count(),
        in_reach=reach.bit_count(),
        soon_in_reach=(reach | reach_next).bit_count(),
        playable=(reach & placed).bit_count(),
        playable_next=(reach_next & (placed | placed_soon)).bit_count(),
        stuck=bool(stock) and not reach & placed,
        wanted_buried=(stock & ~reach & ready).bit_count(),
        whole_threes=stock.bit_count() % 3 == 0,
        has_place=chance(placed),
        has_place_soon=chance(placed_soon),
        gives_place=chance(_pairs((diggers | reach) & ~placed) << 4),
    )


def _pairs(cards: int) -> int:
    """The cards and their twins."""
    return ((cards | cards >> 1) & EVEN) * 3


def _unsafe(up: int, way: Way) -> int:
    count = 0
    for _, code, place in way.moves:
        if place == UP:
            _, safe, _ = final_foundations(up)
            count += not safe >> code & 1
            up |= 1 << code
        elif place >= BACK:
            up ^= 1 << code
    return count
