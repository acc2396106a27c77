"""The warning that a game can no longer be won."""

from collections.abc import Callable

from solitario.engine.game import Game, Step
from solitario.engine.position import Position
from solitario.play.events import Note
from solitario.play.replies import Reply
from solitario.solver.results import Verdict
from solitario.solver.work import Work


class LossWarning:
    """Judges the position reached, by whatever route, and warns once on the way forward."""

    def __init__(self, verdict: Callable[[Position], Work[Verdict]]) -> None:
        self._verdict = verdict
        self._lost: tuple[int, Step] | None = None  # the step that the player knows to be lost

    def was_told(self, game: Game) -> None:
        self._lost = game.index, game.step

    def check(self, game: Game, retraced: bool) -> Work[Reply]:
        """`retraced` is as for the table's notices: then a loss already told is told again."""
        told = self._lost is not None
        if self._lost is None or not game.came_through(*self._lost):
            # Forgotten at once, in case the next key stops this search.
            self._lost = None
            if (yield from self._verdict(game.position)) is not Verdict.UNWINNABLE:
                return Reply()
            self.was_told(game)
        elif not retraced:
            return Reply()
        return Reply([Note.STILL_LOST if told and retraced else Note.JUST_LOST])
