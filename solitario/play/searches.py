"""Searches that run between keys, a slice at a time."""

from collections.abc import Callable
from typing import Any, TypeVar

from solitario.play.clock import Now
from solitario.play.events import Event, Note
from solitario.solver.work import Work

T = TypeVar("T")

# Slices of work, not seconds, so that a quick answer comes with its key on any machine's clock.
HEAD_START = 5
SLOW_SECONDS = 0.5


class Search:
    """At most one search. `then` turns its result into the answer."""

    def __init__(self, now: Now, quiet: bool = False) -> None:
        self._now = now
        self._quiet = quiet  # the player did not ask, so is not told of the wait
        self._job: tuple[Work[Any], Callable[[Any], list[Event]]] | None = None
        self._slow_at: float | None = None

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, work: Work[T], then: Callable[[T], list[Event]]) -> list[Event]:
        self._job = work, then
        self._slow_at = None if self._quiet else self._now() + SLOW_SECONDS
        return [] if self._quiet else self.advance(HEAD_START)

    def cancel(self) -> None:
        self._job = None

    def stop(self) -> list[Event]:
        """Cancel, and say so if the player was waiting for an answer."""
        was_running, self._job = self.running, None
        return [Note.SEARCH_STOPPED] if was_running else []

    def admit_slowness(self) -> Note:
        self._slow_at = None
        return Note.THINKING

    def advance(self, slices: int = 1) -> list[Event]:
        if self._job is None:
            return []
        work, then = self._job
        try:
            for _ in range(slices):
                next(work)
        except StopIteration as stop:
            self._job = None
            return then(stop.value)
        if self._slow_at is not None and self._now() >= self._slow_at:
            return [self.admit_slowness()]
        return []

    def complete(self) -> list[Event]:
        self._slow_at = None
        events: list[Event] = []
        while self.running:
            events += self.advance()
        return events
