"""When to tell that a game is certain, blocked or going in circles."""

from solitario.engine.blocked import is_blocked
from solitario.engine.circles import is_circling
from solitario.engine.game import Game, Step
from solitario.engine.moves import TurnedOver
from solitario.play.events import Event, Note


class Notices:
    """Judges the position reached, by whatever route. Each is said once until there is progress."""

    def __init__(self, game: Game) -> None:
        self.blocked = False  # proved of the position as it stands
        self._game = game
        self._certain = False
        self._told: set[Note] = set()
        self._since = self._last_progress()

    def due(self, retraced: bool) -> list[Event]:
        """`retraced` says that the position came by undo, redo or going back, not by a new move."""
        game, was_certain = self._game, self._certain
        if (since := self._last_progress()) is not self._since:
            self._since, self._told = since, set()
        self._certain, self.blocked = game.certain, is_blocked(game.rules, game.view)
        if self.blocked:
            # Someone who undoes must be able to take silence for the way out.
            reminds = retraced or isinstance(game.step.played, TurnedOver)
            return self._once(Note.BLOCKED) or ([Note.STILL_BLOCKED] if reminds else [])
        if retraced:
            self._told.discard(Note.BLOCKED)
        if self._certain and not was_certain:
            return [Note.CERTAIN]
        if retraced or self._told:
            return []
        return self._once(Note.CIRCLING) if is_circling(game) else []

    def _once(self, note: Note) -> list[Event]:
        news = note not in self._told
        self._told.add(note)
        return [note] if news else []

    def _last_progress(self) -> Step:
        steps, index = self._game.steps, self._game.index
        while index and not steps[index].progress:
            index -= 1
        return steps[index]
