"""What makes one way to turn a card better than another."""

from typing import NamedTuple

from solitario.solver.klondike.layout import ONE_SPACE
from solitario.solver.klondike.reduced import Reduced, ReducedState
from solitario.solver.klondike.ways import Way
from solitario.solver.one_pack.codes import EVEN, KINGS, PACK, final_foundations, members
from solitario.solver.one_pack.plan import BACK, UP


class Features(NamedTuple):
    """The measures of a way. A place is a foundation, a parent or a space.

    A card has one soon if one stock card gives it, and later if any number in reach do.
    """

    # What the way does.
    depth: float  # the face-down cards in the column dug
    last: float  # it turns the last of them
    stock_up: float  # stock cards sent up
    stock_down: float  # stock cards brought down to a column
    unsafe: float  # cards sent up before that is safe
    emptied: float  # columns emptied
    kings: float  # kings put in a space
    twin_stranded: float  # the card dug out takes the only parent of its twin, which is waiting
    # The table that it leaves. A digger is a card that lies on a face-down one.
    parents: float  # the pairs with an uncovered card
    parents_later: float  # the pairs that could be built later
    up_later: float  # the cards that are up, or could be later
    missed: float  # cards gone up, while one that could build on them has yet to move
    digs: float  # diggers with a place
    digs_soon: float  # diggers with one soon, but not at once
    digs_later: float  # diggers with one at once or later
    stranded: float  # diggers whose twin is built on a parent, and that get no other later
    stranded_hidden: float  # face-down cards of that kind
    at_risk: float  # cards of either kind with no parent now, and one face down
    orphans: float  # diggers whose parents are both covered or gone up
    orphans_hidden: float  # face-down cards of that kind
    # The stock that it leaves.
    soon_in_reach: float  # cards that drawing brings up, now or after one of them is played
    playable_next: float  # cards that playing one brings into reach, with a place
    stuck: float  # no card in reach has a place
    wanted_buried: float  # cards out of reach that a foundation wants
    whole_threes: float  # it is drawn by threes, and its size is a multiple of three
    # The chances for the card about to turn.
    has_place: float  # that it has a place at once
    has_place_soon: float  # that it has one soon, but not at once
    has_place_later: float  # that it has one at once or later
    gives_place: float  # that it is a parent for a card that is waiting for one


def features(game: Reduced, start: ReducedState, way: Way, turning: int) -> Features:
    """`turning` holds the cards that the one about to turn may be."""
    layout = game.layout
    was_left, was_up, _, _, _ = start
    left, up, shown, free, by_threes = way.end
    stock, moved = left & layout.stock, was_left & ~left
    reach = by_threes & PACK | stock & game.at_hand
    # Whether a face-down card counts as left tells of the card itself, so count them all.
    hidden = PACK & ~(up | shown | stock)
    waiting = hidden | stock | left & shown
    diggers, built = left & shown & ~layout.bottoms, shown & ~left

    ready, _, _ = final_foundations(up)
    fits = _pairs(free) >> 4 | (KINGS if free >= ONE_SPACE else 0)
    placed = ready | fits
    ready_next, _, _ = final_foundations(up | ready & reach)
    placed_soon = (_pairs(reach & fits) >> 4 | ready_next) & ~placed
    fits_later = _building_down(fits, reach)
    up_later, ready_later = _building_up(up, reach | built & _pairs(free))
    outrun = _pairs(built) & ~built & ~KINGS  # the twins of the cards built on a parent
    orphaned = ~(_pairs(hidden | stock) >> 4 | fits_later | KINGS)
    reach_next = 0
    for code in members(by_threes & placed):
        reach_next |= game.reaches[stock << 6 | code] & PACK & ~reach

    def chance(cards: int) -> float:
        return (cards & turning).bit_count() / turning.bit_count()

    return Features(
        depth=layout.depth[way.head],
        last=layout.depth[way.head] == 1,
        stock_up=(moved & layout.stock & up).bit_count(),
        stock_down=(moved & layout.stock & ~up).bit_count(),
        unsafe=_unsafe(was_up, way),
        emptied=(moved & layout.bottoms).bit_count(),
        kings=(moved & KINGS & shown).bit_count(),
        twin_stranded=shown >> way.head & (waiting & ~fits) >> (way.head ^ 1) & 1,
        parents=_pairs(free).bit_count() // 2,
        parents_later=fits_later.bit_count() // 2,
        up_later=up_later.bit_count(),
        missed=(up & _pairs(waiting) << 4).bit_count(),
        digs=(diggers & placed).bit_count(),
        digs_soon=(diggers & placed_soon).bit_count(),
        digs_later=(diggers & (fits_later | ready_later)).bit_count(),
        stranded=(diggers & outrun & ~fits_later).bit_count(),
        stranded_hidden=(hidden & outrun & ~fits_later).bit_count(),
        at_risk=((diggers | hidden) & outrun & ~fits & _pairs(hidden) >> 4).bit_count(),
        orphans=(diggers & orphaned).bit_count(),
        orphans_hidden=(hidden & orphaned).bit_count(),
        soon_in_reach=(reach | reach_next).bit_count(),
        playable_next=(reach_next & (placed | placed_soon)).bit_count(),
        stuck=bool(stock) and not reach & placed,
        wanted_buried=(stock & ~reach & ready).bit_count(),
        whole_threes=not game.at_hand and stock.bit_count() % 3 == 0,
        has_place=chance(placed),
        has_place_soon=chance(placed_soon),
        has_place_later=chance(fits_later | ready_later),
        gives_place=chance(_pairs((diggers | reach) & ~placed) << 4),
    )


def _building_down(fits: int, reach: int) -> int:
    """The cards that have a parent or a space, once any of those in reach have come down."""
    while more := _pairs(fits & reach) >> 4 & ~fits:
        fits |= more
    return fits


def _building_up(up: int, loose: int) -> tuple[int, int]:
    """The cards up once all the loose ones that can have gone, and those that go up next."""
    while (ready := final_foundations(up)[0]) & loose:
        up |= ready & loose
    return up, ready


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
