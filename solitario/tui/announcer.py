"""The one way out for announcements: to speech, sound and the transcript."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from solitario.narration.catalogue import language_for
from solitario.narration.narrator import Announcement, Narrator
from solitario.play.events import Event, Recall, remark
from solitario.play.session import Session
from solitario.play.settings import Settings
from solitario.speech.message import Failure, Message
from solitario.speech.transcript import Transcript
from solitario.tui.cues import cue_for
from solitario.tui.routes import Route, Surroundings, Why, choose

if TYPE_CHECKING:
    from solitario.speech.sounds import Sounds
    from solitario.speech.speaker import Speaker


class Announcer:
    def __init__(
        self, session: Session, around: Surroundings, transcript: Transcript | None
    ) -> None:
        self.narrator = Narrator()
        self.around = around
        self.wake: Callable[[], None] = lambda: None  # called when speech fails between keys
        self.route = Route("", "off", Why.CHOSEN)
        self._session, self._transcript = session, transcript
        self._speaker: Speaker | None = None
        self._sounds: Sounds | None = None
        self._failure: Failure | None = None
        self._failed_under: str | None = None  # the speech setting that was found not to work
        self._sounds_wanted = False
        self._news: list[Event] = []
        self._last: list[Event] = []

    def follow_settings(self) -> None:
        """Take up whatever the options, F2 or a failure of speech have changed."""
        session = self._session
        settings = session.sitting.settings
        failure, self._failure = self._failure, None
        if failure:
            self._failed_under = settings.speech
            self._news.append(remark(f"problem.{failure.problem}", urgent=True))
        elif self._failed_under != settings.speech:
            self._failed_under = None
        before = self.route
        self.route = self.route_under(settings)
        if self.route.speech != before.speech:
            self._switch_speech(self.route.speech)
        if self.route.why is Why.MUTE and before.why is not Why.MUTE and not failure:
            self._news.append(remark("display.mute", urgent=True))
        if settings.sounds != self._sounds_wanted:
            self._switch_sounds(settings.sounds)
        session.typed = self.route.display == "line"
        language = language_for(settings.language)
        self.narrator.tune(language, settings.verbosity, session.keymap, session.typed)

    def route_under(self, settings: Settings) -> Route:
        return choose(settings, self.around, self._failed_under is not None)

    def unheard(self) -> list[Event]:
        """If speech has failed since the last key, the events that it may have swallowed."""
        if self._failure is None:
            return []
        was_still = self.route.display == "still"
        self.follow_settings()
        news, self._news = self._news, []
        return news + (self._last if was_still else [])

    def cut(self) -> None:
        if self._speaker:
            self._speaker.cut()

    def announce(self, events: Sequence[Event]) -> Announcement:
        if not isinstance(events[0], Recall):
            events = self._last = [*self._news, *events]
            self._news = []
        announcement = self.narrator.announce(events)
        cue, pan = cue_for(events, self._session.table) if self._sounds else (None, 0.0)
        message = Message(*announcement, cue, pan, self.narrator.say.language)
        if self._speaker:
            self._speaker.say(message)
        if self._sounds and cue:
            self._sounds.play(cue, pan)
        self._transcribe(message)
        return announcement

    def close(self) -> None:
        for opened in (self._speaker, self._sounds, self._transcript):
            if opened:
                opened.close()

    def _transcribe(self, message: Message) -> None:
        try:
            if self._transcript:
                self._transcript.say(message)
        except OSError as error:
            self._transcript = None
            self._news.append(remark("transcript.failed", urgent=True, detail=error.strerror))

    def _switch_speech(self, speech: str) -> None:
        if self._speaker:
            self._speaker.cut()
            self._speaker.close()
            self._speaker = None
        if speech != "off":
            from solitario.speech.speaker import Speaker

            self._speaker = Speaker("voice" if speech == "voice" else "reader", self._failed)

    def _failed(self, failure: Failure) -> None:
        self._failure = failure
        self.wake()

    def _switch_sounds(self, wanted: bool) -> None:
        self._sounds_wanted = wanted
        if self._sounds:
            self._sounds.close()
            self._sounds = None
        if wanted:
            from solitario.speech.sounds import open_sounds

            opened = open_sounds()
            if isinstance(opened, Failure):
                self._news.append(remark(f"problem.{opened.problem}", urgent=True))
            else:
                self._sounds = opened
