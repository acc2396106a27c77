"""The cards on the table, with their marks."""

from collections.abc import Iterator
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.position import STOCK, WASTE, Area, Pile
from solitario.play.commands import Action
from solitario.play.table.focus import Focus
from solitario.tui.board import cards
from solitario.tui.board.bars import key_cap
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Point
from solitario.tui.board.cards import FAN_STEP, Look, Mark
from solitario.tui.board.geometry import Geometry, Slot
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.board.themes import Theme

_NAMED = {
    Area.STOCK: Action.DRAW,
    Area.WASTE: Action.TO_WASTE,
    Area.CELL: Action.TO_WASTE,
    Area.FOUNDATION: Action.TO_FOUNDATIONS,
}


class _Piece(NamedTuple):
    box: Box
    depth: int  # as the focus counts it
    card: Card | None = None
    text: str = ""  # on a back, or on an empty pile
    empty: bool = False
    showing: int = 0


def draw_piles(
    canvas: Canvas, scene: Scene, plan: Geometry, theme: Theme, dragged_to: Point | None
) -> None:
    table = scene.table
    assert table
    lifted = table.hand if dragged_to else ()
    for pile, slot in plan.slots.items():
        pile_cards = table.view.cards(pile)
        if lifted and lifted[0] in pile_cards:
            pile_cards = pile_cards[: -len(lifted)]
        if pile.area is Area.COLUMN and pile_cards:
            pieces = list(_column(table, pile, pile_cards, slot))
        else:
            pieces = list(_heap(table, pile, pile_cards, slot.card, plan, theme))
        focused = pile == table.focus.pile and not (scene.menu or lifted)
        _draw_name(canvas, scene, pile, slot.card, theme, focused)
        canvas.spots.append(Hotspot(slot.reach, Focus(pile)))
        _draw_pile(canvas, table, pile, pieces, theme, focused)
    if dragged_to and lifted:
        _, _, width, height = plan.slots[Pile(Area.COLUMN, 1)].card
        for at, card in enumerate(lifted):
            look = Look(width, height, Mark.HELD, showing=int(card != lifted[-1]))
            canvas.stamp(dragged_to[0], dragged_to[1] + at, cards.face(card, look, theme))
        canvas.cursor = max(dragged_to[0] + width - 1, 0), max(dragged_to[1], 0)


def _draw_pile(
    canvas: Canvas, table: TableScene, pile: Pile, pieces: list[_Piece], theme: Theme, focused: bool
) -> None:
    focus = None
    if focused:
        # The waste's covered cards have a stop even when none of them is in sight.
        focus = min(reversed(pieces), key=lambda piece: abs(piece.depth - table.focus.depth))
    for piece in pieces:
        box = piece.box
        mark = _mark(table, pile, piece, last=piece is pieces[-1])
        look = Look(box.width, box.height, mark, piece is focus, piece.showing)
        if piece.card:
            sprite = cards.face(piece.card, look, theme)
        else:
            sprite = (cards.vacancy if piece.empty else cards.back)(piece.text, look, theme)
        canvas.stamp(box.x, box.y, sprite)
        # Any part of the fan stands for the one card that plays.
        canvas.spots.append(Hotspot(box, Focus(pile, 0 if pile == WASTE else piece.depth)))
    if focus:
        x, y, width, _ = focus.box
        left, right = pieces[0].box.x - 1, pieces[-1].box.x + width
        canvas.write(left, y, theme.glyphs.focus[0], theme.pointer)
        canvas.write(right, y, theme.glyphs.focus[1], theme.pointer)
        # Clear of the name and the mark, which a block cursor would blot.
        canvas.cursor = x + (5 if width > 7 else width - 1), y


def _mark(table: TableScene, pile: Pile, piece: _Piece, last: bool) -> Mark:
    if piece.card in table.hand:
        return Mark.HELD
    if table.offer and (piece.card == table.offer.card if table.offer.card else pile == STOCK):
        return Mark.OFFERED
    return Mark.TARGET if last and pile in table.targets else Mark.NONE


