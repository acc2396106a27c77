"""The cards on the table, with their marks and the piles' names."""

from solitario.engine.cards import KING, Card
from solitario.engine.judge import movable
from solitario.engine.position import RUNS, STOCK, WASTE, Area, Pile
from solitario.play.commands import Action, Command
from solitario.play.table.focus import Focus, spot_at
from solitario.tui.board import cards
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Point, Sprite
from solitario.tui.board.cards import Look, Mark
from solitario.tui.board.pieces import Kind, Piece, pieces_of
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.board.slots import Geometry, Slot, card_size
from solitario.tui.board.themes import Theme


def draw_piles(
    canvas: Canvas,
    scene: Scene,
    plan: Geometry,
    theme: Theme,
    named: frozenset[Card] = frozenset(),
    dragged_to: Point | None = None,
    behind: bool = False,
) -> None:
    """`named` are the cards that an answer is about. `behind` a menu or a panel, none has focus."""
    table = scene.table
    assert table
    lifted, view = table.hand if dragged_to else (), table.view
    width, height = canvas.card_size = card_size(plan)
    unfocused = behind or lifted or view.won
    focused = None if unfocused else spot_at(view, table.focus).pile
    signs: list[tuple[Point, str]] = []
    for pile, slot in plan.items():
        held = () if pile == RUNS else view.cards(pile)
        gone = len(lifted) if lifted and lifted[0] in held else 0
        if pile != RUNS and (held or pile.area is not Area.PEAK) and not view.covering(pile):
            canvas.landings[pile] = slot.reach
        if not (pieces := pieces_of(table, pile, slot, gone, cards.has_banner(width, theme))):
            continue
        buried = set(held).difference(piece.card for piece in pieces)
        _draw_name(canvas, scene, pile, slot, theme, _buried_mark(table, buried, named))
        focus, free = None, _free_cards(table, pile)
        if pile == focused:
            # The waste's covered cards have a stop even when none of them is in sight.
            focus = min(reversed(pieces), key=lambda piece: abs(piece.depth - table.focus.depth))
        for piece in pieces:
            mark = Mark.NONE if pile == RUNS else _mark(table, pile, piece, pieces[-1], named)
            box = piece.box
            look = Look(box.width, box.height, mark, piece is focus, piece.showing, piece.fanned)
            if free is not None:
                look = look._replace(dull=piece.card not in free, edged=pile.area is Area.PEAK)
            canvas.stamp(box.x, box.y, _sprite(table, pile, piece, look, theme))
            if free and len(free) > 1 and piece.card in free and box.x == slot.card.x:
                bar = ((theme.glyphs.run, theme.felt),)
                canvas.stamp(box.x - 1, box.y, [bar] * (piece.showing or box.height))
            if piece.card and mark is not Mark.NONE and not cards.has_room(piece.card, box.width):
                left = box.x == slot.card.x and box.width < slot.card.width
                signs.append(((box.x - 1 if left else box.x + box.width, box.y), mark.sign(theme)))
            if pile != RUNS:
                canvas.spots.append(_spot(pile, piece, last=piece is pieces[-1]))
            taught = piece.card in scene.taught or (pile in scene.taught and piece is pieces[-1])
            if taught or piece is focus or mark not in (Mark.NONE, Mark.NAMED):
                canvas.spoken_of.add(box.y)
        if focus:
            signs = _focus_marks(canvas, focus, pieces, theme) + signs
    if view.lineup.stock_shows:
        _draw_stock_controls(canvas, scene, plan, theme)
    for (x, y), sign in signs:
        off_edge = x >= canvas.width and sign not in theme.glyphs.focus
        canvas.write(x - 4 if off_edge else x, y, sign, theme.pointer)
    if dragged_to and lifted:
        for at, card in enumerate(lifted):
            look = Look(width, height, Mark.HELD, showing=int(card != lifted[-1]))
            canvas.stamp(dragged_to[0], dragged_to[1] + at, cards.face(card.face, look, theme))
        canvas.cursor = max(dragged_to[0] + width - (width > 5), 0), max(dragged_to[1], 0)


