"""What is printed on a card: its pips, a great ace, a portrait, or its name in large print."""

from itertools import zip_longest
from typing import NamedTuple

from solitario.engine.cards import ACE, Card, Suit
from solitario.tui.board.canvas import Cell, Sprite, Style
from solitario.tui.board.themes import Theme

_PIPS = {
    2: "..x.. ..... ..... ..... ..x..",
    3: "..x.. ..... ..x.. ..... ..x..",
    4: "x...x ..... ..... ..... x...x",
    5: "x...x ..... ..x.. ..... x...x",
    6: "x...x ..... x...x ..... x...x",
    7: "x...x ..x.. x...x ..... x...x",
    8: "x...x ..x.. x...x ..x.. x...x",
    9: "x...x x...x ..x.. x...x x...x",
    10: "x...x x.x.x ..... x.x.x x...x",
}
_SMALL_PIPS = {
    2: "..x.. ..... ..x..",
    3: "..x.. ..x.. ..x..",
    4: ".x.x. ..... .x.x.",
    5: ".x.x. ..x.. .x.x.",
    6: ".x.x. .x.x. .x.x.",
    7: ".x.x. x.x.x .x.x.",
    8: "x.x.x .x.x. x.x.x",
    9: "x.x.x x.x.x x.x.x",
    10: "xx.xx .x.x. xx.xx",
}

# Two rows of dots make a row of cells: x is the suit's colour, and the rest are gold, face, eye,
# mouth, hair, whiskers and blue.
_PAINTS = {"g": 178, "f": 223, "e": 16, "m": 168, "h": 130, "w": 250, "b": 25}
_ACES = {
    Suit.CLUBS: "....... ..xxx.. ..xxx.. ..xxx.. xx.x.xx xxxxxxx xx.x.xx ...x... ..xxx.. .......",
    Suit.DIAMONDS: "....... ...x... ..xxx.. .xxxxx. xxxxxxx .xxxxx. ..xxx.. ...x...",
    Suit.HEARTS: "....... .xx.xx. xxxxxxx xxxxxxx xxxxxxx .xxxxx. ..xxx.. ...x...",
    Suit.SPADES: "....... ...x... ..xxx.. .xxxxx. xxxxxxx xxxxxxx xx.x.xx ...x... ..xxx.. .......",
}
_COURTS = {
    11: "......g .xxxxg. xxxxxxx .hfffh. .fefef. .fffff. ..fff.. .xgbgx. xxxbxxx xxxbxxx",
    12: ".g.g.g. .ggggg. hhfffhh hfefefh hfffffh hffmffh hhfffhh hxgggxh xxxgxxx xxxxxxx",
    13: "g.g.g.g gggbggg ggggggg .fffff. .fefef. .fffff. .wwfww. xwwwwwx xxwwwxx xxxwxxx",
}
_SMALL_COURTS = {
    11: "....g xxxx. xxxxx fefef .fff. xxbxx",
    12: ".g.g. hgggh hefeh hfffh h.f.h xxgxx",
    13: "g.g.g ggggg fefef fffff wwwww xwwwx",
}
_ITALIAN_ACES = {
    Suit.CLUBS: "..xxx.. .xxxxx. .xxxx.g ..xxxg. g.xxx.. .gxxx.. ...xx.. ...x... ...x... ...x...",
    Suit.DIAMONDS: "....... ..xxx.. .xgggx. xggxggx xgxxxgx xggxggx .xgggx. ..xxx..",
    Suit.HEARTS: "....... xxxxxxx xgggggx xxxxxxx .xxxxx. ..xxx.. ...x... ...x... .xxxxx. .......",
    Suit.SPADES: "...x... ..xbx.. ..xbx.. ..xbx.. ..xbx.. ..xbx.. xxxxxxx ...x... ...x... ..ggg..",
}
# The knave stands, the knight is his horse, and the king is bearded and robed.
_ITALIAN_COURTS = {
    11: "..xxxg. ..fff.. ..fef.b .xxxxxb x.xgx.f f.xxx.b ..bbb.. ..b.b.. ..b.b.. .hh.hh.",
    12: "...h.h. ..hhhhx .hhehhx hhhhhhx hhh.hhx ...hhhx ..hhhhx .xxxxxx .xgxgxx xxxxxxx",
    13: ".g.g.g. .ggggg. ..fef.. ..www.g .xxwxxg xxxgxxf fxxgxxg .xxgxx. xxxgxxx xxxgxxx",
}
_SMALL_ITALIAN_COURTS = {
    11: ".xxg. .ff.b xxxxf .xx.b .bb.. hh.h.",
    12: "..h.h .hhhx hhehx h.hhx .hhhx xxxxx",
    13: "g.g.g ggggg .fef. .www. xxwxx xxgxx",
}
_LARGE_RANKS = {
    "A": ".xx. x..x xxxx x..x x..x",
    "2": "xxx. ...x .xx. x... xxxx",
    "3": "xxx. ...x .xx. ...x xxx.",
    "4": "x..x x..x xxxx ...x ...x",
    "5": "xxxx x... xxx. ...x xxx.",
    "6": ".xx. x... xxx. x..x .xx.",
    "7": "xxxx ...x ..x. .x.. .x..",
    "8": ".xx. x..x .xx. x..x .xx.",
    "9": ".xx. x..x .xxx ...x .xx.",
    "10": "x.xxx x.x.x x.x.x x.x.x x.xxx",
    "J": "...x ...x ...x x..x .xx.",
    "Q": ".xxx. x...x x.x.x x..x. .xx.x",
    "K": "x..x x.x. xx.. x.x. x..x",
    "N": "x...x xx..x x.x.x x..xx x...x",
    "F": "xxxx x... xxx. x... x...",
    "C": ".xxx x... x... x... .xxx",
    "R": "xxx. x..x xxx. x.x. x..x",
}
_LARGE_SUITS = {
    Suit.CLUBS: ".xxx. .xxx. xx.xx xx.xx ..x..",
    Suit.DIAMONDS: "..x.. .xxx. xxxxx .xxx. ..x..",
    Suit.HEARTS: "xx.xx xxxxx xxxxx .xxx. ..x..",
    Suit.SPADES: "..x.. .xxx. xxxxx xxxxx ..x..",
}
_LARGE_ITALIAN_SUITS = {
    Suit.CLUBS: "...xx ..xxx ..xx. .x... x....",
    Suit.DIAMONDS: ".xxx. xxxxx xxxxx xxxxx .xxx.",  # a ring would read as a nought
    Suit.HEARTS: "xxxxx xxxxx .xxx. ..x.. .xxx.",
    Suit.SPADES: "..x.. ..x.. ..x.. xxxxx ..x..",
}


