"""The one way out for announcements: to speech, sound and the transcript."""

from collections.abc import Callable, Sequence

from solitario.narration.catalogue import language_for
from solitario.narration.narrator import Announcement, Narrator
from solitario.narration.wording import sentences
from solitario.play.events import Event, Note, Paged, Recall, goes_back, remark
from solitario.play.session import Session
from solitario.play.settings import Settings
from solitario.speech.message import Failure, Manner, Message, voice_named
from solitario.speech.sounds import Sounds, open_sounds
from solitario.speech.transcript import Transcript
from solitario.tui.cues import cues_for
from solitario.tui.switchboard import Switchboard
from solitario.tui.urgent import Urgent

Doctor = Callable[[Settings, Switchboard], list[str]]


class Announcer:
    def __init__(
        self,
        session: Session,
        switchboard: Switchboard,
        transcript: Transcript | None,
        doctor: Doctor,
    ) -> None:
        self.narrator = Narrator()
        self.switchboard = switchboard
        self._session, self._transcript, self._doctor = session, transcript, doctor
        self._urgent = Urgent(session.now)
        self._sounds: Sounds | None = None
        self._sounds_wanted = False
        self._missed_voice: tuple[str, str] | None = None  # with its language, once told
        self._news: list[Event] = []
        self._last: Sequence[Event] = []  # to say again once speech is back
        self._lone_news: list[Event] = []  # which by then would be untrue

    @property
    def display(self) -> str:
        return self.switchboard.route.display

    def follow_settings(self) -> None:
        """Take up whatever the options, F2, the screen reader or speech have changed."""
        session = self._session
        settings = session.settings
        language = language_for(settings.language)
        self._news += self.switchboard.follow(settings)
        self._follow_voices(settings.voice, language)
        if settings.sounds != self._sounds_wanted:
            self._switch_sounds(settings.sounds)
        session.menus.show_on(self.display)
        style = language, settings.verbosity, session.keymap, session.typed
        self.narrator.tune(*style, session.table)

    def unheard(self) -> list[Event]:
        """When speech has gone or come between keys: that news, and what may have been missed."""
        if not self.switchboard.stale:
            return []
        was_still = self.display == "still"
        self.follow_settings()
        if not self._news:
            return []
        if self._last and (was_still or self.switchboard.route.speech != "off"):
            return [Paged(0) if isinstance(event, Paged) else event for event in self._last]
        self._lone_news, self._news = self._news, []
        return self._lone_news

    def cut(self) -> None:
        """A key has come. It always cancels, or NVDA would add "blank" after an arrow."""
        if speaker := self.switchboard.speaker:
            speaker.cut()
            self._urgent.cut()

    def announce(self, events: Sequence[Event]) -> Announcement:
        if not isinstance(events[0], Recall) and events is not self._lone_news:
            self._last = events = self._with_report(events)
            events, self._news = [*self._news, *events], []
        announcement = self.narrator.announce(events)
        self._transcribe(announcement.text)  # first, so that it is never behind what was heard
        if any(map(goes_back, events)):
            self._urgent.gone_back()
        self._speak(announcement, manner_of(self._session.settings_heard))
        if self._sounds:
            volume = self._session.settings_heard.sound_volume
            for cue, pan in cues_for(events, self._session.table):
                self._sounds.play(cue, pan, volume)
        return announcement

    def close(self) -> None:
        for opened in (self.switchboard, self._sounds, self._transcript):
            if opened:
                opened.close()

    def _with_report(self, events: Sequence[Event]) -> list[Event]:
        """The doctor's findings, which only this side of the game knows."""
        others: list[Event] = [event for event in events if event is not Note.DOCTOR_CALLED]
        if len(others) < len(events):
            others += self._session.show_report(
                self._doctor(self._session.settings, self.switchboard)
            )
        return others

    def _speak(self, announcement: Announcement, manner: Manner) -> None:
        speaker, text = self.switchboard.speaker, announcement.text
        if speaker is None or speaker.failure:
            self._urgent.forget()
            return
        if not speaker.is_voice:
            text = sentences([self._urgent.owed(announcement), text])
        say, urgent = self.narrator.say, bool(announcement.urgent)
        speaker.say(
            Message(say.respelt(text), announcement.braille, urgent, say.language, manner, text)
        )

    def _follow_voices(self, chosen: str, language: str) -> None:
        speaker = self.switchboard.speaker
        voices = (speaker and speaker.voices) or ()
        listed = (voice.name for voice in voices if voice.listed and voice.language == language)
        menus, names = self._session.menus, tuple(dict.fromkeys(listed))
        if menus.voices != names:
            menus.voices = names
            menus.refresh()
        missing = voices and chosen != "auto" and not voice_named(chosen, language, voices)
        if missing and self._missed_voice != (chosen, language):
            self._missed_voice = chosen, language
            self._news.append(remark("speech.no_such_voice", name=chosen))

    def _transcribe(self, text: str) -> None:
        try:
            if self._transcript:
                self._transcript.say(text)
        except OSError as error:
            self._transcript = None
            self._news.append(remark("transcript.failed", urgent=True, detail=error.strerror))

    def _switch_sounds(self, wanted: bool) -> None:
        self._sounds_wanted = wanted
        if self._sounds:
            self._sounds.close()
            self._sounds = None
        if wanted:
            opened = open_sounds()
            if isinstance(opened, Failure):
                self._news.append(remark(f"problem.{opened.problem}", urgent=True))
            else:
                self._sounds = opened


def manner_of(settings: Settings) -> Manner:
    rate, voice = settings.voice_rate, settings.voice
    return Manner(
        rate=rate if isinstance(rate, int) else None, voice=None if voice == "auto" else voice
    )
