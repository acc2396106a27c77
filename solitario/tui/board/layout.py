"""The whole screen, as a pure function of the scene and the window's size."""

from solitario.tui.board import bars, celebration
from solitario.tui.board.canvas import Canvas, Point, Style, wrapped
from solitario.tui.board.geometry import SMALLEST, geometry, table_rows
from solitario.tui.board.menu import draw_menu
from solitario.tui.board.piles import draw_piles
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme


def lay_out(
    scene: Scene,
    message: str,
    size: tuple[int, int],
    theme: Theme,
    dragged_to: Point | None = None,
    celebrated: float | None = None,
) -> Canvas:
    """`dragged_to` is the corner of the cards in hand; `celebrated`, the seconds since the win."""
    width, height = size
    if width < SMALLEST[0] or height < SMALLEST[1]:
        return _too_small(scene, message, size, theme)
    if scene.menu and scene.menu.only_for_reading:
        # The page already shows the paragraph that is being announced.
        before, _, after = message.partition(scene.menu.labels[scene.menu.at])
        message = before + after.lstrip(". ")
    lines = wrapped(message, width - 2, theme.unicode)[: height - 2]
    task: tuple[str, ...] = ()
    if scene.task and not scene.menu:
        # The tutorial's task stays in sight, on lines of its own, while the player looks around.
        told = message.removesuffix(scene.task).removesuffix(". ")
        lines = wrapped(told, width - 2, theme.unicode) if told else ()
        task = wrapped(scene.task, width - 2, theme.unicode)
    message_rows = max(len(lines + task), 2)
    top, rows = height - 1 - message_rows, table_rows(height, message_rows)
    canvas = Canvas(width, height, theme.felt)
    if table := scene.table:
        plan = geometry(table.standing.rules, width, height, rows)
        draw_piles(canvas, scene, plan, theme, dragged_to)
        if table.view.won and celebrated is not None:
            celebration.draw_cascade(canvas, table.view, plan, rows, theme, celebrated)
        if table.view.won and not scene.menu:
            celebration.draw_banner(canvas, scene.say("board.won"), plan, theme)
    if scene.menu:
        draw_menu(canvas, scene.menu, rows, theme)
    bars.draw_heading(canvas, scene, theme)
    bars.draw_message(canvas, top, lines, task, theme)
    bars.draw_keys(canvas, scene, theme)
    if lines and (scene.asking or not (scene.table or scene.menu)):
        canvas.cursor = 1 + len(lines[-1]), top + len(lines) - 1
    return canvas


def _too_small(scene: Scene, message: str, size: tuple[int, int], theme: Theme) -> Canvas:
    """The game goes on, by its announcements."""
    canvas, room = Canvas(*size, Style()), max(size[0] - 1, 1)
    notice = scene.say("board.too_small", columns=SMALLEST[0], rows=SMALLEST[1])
    lines = [*wrapped(notice, room, theme.unicode), "", *wrapped(message, room, theme.unicode)]
    for y, line in enumerate(lines[: size[1]]):
        canvas.cursor = canvas.write(0, y, line, Style()), y
    return canvas
