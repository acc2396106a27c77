"""SAPI, the system's voice on Windows."""

import contextlib
import locale
from typing import Any

from solitario.speech import com
from solitario.speech.channel import LAST_WORDS_SECONDS, Channel, SpeechError
from solitario.speech.message import Manner, Message, Problem, Voice, bare_language, voice_named

_ASYNC, _PURGE, _NOT_XML = 1, 2, 16
# Windows' Settings adds voices here, where SAPI does not look by itself.
_ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


class Sapi(Channel):
    """One message at a time, so that purging a stale one cannot take an urgent one with it."""

    name = "SAPI"
    is_voice = True

    def __init__(self) -> None:
        try:
            com.start()
            self._sapi = com.late_bound("SAPI.SPVoice")
            self._usual_rate = self._sapi.Rate
        except Exception as error:  # or a COM error
            raise SpeechError(Problem.NO_VOICE, f"SAPI: {error}") from None
        self._tokens = _named_tokens(self._sapi)
        if not self._tokens:
            raise SpeechError(Problem.NO_VOICE, "SAPI: no voices")
        self.voices = [Voice(name, _language(token)) for name, token in self._tokens.items()]
        self._tuning: tuple[Voice, Manner] | None = None
        self._urgent = False

    def say(self, message: Message) -> None:
        self._urgent = message.urgent
        while True:
            voice = self._voice_for(message)
            try:
                if self._tuning != (voice, message.manner):
                    self._tune(voice, message.manner)
                self._sapi.Speak(message.text, _ASYNC | _NOT_XML)
                return
            except Exception:  # a COM error: a voice can stay listed after its engine has gone
                if len(self.voices) == 1:
                    raise
                self.voices = [other for other in self.voices if other != voice]

    def silence(self) -> None:
        if self._tuning and not self._urgent:  # until then, the voice may be a broken one
            self._sapi.Speak("", _ASYNC | _PURGE)

    def ready(self) -> bool:
        return bool(self._sapi.WaitUntilDone(0))

    def close(self) -> None:
        # The voice lives in this process, and ends with it.
        self._sapi.WaitUntilDone(int(LAST_WORDS_SECONDS * 1000))

    def _voice_for(self, message: Message) -> Voice:
        usual = next((v for v in self.voices if v.language == message.language), self.voices[0])
        return voice_named(message.manner.voice, message.language, self.voices) or usual

    def _tune(self, voice: Voice, manner: Manner) -> None:
        sapi, rate = self._sapi, self._usual_rate
        if not self._tuning or self._tuning[0] != voice:
            self._tuning = None
            sapi.Voice = self._tokens[voice.name]
            sapi.AudioOutput = sapi.AudioOutput  # or the new voice keeps the old one's format
        self._tuning = voice, manner
        sapi.Rate = rate if manner.rate is None else (manner.rate - 50) // 5  # from -10 to 10


def _named_tokens(sapi: Any) -> dict[str, Any]:
    """The player's own voice first. A damaged registry entry raises, and costs only its voice."""
    tokens = []
    with contextlib.suppress(Exception):
        tokens.append(sapi.Voice)
    with contextlib.suppress(Exception):
        tokens.extend(sapi.GetVoices())
    with contextlib.suppress(Exception):
        tokens.extend(_onecore_tokens())
    named: dict[str, Any] = {}
    for token in tokens:
        with contextlib.suppress(Exception):
            named.setdefault(token.GetDescription(), token)
    return named


def _onecore_tokens() -> Any:
    category = com.late_bound("SAPI.SpObjectTokenCategory")
    category.SetId(_ONECORE, False)
    return category.EnumerateTokens()


def _language(token: Any) -> str:
    try:
        code = int(token.GetAttribute("Language").partition(";")[0], 16)
    except Exception:  # a COM error: some voices do not say
        return ""
    return bare_language(locale.windows_locale.get(code, ""))
