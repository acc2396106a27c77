"""The place of a pile on the table, and the sizes that cards come in."""

from typing import NamedTuple

from solitario.engine.position import Pile
from solitario.tui.board.canvas import Box, Point

# Each height of card, and its widths. Odd ones have a middle for the picture.
CARD_SIZES = {
    12: (19, 17),
    11: (15,),
    9: (13, 11),
    7: (11, 9),
    5: (9, 7),
    4: (6, 5),
    3: (4,),
}


class Slot(NamedTuple):
    card: Box  # the pile's first card
    reach: Box  # all that its cards may cover
    name_room: int = 0  # for a name, on the row above
    # From each card of the waste, or each finished run, to the next; in a peak, to the next row.
    fan: Point = (0, 0)


Geometry = dict[Pile, Slot]


def card_size(plan: Geometry) -> tuple[int, int]:
    """Of the columns or the peaks, which come first."""
    return next(iter(plan.values())).card[2:]
