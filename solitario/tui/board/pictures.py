"""What is printed in the middle of a card: its pips, a great ace or a portrait."""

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


def picture(card: Card, width: int, height: int, paper: int | None, theme: Theme) -> Sprite:
    """For a card of that size."""
    ink, suit = theme.ink(card.suit), theme.symbol(card.suit)
    large, medium = width >= 9 and height >= 7, width >= 7 and height >= 5
    if theme.solid and large and (card.rank == ACE or theme.plain):
        return _painted(_ACES[card.suit], ink, paper)
    if theme.solid and medium and card.rank in _COURTS and not theme.plain:
        return _painted((_COURTS if large else _SMALL_COURTS)[card.rank], ink, paper)
    # Suits that are letters would make a jumble.
    pips = _PIPS if large else _SMALL_PIPS if medium else {}
    rows = (pips.get(card.rank, "x") if theme.unicode and not theme.plain else "x").split()
    style = Style(ink, paper)
    return tuple(tuple((suit if dot == "x" else " ", style) for dot in row) for row in rows)


def _painted(dots: str, ink: int | None, paper: int | None) -> Sprite:
    paints, rows = _PAINTS | {"x": ink, ".": paper}, dots.split()

    def cell(upper: str, lower: str) -> Cell:
        # In many fonts the full and upper blocks fall short of the cell's top. Paper never does.
        return " " if upper == lower else "▄", Style(paints[lower], paints[upper])

    return tuple(tuple(map(cell, *rows[at : at + 2])) for at in range(0, len(rows), 2))
