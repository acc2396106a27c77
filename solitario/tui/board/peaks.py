"""The plan of a table whose cards lie in overlapping rows, with a stock and a waste."""

from collections.abc import Iterator

from solitario.engine.position import STOCK, WASTE
from solitario.engine.rules import Rules
from solitario.tui.board.canvas import Box
from solitario.tui.board.slots import CARD_SIZES, Geometry, Slot

_SIZES = CARD_SIZES | {4: (7, 6, 5), 3: (5,), 2: (4, 3), 1: (4, 3)}
_BETWEEN = 7  # from the stock to the waste, with room for the button that draws
_NAME = 6  # the room for the waste's name


def peaks_plan(rules: Rules, table: Box) -> Geometry:
    """The largest cards that fit, with their rows as far apart as looks well."""
    plans = (
        plan
        for height, widths in _SIZES.items()
        for width in widths
        for step in range((height + 1) // 2, max((height + 1) // 3, 1) - 1, -1)
        for plan in _arrangements(rules, Box(0, 0, width, height), step)
    )
    for plan in plans:
        taken = [*(slot.card for slot in plan.values()), *_captions(rules, plan)]
        wide, high = max(b.x + b.width for b in taken), max(b.y + b.height for b in taken)
        if wide < table.width and high <= table.height:
            right, down = (table.width - wide + 1) // 2, table.y + (table.height - high) // 2
            return {pile: _shifted(slot, right, down) for pile, slot in plan.items()}
    raise ValueError(f"{rules} does not fit {table}")


def _arrangements(rules: Rules, card: Box, step: int) -> Iterator[Geometry]:
    """The stock and the waste lie under the peaks or, failing that, in the corner beside them."""
    pitch, peaks = card.width + 1 + 2 * (card.width > 13), {}
    for pile, place in rules.lineup.places.items():
        box = card._replace(x=place.x * pitch // 2, y=place.row * step)
        peaks[pile] = Slot(box, box, fan=(0, step))
    boxes = [slot.card for slot in peaks.values()]
    middle = (max(box.x for box in boxes) - card.width - _BETWEEN) // 2
    under = boxes[-1].y + card.height + 1 + (card.height > 3)
    yield peaks | _reserve(card._replace(x=middle, y=under))

    corner = _reserve(card._replace(y=1))
    clashes = (
        taken.x + taken.width + 1 + (card.width > 5) - box.x
        for taken in (corner[WASTE].card, *_captions(rules, corner))
        for box in boxes
        if box._replace(x=taken.x, y=box.y - (card.height > 3)).overlap(taken)
    )
    aside = max(0, *clashes)
    yield {pile: _shifted(slot, aside, 0) for pile, slot in peaks.items()} | corner


def _reserve(stock: Box) -> Geometry:
    waste = stock._replace(x=stock.x + stock.width + _BETWEEN)
    return {STOCK: Slot(stock, stock, waste.x - stock.x - 1), WASTE: Slot(waste, waste, _NAME)}


def _captions(rules: Rules, plan: Geometry) -> list[Box]:
    """The piles' names above, and below the stock, the redeals that are left."""
    stock, waste = plan[STOCK], plan[WASTE].card
    x, y, _, height = stock.card
    names = Box(x, y - 1, waste.x - x + _NAME, 1)
    return [names, Box(x, y + height, stock.name_room, 1)] if rules.redeals else [names]


def _shifted(slot: Slot, right: int, down: int) -> Slot:
    box = slot.card._replace(x=slot.card.x + right, y=slot.card.y + down)
    return slot._replace(card=box, reach=box)
