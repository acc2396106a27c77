"""Colours and characters, for each theme on each kind of terminal.

With 256 colours, all text and signs have a contrast of 4.5 to 1, and 7 to 1 in a `plain` theme.
"""

from functools import cache
from typing import NamedTuple

from solitario.engine.cards import RANK_LETTERS, Suit
from solitario.tui.board.canvas import Style

_SUITS = tuple(Suit)


class Glyphs(NamedTuple):
    suits: str  # clubs, diamonds, hearts, spades
    italian_suits: str  # batons, coins, cups, swords
    frame: str
    strong_frame: str
    weave: str  # on a card's back
    ribs: str  # along the top of a covered back, which has no colour to tell it from a face
    focus: str  # left and right of the card
    held: str
    target: str
    offered: str
    named: str
    refused: str
    again: str  # on an empty stock
    more: str  # above and below
    dot: str
    run: str  # beside the cards that move together
    draw: str  # from the stock to the waste
    more_keys: str


_RICH = Glyphs(
    suits="♣♦♥♠",
    italian_suits="¶¤Ψ†",  # all in WGL4, which most fonts cover, and none is an emoji
    frame="╭╮╰╯─│",
    strong_frame="╔╗╚╝═║",
    weave="░",
    ribs="┬",
    focus="►◄",
    held="↑",
    target="▼",
    offered="*",
    named="●",
    refused="✗",
    again="↻",
    more="▲▼",
    dot="·",
    run="┃",
    draw="→",
    more_keys="»",
)
# Only what the fonts of the Linux console have.
_CONSOLE = _RICH._replace(
    italian_suits="/$Y+",
    frame="┌┐└┘─│",
    focus="><",
    target="↓",
    named="@",
    refused="x",
    again="O",
    more="↑↓",
    run="║",
)
_ASCII = _CONSOLE._replace(
    suits="CDHS",
    frame="..''-|",
    strong_frame="####=#",
    weave=":",
    ribs=":",
    held="^",
    target="v",
    more="^v",
    dot="-",
    run="[",
    draw=">",
    more_keys="+",
)


class Theme(NamedTuple):
    """The defaults are `mono`, which has no colours."""

    felt: Style = Style()  # its ink writes the piles' names
    slot: Style = Style()  # an empty pile
    open_slot: Style = Style(bold=True)  # one that would take the cards in hand
    # A card's paper and the ink of its edge: as usual, and under each mark.
    face: Style = Style()
    held: Style = Style()
    target: Style = Style()
    named: Style = Style()
    dull: Style | None = None  # a card that cannot move, where a theme can show that
    focus: int | None = None  # the paper of the focus band. With none, the band is in reverse
    inks: tuple[int | None, ...] = (None,) * 4  # of the suits
    deep_inks: tuple[int | None, ...] = (None,) * 4  # the same, on any other paper than the usual
    dull_inks: tuple[int | None, ...] = ()  # where even those are too pale for a dull card
    back: Style = Style()
    bar: Style = Style()
    key: Style = Style(bold=True)  # on the bar
    message: Style = Style(bold=True)
    refusal: Style = Style(bold=True, underline=True)
    offer: Style = Style(bold=True)
    notice: Style = Style(bold=True)
    panel: Style = Style()
    accent: Style = Style(bold=True)  # on the panel
    chosen: Style = Style(reverse=True)
    pointer: Style = Style(bold=True, reverse=True)  # the focus marks, on the felt
    glyphs: Glyphs = _RICH
    solid: bool = False  # cards are blocks of colour, not outlines
    bold_names: bool = True
    plain: bool = False  # for low vision: large print instead of pips and portraits
    pack: str = "french"
    courts: str = "JQK"

    @property
    def unicode(self) -> bool:
        return self.glyphs is not _ASCII

    @property
    def suits(self) -> str:
        return self.glyphs.italian_suits if self.pack == "italian" else self.glyphs.suits

    def rank(self, rank: int) -> str:
        return "10" if rank == 10 else (RANK_LETTERS[:10] + self.courts)[rank - 1]

    def ink(self, suit: Suit, paper: int | None) -> int | None:
        if self.dull and self.dull_inks and paper == self.dull.paper:
            return self.dull_inks[_SUITS.index(suit)]
        return (self.inks if paper == self.face.paper else self.deep_inks)[_SUITS.index(suit)]

    def symbol(self, suit: Suit) -> str:
        return self.suits[_SUITS.index(suit)]


