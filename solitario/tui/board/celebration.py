"""A won game: the court cards bounce off the table, and leave a banner."""

from solitario.engine.cards import KING, Card
from solitario.engine.position import FOUNDATIONS, View, column
from solitario.tui.board import cards
from solitario.tui.board.canvas import Box, Canvas
from solitario.tui.board.geometry import Geometry
from solitario.tui.board.themes import Theme

SECONDS = 3.5
FRAME_SECONDS = 1 / 30

_THROWN = 12
_FRAMES_APART = 6
_FLIGHT = 38  # frames in which the slowest card crosses the table


def draw_cascade(
    canvas: Canvas, view: View, plan: Geometry, rows: int, theme: Theme, seconds: float
) -> None:
    frame = int(seconds / FRAME_SECONDS)
    _, _, width, height = plan.slots[column(1)].card
    floor, stamps = rows + 1 - height, []
    for throw in range(_THROWN):
        pile = FOUNDATIONS[throw % 4]
        top, start = view.last(pile), plan.slots[pile].card
        assert top
        sprite = cards.face(Card(KING - throw // 4, top.suit), cards.Look(width, height), theme)
        # Varied, but the same each time, so that a frame depends on the time alone.
        speed = (start.x + width) / _FLIGHT * (1 + throw * 5 % 7 / 8)
        y, fall = float(start.y), -(throw * 3 % 4) * rows / 60
        for age in range(min(frame - throw * _FRAMES_APART, _FLIGHT)):
            fall += rows / 90
            y += fall
            if y > floor:
                y, fall = floor, -fall * 0.8
            x = round(start.x - speed * (age + 1))
            stamps.append((throw * _FRAMES_APART + age, x, max(round(y), 1), sprite))
    # Only a short tail follows each card, or white on white would soon fill the table.
    for when, x, row, sprite in sorted(stamps, key=lambda stamp: stamp[0]):
        if when >= frame - 4:
            canvas.stamp(x, row, sprite)


def draw_banner(canvas: Canvas, text: str, plan: Geometry, theme: Theme) -> None:
    """Across the empty columns."""
    columns = [slot for pile, slot in plan.slots.items() if pile == column(pile.number)]
    first, last = columns[0], columns[-1]
    suits = " ".join(theme.glyphs.suits) if theme.unicode else "* * *"
    line = f"{suits}   {text}   {suits[::-1]}"
    width, below = len(line) + 8, first.reach.height - 1 - first.card.height
    x = (first.card.x + last.card.x + last.card.width - width) // 2
    y = first.card.y + first.card.height + max(below - 5, 0) // 3
    canvas.frame(Box(x, y, width, 5), theme.glyphs.strong_frame, theme.chosen)
    canvas.write(x + 4, y + 2, line, theme.chosen)
