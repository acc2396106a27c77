"""The panels for a win, a block and a game that is over: the result, and what to do next."""

from solitario.narration.wording import Wording
from solitario.play.commands import Action
from solitario.tui.board.buttons import button_text, draw_button
from solitario.tui.board.canvas import Box, Canvas, Hotspot
from solitario.tui.board.caption import Caption
from solitario.tui.board.heading import figures
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.board.themes import Theme

_WON = {
    Action.NEW: "new_game",
    Action.REVIEW: "review",
    Action.STATISTICS: "statistics",
    Action.MENU: "menu",
}
_LESSON_WON = {Action.SELECT: "continue", Action.MENU: "menu"}
_BLOCKED = {
    Action.UNDO: "undo",
    Action.WINNABLE: "way_back",
    Action.REVIEW: "review",
    Action.RESTART: "restart",
    Action.NEW: "new_game",
}
_OVER = {
    Action.NEW: "new_game",
    Action.UNDO: "undo",
    Action.WINNABLE: "way_back",
    Action.REVIEW: "review",
    Action.RESTART: "restart",
}
_ROOMY = 10  # rows; in fewer, one more line of the panel would hide the foundations


def panel_buttons(scene: Scene, caption: Caption) -> dict[Action, str]:
    """With the word for each. Empty if no panel is due."""
    table = scene.table
    if not table or scene.menu or scene.asking:
        return {}
    if table.view.won:
        return _LESSON_WON if scene.task else _WON
    if not (caption.blocks and table.blocked) or caption.folded or table.offering:
        return {}
    return _OVER if table.over else _BLOCKED


def draw_panel(
    canvas: Canvas, area: Box, scene: Scene, offered: dict[Action, str], at: int, theme: Theme
) -> None:
    """A win's is in the middle of the area. Any other is low, to leave the cards in sight."""
    say, table = scene.say, scene.table
    assert table
    won = table.view.won
    result = [f"{name} {value}" for name, value in figures(say, table.standing)]
    texts = {button_text(say, action, word): action for action, word in offered.items()}
    widest = canvas.width - 4
    results, buttons = _rows(result, widest, 2), _rows(list(texts), widest, 3)
    beside = _beside(say, table)
    # The solver's figure comes late, and must not move the buttons under the mouse.
    if (beside or (won and not scene.task)) and area.height >= _ROOMY:
        results += _rows(beside, widest, 2)
    lengths = [len("  ".join(row)) for row in results] + [_span(row) for row in buttons]
    airy = int(area.height >= len(lengths) + 12)
    width = min(max(*lengths, 26) + 4 + 4 * airy, canvas.width)
    height = len(lengths) + 2 + 3 * airy
    spare = max(area.height - height, -area.y)
    box = Box(
        (canvas.width - width) // 2, area.y + (spare * 2 // 3 if won else spare), width, height
    )

    canvas.frame(box, theme.glyphs.strong_frame, theme.accent)
    canvas.spots.append(Hotspot(box, None))
    title = f"  {say('board.won' if won else 'board.over' if table.over else 'board.blocked')}  "
    canvas.write((canvas.width - len(title)) // 2, box.y, title, theme.notice)
    for y, row in enumerate(results, box.y + 1 + airy):
        canvas.write((canvas.width - len("  ".join(row))) // 2, y, "  ".join(row), theme.panel)
    for y, row in enumerate(buttons, box.y + 1 + 2 * airy + len(results)):
        x = (canvas.width - _span(row)) // 2
        for text in row:
            if chosen := texts[text] is list(offered)[at]:
                canvas.write(x - 1, y, theme.glyphs.focus[0], theme.accent)
                canvas.cursor = x, y
            style = theme.chosen if chosen else theme.accent
            x = draw_button(canvas, x, y, text, texts[text], style) + 1


def _beside(say: Wording, table: TableScene) -> list[str]:
    """The best score before this win, and the length of the solver's."""
    texts = [] if table.best_score is None else [say("board.best", score=table.best_score)]
    if table.solver_moves is not None:
        texts.append(say("board.solver", moves=say("count.moves", table.solver_moves)))
    return texts


def _span(buttons: list[str]) -> int:
    return sum(len(text) + 3 for text in buttons) - 1


def _rows(texts: list[str], width: int, gap: int) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    for text in texts:
        if rows[-1] and sum(len(each) + gap for each in [*rows[-1], text]) > width + 2:
            rows.append([])
        rows[-1].append(text)
    return rows
