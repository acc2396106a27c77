"""What a card looks like: its face, its back, and the place where none lies."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import ACE, Card, Suit
from solitario.tui.board.canvas import Box, Canvas, Sprite, Style
from solitario.tui.board.themes import Theme

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = tuple(Suit)

# Five rows of three places.
_PIPS = {
    2: ".x. ... ... ... .x.",
    3: ".x. ... .x. ... .x.",
    4: "x.x ... ... ... x.x",
    5: "x.x ... .x. ... x.x",
    6: "x.x ... x.x ... x.x",
    7: "x.x .x. x.x ... x.x",
    8: "x.x .x. x.x .x. x.x",
    9: "x.x x.x .x. x.x x.x",
    10: "x.x xxx ... xxx x.x",
}
_ACES = {
    Suit.CLUBS: ("  ▄█▄  ", "▄▄▀█▀▄▄", "██▀█▀██", "  ▄█▄  "),
    Suit.DIAMONDS: ("  ▄█▄  ", "▄█████▄", " ▀███▀ ", "   ▀   "),
    Suit.HEARTS: ("▄██▄██▄", "███████", " ▀███▀ ", "   ▀   "),
    Suit.SPADES: ("  ▄█▄  ", "▄█████▄", "▀█▀█▀█▀", "  ▀▀▀  "),
}
_COURTS = {
    11: ("▄▄▄▄▄", "█████", " ▀█▀ "),
    12: ("  ▄  ", "▌▟█▙▐", "▜███▛"),
    13: ("▄ █ ▄", "█▄█▄█", "█████"),
}
_SMALL_COURTS = {11: "♞", 12: "♛", 13: "♚"}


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
    showing: int = 0  # its rows in sight, if another card lies on the rest


@lru_cache(maxsize=512)
def face(card: Card, look: Look, theme: Theme) -> Sprite:
    paper = theme.covered if look.showing else theme.face.paper
    canvas = _blank(look, theme.face._replace(paper=paper), theme, framed=not theme.solid)
    ink, suit = theme.inks[_SUITS.index(card.suit)], theme.glyphs.suits[_SUITS.index(card.suit)]
    name = _RANKS[card.rank - 1] + suit
    # With no colours, the red suits are the ones in reverse.
    label = Style(ink, bold=theme.solid or ink is None, reverse=ink is None and card.red)
    inset = 1 if look.width > 5 or not theme.solid else 0
    _print(canvas, inset, 0, name, label)
    if look.height > 2 and not look.showing:
        _picture(canvas, card, suit, Style(ink), theme)
        _print(canvas, look.width - inset - len(name), look.height - 1, name, label)
    return _finished(canvas, look, theme)


@lru_cache(maxsize=128)
def back(text: str, look: Look, theme: Theme) -> Sprite:
    canvas = _blank(look, theme.back, theme, framed=True)
    for y in range(1, look.height - 1):
        _print(canvas, 1, y, theme.glyphs.weave * (look.width - 2), theme.back)
    y = 0 if look.showing else (look.height - 1) // 2
    if text:
        _centre(canvas, y, f" {text} " if look.width > 5 else text, theme.back._replace(bold=True))
    return _finished(canvas, look, theme)


@lru_cache(maxsize=128)
def vacancy(text: str, look: Look, theme: Theme) -> Sprite:
    canvas = _blank(look, theme.slot, theme, framed=True)
    _centre(canvas, (look.height - 1) // 2, text, theme.slot)
    return _finished(canvas, look, theme)


def letter_card(letter: str, suit: Suit, theme: Theme) -> Sprite:
    look, index = Look(5, 3), _SUITS.index(suit)
    canvas, ink = _blank(look, theme.face, theme, not theme.solid), Style(theme.inks[index])
    _centre(canvas, 1, letter, ink._replace(bold=theme.solid))
    if theme.unicode:
        _print(canvas, 0, 0, theme.glyphs.suits[index], ink)
        _print(canvas, 4, 2, theme.glyphs.suits[index], ink)
    return _finished(canvas, look, theme)


def draw_frame(canvas: Canvas, box: Box, frame: str, style: Style) -> None:
    level, upright = frame[4] * (box.width - 2), frame[5]
    for y in range(box.y + 1, box.y + box.height):
        canvas.write(box.x, y, upright + " " * len(level) + upright, style)
    canvas.write(box.x, box.y + box.height - 1, frame[2] + level + frame[3], style)
    canvas.write(box.x, box.y, frame[0] + level + frame[1], style)


def _blank(look: Look, style: Style, theme: Theme, framed: bool) -> Canvas:
    papers = {Mark.HELD: theme.held, Mark.TARGET: theme.target, Mark.OFFERED: theme.held}
    if look.mark in papers:
        style = Style(theme.inks[-1] if framed else style.ink, papers[look.mark])
    canvas = Canvas(look.width, look.height, style)
    if framed:
        strong = not theme.solid and (look.focused or look.mark is Mark.HELD)
        frame = theme.glyphs.strong_frame if strong else theme.glyphs.frame
        draw_frame(canvas, Box(0, 0, look.width, look.height), frame, style)
    return canvas


def _picture(canvas: Canvas, card: Card, suit: str, ink: Style, theme: Theme) -> None:
    middle, large = (canvas.height - 1) // 2, canvas.height >= 7 and canvas.width >= 9
    if large and card.rank in _PIPS:
        across = 2 if canvas.width < 13 else 3
        for y, row in enumerate(_PIPS[card.rank].split(), middle - 2):
            for place in (place for place in range(3) if row[place] == "x"):
                _print(canvas, canvas.width // 2 + (place - 1) * across, y, suit, ink)
    elif large and theme.solid and card.rank == ACE:
        for y, row in enumerate(_ACES[card.suit], middle - 1):
            _centre(canvas, y, row, ink)
    elif large and theme.solid:
        for y, row in enumerate(_COURTS[card.rank], middle - 2):
            _centre(canvas, y, row, Style(theme.gilt))
        _centre(canvas, middle + 1, " ".join(suit * 3), ink)
    else:
        _centre(canvas, middle, _SMALL_COURTS.get(card.rank, suit) if theme.solid else suit, ink)


def _finished(canvas: Canvas, look: Look, theme: Theme) -> Sprite:
    glyphs, rows = theme.glyphs, canvas.rows[: look.showing or None]
    signs = {Mark.HELD: glyphs.held, Mark.TARGET: glyphs.target, Mark.OFFERED: glyphs.offered}
    if look.mark in signs:
        x = look.width - (2 if look.width > 5 else 1)
        _print(canvas, x, 0, signs[look.mark], Style(theme.inks[-1], bold=theme.solid))
    if look.focused and theme.focus is not None:
        rows[0] = [
            (
                char,
                Style(
                    style.ink if style.ink in theme.inks else theme.inks[-1],
                    theme.focus,
                    style.bold,
                ),
            )
            for char, style in rows[0]
        ]
    if look.showing and theme.solid and rows[-1][0][0] == " ":
        # The edge of the card that lies on this one.
        rows[-1] = [
            ("▁", style._replace(ink=theme.face.ink)) if char == " " else (char, style)
            for char, style in rows[-1]
        ]
    return tuple(map(tuple, rows))


def _centre(canvas: Canvas, y: int, text: str, style: Style) -> None:
    _print(canvas, (canvas.width - len(text)) // 2, y, text, style)


def _print(canvas: Canvas, x: int, y: int, text: str, style: Style) -> None:
    """On whatever paper the card has."""
    canvas.write(x, y, text, style._replace(paper=canvas.rows[y][x][1].paper))
