"""SAPI, the system's voice on Windows."""

import locale
from typing import Any

from solitario.speech import com
from solitario.speech.channel import LAST_WORDS_SECONDS, Channel, SpeechError
from solitario.speech.message import Manner, Message, Problem, Voice, voice_named

_ASYNC, _PURGE, _NOT_XML = 1, 2, 16


class Sapi(Channel):
    """One message at a time, so that purging a stale one cannot take an urgent one with it."""

    name = "SAPI"
    is_voice = True

    def __init__(self) -> None:
        try:
            com.start()
            self._sapi = com.late_bound("SAPI.SPVoice")
            tokens = list(self._sapi.GetVoices())
            if not tokens:
                raise com.NotInstalledError("no voices")
            # The player's own choice comes first among the voices of its language.
            self._tokens = {t.GetDescription(): t for t in (self._sapi.Voice, *tokens)}
            self._usual = self._sapi.Rate, self._sapi.Volume
        except Exception as error:  # or a COM error
            raise SpeechError(Problem.NO_VOICE, f"SAPI: {error}") from None
        self.voices = [Voice(name, _language(token)) for name, token in self._tokens.items()]
        self._tuning: tuple[str, Manner] | None = None
        self._urgent = False

    def say(self, message: Message) -> None:
        if self._tuning != (message.language, message.manner):
            self._tune(message.language, message.manner)
        self._urgent = message.urgent
        self._sapi.Speak(message.text, _ASYNC | _NOT_XML)

    def silence(self) -> None:
        if not self._urgent:
            self._sapi.Speak("", _ASYNC | _PURGE)

    def ready(self) -> bool:
        return bool(self._sapi.WaitUntilDone(0))

    def close(self) -> None:
        # The voice lives in this process, and ends with it.
        self._sapi.WaitUntilDone(int(LAST_WORDS_SECONDS * 1000))

    def _tune(self, language: str, manner: Manner) -> None:
        self._tuning = language, manner
        sapi, (rate, volume) = self._sapi, self._usual
        usual = next((v for v in self.voices if v.language == language), self.voices[0])
        voice = voice_named(manner.voice, language, self.voices) or usual
        if voice.name != sapi.Voice.GetDescription():
            sapi.Voice = self._tokens[voice.name]
            sapi.AudioOutput = sapi.AudioOutput  # or the new voice keeps the old one's format
        sapi.Rate = rate if manner.rate is None else (manner.rate - 50) // 5  # from -10 to 10
        sapi.Volume = volume if manner.volume is None else manner.volume


def _language(token: Any) -> str:
    try:
        code = int(token.GetAttribute("Language").partition(";")[0], 16)
    except Exception:  # a COM error: some voices do not say
        return ""
    return locale.windows_locale.get(code, "").partition("_")[0]
