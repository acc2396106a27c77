"""VoiceOver, and the `say` command."""

import re
import subprocess

from solitario.speech.channel import SpeechError
from solitario.speech.message import Message, Problem
from solitario.speech.reader import ScreenReader

# `say` lists its voices by name, and the first English ones are jokes.
PLAIN_VOICES = ("Samantha", "Alex", "Daniel", "Alice", "Federica", "Luca")


class VoiceOver(ScreenReader):
    def __init__(self) -> None:
        from accessible_output2.outputs import voiceover

        super().__init__("VoiceOver", voiceover.VoiceOver())
        if not self.is_running():
            raise SpeechError(Problem.NO_READER)

    def say(self, message: Message) -> None:
        try:
            super().say(message)
        except Exception as error:  # appscript's CommandError
            raise self._refusal(error) from None

    def silence(self) -> None:
        try:
            super().silence()
        except Exception as error:
            raise self._refusal(error) from None

    def _refusal(self, error: Exception) -> SpeechError:
        return SpeechError(Problem.NOT_ALLOWED if self.is_running() else Problem.LOST, str(error))


class Say:
    """A process for each message, one at a time."""

    name = "say"

    def __init__(self) -> None:
        try:
            listing = subprocess.run(
                ["say", "-v", "?"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=10,
            ).stdout.decode(errors="replace")
        except (OSError, subprocess.CalledProcessError) as error:
            raise SpeechError(Problem.NO_VOICE, str(error)) from None
        voices = re.findall(r"^(\w.*?) +([a-z]{2,3})[_-]\w+ +#", listing, re.MULTILINE)
        self._voices: dict[str, str] = {}
        for name, language in sorted(voices, key=lambda v: v[0].split()[0] not in PLAIN_VOICES):
            self._voices.setdefault(language, name)
        self._process: subprocess.Popen[bytes] | None = None
        self._urgent = False

    def say(self, message: Message) -> None:
        voice = self._voices.get(message.language)
        self._urgent = message.urgent
        self._process = subprocess.Popen(
            ["say", *(["-v", voice] if voice else []), "-f", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # the last words outlive the terminal
        )
        assert self._process.stdin
        with self._process.stdin as text:
            # Double brackets would open a command to the synthesiser.
            text.write(re.sub(r"\[(?=\[)", "[ ", message.text).encode())

    def silence(self) -> None:
        if self._process and not self._urgent:
            self._process.kill()
            self._process.wait()
            self._process = None

    def ready(self) -> bool:
        status = self._process.poll() if self._process else 0
        if status:
            raise SpeechError(Problem.NO_VOICE, f"say: {status}")
        return status is not None

    def close(self) -> None:
        """The last process finishes by itself."""
