"""What a card looks like: its face, its back, and the place where none lies."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import Card, Suit
from solitario.tui.board.canvas import Box, Canvas, Sprite, Style, styled
from solitario.tui.board.pictures import banner, emblem, picture
from solitario.tui.board.themes import Theme

# For low vision, a card this wide has its rank and suit in large print, in so many rows at its top.
BANNER_WIDTH, BANNER_ROWS = 15, 4


class Mark(Enum):
    NONE = auto()
    HELD = auto()
    TARGET = auto()
    OFFERED = auto()
    NAMED = auto()  # by the answer to a question

    def sign(self, theme: Theme) -> str:
        return "" if self is Mark.NONE else str(getattr(theme.glyphs, self.name.lower()))

    def style(self, theme: Theme) -> Style:
        """The card's paper, and the ink of its edge."""
        marked = {Mark.NONE: theme.face, Mark.TARGET: theme.target, Mark.NAMED: theme.named}
        return marked.get(self, theme.held)


class Look(NamedTuple):
    width: int
    height: int
    mark: Mark = Mark.NONE
    focused: bool = False
    showing: int = 0  # its rows in sight, if another card lies on it
    fanned: bool = False  # the width is only what shows of it, from under the next card
    dull: bool = False  # it cannot move
    edged: bool = False  # it lies across other cards

    @property
    def slim(self) -> bool:
        """Too small for a frame around its name."""
        return self.width < 5 or self.height < 2


def name_of(card: Card, theme: Theme) -> str:
    return theme.rank(card.rank) + theme.symbol(card.suit)


def has_room(card: Card, width: int) -> bool:
    """For a mark's sign beside its name."""
    return (3 if card.rank == 10 else 2) < width


def label_style(suit: Suit, paper: int | None, theme: Theme) -> Style:
    """With no colours, the red suits are underlined. Reverse is the focus's alone."""
    ink, red = theme.ink(suit, paper), suit in (Suit.DIAMONDS, Suit.HEARTS)
    return Style(ink, paper, bold=theme.bold_names, underline=ink is None and red)


def has_banner(width: int, theme: Theme) -> bool:
    return width >= BANNER_WIDTH and theme.plain and theme.unicode


