"""What a card looks like: its face, its back, and the place where none lies."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import Card, Suit
from solitario.tui.board.canvas import Box, Canvas, Sprite, Style
from solitario.tui.board.pictures import picture
from solitario.tui.board.themes import Theme

FAN_STEP = 4  # the columns that show of a card in a fan: enough for its name

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")


class Mark(Enum):
    NONE = auto()
    HELD = auto()
    TARGET = auto()
    OFFERED = auto()


class Look(NamedTuple):
    width: int
    height: int
    mark: Mark = Mark.NONE
    focused: bool = False
    showing: int = 0  # its rows in sight, if another card lies on it; all of them in a fan


@lru_cache(maxsize=512)
def face(card: Card, look: Look, theme: Theme) -> Sprite:
    paper = _paper(look, theme)
    canvas = _blank(look, theme.face._replace(paper=paper), theme, framed=not theme.solid)
    ink, name = theme.ink(card.suit), _RANKS[card.rank - 1] + theme.symbol(card.suit)
    # With no colours, the red suits are the ones in reverse.
    label = Style(ink, paper, bold=theme.solid or ink is None, reverse=ink is None and card.red)
    fanned = look.showing == look.height
    inset = 0 if theme.solid and (look.width <= 5 or fanned) else 1
    canvas.write(inset, 0, name, label)
    if look.height > 2 and not look.showing:
        art = picture(card, look.width, look.height, paper, theme)
        canvas.stamp((look.width - len(art[0])) // 2, (look.height - len(art)) // 2, art)
        canvas.write(look.width - inset - len(name), look.height - 1, name, label)
    # Cards of one colour need the edge of the next one drawn.
    edge = theme.face._replace(paper=paper)
    if theme.solid and fanned:
        canvas.stamp(FAN_STEP - 1, 0, [(("▕", edge),)] * look.height)
    elif theme.solid and look.showing > 1:
        canvas.write(0, look.showing - 1, "▁" * look.width, edge)
    elif theme.solid and look.showing:
        canvas.rows[0] = [(char, style._replace(underline=True)) for char, style in canvas.rows[0]]
    return _marked(canvas, look, theme)


@lru_cache(maxsize=128)
def back(text: str, look: Look, theme: Theme) -> Sprite:
    style = theme.back
    if look.mark is not Mark.NONE:
        style = Style(theme.back.paper, _paper(look, theme))
    canvas = _blank(look, style, theme, framed=True)
    # With no colours, only the weave tells a covered back from an outline.
    for y in range(1 if theme.solid or not look.showing else 0, look.height - 1):
        canvas.write(1, y, theme.glyphs.weave * (look.width - 2), style)
    if text:
        y = 0 if look.showing else (look.height - 1) // 2
        _centre(canvas, y, f" {text} " if look.width > 5 else text, style._replace(bold=True))
    return _marked(canvas, look, theme)


@lru_cache(maxsize=128)
def vacancy(text: str, look: Look, theme: Theme) -> Sprite:
    style = theme.slot if look.mark is Mark.NONE else theme.open_slot
    canvas = _blank(look, style, theme, framed=True)
    sign = _sign(look.mark, theme) or text
    _centre(canvas, (look.height - 1) // 2, sign, style)
    return _marked(canvas, look._replace(mark=Mark.NONE), theme)


def letter_card(letter: str, suit: Suit, theme: Theme) -> Sprite:
    canvas = _blank(Look(5, 3), theme.face, theme, framed=not theme.solid)
    style = Style(theme.ink(suit), theme.face.paper)
    _centre(canvas, 1, letter, style._replace(bold=theme.solid))
    if theme.solid:
        canvas.write(0, 0, theme.symbol(suit), style)
        canvas.write(4, 2, theme.symbol(suit), style)
    return tuple(map(tuple, canvas.rows))


def _paper(look: Look, theme: Theme) -> int | None:
    if look.mark is Mark.NONE:
        return theme.face.paper
    return theme.target if look.mark is Mark.TARGET else theme.held


def _sign(mark: Mark, theme: Theme) -> str:
    glyphs = theme.glyphs
    signs = {Mark.HELD: glyphs.held, Mark.TARGET: glyphs.target, Mark.OFFERED: glyphs.offered}
    return signs.get(mark, "")


def _blank(look: Look, style: Style, theme: Theme, framed: bool) -> Canvas:
    canvas = Canvas(look.width, look.height, style)
    if framed:
        strong = not theme.solid and look.mark is Mark.HELD
        frame = theme.glyphs.strong_frame if strong else theme.glyphs.frame
        canvas.frame(Box(0, 0, look.width, look.height), frame, style)
    return canvas


def _marked(canvas: Canvas, look: Look, theme: Theme) -> Sprite:
    top, black = canvas.rows[0], theme.ink(Suit.SPADES)
    if sign := _sign(look.mark, theme):
        x = look.width - (2 if look.width > 5 else 1)
        top[x] = sign, top[x][1]._replace(ink=black, bold=theme.solid)
    if look.focused:
        lines = theme.glyphs.frame + theme.glyphs.strong_frame + theme.glyphs.weave
        for x, (char, style) in enumerate(top):
            if theme.focus is not None:
                ink = style.ink if style.ink in theme.inks else black
                top[x] = " " if char in lines else char, Style(ink, theme.focus, style.bold)
            elif char in lines:  # the name stays as it is, since reverse may be its colour
                top[x] = " ", style._replace(reverse=True)
    return tuple(map(tuple, canvas.rows[: look.showing or None]))


def _centre(canvas: Canvas, y: int, text: str, style: Style) -> None:
    canvas.write((canvas.width - len(text)) // 2, y, text, style)
