"""From a position to its text."""

from solitario.engine.board_text.comment import write_comment
from solitario.engine.board_text.reading import read_board
from solitario.engine.cards import Suit
from solitario.engine.position import Position
from solitario.engine.rules import Rules


def write_board(position: Position) -> str:
    lines = []
    if position.runs:
        lines.append(" ".join(["Runs:", *position.runs]))
    if any(position.foundations):
        tops = {top.suit: str(top)[0] for top in position.foundations if top}
        heights = (f"{suit}-{tops.get(suit, 0)}" for suit in dict.fromkeys([*tops, *Suit]))
        lines.append(" ".join(["Foundations:", *heights]))
    if any(position.cells):
        lines.append(" ".join(["Freecells:", *(str(card or "-") for card in position.cells)]))
    if not position.cells:
        lines.append(" ".join(["Talon:", *map(str, position.stock)]))
    if position.waste:
        lines.append(" ".join(["Waste:", *map(str, position.waste)]))
    colon = [] if all(position.columns) else [":"]
    for cards, down in zip(position.columns, position.down, strict=True):
        hidden = (f"<{card}>" for card in cards[:down])
        lines.append(" ".join([*colon, *hidden, *map(str, cards[down:])]))
    return "\n".join(lines) + "\n"


def export_board(rules: Rules, position: Position) -> str:
    """With a comment for whatever the cards do not tell of the rules."""
    text = write_board(position)
    board = read_board(text)
    told = (board.variant, board.options) == (rules.variant, rules.options)
    return text if told else f"{text}{write_comment(rules)}\n"
