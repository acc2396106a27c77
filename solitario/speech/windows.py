"""The Windows screen readers and SAPI, with what accessible-output2 gets wrong about each."""

import contextlib
import importlib
import sys
import threading
from collections.abc import Iterator
from typing import Any, TextIO

from solitario.speech.channel import LAST_WORDS_SECONDS, SpeechError
from solitario.speech.message import Message, Problem
from solitario.speech.reader import ScreenReader


class Jaws(ScreenReader):
    def is_running(self) -> bool:
        # The output asks by speaking an empty string, which is too much to do all game long.
        find_window = importlib.import_module("win32gui").FindWindow
        return bool(find_window("JFWUI2", None)) or super().is_running()

    def _braille(self, text: str) -> None:
        # The text goes into a script call, where a backslash could escape the closing quote.
        super()._braille(text.replace("\\", "/"))

    def _stop(self) -> None:
        self._output.object.StopSpeech()


class SystemAccess(ScreenReader):
    def __init__(self, name: str, output: Any) -> None:
        super().__init__(name, output)
        output.dll = output.lib  # it loads one and calls the other

    def _stop(self) -> None:
        self._output.lib.SA_StopAudio()


class Zdsr(ScreenReader):
    def is_running(self) -> bool:
        # Speaking or idle. The output also takes 1, an error, for a running reader.
        return super().is_running() and self._output.lib.GetSpeakState() in (3, 4)


# System Access is before NVDA, whose calls it also answers. It and Dolphin have only 32-bit
# libraries, and never seem active to a 64-bit Python.
READERS = (
    ("System Access", "system_access", SystemAccess),
    ("NVDA", "nvda", ScreenReader),
    ("JAWS", "jaws", Jaws),
    ("Window-Eyes", "window_eyes", ScreenReader),
    ("Dolphin", "dolphin", ScreenReader),
    ("PC-Talker", "pc_talker", ScreenReader),
    ("ZDSR", "zdsr", Zdsr),
)

PRIMARY_LANGUAGES = {"en": 0x09, "it": 0x10}  # the low ten bits of a Windows language identifier


class Sapi:
    """One message at a time, so that purging a stale one cannot take an urgent one with it."""

    name = "SAPI"

    def __init__(self, output: Any) -> None:
        self._output = output
        self._language = ""
        self._urgent = False
        # The player's own choice comes first among the voices of its language.
        self._voices = [output.object.Voice, *output.object.GetVoices()]

    def say(self, message: Message) -> None:
        if message.language != self._language:
            self._language = message.language
            voice = next(filter(self._speaks_language, self._voices), self._voices[0])
            if (name := voice.GetDescription()) != self._output.get_voice():
                self._output.set_voice(name)
        self._urgent = message.urgent
        # The output wraps the text in XML, but escapes only "<".
        self._output.speak(message.text.replace("&", "&amp;").replace(">", "&gt;"))

    def silence(self) -> None:
        if not self._urgent:
            self._output.silence()

    def ready(self) -> bool:
        return bool(self._output.object.WaitUntilDone(0))

    def close(self) -> None:
        # The voice lives in this process, and ends with it.
        self._output.object.WaitUntilDone(int(LAST_WORDS_SECONDS * 1000))

    def _speaks_language(self, voice: Any) -> bool:
        try:
            codes = [int(code, 16) for code in voice.GetAttribute("Language").split(";")]
        except Exception:  # a COM error: some voices do not say
            return False
        return any(code & 0x3FF == PRIMARY_LANGUAGES.get(self._language) for code in codes)


class _OtherThreadsOnly:
    """A stream that ignores the thread that made it, while the game goes on printing."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._muted = threading.current_thread()

    def write(self, text: str) -> int:
        return len(text) if threading.current_thread() is self._muted else self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def _quiet_com() -> Iterator[None]:
    """pywin32 prints when it rebuilds its cache, and each thread must start COM for itself."""
    with contextlib.redirect_stdout(_OtherThreadsOnly(sys.stdout)):
        import pythoncom

        pythoncom.CoInitialize()
        yield


def _build(module: str) -> Any:
    return importlib.import_module(f"accessible_output2.outputs.{module}").output_class()


def open_reader() -> ScreenReader:
    """The first that is running. accessible-output2's `Auto` would fall back on SAPI."""
    faults = []
    with _quiet_com():
        from accessible_output2.outputs.base import OutputError

        for name, module, kind in READERS:
            try:
                reader = kind(name, _build(module))
                if reader.is_running():
                    return reader
            except OutputError:  # not installed
                continue
            except Exception as error:  # one broken library must not hide the other readers
                faults.append(f"{name}: {error}")
    raise SpeechError(Problem.NO_READER, "; ".join(faults))


def open_voice() -> Sapi:
    with _quiet_com():
        try:
            output = _build("sapi5")
            if output.list_voices():
                return Sapi(output)
        except Exception as error:  # OutputError or a COM error
            raise SpeechError(Problem.NO_VOICE, f"SAPI: {error!r}") from None
    raise SpeechError(Problem.NO_VOICE, "SAPI")
