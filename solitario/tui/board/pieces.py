"""How a pile is spread out in its slot: which card, or back, or count, goes where."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solitario.engine.cards import KING, Card
from solitario.engine.position import RUNS, STOCK, WASTE, Area, Pile
from solitario.tui.board.canvas import Box
from solitario.tui.board.cards import BANNER_ROWS
from solitario.tui.board.geometry import WHOLE_ROWS
from solitario.tui.board.scene import TableScene
from solitario.tui.board.slots import Slot

_HALF = 3  # the cells of a card that shares its row


class Kind(Enum):
    FACE = auto()
    BACK = auto()
    VACANCY = auto()
    FOLD = auto()  # stands for the cards that have scrolled out of sight


class Piece(NamedTuple):
    kind: Kind
    box: Box
    depth: int = 0  # as the focus counts it
    card: Card | None = None
    number: int = 0  # written on a back or a fold
    showing: int = 0  # its rows in sight, if another card lies on it
    fanned: bool = False  # another card lies on its right side, which is not in the box


def pieces_of(
    table: TableScene, pile: Pile, slot: Slot, lifted: int = 0, banners: bool = False
) -> list[Piece]:
    """Buried ones first. `lifted` cards have been dragged off the pile."""
    if pile == RUNS:
        return list(_fan([Card(KING, suit) for suit in table.view.runs], slot))
    cards = table.view.cards(pile)
    cards = cards[: len(cards) - lifted]
    if pile.area is Area.PEAK:
        # Between two that lie on it, or under any if they are small, only a sliver would show.
        whole = len(table.view.covering(pile)) < (2 if slot.card.height > 2 else 1)
        piece = Piece(Kind.BACK, slot.card, showing=0 if whole else slot.fan[1])
        if not table.view.face_down(pile):
            return [piece._replace(kind=Kind.FACE, card=card) for card in cards]
        return [piece]
    if pile == STOCK and cards and table.view.face_down(pile) >= len(cards):
        return [Piece(Kind.BACK, slot.card, number=len(cards))]
    if pile.area is not Area.COLUMN or not cards:
        shown = max(table.standing.rules.draw - lifted, 1) if pile == WASTE else 1
        return list(_fan(list(cards[-shown:]), slot))
    down = table.view.face_down(pile)
    focus = table.focus.depth if table.focus.pile == pile else 0
    return _column(down, cards[down:], slot, focus, banners)


def _fan(cards: list[Card], slot: Slot) -> Iterator[Piece]:
    box, (right, down) = slot.card, slot.fan
    if not cards:
        yield Piece(Kind.VACANCY, box)
        return
    if down:
        cards = cards[box.height - 1 - slot.reach.height :]
    for card in cards[:-1]:
        seen = box._replace(width=right or box.width)
        yield Piece(Kind.FACE, seen, 1, card, showing=down, fanned=not down)
        box = box._replace(x=box.x + right, y=box.y + down)
    yield Piece(Kind.FACE, box, 0, cards[-1])


def _column(down: int, up: tuple[Card, ...], slot: Slot, focus: int, banners: bool) -> list[Piece]:
    """A tall one closes up and its backs share a row. Then cards share rows, or it scrolls."""
    (x, y, width, height), rows = slot.card, slot.reach.height
    covered = max(len(up) - 1, 0)
    if banners:
        step, least = BANNER_ROWS, BANNER_ROWS + 1
    else:
        step = 2 if height >= 7 and down + 2 * covered + height <= rows else 1
        least = 3 if height > 3 else 1
    backs = down if down + step * covered + least <= rows else min(down, 1)
    lines = [[Piece(Kind.BACK, slot.card, len(up), showing=1)] for _ in range(backs)]
    if backs < down:
        lines = [[lines[0][0]._replace(number=down)]]
    if not up:  # they are being dragged away
        lines[-1] = [lines[-1][0]._replace(showing=0)]

    spare = rows - backs - covered - least
    spread = min(covered, max(spare, 0) // (step - 1)) if step > 1 else 0
    # Only a window that promises whole columns doubles up. In a small one, size matters more.
    crowded = backs + len(up) - rows if rows >= WHOLE_ROWS and width >= 2 * _HALF else 0
    pairs = min(crowded, covered // 2)
    for at, card in enumerate(up):
        depth = covered - at
        showing = 0 if not depth else step if depth <= spread else 1
        piece = Piece(Kind.FACE, slot.card, depth, card, showing=showing)
        if at >= 2 * pairs:
            lines.append([piece])
        elif at % 2:
            lines[-1].append(piece._replace(box=Box(x + width // 2, y, width - width // 2, 1)))
        else:
            lines.append([piece._replace(box=Box(x, y, width // 2, 1))])

    placed, bottom = [], y + rows
    for line in _scrolled(lines, rows, focus, slot.card._replace(height=1)):
        for piece in line:
            left, _, wide, high = piece.box
            box = Box(left, y, wide, high if piece.showing else min(high, bottom - y))
            placed.append(Piece(piece.kind, box, *piece[2:]))
        y += line[0].showing
    return placed


def _scrolled(lines: list[list[Piece]], rows: int, focus: int, box: Box) -> list[list[Piece]]:
    """The column's end or, once the focus has climbed above that, the rows from the focus on."""
    if len(lines) <= rows:
        return lines

    def fold(hidden: list[list[Piece]], nearest: Piece) -> list[Piece]:
        count = sum(piece.number or 1 for line in hidden for piece in line)
        return [Piece(Kind.FOLD, box, nearest.depth, number=count, showing=1)]

    at = next((at for at, line in enumerate(lines) if line[-1].depth <= focus), len(lines) - 1)
    first = min(at, len(lines) - rows + 1)
    shown = lines if first <= 1 else [fold(lines[:first], lines[first - 1][-1]), *lines[first:]]
    if len(shown) > rows:
        shown = [*shown[: rows - 1], fold(shown[rows - 1 :], shown[rows - 1][0])]
    return shown
