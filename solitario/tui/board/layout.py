"""The whole screen, as a pure function of the scene, the caption and the window's size."""

from typing import NamedTuple

from solitario.tui.board import celebration
from solitario.tui.board.buttons import draw_keys
from solitario.tui.board.canvas import Box, Canvas, Point, Style, wrapped
from solitario.tui.board.caption import Caption
from solitario.tui.board.geometry import SMALLEST, geometry, table_box
from solitario.tui.board.heading import draw_heading
from solitario.tui.board.menu import draw_menu
from solitario.tui.board.panels import draw_panel, panel_buttons
from solitario.tui.board.piles import draw_piles
from solitario.tui.board.scene import Scene
from solitario.tui.board.status import draw_status
from solitario.tui.board.themes import Theme


class Motion(NamedTuple):
    """What only the display knows."""

    dragged_to: Point | None = None  # the corner of the cards in hand
    celebrated: float | None = None  # the seconds since the win
    pointing: bool = False  # the mouse was used last, not a key
    button: int = 0  # the one that Enter would press on a panel
    key_pages: int = 0  # how often the bottom row has been turned


def lay_out(
    scene: Scene, caption: Caption, size: tuple[int, int], theme: Theme, motion: Motion
) -> Canvas:
    width, height = size
    if width < SMALLEST[0] or height < SMALLEST[1]:
        return _too_small(scene, caption, size, theme)
    canvas, table, seconds = Canvas(width, height, theme.felt), scene.table, motion.celebrated
    area = table_box(width, height, 0 if scene.menu else scene.guide_rows)
    bottom, flying = area.y + area.height, False
    buttons = panel_buttons(scene, caption)
    if table:
        plan = geometry(table.standing.rules, table_box(width, height, scene.guide_rows))
        if seconds is not None and (flying := seconds < celebration.flying_seconds(table)):
            celebration.draw_flight(canvas, scene, plan, theme, seconds)
        else:
            behind = bool(scene.menu or buttons)
            draw_piles(canvas, scene, plan, theme, caption.named, motion.dragged_to, behind)
            if seconds is not None:
                celebration.draw_cascade(canvas, table, plan, area, theme, seconds)
    if area.y:
        draw_heading(canvas, scene, theme)
    if scene.menu:
        whole = draw_menu(canvas, scene.menu, area if table else Box(0, 0, width, bottom), theme)
        if not (whole or caption.text):
            caption = caption._replace(text=scene.menu.labels[scene.menu.at], shorter=())
    status = Box(0, bottom, width, height - 1 - bottom)
    top = draw_status(canvas, status, scene, caption, theme, motion.pointing)
    draw_keys(canvas, scene, theme, motion.key_pages)
    if buttons and not flying:
        free = Box(0, area.y, width, top - area.y)
        draw_panel(canvas, free, scene, buttons, motion.button % len(buttons), theme)
    return canvas


def _too_small(scene: Scene, caption: Caption, size: tuple[int, int], theme: Theme) -> Canvas:
    """The game goes on, by its announcements."""
    canvas, room = Canvas(*size, Style()), max(size[0] - 1, 1)
    notice = scene.say("board.too_small", columns=SMALLEST[0], rows=SMALLEST[1])
    text = caption.text or (scene.menu.labels[scene.menu.at] if scene.menu else "")
    lines = [*wrapped(notice, room, theme.unicode), "", *wrapped(text, room, theme.unicode)]
    for y, line in enumerate(lines[: size[1]]):
        canvas.cursor = canvas.write(0, y, line, Style()), y
    return canvas
