"""A grid of styled cells, and what the mouse finds on it."""

import textwrap
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.position import Pile
from solitario.play.commands import Command
from solitario.play.table.focus import Focus

# Fills the second cell of a character that is two cells wide.
WIDE_TAIL = "\0"


class Style(NamedTuple):
    ink: int | None = None  # None is the terminal's own colour
    paper: int | None = None
    bold: bool = False
    reverse: bool = False
    underline: bool = False


Cell = tuple[str, Style]
Sprite = tuple[tuple[Cell, ...], ...]
Point = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Box") -> int:
        """How many cells the two share."""
        wide = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        high = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(wide, 0) * max(high, 0)


class Hotspot(NamedTuple):
    box: Box
    meaning: Focus | Command | None  # None only hides the spots beneath


class Canvas:
    """Whatever falls outside it is cut off."""

    def __init__(self, width: int, height: int, ground: Style) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(" ", ground)] * width for _ in range(height)]
        self.cursor: Point = (0, 0)
        self.spots: list[Hotspot] = []
        self.landings: dict[Pile, Box] = {}  # where a dragged card counts as over each pile
        self.card_size = (0, 0)  # of a dragged card
        self.spoken_of: set[int] = set()  # the rows of the cards that no message may cover

    def stamp(self, x: int, y: int, sprite: Iterable[tuple[Cell, ...]]) -> None:
        left, skipped = (x, 0) if x >= 0 else (0, -x)
        for row, cells in enumerate(sprite if x < self.width else (), y):
            if 0 <= row < self.height:
                shown = cells[skipped : self.width - x]
                self.rows[row][left : left + len(shown)] = shown

    def write(self, x: int, y: int, text: str, style: Style) -> int:
        """Returns the column after the text."""
        self.stamp(x, y, [styled(text, style)])
        return x + len(text)

    def fill(self, box: Box, style: Style) -> None:
        self.stamp(box.x, box.y, [((" ", style),) * box.width] * box.height)

    def frame(self, box: Box, lines: str, style: Style) -> None:
        """`lines` has the four corners, then the level and the upright line."""
        level = lines[4] * (box.width - 2)
        inside = styled(lines[5] + " " * len(level) + lines[5], style)
        self.stamp(box.x, box.y, [inside] * box.height)
        self.write(box.x, box.y + box.height - 1, lines[2] + level + lines[3], style)
        self.write(box.x, box.y, lines[0] + level + lines[1], style)

    def spot_at(self, x: int, y: int) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(x, y)), None)


@lru_cache(maxsize=512)
def styled(text: str, style: Style) -> tuple[Cell, ...]:
    return tuple([(char, style) for char in text])


@lru_cache(maxsize=256)
def wrapped(text: str, width: int, unicode: bool) -> tuple[str, ...]:
    """Lines with one character for each cell, and nothing that a terminal would obey."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(_in_cells(char, unicode) for char in unicodedata.normalize("NFC", text))
    if len(text) <= width:
        return (text,)
    lines = textwrap.wrap(text, max(width, 1), break_on_hyphens=False)
    # A wide character cut from its tail takes it back, and stands one cell into the margin.
    return tuple(
        line.lstrip(WIDE_TAIL) + (WIDE_TAIL if following.startswith(WIDE_TAIL) else "")
        for line, following in zip(lines, [*lines[1:], ""], strict=False)
    )


def _in_cells(char: str, unicode: bool) -> str:
    if unicodedata.category(char) in ("Mn", "Me"):
        return ""
    if not char.isprintable():
        return " "
    if unicodedata.east_asian_width(char) in "WF":
        return char + WIDE_TAIL if unicode else "?"
    return char
