"""Keeping the route in step with the settings, the screen reader and the health of speech."""

from collections.abc import Callable

from solitario.play.events import Event, remark
from solitario.play.settings import Settings
from solitario.speech.detection import Reader
from solitario.speech.lookout import Lookout
from solitario.speech.message import Failure
from solitario.speech.speaker import SYSTEM, Speaker, Target
from solitario.tui.routes import Route, Surroundings, Why, choose, target_of


class Switchboard:
    """Owns the speaker, and tells the player once when speech goes and once when it is back."""

    def __init__(self, around: Surroundings) -> None:
        self.around = around
        self.route = Route("", "off", Why.CHOSEN)
        self.speaker: Speaker | None = None
        self.wake: Callable[[], None] = lambda: None  # called, from any thread, when `stale`
        self._lookout = Lookout(around.reader, self._changed) if around.terminal else None
        self._target: Target | None = None
        self._failure: Failure | None = None  # the one that the player has been told of
        self._told_unvoiced: set[str] = set()

    @property
    def stale(self) -> bool:
        """Speech has gone, come or lacks a voice, or a reader has started, since `follow`."""
        failing = bool(self.speaker and self.speaker.failure)
        changed = failing != bool(self._failure) or self._reader != self.around.reader
        return changed or bool(self._newly_unvoiced)

    def route_under(self, settings: Settings) -> Route:
        same_speech = target_of(choose(settings, self.around), self.around) == self._target
        return choose(settings, self.around, speech_failed=same_speech and bool(self._failure))

    def follow(self, settings: Settings) -> list[Event]:
        """Returns what the player must be told about it."""
        news = self._follow_route(settings)
        if language := self._newly_unvoiced:
            self._told_unvoiced.add(language)
            news.append(remark(f"unvoiced.{SYSTEM}", urgent=True))
        return news

    def close(self) -> None:
        for opened in (self._lookout, self.speaker):
            if opened:
                opened.close()

    def _follow_route(self, settings: Settings) -> list[Event]:
        before, reader = self.route, self._reader
        found, self.around = reader != self.around.reader, self.around._replace(reader=reader)
        self._connect(target_of(choose(settings, self.around), self.around))
        told, self._failure = self._failure, self.speaker.failure if self.speaker else None
        self.route = self.route_under(settings)
        name = reader.name if reader else ""
        if self._failure and not told:
            return [remark(f"problem.{self._failure.problem}", urgent=True, name=name)]
        if told and not self._failure:
            return [remark("speech.back")]
        if found and self.route[:2] != before[:2]:
            return [remark("speech.reader_found", name=name)]
        if self.route.why is Why.MUTE and before.why is not Why.MUTE:
            return [remark("display.mute", urgent=True)]
        return []

    @property
    def _newly_unvoiced(self) -> str:
        """The language that the system has no voice for, until the player has been told."""
        language = self.speaker.unvoiced if self.speaker and self.speaker.voices else ""
        return "" if language in self._told_unvoiced else language

    @property
    def _reader(self) -> Reader | None:
        return self._lookout.reader if self._lookout else self.around.reader

    def _connect(self, target: Target | None) -> None:
        if target == self._target:
            return
        if self.speaker:
            self.speaker.cut()
            self.speaker.close()
        self._target, self._failure = target, None
        self.speaker = Speaker(target, self._changed) if target else None

    def _changed(self) -> None:
        self.wake()
