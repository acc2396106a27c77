"""When to tell that a game is certain, blocked or going in circles."""

from solitario.engine.blocked import BlockProof
from solitario.engine.circles import is_circling
from solitario.engine.game import Game, Step
from solitario.engine.moves import TurnedOver
from solitario.play.events import Event, Note

HEAD_START = 2  # slices of the proof of a block that come before a move is announced


class Notices:
    """Judges the position reached, by whatever route. Each is said once until there is progress.

    If the proof of a block outlasts its head start, the notice is `pending` and comes of `work`.
    """

    def __init__(self, game: Game) -> None:
        self.pending = False
        self._game = game
        self._proof = BlockProof(game.rules)
        self._certain = self._said_certain = self._retraced = False
        self._told: set[Note] = set()
        self._since = self._last_progress()

    @property
    def blocked(self) -> bool:
        """Proved of the position as it stands."""
        return bool(self._proof.blocked)

    @property
    def certain(self) -> bool:
        return self._certain and not (self.pending or self._game.won)

    def due(self, retraced: bool) -> list[Event]:
        """`retraced` says that the position came by undo, redo or going back, not by a new move."""
        if (since := self._last_progress()) is not self._since:
            # Inside a block a move may still tidy a run, but that leads nowhere.
            inside_block = self.blocked and not retraced
            self._since, self._told = since, self._told & {Note.BLOCKED} if inside_block else set()
        if self.pending and self._retraced:
            # The last undo was never judged, so the player believes that it left the block.
            self._told.discard(Note.BLOCKED)
        self.pending, self._retraced = True, retraced
        self._proof.turn_to(self._game.view)
        return [event for _ in range(HEAD_START) for event in self.work()]

    def work(self) -> list[Event]:
        if not self.pending:
            return []
        self._proof.advance()
        self.pending = self._proof.blocked is None
        return [] if self.pending else self._judged()

    def _judged(self) -> list[Event]:
        game, retraced = self._game, self._retraced
        self._certain = game.certain
        was_certain, self._said_certain = self._said_certain, self.certain
        if self.blocked:
            # Each undo inside a block says so. Silence then means that the block is left.
            reminds = retraced or isinstance(game.step.played, TurnedOver)
            return self._once(Note.BLOCKED) or ([Note.STILL_BLOCKED] if reminds else [])
        if retraced:
            self._told.discard(Note.BLOCKED)
        if self.certain and not was_certain:
            return [Note.CERTAIN]
        if retraced or self._told:
            return []
        return self._once(Note.CIRCLING) if is_circling(game) else []

    def _once(self, note: Note) -> list[Event]:
        news = note not in self._told
        self._told.add(note)
        return [note] if news else []

    def _last_progress(self) -> Step:
        return self._game.steps[self._game.last_progress]
