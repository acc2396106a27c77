"""VoiceOver, and the `say` command."""

import re
import subprocess

from solitario.speech.channel import Channel, SpeechError
from solitario.speech.message import Message, Problem, Voice, bare_language, voice_named

# `say` lists its voices by name, and the first English ones are jokes.
PLAIN_VOICES = ("Samantha", "Alex", "Daniel", "Alice", "Federica", "Luca")
NORMAL_WORDS_A_MINUTE = 175

# The text is an argument, so nothing in it can become script. VoiceOver is not started by it.
_OUTPUT = """on run arguments
if application "VoiceOver" is not running then return "absent"
tell application "VoiceOver" to output (item 2 of arguments)
end run"""
PERMISSION_SECONDS = 60.0  # macOS first asks the player whether the game may do this

# AppKit's name for the language of the voice chosen in System Settings. It needs no permission.
_OWN_LOCALE = """ObjC.import("AppKit");
const voice = $.NSSpeechSynthesizer.attributesForVoice($.NSSpeechSynthesizer.defaultVoice);
ObjC.unwrap(voice.objectForKey("VoiceLocaleIdentifier"));"""


class VoiceOver(Channel):
    """Through osascript: accessible-output2's output for it is reported broken."""

    name = "VoiceOver"

    def __init__(self) -> None:
        self._output("")  # while opening, where there is time for the player to give permission

    def say(self, message: Message) -> None:
        self._output(message.text)

    def silence(self) -> None:
        """Each output cuts off the one before, and a call takes too long to spend two on a key."""

    def _output(self, text: str) -> None:
        done = subprocess.run(
            # The first argument ends the options, in case the text begins with a dash.
            ["osascript", "-e", _OUTPUT, "solitario", text],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PERMISSION_SECONDS,
        )
        if done.returncode:
            raise SpeechError(Problem.NOT_ALLOWED, done.stderr)
        if done.stdout.strip() == "absent":
            raise SpeechError(Problem.NO_READER)


class Say(Channel):
    """A process for each message, one at a time."""

    name = "say"
    is_voice = True

    def __init__(self) -> None:
        try:
            listing = _printed_by("say", "-v", "?")
        except (OSError, subprocess.CalledProcessError) as error:
            raise SpeechError(Problem.NO_VOICE, str(error)) from None
        voices = re.findall(r"^(\w.*?) +([a-z]{2,3})[_-]\w+ +#", listing, re.MULTILINE)
        voices.sort(key=lambda voice: voice[0].split()[0] not in PLAIN_VOICES)
        self.voices = [*_own_voice(), *(Voice(name, language) for name, language in voices)]
        self._process: subprocess.Popen[bytes] | None = None
        self._urgent = False

    def say(self, message: Message) -> None:
        rate, name = message.manner
        usual = next((voice for voice in self.voices if voice.language == message.language), None)
        voice = voice_named(name, message.language, self.voices) or usual
        options = ["-v", voice.name] if voice and voice.name else []
        if rate is not None:  # as with SAPI, the top of the scale is three times normal
            options += ["-r", str(round(NORMAL_WORDS_A_MINUTE * 3 ** (rate / 50 - 1)))]
        self._urgent = message.urgent
        self._process = subprocess.Popen(
            ["say", *options, "-f", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # the last words outlive the terminal
        )
        assert self._process.stdin
        with self._process.stdin as text:
            # Double brackets open a command to the synthesiser, so the words may have none.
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


def _own_voice() -> list[Voice]:
    """It has no name, since `say` takes it when given none, and cannot be given Siri's."""
    try:
        language = bare_language(_printed_by("osascript", "-l", "JavaScript", "-e", _OWN_LOCALE))
    except (OSError, subprocess.SubprocessError):  # a voice known to speak the language is safer
        return []
    return [Voice("", language, listed=False)]


def _printed_by(*command: str) -> str:
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=10
    ).stdout.decode(errors="replace")
