"""From a position to its text."""

from solitario.engine.board_text.comment import write_comment
from solitario.engine.board_text.reading import interpret_board
from solitario.engine.cards import Suit
from solitario.engine.position import STOCK, Area, Position
from solitario.engine.rules import Rules


def write_board(position: Position) -> str:
    lines, lineup = [], position.lineup
    if position.runs:
        lines.append(" ".join(["Runs:", *position.runs]))
    if tops := position.tops(Area.FOUNDATION):
        unstarted = (f"{suit}-0" for suit in Suit if not position.height(suit))
        heights = (f"{top.suit}-{str(top)[0]}" for top in tops)
        lines.append(" ".join(["Foundations:", *heights, *unstarted]))
    if position.tops(Area.CELL):
        cells = (str(cards[0]) if cards else "-" for cards in position.of(Area.CELL))
        lines.append(" ".join(["Freecells:", *cells]))
    if STOCK in lineup.piles:
        lines.append(" ".join(["Talon:", *map(str, position.stock)]))
    if position.waste:
        lines.append(" ".join(["Waste:", *map(str, position.waste)]))
    colon = [] if all(position.columns) else [":"]
    for cards, down in zip(position.columns, position.down, strict=True):
        hidden = (f"<{card}>" for card in cards[:down])
        lines.append(" ".join([*colon, *hidden, *map(str, cards[down:])]))
    return "\n".join(lines) + "\n"


def export_board(rules: Rules, position: Position) -> str:
    """With a comment if the cards leave any doubt: of the rules, or that the lines are columns.

    It comes last, where fc-solve does not look.
    """
    text = write_board(position)
    read = interpret_board(text)
    told = (read.board.variant, read.options) == (rules.variant, rules.options)
    return text if told and not read.assumed else f"{text}{write_comment(rules)}\n"