def _free_cards(table: TableScene, pile: Pile) -> tuple[Card, ...] | None:
    """Those that may move, where the eye could not tell. Elsewhere None."""
    rules = table.standing.rules
    unclear = pile.area is Area.PEAK or (pile.area is Area.COLUMN and rules.collects_runs)
    return movable(rules, table.view, pile) if unclear else None


def _can_turn_over(table: TableScene) -> bool:
    return bool(table.view.waste) and table.standing.rules.waste_comes_again(table.view)


def _draw_stock_controls(canvas: Canvas, scene: Scene, plan: Geometry, theme: Theme) -> None:
    """A click on a stock that shows may play its card, so drawing has a button of its own."""
    table, stock, waste = scene.table, plan[STOCK].card, plan[WASTE].card
    assert table
    if table.standing.rules.redeals:
        left = scene.say("board.redeals_left", number=table.view.redeals)
        canvas.write(stock.x, stock.y + stock.height, left, theme.felt)
    if table.view.won or not (table.view.stock or _can_turn_over(table)):
        return
    x = stock.x + stock.width + 1
    box = Box(x, stock.y, waste.x - x - 1, stock.height)
    sign = theme.glyphs.draw if table.view.stock else theme.glyphs.again
    canvas.write(x, box.y + (box.height - 1) // 2, f"[{sign:^{box.width - 2}}]", theme.key)
    canvas.spots.append(Hotspot(box, Command(Action.DRAW)))


def _sprite(table: TableScene, pile: Pile, piece: Piece, look: Look, theme: Theme) -> Sprite:
    if piece.card:
        return cards.face(piece.card.face, look, theme)
    if piece.kind is Kind.BACK:
        return cards.back(str(piece.number or ""), look, theme)
    if piece.kind is Kind.FOLD:
        return cards.fold(piece.number, look, theme)
    if pile == STOCK and _can_turn_over(table):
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


def _focus_marks(
    canvas: Canvas, focus: Piece, pieces: list[Piece], theme: Theme
) -> list[tuple[Point, str]]:
    """The arrowheads, to be drawn last. It also places the cursor."""
    x, y, width, _ = focus.box
    row = [piece.box for piece in pieces if piece.box.y == y]
    left, right = row[0].x - 1, row[-1].x + row[-1].width
    # Of two cards that share a row, only the focused one's side has an arrowhead.
    shared = len(row) > 1 and focus.showing
    sides = zip((left, right), (row[0], row[-1]), theme.glyphs.focus, strict=True)
    marks = [((at, y), sign) for at, end, sign in sides if not shared or focus.box == end]
    # Clear of the name and the sign, which a block cursor would blot.
    blanks = [at for at in range(x, x + width) if canvas.rows[y][at][0] == " "]
    canvas.cursor = blanks[-1] if blanks else right if shared and focus.box != row[0] else left, y
    return marks


def _draw_name(
    canvas: Canvas, scene: Scene, pile: Pile, slot: Slot, theme: Theme, mark: Mark
) -> None:
    x, y, width, _ = slot.card
    sign = mark.sign(theme)
    style = theme.pointer if sign else theme.felt
    if pile.area is Area.PEAK:
        return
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
    elif pile == Pile(Area.FOUNDATION, 1):
        # With no room for names, a line parts the two groups.
        canvas.write(x - 1, y, theme.glyphs.frame[5], style)


def _names(scene: Scene, pile: Pile) -> list[str]:
    """The best first."""
    say, table = scene.say, scene.table
    assert table
    if pile == RUNS:
        name, done = say("board.pile.runs"), len(table.view.runs)
        share = f"{done}/{len(table.standing.rules.pack.cards) // KING}"
        return [f"{name} {share}", f"{name} {done}", share]
    name = say(f"board.pile.{pile.area}")
    if pile == STOCK and table.view.lineup.stock_shows:  # it has no back to write the count on
        return [f"{name} {len(table.view.stock)}", name]
    return [name, say("board.pile.foundation.short") if pile.area is Area.FOUNDATION else name]
