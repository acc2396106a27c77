"""Searches that run between keys, a slice at a time."""

from solitario.play.commands import Action
from solitario.play.events import Event, Note
from solitario.play.replies import Reply
from solitario.play.table.clock import Now
from solitario.solver.work import Work

# Slices of work, not seconds, so that a quick answer comes with its key on any machine's clock.
HEAD_START = 5
SLOW_SECONDS = 0.5


class Search:
    """At most one piece of work at a time, whose result is the reply."""

    def __init__(self, now: Now, quiet: bool = False) -> None:
        self._now = now
        self._quiet = quiet  # the player did not ask, so is not told of the wait
        self._work: Work[Reply] | None = None
        self._slow_at: float | None = None
        self.answers: Action | None = None  # the key that it is for, if that may come again

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, work: Work[Reply], answers: Action | None = None) -> Reply:
        self._work, self.answers = work, answers
        self._slow_at = None if self._quiet else self._now() + SLOW_SECONDS
        return Reply() if self._quiet else self.advance(HEAD_START)

    def stop(self) -> list[Event]:
        """Cancel it. The events say so, if it was running."""
        was_running, self._work = self.running, None
        return [Note.SEARCH_STOPPED] if was_running else []

    def admit_slowness(self) -> Note:
        self._slow_at = None
        return Note.THINKING

    def advance(self, slices: int = 1) -> Reply:
        if self._work is None:
            return Reply()
        try:
            for _ in range(slices):
                next(self._work)
        except StopIteration as stop:
            self._work = None
            reply: Reply = stop.value
            return reply
        if self._slow_at is not None and self._now() >= self._slow_at:
            return Reply([self.admit_slowness()])
        return Reply()
