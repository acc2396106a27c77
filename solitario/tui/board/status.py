"""The lines below the table: the announcement, the tutorial's task, and a button to answer with.

What does not fit lies over the table, clear of the cards that it speaks of, until the next key
or a click on it.
"""

from functools import partial
from typing import NamedTuple

from solitario.engine.cards import Suit
from solitario.play.commands import Action
from solitario.tui.board.buttons import button_text, draw_button
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Style, wrapped
from solitario.tui.board.caption import Caption, Emphasis, code_pattern
from solitario.tui.board.cards import label_style
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme


class _StatusLine(NamedTuple):
    text: str
    style: Style
    sign: str = ""


def draw_status(
    canvas: Canvas, box: Box, scene: Scene, caption: Caption, theme: Theme, pointing: bool
) -> int:
    """Returns the top of the text under the table. `pointing`: the mouse was used last."""
    if scene.review and not scene.menu:
        box = box._replace(height=box.height - 1)
        _draw_review(canvas, box.y + box.height, scene, theme)
    action, word = _answer(scene)
    button = button_text(scene.say, action, word) if action else ""
    forms = [
        _with_room(_lines(box, scene, caption._replace(text=text), theme, pointing), box, button)
        for text in (caption.text, *filter(None, caption.shorter))
    ]
    lines = min(forms, key=lambda form: max(len(form), box.height))  # so that it hides no card
    bottom = box.y + box.height
    at_table = scene.table and not (scene.menu or scene.asking or scene.table.view.won)
    free = [y for y in range(bottom) if not (at_table and y < box.y and y in canvas.spoken_of)]
    room = box.height if caption.folded else len(free)
    if len(lines) > room:
        kept = lines[: room - bool(button)]
        kept[-1] = kept[-1]._replace(text=kept[-1].text[: box.width - 7] + "...")
        lines = kept
    rows = _rows(len(lines), box, free)
    for y in {*rows, *range(box.y, bottom)}:
        canvas.fill(Box(0, y, box.width, 1), theme.message)
        canvas.spots.append(Hotspot(Box(0, y, box.width, 1), None))
    for y, line in zip(rows, lines, strict=False):
        end = _draw_line(canvas, y, line, theme)
        if line.text and (scene.asking or not (scene.table or scene.menu)):
            canvas.cursor = end, y
    if action:
        draw_button(canvas, box.width - len(button) - 3, bottom - 1, button, action, theme.chosen)
    return rows[0] or box.y


def _rows(count: int, box: Box, free: list[int]) -> list[int]:
    """The lowest that are free. In one block at the window's top, if the lowest are parted."""
    lowest = free[-max(count, box.height) :]
    parted = lowest[-1] - lowest[0] >= len(lowest)
    return free[:count] if parted and free[count - 1] == count - 1 else lowest


def _draw_review(canvas: Canvas, y: int, scene: Scene, theme: Theme) -> None:
    say, place = scene.say, scene.review
    assert place
    row = Box(0, y, canvas.width, 1)
    canvas.fill(row, theme.message)
    canvas.spots.append(Hotspot(row, None))
    text = say(
        "board.shorter" if place.shorter else "board.review", number=place.number, total=place.total
    )
    back, on = (button_text(say, *b) for b in ((Action.UNDO, "before"), (Action.REDO, "after")))
    if len(text + back + on) + 8 > canvas.width:
        back, on = "<<", ">>"
    losing = f": {say('review.losing')}" if place.losing else ""
    text += losing if len(text + losing + back + on) + 8 <= canvas.width else "!" * place.losing
    canvas.write(1, y, text, theme.notice)
    x = canvas.width - len(back + on) - 6
    x = draw_button(canvas, x, y, back, Action.UNDO, theme.accent)
    draw_button(canvas, x + 1, y, on, Action.REDO, theme.accent)


def _with_room(lines: list[_StatusLine], box: Box, button: str) -> list[_StatusLine]:
    """The button has the end of the last row."""
    if button and len(lines) >= box.height:
        last = lines[-1]
        if len(last.sign + last.text + button) + 4 > box.width:
            return [*lines, last._replace(text="", sign="")]
    return lines


def _answer(scene: Scene) -> tuple[Action | None, str]:
    table = scene.table
    if scene.menu or scene.asking or not table:
        return None, ""
    if table.offering:
        return Action.SELECT, "accept"
    if scene.course_over and not table.view.won:  # a win's panel has the same button
        return Action.SELECT, "continue"
    finishes = table.certain and not (table.view.won or scene.review)
    return (Action.AUTO, "finish") if finishes else (None, "")


def _lines(
    box: Box, scene: Scene, caption: Caption, theme: Theme, pointing: bool
) -> list[_StatusLine]:
    wrap = partial(_wrap, box.width, theme)
    text, (style, sign) = caption.text, _emphasis(scene, caption, theme)
    task: list[_StatusLine] = []
    if scene.task and not scene.menu:
        # The task stays in sight, on lines of its own, while the player looks around.
        mouse = scene.say("board.mouse", task=scene.mouse_task) if scene.mouse_task else ""
        task = wrap(scene.task, theme.accent) + wrap(mouse, theme.accent)
        if mouse and len(wrap(text, style, sign) + task) > box.height:
            task = wrap(mouse if pointing else scene.task, theme.accent)
    lines = wrap(text, style, sign)
    if scene.menu and not scene.asking:
        task = wrap(scene.menu.meaning, theme.accent)[: max(box.height - len(lines), 0)]
    cut = caption.folded and len(lines + task) > box.height  # the task must outlast the rest
    return task + lines if cut else lines + task


def _wrap(width: int, theme: Theme, text: str, style: Style, sign: str = "") -> list[_StatusLine]:
    rows = wrapped(text, width - 2 - len(sign), theme.unicode) if text else ()
    signs = [sign, *[" " * len(sign)] * len(rows)]
    return [_StatusLine(row, style, mark) for row, mark in zip(rows, signs, strict=False)]


def _emphasis(scene: Scene, caption: Caption, theme: Theme) -> tuple[Style, str]:
    """Each has a sign, so that none depends on colour."""
    if caption.emphasis is Emphasis.REFUSAL:
        return theme.refusal, f"{theme.glyphs.refused} "
    if scene.table and scene.table.offering:
        return theme.offer, f"{theme.glyphs.offered} "
    return (theme.notice, "! ") if caption.emphasis is Emphasis.NOTICE else (theme.message, "")


def _draw_line(canvas: Canvas, y: int, line: _StatusLine, theme: Theme) -> int:
    x = canvas.write(1, y, line.sign, theme.message)
    if line.sign.strip():
        canvas.write(1, y, line.sign[0], line.style._replace(reverse=True))
    end = canvas.write(x, y, line.text, line.style)
    suits = dict(zip(theme.suits, Suit, strict=True))
    for code in code_pattern(theme).finditer(line.text):  # each is a little card
        style = label_style(suits[code[0][-1]], theme.face.paper, theme)
        canvas.write(x + code.start(), y, code[0], style)
    return end