class _Drawings(NamedTuple):
    aces: dict[Suit, str]
    suits: dict[Suit, str]
    courts: dict[int, str]
    small_courts: dict[int, str]


_PACKS = {
    "french": _Drawings(_ACES, _LARGE_SUITS, _COURTS, _SMALL_COURTS),
    "italian": _Drawings(
        _ITALIAN_ACES, _LARGE_ITALIAN_SUITS, _ITALIAN_COURTS, _SMALL_ITALIAN_COURTS
    ),
}


def banner(card: Card, paper: int | None, theme: Theme) -> Sprite:
    """Rank and suit, three rows high and at most 11 cells wide."""
    return _painted(_side_by_side(*_large_print(card, theme)), theme.ink(card.suit, paper), paper)


def emblem(suit: Suit, paper: int | None, theme: Theme) -> Sprite:
    """The suit alone, for a card whose banner has the rank."""
    dots = _PACKS[theme.pack].aces[suit].replace("g", ".").replace("b", "x").split()
    return _painted(dots, theme.ink(suit, paper), paper)


def picture(card: Card, width: int, height: int, paper: int | None, theme: Theme) -> Sprite:
    """For a space of that size."""
    ink, suit = theme.ink(card.suit, paper), theme.symbol(card.suit)
    if theme.unicode and (dots := _dots(card, width, height, theme)):
        return _painted(["." * len(dots[0]), *dots] if len(dots) % 2 else dots, ink, paper)
    # Suits that are letters would make a jumble.
    pips = (
        _PIPS if width >= 7 and height >= 5 else _SMALL_PIPS if width >= 5 and height >= 3 else {}
    )
    rows = (pips.get(card.rank, "x") if theme.unicode else "x").split()
    if width >= 13 and height >= 10 and len(rows) > 1:
        rows = [line for row in rows for line in (".".join(row), "." * 9)][:-1]
    style = Style(ink, paper, bold=height >= 10)
    return tuple(tuple((suit if dot == "x" else " ", style) for dot in row) for row in rows)


def _large_print(card: Card, theme: Theme) -> tuple[list[str], list[str]]:
    return _LARGE_RANKS[theme.rank(card.rank)].split(), _PACKS[theme.pack].suits[card.suit].split()


def _dots(card: Card, width: int, height: int, theme: Theme) -> list[str]:
    """The largest drawing that fits. Empty where pips will do."""
    pack, drawings = _PACKS[theme.pack], []
    # Each with the width that a ten needs, so that all cards of one size look alike.
    if theme.plain:
        rank, suit = _large_print(card, theme)
        stacked = [row.ljust(5, ".") for row in [*rank, "", *suit]]
        drawings = [(13, _doubled(rank)), (11, _side_by_side(rank, suit)), (5, stacked), (5, rank)]
    elif theme.solid and card.rank in pack.courts:
        court = pack.courts[card.rank].split()
        drawings = [(14, _doubled(court)), (7, court), (5, pack.small_courts[card.rank].split())]
    elif theme.solid and card.rank == ACE:
        ace = pack.aces[card.suit].split()
        drawings = [(14, _doubled(ace)), (7, ace)]
    return next((dots for wide, dots in drawings if wide <= width and len(dots) <= 2 * height), [])


def _doubled(dots: list[str]) -> list[str]:
    return ["".join(2 * dot for dot in row) for row in dots for _ in range(2)]


def _side_by_side(left: list[str], right: list[str]) -> list[str]:
    return [f"{one}.{other}" for one, other in zip_longest(left, right, fillvalue=".......")]


def _painted(dots: list[str], ink: int | None, paper: int | None) -> Sprite:
    paints = _PAINTS | {"x": ink, ".": paper}
    rows = [*dots, "." * len(dots[0])] if len(dots) % 2 else dots

    def cell(upper: str, lower: str) -> Cell:
        if paper is None:
            return {"..": " ", "x.": "▀", ".x": "▄", "xx": "█"}[upper + lower], Style()
        # In many fonts the full and upper blocks fall short of the cell's top. Paper never does.
        return " " if upper == lower else "▄", Style(paints[lower], paints[upper])

    return tuple(tuple(map(cell, *rows[at : at + 2])) for at in range(0, len(rows), 2))
