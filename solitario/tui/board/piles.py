"""The cards on the table, with their marks and the piles' names."""

from solitario.engine.cards import KING, Card
from solitario.engine.position import RUNS, STOCK, WASTE, Area, Pile, column
from solitario.play.commands import Action, Command
from solitario.play.table.focus import Focus
from solitario.tui.board import cards
from solitario.tui.board.buttons import key_cap
from solitario.tui.board.canvas import Canvas, Hotspot, Point, Sprite
from solitario.tui.board.cards import Look, Mark
from solitario.tui.board.geometry import Geometry, Slot
from solitario.tui.board.pieces import Kind, Piece, pieces_of
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.board.themes import Theme

_KEYS = {
    Area.STOCK: Action.DRAW,
    Area.WASTE: Action.TO_WASTE,
    Area.CELL: Action.TO_WASTE,
    Area.FOUNDATION: Action.TO_FOUNDATIONS,
}


def draw_piles(
    canvas: Canvas,
    scene: Scene,
    plan: Geometry,
    theme: Theme,
    named: frozenset[Card] = frozenset(),
    dragged_to: Point | None = None,
) -> None:
    """`named` are the cards that an answer is about."""
    table = scene.table
    assert table
    lifted = table.hand if dragged_to else ()
    signs: list[tuple[Point, str]] = []
    for pile, slot in plan.items():
        held = () if pile == RUNS else table.view.cards(pile)
        pieces = pieces_of(table, pile, slot, len(lifted) if lifted and lifted[0] in held else 0)
        focused = pile == table.focus.pile and not (scene.menu or lifted or table.view.won)
        buried = set(held).difference(piece.card for piece in pieces)
        _draw_name(canvas, scene, pile, slot, theme, _buried_mark(table, buried, named))
        focus = None
        if focused:
            # The waste's covered cards have a stop even when none of them is in sight.
            focus = min(reversed(pieces), key=lambda piece: abs(piece.depth - table.focus.depth))
        for piece in pieces:
            mark = Mark.NONE if pile == RUNS else _mark(table, pile, piece, pieces[-1], named)
            box = piece.box
            look = Look(box.width, box.height, mark, piece is focus, piece.showing, piece.fanned)
            canvas.stamp(box.x, box.y, _sprite(table, pile, piece, look, theme))
            if piece.card and mark is not Mark.NONE and not cards.has_room(piece.card, box.width):
                left = box.x == slot.card.x and box.width < slot.card.width
                signs.append(((box.x - 1 if left else box.x + box.width, box.y), mark.sign(theme)))
            if pile != RUNS:
                canvas.spots.append(_spot(pile, piece, last=piece is pieces[-1]))
        if pile != RUNS:
            canvas.landings[pile] = slot.reach
        if focus:
            _draw_focus(canvas, focus, pieces, theme)
    for (x, y), sign in signs:
        canvas.write(x if x < canvas.width else x - 4, y, sign, theme.pointer)
    if dragged_to and lifted:
        _, _, width, height = plan[column(1)].card
        for at, card in enumerate(lifted):
            look = Look(width, height, Mark.HELD, showing=int(card != lifted[-1]))
            canvas.stamp(dragged_to[0], dragged_to[1] + at, cards.face(card.face, look, theme))
        canvas.cursor = max(dragged_to[0] + width - (width > 5), 0), max(dragged_to[1], 0)
    canvas.card_size = plan[column(1)].card[2:]


def _sprite(table: TableScene, pile: Pile, piece: Piece, look: Look, theme: Theme) -> Sprite:
    if piece.card:
        return cards.face(piece.card.face, look, theme)
    if piece.kind is Kind.BACK:
        return cards.back(str(piece.number or ""), look, theme)
    if piece.kind is Kind.FOLD:
        return cards.fold(piece.number, look, theme)
    if pile == STOCK and table.view.waste:
        return cards.vacancy(theme.glyphs.again, look, theme)
    return cards.vacancy("A" if pile.area is Area.FOUNDATION else "", look, theme)