_CLASSIC = Theme(
    felt=Style(194, 22),
    slot=Style(151, 22),
    open_slot=Style(16, 157, bold=True),
    face=Style(242, 231),
    held=Style(239, 153),
    target=Style(239, 157),
    named=Style(239, 225),
    dull=Style(239, 252),
    focus=221,
    inks=(16, 160, 160, 16),
    deep_inks=(16, 124, 124, 16),
    back=Style(189, 25),
    bar=Style(250, 233),
    key=Style(221, 233, bold=True),
    message=Style(231, 235),
    refusal=Style(217, 235, bold=True),
    offer=Style(117, 235, bold=True),
    notice=Style(221, 235, bold=True),
    panel=Style(253, 235),
    accent=Style(221, 235),
    chosen=Style(16, 221, bold=True),
    pointer=Style(16, 221, bold=True),
    solid=True,
)
_CONTRAST = Theme(
    felt=Style(231, 16, bold=True),
    slot=Style(231, 16),
    open_slot=Style(120, 16, bold=True),
    face=Style(16, 231),
    held=Style(16, 123),
    target=Style(16, 120),
    named=Style(16, 225),
    dull=Style(16, 253),
    focus=226,
    inks=(19, 89, 124, 16),
    deep_inks=(18, 53, 88, 16),
    back=Style(231, 19),
    bar=Style(231, 16),
    key=Style(226, 16, bold=True),
    message=Style(231, 236, bold=True),
    refusal=Style(217, 236, bold=True),
    offer=Style(123, 236, bold=True),
    notice=Style(226, 236, bold=True),
    panel=Style(231, 236),
    accent=Style(226, 236),
    chosen=Style(16, 226, bold=True),
    pointer=Style(16, 226, bold=True),
    solid=True,
    plain=True,
)
_FULL = {
    "classic": _CLASSIC,
    "four-colour": _CLASSIC._replace(
        felt=Style(195, 23),
        slot=Style(152, 23),
        held=Style(239, 159),
        named=Style(239, 255),
        pointer=Style(16, 228, bold=True),
        # Warm and cold, so that the two colours of the rules still show.
        inks=(20, 130, 161, 16),
        deep_inks=(20, 94, 125, 16),
        dull_inks=(20, 58, 125, 16),
        back=Style(182, 53),
        focus=228,
    ),
    "contrast": _CONTRAST,
    # Only the focus is bright. The marks colour a card's outline.
    "dark": _CONTRAST._replace(
        felt=Style(252, 16),
        slot=Style(247, 16),
        face=Style(247, 16),
        held=Style(51, 16, bold=True),
        target=Style(46, 16, bold=True),
        named=Style(213, 16, bold=True),
        focus=220,
        dull=None,
        inks=(117, 214, 203, 231),
        back=Style(75, 16),
        bar=Style(252, 16),
        key=Style(220, 16, bold=True),
        notice=Style(220, 236, bold=True),
        accent=Style(220, 236),
        chosen=Style(16, 220, bold=True),
        pointer=Style(16, 220, bold=True),
        solid=False,
    ),
    "light": _CLASSIC._replace(
        felt=Style(235, 152),
        slot=Style(23, 152),
        held=Style(239, 189),
        back=Style(195, 24),
        bar=Style(236, 253),
        key=Style(24, 253, bold=True),
        message=Style(16, 255),
        refusal=Style(124, 255, bold=True),
        offer=Style(25, 255, bold=True),
        notice=Style(94, 255, bold=True),
        panel=Style(234, 255),
        accent=Style(24, 255),
        chosen=Style(231, 24, bold=True),
    ),
}

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
# Black is never bold here: many terminals would show it grey. Red can be read on white alone, so
# a mark leaves the paper as it is.
_CLASSIC_8 = Theme(
    felt=Style(_BLACK, _GREEN),
    slot=Style(_BLACK, _GREEN),
    open_slot=Style(_BLACK, _CYAN),
    face=Style(_BLACK, _WHITE),
    held=Style(_BLUE, _WHITE),
    target=Style(_BLACK, _WHITE),
    named=Style(_RED, _WHITE),
    inks=(_BLACK, _RED, _RED, _BLACK),
    back=Style(_WHITE, _BLUE),
    bar=Style(_WHITE, _BLACK),
    key=Style(_YELLOW, _BLACK, bold=True),
    message=Style(_WHITE, _BLACK, bold=True),
    refusal=Style(_WHITE, _RED, bold=True),
    offer=Style(_CYAN, _BLACK, bold=True),
    notice=Style(_YELLOW, _BLACK, bold=True),
    panel=Style(_WHITE, _BLACK),
    accent=Style(_YELLOW, _BLACK, bold=True),
    chosen=Style(_BLACK, _WHITE),
    pointer=Style(_WHITE, _BLACK, bold=True),
    bold_names=False,
)
_CONTRAST_8 = _CLASSIC_8._replace(
    felt=Style(_WHITE, _BLACK, bold=True),
    slot=Style(_WHITE, _BLACK),
    pointer=Style(_BLACK, _YELLOW),
    inks=(_BLUE, _MAGENTA, _RED, _BLACK),
    plain=True,
)
_EIGHT = {
    "classic": _CLASSIC_8,
    "four-colour": _CLASSIC_8._replace(inks=(_BLUE, _MAGENTA, _RED, _BLACK)),
    "contrast": _CONTRAST_8,
    "dark": _CONTRAST_8._replace(
        face=Style(_WHITE, _BLACK),
        held=Style(_CYAN, _BLACK),
        target=Style(_GREEN, _BLACK),
        named=Style(_YELLOW, _BLACK),
        inks=(_CYAN, _YELLOW, _RED, _WHITE),
        back=Style(_CYAN, _BLACK),
        bold_names=True,
    ),
    "light": _CLASSIC_8._replace(
        felt=Style(_BLACK, _WHITE),
        slot=Style(_BLUE, _WHITE),
        bar=Style(_BLACK, _CYAN),
        key=Style(_BLUE, _CYAN),
        message=Style(_BLACK, _WHITE),
        refusal=Style(_RED, _WHITE),
        offer=Style(_BLUE, _WHITE),
        notice=Style(_BLACK, _YELLOW),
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
