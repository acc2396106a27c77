"""Noticing that the player is going in circles."""

from itertools import pairwise

from solitario.engine.game import Game, Step
from solitario.engine.moves import Drew, Moved

IDLE_MOVES = 40


def is_circling(game: Game) -> bool:
    """Judged on the steps up to the undo point, so undo and redo do not count."""
    idle = game.steps[game.last_progress : game.index + 1]
    return (
        _whole_passes(idle) >= 2
        or sum(step.position == game.position for step in idle) >= 3
        or sum(isinstance(step.played, Moved) for step in idle[1:]) >= IDLE_MOVES
    )


def _whole_passes(steps: list[Step]) -> int:
    """Passes from a full stock to an empty one since the last move that was not a draw."""
    passes, from_the_top = 0, False
    for before, step in pairwise(steps):
        if isinstance(step.played, Moved):
            passes, from_the_top = 0, False
        elif isinstance(step.played, Drew):
            from_the_top |= not before.position.waste
            passes += from_the_top and not step.position.stock
    return passes
