"""Where each pile lies. The window alone decides the plan, so that it holds for a whole game."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from solitario.engine.position import RUNS, WASTE, Area, Pile, column
from solitario.engine.rules import Rules
from solitario.tui.board.canvas import Box
from solitario.tui.board.peaks import peaks_plan
from solitario.tui.board.slots import CARD_SIZES, Geometry, Slot

SMALLEST = (40, 12)
WHOLE_ROWS = 19  # the tallest column of a game with one pack


def table_box(width: int, height: int, guide_rows: int = 0) -> Box:
    """What is left by the heading, the status lines and the keys. A low window has no heading."""
    heading = int(height >= 14)
    status = (3 if width < 64 and height >= 18 else 2) + guide_rows
    return Box(0, heading, width, height - heading - status - 1)


@lru_cache(maxsize=16)
def geometry(rules: Rules, table: Box) -> Geometry:
    """The largest cards that leave the columns room to grow."""
    if rules.lineup.places:
        return peaks_plan(rules, table)
    return next(_plans(rules, table), None) or _compact(rules, table)


def _plans(rules: Rules, table: Box) -> Iterator[Geometry]:
    # Columns that only shrink need no more than their cards, spread out.
    rows = WHOLE_ROWS if rules.takes_cards(Area.COLUMN) else 2 * len(rules.deal(1).columns[0]) + 2
    for height, widths in CARD_SIZES.items():
        wanted = rows + max(height - 5, 0) + (10 if rules.pack.has_doubles else 0)
        above = table.height >= height + 3 + wanted
        # One pile's width is a small price for the whole height.
        if above and _across(rules) > 1:
            yield from _above(rules, table, height, widths)
        if table.height > (wanted if height > 5 else max(8, 2 * sum(_lines(rules)))):
            yield from _beside(rules, table, height, widths)
        if above:
            yield from _above(rules, table, height, widths)


def _others(rules: Rules) -> tuple[list[Pile], list[Pile]]:
    """The piles that are not columns: those that lend cards, and those that collect them."""
    others = [pile for pile in rules.lineup.piles if pile.area is not Area.COLUMN]
    collecting = [pile for pile in others if pile.area in (Area.FOUNDATION, Area.RUNS)]
    return [pile for pile in others if pile not in collecting], collecting


def _across(rules: Rules) -> int:
    """How many piles lie side by side, beside the columns."""
    return min(max(map(len, _others(rules))), 2)


def _lines(rules: Rules) -> list[int]:
    """How many piles of each group lie one under another, beside the columns."""
    return [ceil(len(piles) / _across(rules)) for piles in _others(rules)]


def _above(rules: Rules, table: Box, height: int, widths: tuple[int, ...]) -> Iterator[Geometry]:
    pitch = (table.width - 2) // rules.columns
    for width in widths:
        if pitch > width + width // 14:
            margin = int(table.height > height + 4 + WHOLE_ROWS + max(height - 5, 0))
            first = Box(0, table.y + margin + 1, width, height)
            yield _in_two_rows(rules, table, first, min(pitch, 2 * width), height, gap=1)


def _compact(rules: Rules, table: Box) -> Geometry:
    """Cards that are little more than their names. The last column may touch the window's edge."""
    pitch = max((table.width - 2) // rules.columns, min(table.width // rules.columns, 5))
    named, roomy = table.height >= 10, table.height >= 16
    first = Box(0, table.y + named, min(pitch - 1, 7), 3 if roomy else 1)
    return _in_two_rows(rules, table, first, pitch, 3 if roomy else 2, gap=int(roomy))


def _in_two_rows(
    rules: Rules, table: Box, first: Box, pitch: int, height: int, gap: int
) -> Geometry:
    """The other piles, each like `first`, lie above the columns."""
    left = (table.width - (rules.columns - 1) * pitch - first.width + 1) // 2
    top = first.y + first.height + gap + 1
    slots = _columns(rules, table, Box(left, top, first.width, height), pitch)
    lending, collecting = _others(rules)
    # The two groups part a little where they would meet.
    crowded = len(lending + collecting) == rules.columns or pitch < 8
    parting = max(min(left - 2, 2), 0) if crowded else 0
    right = left + (rules.columns - max(len(collecting), 4)) * pitch + parting
    groups = (
        (lending, left - parting, right - pitch + first.width),
        (collecting, right, table.width),
    )
    for piles, start, end in groups:
        for at, pile in enumerate(piles):
            box = first._replace(x=start + at * pitch)
            room = end - box.x if pile.number or pile == piles[-1] else pitch - 1
            room = room if box.y > table.y else 0
            fanned = _fanned(rules, pile)
            widest = 14 if box.width > 13 else 4
            step = min((end - box.x - box.width) // fanned, widest) if fanned else 0
            reach = box._replace(width=box.width + fanned * step)
            slots[pile] = Slot(box, reach, room, (step, 0))
    return slots


def _beside(rules: Rules, table: Box, height: int, widths: tuple[int, ...]) -> Iterator[Geometry]:
    """On a low screen, the columns need all of its height."""
    across = _across(rules)
    for width in widths:
        # The other piles may be a size narrower than the columns.
        for side in (width, max(width - 2, min(width, 5))):
            spare = table.width - 3 - rules.columns * (width + 1) - across * (side + 1)
            if spare < 0:
                continue
            gap = 1 + min(spare // (rules.columns + across), width - 1)
            spare -= (gap - 1) * (rules.columns + across - 1)
            parting = min(spare, 3)
            left = 1 + (spare - parting + 1) // 2
            top = table.y + (2 if table.height > WHOLE_ROWS + 3 else 1)
            slots = _columns(rules, table, Box(left, top, width, height), width + gap)
            first = Box(left + rules.columns * (width + gap) + 2 + parting, top, side, height)
            yield slots | _side(rules, table, first, gap)


def _side(rules: Rules, table: Box, first: Box, gap: int) -> Geometry:
    """Two groups, one under the other, of cards as tall as will fit."""
    groups, across, bottom = _others(rules), _across(rules), table.y + table.height
    lines, fan = _lines(rules), _fanned(rules, WASTE)
    free = bottom - first.y - fan - (sum(lines) - 1)
    high = min(first.height, free // sum(lines))
    slots, y = {}, first.y
    for piles, count in zip(groups, lines, strict=True):
        for at, pile in enumerate(piles):
            x, line = first.x + at % across * (first.width + gap), at // across
            box = Box(x, y + line * (high + 1), first.width, high)
            fanned = min(_fanned(rules, pile), bottom - box.y - high)
            room = table.width - x if pile.number or pile == piles[-1] else box.width + gap - 1
            slots[pile] = Slot(box, box._replace(height=high + fanned), room, (0, 1))
        y += count * (high + 1) + fan + (free > high * sum(lines))
    return slots


def _fanned(rules: Rules, pile: Pile) -> int:
    """How many cards may show from under the pile's last."""
    if pile == RUNS:
        return len(rules.pack.suits) * rules.pack.times - 1
    return max(rules.draw - 1, 0) if pile == WASTE else 0


def _columns(rules: Rules, table: Box, first: Box, pitch: int) -> Geometry:
    slots, (left, y, width, height) = {}, first
    for at in range(rules.columns):
        x, reach = left + at * pitch, table.y + table.height - y
        slots[column(at + 1)] = Slot(Box(x, y, width, height), Box(x, y, width, reach))
    return slots
