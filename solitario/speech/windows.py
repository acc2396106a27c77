"""The Windows screen readers, with what accessible-output2 gets wrong about each."""

import importlib
from typing import Any

from solitario.speech import com
from solitario.speech.channel import Channel, SpeechError
from solitario.speech.message import Message, Problem


class ScreenReader(Channel):
    """A running screen reader, through one of accessible-output2's outputs."""

    com_classes: tuple[str, ...] = ()

    def __init__(self, name: str, module: str) -> None:
        self.name = name
        kind: Any = importlib.import_module(f"accessible_output2.outputs.{module}").output_class
        if self.com_classes:
            # Its constructor does nothing but make this object, and through the cache.
            self._output = kind.__new__(kind)
            self._output.object = com.late_bound(*self.com_classes)
        else:
            self._output = kind()

    def is_running(self) -> bool:
        return bool(self._output.is_active())

    def say(self, message: Message) -> None:
        # The output's own `output()` speaks and then raises.
        self._output.speak(message.text, interrupt=False)
        self._output.braille(message.braille)

    def silence(self) -> None:
        self._output.silence()

    def ready(self) -> bool:
        if not self.is_running():
            raise SpeechError(Problem.LOST, self.name)
        return True


class Nvda(ScreenReader):
    """The output drops each call's result, which is all that tells of a refusal."""

    def say(self, message: Message) -> None:
        self._check(self._output.lib.nvdaController_speakText(message.text))
        self._output.braille(message.braille)

    def silence(self) -> None:
        self._check(self._output.lib.nvdaController_cancelSpeech())

    def _check(self, status: int) -> None:
        if status:
            raise SpeechError(Problem.ASLEEP if self.is_running() else Problem.LOST, self.name)


class Jaws(ScreenReader):
    com_classes = ("FreedomSci.JawsApi", "jfwapi")

    def is_running(self) -> bool:
        # The output asks by speaking an empty string, which is too much to do all game long.
        find_window = importlib.import_module("win32gui").FindWindow
        return bool(find_window("JFWUI2", None)) or super().is_running()

    def say(self, message: Message) -> None:
        if not self._output.object.SayString(message.text, False):
            raise SpeechError(Problem.NOT_ANSWERING, self.name)
        # The text goes into a script call, where a backslash could escape the closing quote.
        self._output.braille(message.braille.replace("\\", "/"))

    def silence(self) -> None:
        self._output.object.StopSpeech()


class WindowEyes(ScreenReader):
    com_classes = ("gwspeak.speak",)


class SystemAccess(ScreenReader):
    def __init__(self, name: str, module: str) -> None:
        super().__init__(name, module)
        self._output.dll = self._output.lib  # it loads one and calls the other

    def silence(self) -> None:
        self._output.lib.SA_StopAudio()


class Zdsr(ScreenReader):
    def is_running(self) -> bool:
        # Speaking or idle. The output also takes 1, an error, for a running reader.
        return super().is_running() and self._output.lib.GetSpeakState() in (3, 4)


# System Access is before NVDA, whose calls it also answers. It and Dolphin have only 32-bit
# libraries, and never seem active to a 64-bit Python.
READERS = (
    ("System Access", "system_access", SystemAccess),
    ("NVDA", "nvda", Nvda),
    ("JAWS", "jaws", Jaws),
    ("Window-Eyes", "window_eyes", WindowEyes),
    ("Dolphin", "dolphin", ScreenReader),
    ("PC-Talker", "pc_talker", ScreenReader),
    ("ZDSR", "zdsr", Zdsr),
)


def open_reader(detected: str = "") -> ScreenReader:
    """The detected one, or else any that is running. The library's `Auto` would end at SAPI."""
    failure = SpeechError(Problem.NO_READER)
    for name, module, kind in sorted(READERS, key=lambda reader: reader[0] != detected):
        try:
            com.start()
            reader = kind(name, module)
            if reader.is_running():
                return reader
        except Exception as error:  # most are not installed, and none may hide the others
            if name == detected:
                failure = SpeechError(Problem.WOULD_NOT_OPEN, f"{name}: {error}")
    raise failure
