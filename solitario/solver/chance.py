"""The only chance that a hint or a review may use."""

from random import Random

from solitario.engine.board_text import write_board
from solitario.engine.position import Position


def chance_for(view: Position) -> Random:
    """Seeded by what the player sees, so that an answer repeats and tells of no unseen card."""
    return Random(write_board(view))
