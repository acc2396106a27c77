"""The lines below the table: the announcement, the tutorial's task, and a button to answer with.

What does not fit lies over the table, clear of the focus, until the next key or a click on it.
"""

import re
from functools import partial
from typing import NamedTuple

from solitario.engine.cards import Suit
from solitario.play.commands import Action
from solitario.tui.board.buttons import button_text, draw_button
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Style, wrapped
from solitario.tui.board.caption import Caption, Emphasis, braille_of, code_pattern, with_codes
from solitario.tui.board.cards import label_style
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme

_LIST = 3  # this many cards are easier to take in as codes
_SHORTEST_LIST = 36  # characters; most announcements need no search for names


class _StatusLine(NamedTuple):
    text: str
    style: Style
    sign: str = ""
    coded: bool = False


def draw_status(
    canvas: Canvas, box: Box, scene: Scene, caption: Caption, theme: Theme, pointing: bool
) -> Box:
    """Returns the place that the text took. `pointing` says that the mouse was used last."""
    action, word = _answer(scene)
    button = button_text(scene.say, action, word) if action else ""
    lines = _with_room(_lines(box, scene, caption, theme, pointing), box, button)
    if len(lines) > box.height and (short := _short_lines(box, scene, caption, theme)):
        lines = min(lines, _with_room(short, box, button), key=len)  # so that it hides no card
    bottom = box.y + box.height
    room = box.height if caption.folded else bottom
    if len(lines) > room:
        kept = lines[: room - bool(button)]
        kept[-1] = kept[-1]._replace(text=kept[-1].text[: box.width - 7] + "...")
        lines = kept
    top = min(box.y, bottom - len(lines))
    taken = Box(0, top, box.width, bottom - top)
    if scene.table and not (scene.menu or scene.asking or scene.table.view.won):
        taken = clear_of_focus(taken, canvas)
    for area in (box, taken):
        canvas.fill(area, theme.message)
        canvas.spots.append(Hotspot(area, None))
    for y, line in enumerate(lines, taken.y):
        end = _draw_line(canvas, y, line, theme)
        if line.text and (scene.asking or not (scene.table or scene.menu)):
            canvas.cursor = end, y
    if action:
        draw_button(canvas, box.width - len(button) - 3, bottom - 1, button, action, theme)
    return taken


def clear_of_focus(box: Box, canvas: Canvas) -> Box:
    """At the window's top instead, if that keeps the focused card in sight."""
    row = canvas.cursor[1]
    return box._replace(y=0) if max(box.y, box.height) <= row else box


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
    return (Action.AUTO, "finish") if table.certain and not table.view.won else (None, "")


def _lines(
    box: Box, scene: Scene, caption: Caption, theme: Theme, pointing: bool
) -> list[_StatusLine]:
    wrap = partial(_wrap, box.width, theme)
    text, (style, sign) = caption.text, _emphasis(scene, caption, theme)
    task: list[_StatusLine] = []
    if scene.task and not scene.menu:
        # The task stays in sight, on lines of its own, while the player looks around.
        text = text.removesuffix(scene.task).removesuffix(". ")
        mouse = scene.say("board.mouse", task=scene.mouse_task) if scene.mouse_task else ""
        task = wrap(scene.task, theme.accent) + wrap(mouse, theme.accent)
        if mouse and len(wrap(text, style, sign) + task) > box.height:
            task = wrap(mouse if pointing else scene.task, theme.accent)
    lines = wrap(text, style, sign)
    suited = len(scene.say.suits) > 1  # with one suit, a card's name is a common word
    if (caption.named or len(text) >= _SHORTEST_LIST) and not scene.asking:
        short, count = with_codes(scene.say, text, theme)
        if count >= _LIST or caption.named or (suited and len(lines + task) > box.height):
            lines = wrap(short, style, sign, coded=True)
    if scene.menu and not scene.asking:
        task = wrap(scene.menu.meaning, theme.accent)[: max(box.height - len(lines), 0)]
    cut = caption.folded and len(lines + task) > box.height  # the task must outlast the rest
    return task + lines if cut else lines + task


def _short_lines(box: Box, scene: Scene, caption: Caption, theme: Theme) -> list[_StatusLine]:
    """The braille form, where it will do. With one suit, its cards are mere digits."""
    at_table = not (scene.task or scene.menu or scene.asking)
    if not at_table or caption.emphasis is Emphasis.NOTICE or len(scene.say.suits) == 1:
        return []
    short, _ = with_codes(braille_of(scene.say), caption.short, theme)
    return _wrap(box.width, theme, short, *_emphasis(scene, caption, theme), coded=True)


def _wrap(
    width: int, theme: Theme, text: str, style: Style, sign: str = "", coded: bool = False
) -> list[_StatusLine]:
    rows = wrapped(text, width - 2 - len(sign), theme.unicode) if text else ()
    signs = [sign, *[" " * len(sign)] * len(rows)]
    return [_StatusLine(row, style, mark, coded) for row, mark in zip(rows, signs, strict=False)]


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
    if line.coded:  # each code is a little card
        suits = dict(zip(theme.glyphs.suits, Suit, strict=True))
        for code in re.finditer(code_pattern(theme), line.text):
            style = label_style(suits[code[0][-1]], theme.face.paper, theme)
            canvas.write(x + code.start(), y, code[0], style)
    return end
