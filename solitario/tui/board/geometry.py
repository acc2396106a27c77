"""Where each pile lies. The window alone decides the plan, so that it holds for a whole game."""

from functools import lru_cache
from typing import NamedTuple

from solitario.engine.position import FOUNDATIONS, STOCK, WASTE, Area, Pile, column
from solitario.engine.rules import Rules
from solitario.tui.board.canvas import Box
from solitario.tui.board.cards import FAN_STEP

SMALLEST = (64, 18)
_BAR_ROWS = 4  # the heading, two for the announcement, and the keys
_MOST_LENT = 10  # rows, to a long announcement

_TALLEST_COLUMN = 19
_CARD_SIZES = ((13, 9), (11, 7), (9, 7), (7, 5), (5, 4))


class Slot(NamedTuple):
    card: Box  # the pile's first card. A name goes on the row above
    reach: Box  # all that counts as this pile to the mouse


class Geometry(NamedTuple):
    slots: dict[Pile, Slot]
    fans_down: bool  # the waste


def table_rows(height: int, message_rows: int) -> int:
    """A long announcement takes rows from the table, and covers it only when it has no more."""
    lent = min(message_rows - 2, _MOST_LENT, height - SMALLEST[1])
    return height - _BAR_ROWS - lent


@lru_cache(maxsize=16)
def geometry(rules: Rules, width: int, height: int, rows: int) -> Geometry:
    usual = height - _BAR_ROWS
    for card in _CARD_SIZES:
        wanted = _TALLEST_COLUMN + 2 * max(card[1] - 5, 0)
        gap = min((width - 2) // rules.columns - card[0], 3)
        if gap >= 1 and usual >= card[1] + 3 + wanted:
            return _piles_above(rules, width, rows, card, gap, roomy=usual > card[1] + 3 + wanted)
        # The other piles may be a size narrower than the columns.
        for side in (card[0], card[0] - 2):
            spare = width - rules.columns * (card[0] + 1) - 2 * side - 5
            if side >= 5 and spare >= 0 and (usual > wanted or card[1] <= 5):
                return _piles_beside(rules, width, rows, card, side, spare)
    raise ValueError(f"no table fits {width} by {height}")


def _piles_above(
    rules: Rules, width: int, rows: int, card: tuple[int, int], gap: int, roomy: bool
) -> Geometry:
    pitch, top = card[0] + gap, 3 if roomy else 2
    left = (width - rules.columns * pitch + gap) // 2
    slots = _columns(rules, Box(left, top + card[1] + 2, *card), gap, rows)
    # FreeCell's eight fill the row, so its two groups part a little.
    parting = min(left - 1, 2) if rules.cells else 0
    for at, pile in enumerate(rules.piles[rules.columns :]):
        if pile in FOUNDATIONS:
            x = left + (rules.columns - 5 + pile.number) * pitch + parting
        else:
            x = left + at * pitch - parting
        fan = 2 * FAN_STEP if pile == WASTE and rules.draw > 1 else 0
        slots[pile] = Slot(Box(x, top, *card), Box(x - gap // 2, top - 1, pitch + fan, card[1] + 2))
    return Geometry(slots, fans_down=False)


def _piles_beside(
    rules: Rules, width: int, rows: int, card: tuple[int, int], side: int, spare: int
) -> Geometry:
    """On a low screen, the columns need all of its height."""
    gap = 1 + min(spare // (rules.columns + 3), 2)
    spare -= (gap - 1) * (rules.columns + 1)
    parting = min(spare // 2, 4)
    left, top = 1 + (spare - parting) // 2, 3 if rows > _TALLEST_COLUMN + 3 else 2
    slots = _columns(rules, Box(left, top, *card), gap, rows)
    left += rules.columns * (card[0] + gap) + 2 + parting
    free = rows + 1 - top
    if rules.cells:
        high = min(card[1], (free - 3) // 4)
        upper = [Pile(Area.CELL, number) for number in (1, 2, 3, 4)]
        used = 2 * high + 1
    else:
        fan = 2 if rules.draw > 1 else 0
        high = min(card[1], (free - 2 - fan) // 3)
        upper, used = [STOCK, WASTE], high + fan
    lower = top + used + 1 + min(free - used - 2 * high - 2, 1)
    for piles, y in ((upper, top), (list(FOUNDATIONS), lower)):
        for at, pile in enumerate(piles):
            box = Box(left + at % 2 * (side + gap), y + at // 2 * (high + 1), side, high)
            tall = used if pile == WASTE else high
            slots[pile] = Slot(box, Box(box.x - gap // 2, box.y - 1, side + gap, tall + 1))
    return Geometry(slots, fans_down=True)


def _columns(rules: Rules, first: Box, gap: int, rows: int) -> dict[Pile, Slot]:
    pitch, slots = first.width + gap, {}
    for at in range(rules.columns):
        box = first._replace(x=first.x + at * pitch)
        slots[column(at + 1)] = Slot(box, Box(box.x - gap // 2, box.y - 1, pitch, rows + 2 - box.y))
    return slots