def _column(table: TableScene, pile: Pile, held: tuple[Card, ...], slot: Slot) -> Iterator[_Piece]:
    """A tall one closes up, then its face-down cards share a row, then its last card is cut."""
    x, y, width, height = slot.card
    rows, down = slot.reach.height - 1, table.view.face_down(pile)
    up = held[down:]
    if not up:  # they are being dragged away
        for at in range(down):
            yield _Piece(Box(x, y + at, width, height), 0, showing=int(at < down - 1))
        return
    step = 2 if height >= 7 and down + 2 * (len(up) - 1) + height <= rows else 1
    backs = min(down, max(rows - (len(up) - 1) * step - height, 1))
    for at in range(backs):
        count = str(down) if backs < down and at == backs - 1 else ""
        yield _Piece(Box(x, y + at, width, height), len(up), text=count, showing=1)
    y, rows = y + backs, rows - backs
    depths = list(range(len(up) - 1, -1, -1))
    focus = min(table.focus.depth, len(up) - 1) if table.focus.pile == pile else 0
    for depth, hidden in _folded(depths, rows, focus):
        box = Box(x, y, width, height if depth else min(height, rows))
        card, showing = None if hidden else up[-1 - depth], step if depth else 0
        yield _Piece(box, depth, card, f"+{hidden}", showing=showing)
        y, rows = y + step, rows - step


def _folded(depths: list[int], rows: int, focus: int) -> list[tuple[int, int]]:
    """Each row's depth, and how many cards it stands for if they do not all fit."""
    shown = [(depth, 0) for depth in depths]
    if len(shown) <= rows:
        return shown
    # The fold keeps clear of the focus and of the last card.
    size = len(shown) - rows + 1
    at = len(shown) - 1 - focus
    if at >= size:
        return [(depths[size - 1], size), *shown[size:]]
    if at + size < len(shown) - 1:
        return [*shown[: -size - 1], (1, size), shown[-1]]
    below = len(shown) - at - 2
    return [(focus + 1, at), shown[at], (1, below), shown[-1]]


def _heap(
    table: TableScene, pile: Pile, held: tuple[Card, ...], box: Box, plan: Geometry, theme: Theme
) -> Iterator[_Piece]:
    if not held:
        signs = {Area.FOUNDATION: "A", Area.STOCK: theme.glyphs.again if table.view.waste else ""}
        yield _Piece(box, 0, text=signs.get(pile.area, ""), empty=True)
    elif pile == STOCK:
        yield _Piece(box, 0, text=str(len(held)))
    else:
        fan = table.standing.rules.draw if pile == WASTE else 1
        dragged = len(table.view.cards(pile)) - len(held)
        for card in held[-max(fan - dragged, 1) : -1]:
            yield _Piece(box, 1, card, showing=1 if plan.fans_down else box.height)
            box = box._replace(y=box.y + 1) if plan.fans_down else box._replace(x=box.x + FAN_STEP)
        yield _Piece(box, 0, held[-1])


def _draw_name(
    canvas: Canvas, scene: Scene, pile: Pile, box: Box, theme: Theme, focused: bool
) -> None:
    if pile.area is Area.COLUMN:
        style = theme.pointer if focused else theme.felt
        canvas.write(box.x + box.width // 2 - 1, box.y - 1, f" {pile.number} ", style)
    elif pile.number <= 1:
        name, key = scene.say(f"board.pile.{pile.area}"), key_cap(scene.say, _NAMED[pile.area])
        x = min(box.x, canvas.width - len(name) - 3)
        if len(key) == 1:
            # In reverse, like a key, or it would read as a count of cards.
            x = canvas.write(x, box.y - 1, key, theme.felt._replace(reverse=True)) + 1
        canvas.write(x, box.y - 1, name, theme.felt)
