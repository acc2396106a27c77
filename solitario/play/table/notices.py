"""When to tell that a game is certain, blocked or going in circles."""

from solitario.engine.blocked import is_blocked
from solitario.engine.circles import is_circling
from solitario.engine.game import Game
from solitario.play.events import Event, Note


class Notices:
    """Each is said once, until there is progress again."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._told: set[Note] = set()

    def progressed(self) -> None:
        self._told.clear()

    def went_back(self) -> None:
        # Undoing out of a block and walking into another deserves the news again.
        if Note.BLOCKED in self._told and not is_blocked(self._game.rules, self._game.view):
            self._told.remove(Note.BLOCKED)

    def due(self) -> list[Event]:
        game = self._game
        if game.won or Note.BLOCKED in self._told:
            return []
        if game.just_certain:
            return [Note.CERTAIN]
        if is_blocked(game.rules, game.view):
            return self._tell(Note.BLOCKED)
        if Note.CIRCLING not in self._told and is_circling(game):
            return self._tell(Note.CIRCLING)
        return []

    def _tell(self, note: Note) -> list[Event]:
        self._told.add(note)
        return [note]
