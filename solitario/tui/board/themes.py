"""Colours and characters, for each theme on each kind of terminal."""

from functools import cache
from typing import NamedTuple

from solitario.engine.cards import Suit
from solitario.tui.board.canvas import Style

_SUITS = tuple(Suit)


class Glyphs(NamedTuple):
    suits: str  # clubs, diamonds, hearts, spades
    frame: str
    strong_frame: str
    weave: str  # on a card's back
    focus: str  # left and right of the card
    held: str
    target: str
    offered: str
    again: str  # on an empty stock
    more: str  # above and below
    dot: str


_RICH = Glyphs("♣♦♥♠", "╭╮╰╯─│", "╔╗╚╝═║", "░", "►◄", "↑", "▼", "*", "↻", "▲▼", "·")
# Only what the fonts of the Linux console have.
_CONSOLE = _RICH._replace(frame="┌┐└┘─│", focus="><", target="↓", again="O", more="↑↓")
_ASCII = Glyphs("CDHS", "..''-|", "####=#", ":", "><", "^", "v", "*", "O", "^v", "-")


class Theme(NamedTuple):
    """The defaults are `mono`, which has no colours."""

    felt: Style = Style()  # its ink writes the piles' names
    slot: Style = Style()  # an empty pile
    open_slot: Style = Style(bold=True)  # one that would take the cards in hand
    face: Style = Style()  # its ink draws a card's edge
    inks: tuple[int | None, ...] = (None,) * 4  # of the suits
    back: Style = Style()
    bar: Style = Style(reverse=True)
    key: Style = Style(bold=True, reverse=True)  # on the bar
    message: Style = Style(bold=True)
    panel: Style = Style()
    accent: Style = Style(bold=True)  # on the panel
    chosen: Style = Style(reverse=True)
    pointer: Style = Style(bold=True, reverse=True)  # the focus marks, on the felt
    # The papers of marked cards. With none for the focus, it is shown in reverse.
    focus: int | None = None
    held: int | None = None
    target: int | None = None
    glyphs: Glyphs = _RICH
    solid: bool = False  # cards are blocks of colour, not outlines
    plain: bool = False  # one suit sign on each card, as large as will fit

    @property
    def unicode(self) -> bool:
        return self.glyphs is not _ASCII

    def ink(self, suit: Suit) -> int | None:
        return self.inks[_SUITS.index(suit)]

    def symbol(self, suit: Suit) -> str:
        return self.glyphs.suits[_SUITS.index(suit)]


_CLASSIC = Theme(
    felt=Style(151, 22),
    slot=Style(71, 22),
    open_slot=Style(194, 28, bold=True),
    face=Style(248, 231),
    inks=(16, 160, 160, 16),
    back=Style(111, 25),
    bar=Style(250, 233),
    key=Style(221, 233, bold=True),
    message=Style(231, 235),
    panel=Style(253, 235),
    accent=Style(221, 235),
    chosen=Style(16, 221, bold=True),
    pointer=Style(16, 221, bold=True),
    focus=221,
    held=153,
    target=157,
    solid=True,
)
_FULL = {
    "classic": _CLASSIC,
    "four-colour": _CLASSIC._replace(
        felt=Style(152, 23),
        slot=Style(73, 23),
        open_slot=Style(195, 30, bold=True),
        pointer=Style(16, 228, bold=True),
        # Warm and cold, so that the two colours of the rules still show.
        inks=(20, 166, 161, 16),
        back=Style(182, 53),
        focus=228,
    ),
    "contrast": _CLASSIC._replace(
        felt=Style(231, 16, bold=True),
        slot=Style(231, 16),
        open_slot=Style(120, 16, bold=True),
        face=Style(16, 231),
        inks=(16, 124, 124, 16),
        back=Style(231, 19),
        bar=Style(231, 16),
        key=Style(226, 16, bold=True),
        message=Style(231, 16, bold=True),
        panel=Style(231, 16),
        accent=Style(226, 16),
        chosen=Style(16, 226, bold=True),
        pointer=Style(16, 226, bold=True),
        focus=226,
        held=123,
        target=120,
        plain=True,
    ),
    "light": _CLASSIC._replace(
        felt=Style(238, 152),
        slot=Style(66, 152),
        open_slot=Style(22, 157, bold=True),
        back=Style(153, 31),
        bar=Style(236, 253),
        key=Style(24, 253, bold=True),
        message=Style(16, 255),
        panel=Style(234, 255),
        accent=Style(24, 255),
        chosen=Style(231, 24, bold=True),
        held=183,
    ),
}

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
# Black is never bold here: many terminals would show it grey.
_CLASSIC_8 = Theme(
    felt=Style(_BLACK, _GREEN),
    slot=Style(_BLACK, _GREEN),
    open_slot=Style(_BLACK, _CYAN),
    face=Style(_BLACK, _WHITE),
    inks=(_BLACK, _RED, _RED, _BLACK),
    back=Style(_WHITE, _BLUE),
    bar=Style(_WHITE, _BLACK),
    key=Style(_YELLOW, _BLACK, bold=True),
    message=Style(_WHITE, _BLACK, bold=True),
    panel=Style(_WHITE, _BLACK),
    accent=Style(_YELLOW, _BLACK, bold=True),
    chosen=Style(_BLACK, _WHITE),
    pointer=Style(_WHITE, _BLACK, bold=True),
    held=_CYAN,
    target=_WHITE,
)
_EIGHT = {
    "classic": _CLASSIC_8,
    "four-colour": _CLASSIC_8._replace(inks=(_BLUE, _MAGENTA, _RED, _BLACK)),
    "contrast": _CLASSIC_8._replace(
        felt=Style(_WHITE, _BLACK, bold=True),
        slot=Style(_WHITE, _BLACK),
        pointer=Style(_BLACK, _YELLOW),
        focus=_YELLOW,
        plain=True,
    ),
    "light": _CLASSIC_8._replace(
        felt=Style(_BLACK, _WHITE),
        slot=Style(_BLUE, _WHITE),
        bar=Style(_BLACK, _CYAN),
        key=Style(_BLUE, _CYAN),
        message=Style(_BLACK, _WHITE),
        panel=Style(_BLACK, _WHITE),
        accent=Style(_BLUE, _WHITE),
        chosen=Style(_WHITE, _BLUE, bold=True),
        pointer=Style(_WHITE, _BLUE, bold=True),
    ),
}


@cache
def theme_for(name: str, colours: int, unicode: bool) -> Theme:
    theme = (_FULL if colours >= 256 else _EIGHT if colours >= 8 else {}).get(name, Theme())
    if not unicode:
        return theme._replace(glyphs=_ASCII, solid=False)
    return theme if colours >= 256 else theme._replace(glyphs=_CONSOLE)