@lru_cache(maxsize=512)
def face(card: Card, look: Look, theme: Theme) -> Sprite:
    edge = look.mark.style(theme)
    if look.dull and look.mark is Mark.NONE:
        edge = theme.dull or edge
    canvas = _blank(look, edge, theme, framed=not theme.solid)
    if look.edged and theme.solid and not look.slim:
        canvas.stamp(0, 1, [styled("▏" + " " * (look.width - 2) + "▕", edge)] * look.height)
        canvas.write(0, 0, "▔" * look.width, edge)
    if look.fanned:
        _open_right(canvas, edge, theme)
    name, label = name_of(card, theme), label_style(card.suit, edge.paper, theme)
    inset = int(look.width > 6 if theme.solid else not look.slim and look.width > 5)
    rows = look.showing or look.height
    large = has_banner(look.width + 2 * look.fanned, theme) and rows >= BANNER_ROWS
    if theme.solid and large:
        canvas.write(0, 0, "▔" * look.width, edge)  # cards of one colour need their edges drawn
    if large:
        canvas.stamp(2 - look.fanned, 1, banner(card, edge.paper, theme))
    canvas.write(inset, 0, name[-look.width :], label)
    top = BANNER_ROWS if large else 1
    bare = look.showing or look.fanned or look.slim or (look.dull and look.edged)
    if not bare and look.height > top + 1:
        room = look.height - top - (not (large and theme.solid))
        art = picture(card, look.width - 2, room, edge.paper, theme)
        if large:
            art = emblem(card.suit, edge.paper, theme)
            art = art if len(art) <= room else ((),)
        canvas.stamp((look.width - len(art[0])) // 2, top + (room - len(art) + 1) // 2, art)
        if not large:
            foot = name[-1] if theme.plain and len(art) > 1 else name
            canvas.write(look.width - inset - len(foot), look.height - 1, foot, label)
    if theme.solid and not large:
        if look.showing > 1:
            canvas.write(0, look.showing - 1, "▁" * look.width, edge)
        elif look.showing:
            canvas.rows[0] = [(c, style._replace(underline=True)) for c, style in canvas.rows[0]]
    if not has_room(card, look.width):
        look = look._replace(mark=Mark.NONE)
    return _marked(canvas, look, theme, BANNER_ROWS if large else 1)


@lru_cache(maxsize=128)
def back(text: str, look: Look, theme: Theme) -> Sprite:
    style = theme.back if look.mark is Mark.NONE else _lit(look.mark, theme)
    canvas = _blank(look, style, theme, framed=not (theme.solid and look.slim))
    for y in range(1, look.height - 1):
        canvas.write(1, y, theme.glyphs.weave * (look.width - 2), style)
    if theme.solid and look.slim:
        style = style._replace(underline=bool(look.showing))
        canvas.write(0, 0, " " * look.width, style)
    elif not theme.solid and (look.slim or look.showing == 1):  # rows of weave would merge
        corners = theme.glyphs.frame[:2]
        canvas.write(0, 0, (theme.glyphs.ribs * (look.width - 2)).join(corners), style)
    if text:
        y = 0 if look.showing else (look.height - 1) // 2
        _centre(canvas, y, f" {text} " if look.width > 5 else text, style)
    return _marked(canvas, look, theme)


@lru_cache(maxsize=128)
def vacancy(text: str, look: Look, theme: Theme) -> Sprite:
    style = theme.slot if look.mark is Mark.NONE else theme.open_slot
    canvas = Canvas(look.width, look.height, style)
    if look.height > 1:
        frame = theme.glyphs.frame if look.mark is Mark.NONE else theme.glyphs.strong_frame
        canvas.frame(Box(0, 0, look.width, look.height), frame, style)
    else:
        canvas.write(0, 0, f"[{'':{look.width - 2}}]", style)
    _centre(canvas, (look.height - 1) // 2, look.mark.sign(theme) or text, style)
    return _marked(canvas, look._replace(mark=Mark.NONE), theme)


def fold(count: int, look: Look, theme: Theme) -> Sprite:
    """The row for cards that have scrolled out of sight."""
    canvas = Canvas(look.width, 1, theme.accent)
    canvas.write(0, 0, f"+{count}", theme.accent)
    return _marked(canvas, look if count < 10 or look.width > 3 else Look(3, 1), theme)


def letter_card(letter: str, suit: Suit, theme: Theme) -> Sprite:
    canvas = _blank(Look(5, 3), theme.face, theme, framed=not theme.solid)
    style = Style(theme.ink(suit, theme.face.paper), theme.face.paper)
    _centre(canvas, 1, letter, style._replace(bold=theme.bold_names))
    if theme.solid:
        canvas.write(0, 0, theme.symbol(suit), style)
        canvas.write(4, 2, theme.symbol(suit), style)
    return tuple(map(tuple, canvas.rows))


def _lit(mark: Mark, theme: Theme) -> Style:
    """Ink that can be read on the mark's paper."""
    style = mark.style(theme)
    return style._replace(ink=theme.ink(Suit.SPADES, style.paper)) if theme.solid else style


def _blank(look: Look, style: Style, theme: Theme, framed: bool) -> Canvas:
    canvas = Canvas(look.width, look.height, style)
    if framed:
        strong = not theme.solid and look.mark is not Mark.NONE
        frame = theme.glyphs.strong_frame if strong else theme.glyphs.frame
        canvas.frame(Box(0, 0, look.width, look.height), frame, style)
        if look.slim:
            canvas.write(0, 0, " " * look.width, style)
    return canvas


def _open_right(canvas: Canvas, edge: Style, theme: Theme) -> None:
    """An outline runs on under the next card. Cards of one colour need an edge between them."""
    for row in canvas.rows:
        row[-1] = ("▕", edge) if theme.solid else row[max(len(row) - 2, 0)]


def _marked(canvas: Canvas, look: Look, theme: Theme, band: int = 1) -> Sprite:
    """Adds the mark's sign, and the focus across the top `band` rows."""
    top = canvas.rows[0]
    if sign := look.mark.sign(theme):
        x = look.width - (2 if look.width > 5 else 1)
        top[x] = sign, _lit(look.mark, theme)._replace(underline=top[x][1].underline)
    if look.focused:
        glyphs = theme.glyphs
        lines = glyphs.frame + glyphs.strong_frame + glyphs.weave + "▔"
        paper, black = top[0][1].paper, theme.ink(Suit.SPADES, theme.focus)
        swap = {theme.ink(suit, paper): theme.ink(suit, theme.focus) for suit in Suit}
        swap[paper] = theme.focus
        for row in canvas.rows[: band if theme.focus is not None else 1]:
            for x, (char, style) in enumerate(row):
                blank = char in lines and row is top
                if theme.focus is not None:
                    ink, ground = swap.get(style.ink, black), swap.get(style.paper, theme.focus)
                    row[x] = " " if blank else char, Style(ink, ground, style.bold)
                elif blank or char == " " or style.ink is None:
                    row[x] = " " if blank else char, style._replace(reverse=True)
                else:  # in reverse, a name would lose its colour
                    row[x] = char, style._replace(underline=True)
    return tuple(map(tuple, canvas.rows[: look.showing or None]))


def _centre(canvas: Canvas, y: int, text: str, style: Style) -> None:
    canvas.write((canvas.width - len(text)) // 2, y, text, style)
