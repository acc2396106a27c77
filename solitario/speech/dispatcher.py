"""Speech Dispatcher, in its own protocol, SSIP.

accessible-output2's output for it needs a system package that a virtual environment cannot see,
prints to the terminal and has no time-outs.
"""

import contextlib
import os
import shutil
import socket
import struct
import subprocess
from pathlib import Path

from accessible_output2.outputs.base import Output

from solitario.speech.channel import Channel, SpeechError
from solitario.speech.message import (
    Manner,
    Message,
    Problem,
    Voice,
    bare_language,
    one_line,
    voice_named,
)

REPLY_SECONDS = 1.5
START_SECONDS = 6.0  # a new server loads its synthesisers before it answers

Address = str | tuple[str, int]


def _address() -> Address:
    setting = os.environ.get("SPEECHD_ADDRESS") or "unix_socket"
    method, _, place = setting.partition(":")
    if method == "unix_socket":
        folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
        return place or f"{folder or Path.home() / '.cache'}/speech-dispatcher/speechd.sock"
    host, _, port = place.partition(":")
    if method == "inet_socket" and (port.isdecimal() or not port):
        return host or "127.0.0.1", int(port or 6560)
    raise SpeechError(Problem.NOT_ANSWERING, f"SPEECHD_ADDRESS={setting}")


def _connect(address: Address) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET)
    connection.settimeout(REPLY_SECONDS)
    try:
        connection.connect(address)
    except OSError:
        connection.close()
        raise
    return connection


def _spawn(address: Address) -> str:
    """Start the server, which leaves by itself once unused. Returns its complaint, if any."""
    if isinstance(address, str):
        options = ["--communication-method", "unix_socket", "--socket-path", address]
    elif address[0] in ("127.0.0.1", "localhost"):
        options = ["--communication-method", "inet_socket", "--port", str(address[1])]
    else:
        return ""
    name = os.environ.get("SPEECHD_CMD") or "speech-dispatcher"
    if not (command := shutil.which(name)):
        raise SpeechError(Problem.NO_DISPATCHER, name)
    if isinstance(address, str):
        with contextlib.suppress(OSError):  # the server makes no folder for a socket that we name
            Path(address).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    status = subprocess.run(
        [command, "--spawn", *options],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        timeout=START_SECONDS,
    ).returncode
    return f"; {name} --spawn: {status}" if status else ""


def _starts_on_demand(connection: socket.socket) -> bool:
    """Whether systemd holds the socket, and so may only now be starting the server."""
    try:
        peer = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        return Path(f"/proc/{struct.unpack('3i', peer)[0]}/comm").read_bytes() == b"systemd\n"
    except (OSError, AttributeError):  # the BSDs have no SO_PEERCRED
        return False


class Ssip(Output):  # type: ignore[misc]
    """One connection, with a time-out on each reply."""

    name = "Speech Dispatcher"

    def __init__(self, component: str) -> None:
        address = _address()
        try:
            self._socket = _connect(address)
            starting = _starts_on_demand(self._socket)
        except OSError:
            # This may fail just because another client has started the server meanwhile.
            complaint = _spawn(address)
            starting = True
            try:
                self._socket = _connect(address)
            except OSError as error:
                raise SpeechError(Problem.NOT_ANSWERING, f"{address}: {error}{complaint}") from None
        self._replies = self._socket.makefile("rb")
        try:
            self._socket.settimeout(START_SECONDS if starting else REPLY_SECONDS)
            self._ask(f"SET self CLIENT_NAME user:solitario:{component}")
            self._socket.settimeout(REPLY_SECONDS)
            # Orca's priority too. At a lower one, each message would cancel the one before.
            self._ask("SET self PRIORITY message")
            # With no synthesiser, the server falls back on a recorded apology.
            if set(self._ask("LIST OUTPUT_MODULES")) <= {"dummy"}:
                raise SpeechError(Problem.NO_VOICE, "LIST OUTPUT_MODULES")
        except SpeechError:
            self.close()
            raise

    def set_language(self, language: str) -> None:
        """The server may then change synthesiser, and so have other voices."""
        self._ask(f"SET self LANGUAGE {one_line(language)}")

    def set_manner(self, manner: Manner) -> None:
        # SSIP's scales run from -100 to 100.
        if manner.rate is not None:
            self._ask(f"SET self RATE {2 * manner.rate - 100}")
        if manner.voice:
            self._ask(f"SET self SYNTHESIS_VOICE {one_line(manner.voice)}")

    def voices(self) -> list[Voice]:
        # A synthesiser that cannot list its voices can still speak.
        rows = (row.split("\t") for row in self._ask("LIST SYNTHESIS_VOICES", may_fail=True))
        return [
            Voice(row[0], bare_language(row[1]), listed="+" not in row[0])
            for row in rows
            if len(row) > 1
        ]

    def speak(self, text: str) -> None:
        line = one_line(text)
        self._ask("SPEAK")
        # A lone dot ends the text, so a leading one is doubled.
        self._ask(f"{'.' if line.startswith('.') else ''}{line}\r\n.")

    def silence(self) -> None:
        self._ask("CANCEL self")

    def is_active(self) -> bool:
        return bool(self._ask("GET RATE"))

    def close(self) -> None:
        """The server still speaks what it has queued."""
        self._replies.close()
        self._socket.close()

    def _ask(self, command: str, may_fail: bool = False) -> list[str]:
        """The lines of data in the reply."""
        data: list[str] = []
        try:
            self._socket.sendall(f"{command}\r\n".encode(), socket.MSG_NOSIGNAL)
            while (line := self._replies.readline().decode(errors="replace"))[3:4] == "-":
                data.append(line[4:].strip())
        except TimeoutError:
            raise SpeechError(Problem.NOT_ANSWERING, self.name) from None
        except OSError as error:
            raise SpeechError(Problem.LOST, f"{self.name}: {error}") from None
        if not line:
            raise SpeechError(Problem.LOST, self.name)
        if not line.startswith("2") and not may_fail:
            raise SpeechError(Problem.NOT_ANSWERING, f"{self.name}: {line}")
        return data


class Dispatcher(Channel):
    """CANCEL spares other connections, so urgent messages have one of their own."""

    name: str = Ssip.name
    is_voice = True

    def __init__(self) -> None:
        self._connect()
        self._manner = Manner()
        self._language = ""
        self._voices: dict[str, list[Voice]] = {}  # as listed under each language

    @property
    def voices(self) -> list[Voice]:  # type: ignore[override]
        if self._language not in self._voices:
            self._voices[self._language] = self._ordinary.voices()
        return self._voices[self._language]

    def say(self, message: Message) -> None:
        if (self._language, self._manner) != (message.language, message.manner):
            self._tune(message.language, message.manner)
        if message.text:
            (self._urgent if message.urgent else self._ordinary).speak(message.text)

    def silence(self) -> None:
        self._ordinary.silence()

    def ready(self) -> bool:
        return self._ordinary.is_active()

    def close(self) -> None:
        self._ordinary.close()
        self._urgent.close()

    def _connect(self) -> None:
        self._ordinary, self._urgent = Ssip("main"), Ssip("urgent")

    def _tune(self, language: str, manner: Manner) -> None:
        if self._language not in ("", language) or self._manner != Manner():
            self.close()  # only a new connection has the system's own values again
            self._connect()
        self._language, self._manner = language, manner
        for connection in (self._ordinary, self._urgent):
            connection.set_language(language)
        voice = voice_named(manner.voice, language, self.voices) if manner.voice else None
        for connection in (self._ordinary, self._urgent):
            connection.set_manner(manner._replace(voice=voice.name if voice else None))