def _mark(table: TableScene, pile: Pile, piece: Piece, last: Piece, named: frozenset[Card]) -> Mark:
    if piece.card in table.hand:
        return Mark.HELD
    if table.offer and (piece.card == table.offer.card if table.offer.card else pile == STOCK):
        return Mark.OFFERED
    if piece is last and pile in table.targets:
        return Mark.TARGET
    # A face, with no copy number, names each of its doubles.
    return Mark.NAMED if piece.card and named & {piece.card, piece.card.face} else Mark.NONE


def _buried_mark(table: TableScene, buried: set[Card], named: frozenset[Card]) -> Mark:
    """For a card that is out of sight, its pile's name takes the mark."""
    if table.offer and table.offer.card in buried:
        return Mark.OFFERED
    return Mark.NAMED if named & buried else Mark.NONE


def _spot(pile: Pile, piece: Piece, last: bool) -> Hotspot:
    box = piece.box._replace(height=piece.showing or piece.box.height)
    if piece.kind is Kind.FOLD:  # a click takes the focus to the nearest card in it
        action, depth = (Action.DOWN, piece.depth + 1) if last else (Action.UP, piece.depth - 1)
        return Hotspot(box, Command(action, place=Focus(pile, depth)))
    # Any part of the fan stands for the one card that plays.
    return Hotspot(box, Focus(pile, 0 if pile == WASTE else piece.depth))


def _draw_focus(canvas: Canvas, focus: Piece, pieces: list[Piece], theme: Theme) -> None:
    x, y, width, _ = focus.box
    row = [piece.box for piece in pieces if piece.box.y == y]
    left, right = row[0].x - 1, row[-1].x + row[-1].width
    # Of two cards that share a row, only the focused one's side has an arrowhead.
    shared = len(row) > 1 and focus.showing
    if not shared or focus.box == row[0]:
        canvas.write(left, y, theme.glyphs.focus[0], theme.pointer)
    if not shared or focus.box == row[-1]:
        canvas.write(right, y, theme.glyphs.focus[1], theme.pointer)
    # Clear of the name and the sign, which a block cursor would blot.
    blanks = [at for at in range(x, x + width) if canvas.rows[y][at][0] == " "]
    canvas.cursor = blanks[-1] if blanks else right if shared and focus.box != row[0] else left, y


def _draw_name(
    canvas: Canvas, scene: Scene, pile: Pile, slot: Slot, theme: Theme, mark: Mark
) -> None:
    x, y, width, _ = slot.card
    sign = mark.sign(theme)
    style = theme.pointer if sign else theme.felt
    if pile.area is Area.COLUMN:
        text = f"{pile.number}{sign}"
        canvas.write(x + (width - len(str(pile.number))) // 2, y - 1, text, style)
    elif pile.number <= 1 and slot.name_room:
        fitting = (name for name in _names(scene, pile) if len(name + sign) <= slot.name_room)
        canvas.write(x, y - 1, next(fitting, "") + sign, style)
    elif pile == RUNS:
        name = _names(scene, pile)[0]
        canvas.write(x - len(name) - 1, y, name, style)
    elif sign:
        canvas.write(slot.reach.x + slot.reach.width, y, sign, style)
    elif pile == Pile(Area.FOUNDATION, 1) and canvas.rows[y][x - 1][0] == " ":
        # With no room for names, a line parts the two groups, unless an arrowhead is there.
        canvas.write(x - 1, y, theme.glyphs.frame[5], style)


def _names(scene: Scene, pile: Pile) -> list[str]:
    """The best first. A key is in brackets, or it would read as a count of cards."""
    say, table = scene.say, scene.table
    assert table
    if pile == RUNS:
        name, done = say("board.pile.runs"), len(table.view.runs)
        share = f"{done}/{len(table.standing.rules.pack.cards) // KING}"
        return [f"{name} {share}", f"{name} {done}", share]
    name, key = say(f"board.pile.{pile.area}"), key_cap(say, _KEYS[pile.area])
    short = say("board.pile.foundation.short") if pile.area is Area.FOUNDATION else name
    if len(key) != 1:
        return [name, short]
    return [f"{name} [{key}]", f"{short} [{key}]", name, short, f"[{key}]"]
