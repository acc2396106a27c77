"""A menu, or a page to read, on a panel above the table."""

from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from solitario.engine.cards import Suit
from solitario.play.commands import Action, Command
from solitario.tui.board.canvas import Box, Canvas, Hotspot, wrapped
from solitario.tui.board.cards import letter_card
from solitario.tui.board.grid import grid_lines
from solitario.tui.board.scene import MenuScene
from solitario.tui.board.themes import Theme

_WIDEST, _NARROWEST = 78, 30  # of running text
_TWO_COLUMNS = 48  # cells that a table needs
_LOGO_ROWS = 3
_FEWEST_UNDER_LOGO = 13  # rows


class _MenuLine(NamedTuple):
    item: int | None  # None between paragraphs, and for a line above the items
    head: str = ""
    text: str = ""


def draw_menu(canvas: Canvas, menu: MenuScene, area: Box, theme: Theme) -> bool:
    """Returns whether the item at the focus is whole on the screen."""
    margin = 4 if canvas.width >= 60 else 2  # the frame, and room for the focus mark
    room = canvas.width - 2 * margin - (2 if margin > 2 else 0)
    room = room if menu.grid else min(room, _WIDEST)
    lines = _lines(menu._replace(at=0, meaning=""), room, theme.unicode)
    dense = [line for line in lines if line.item is not None or line.head]
    if len(dense) + 2 <= area.height < len(lines) + 2:
        lines = dense  # a page that fits is worth more than the space between its paragraphs
    titled = len(menu.title) if len(menu.title) <= room else 0
    width = max(_NARROWEST, titled, *(len(line.head + line.text) for line in lines)) + 2 * margin
    # The window alone decides on the logo: a long menu scrolls under it.
    tall = area.height >= _LOGO_ROWS + _FEWEST_UNDER_LOGO and canvas.width > 6 * len(menu.title)
    logo = _LOGO_ROWS + (area.height > len(lines) + 6) if tall and not menu.closes else 0
    rows = area.height - logo
    padding = int(len(lines) + 5 <= rows)
    shown = min(len(lines), rows - 2 - 2 * padding)
    height = shown + 2 + 2 * padding
    box = Box((canvas.width - width) // 2, area.y + logo + (rows - height + 1) // 2, width, height)
    outside = Command(Action.MENU) if menu.closes else None
    canvas.spots += [Hotspot(Box(0, 0, canvas.width, canvas.height), outside), Hotspot(box, None)]
    canvas.frame(box, theme.glyphs.frame, theme.panel)
    if logo:
        _draw_logo(canvas, menu.title, box.y - logo, theme)
    elif titled:
        title = f" {menu.title} "
        canvas.write(
            (canvas.width - len(title)) // 2, box.y, title, theme.accent._replace(bold=True)
        )

    current = [at for at, line in enumerate(lines) if line.item == menu.at]
    first = max(min(current[0] - max(shown - len(current), 0) // 2, len(lines) - shown), 0)
    for at in range(first, first + shown):
        y = box.y + 1 + padding + at - first
        _draw_line(canvas, Box(box.x + 1, y, width - 2, 1), margin, lines[at], menu, theme)
        if menu.only_for_reading and not menu.tabular and _starts_item(lines, at):
            canvas.write(box.x + margin // 2, y, theme.glyphs.dot, theme.accent)
        if at == current[0]:
            style = theme.accent if menu.only_for_reading else theme.chosen
            canvas.write(box.x + margin // 2, y, theme.glyphs.focus[0], style)
            canvas.cursor = box.x + margin - 1, y
    edges = (
        (first > 0, box.y, Action.UP),
        (first + shown < len(lines), box.y + height - 1, Action.DOWN),
    )
    for sign, (more, y, action) in zip(theme.glyphs.more, edges, strict=True):
        if more:
            canvas.write(box.x + width - 6, y, f" {sign} ", theme.accent)
            canvas.spots.append(Hotspot(Box(box.x + width - 6, y, 3, 1), Command(action)))
    return len(current) <= shown


def _starts_item(lines: list[_MenuLine], at: int) -> bool:
    return lines[at].item is not None and (at == 0 or lines[at - 1].item != lines[at].item)


def _draw_line(
    canvas: Canvas, box: Box, margin: int, line: _MenuLine, menu: MenuScene, theme: Theme
) -> None:
    if line.item is None:
        canvas.write(box.x + margin - 1, box.y, line.head, theme.accent._replace(bold=True))
        return
    head, text = theme.panel, theme.accent
    if menu.only_for_reading:
        head, text = theme.accent, theme.panel._replace(bold=line.item == menu.at)
    elif line.item == menu.at:
        head = text = theme.chosen
        canvas.fill(box, theme.chosen)
    canvas.write(canvas.write(box.x + margin - 1, box.y, line.head, head), box.y, line.text, text)
    if not menu.only_for_reading:
        canvas.spots.append(Hotspot(box, Command(Action.CHOOSE, line.item + 1)))


@lru_cache(maxsize=4)
def _lines(menu: MenuScene, room: int, unicode: bool) -> list[_MenuLine]:
    """What comes before a label's colon is its head; in a table, the heads are one width."""
    parts = [label.partition(": ") for label in menu.labels]
    longest = max((len(head) for head, colon, _ in parts if colon), default=0)
    indent = min(longest + 2, room * 2 // 3)
    # A title that is too long for the frame, such as a question, stands inside it.
    above = list(wrapped(menu.title, room, unicode)) if len(menu.title) > room else []
    rows = grid_lines(menu.grid, room)
    lines = [_MenuLine(None, text) for text in above + rows[:1]]
    for item, (label, (head, colon, rest)) in enumerate(zip(menu.labels, parts, strict=True)):
        if item + 1 < len(rows):
            lines.append(_MenuLine(item, rows[item + 1]))
        elif menu.tabular and colon and room >= _TWO_COLUMNS:
            heads, texts = wrapped(head, indent - 2, unicode), wrapped(rest, room - indent, unicode)
            for at in range(max(len(heads), len(texts))):
                left, right = "".join(heads[at : at + 1]), "".join(texts[at : at + 1])
                lines.append(_MenuLine(item, left.ljust(indent), right))
        elif menu.only_for_reading and not menu.tabular:
            if item:
                lines.append(_MenuLine(None))
            paragraph = label if label.endswith(("!", "?")) else label + "."
            lines += [_MenuLine(item, text=text) for text in wrapped(paragraph, room, unicode)]
        else:
            # Further lines are indented, or each would pass for an item.
            in_head, (first, *more) = True, wrapped(label, room - (len(label) > room), unicode)
            for text in (first, *(f" {line}" for line in more)):
                head, colon, rest = (text + " ").partition(": ") if in_head else ("", "", text)
                lines.append(_MenuLine(item, (head + colon)[: len(text)], rest.rstrip()))
                in_head = in_head and not colon
    return lines


def _draw_logo(canvas: Canvas, title: str, y: int, theme: Theme) -> None:
    x = (canvas.width - 6 * len(title) + 1) // 2
    suits = cycle((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS))
    for at, (letter, suit) in enumerate(zip(title.upper(), suits, strict=False)):
        canvas.stamp(x + 6 * at, y, letter_card(letter, suit, theme))
