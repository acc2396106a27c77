"""A private session bus, and a stand-in that owns Orca's names on it and records each call."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from tests.tools import need

if sys.platform == "linux":
    from jeepney import HeaderFields, MessageType, message_bus, new_error, new_method_return
    from jeepney.io.blocking import open_dbus_connection

_BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


class Desktop:
    def __init__(self, root, address):
        self.root, self.address = root, address
        # A /proc of its own, since a real process called orca would mislead other programs.
        self.env = {"DBUS_SESSION_BUS_ADDRESS": address, "DISPLAY": ":99", "TEST_PROC": str(root)}
        self.orcas = []

    def run_process(self, name, user=None):
        folder = self.root / str(len(list(self.root.iterdir())))
        folder.mkdir()
        (folder / "status").write_text(f"State:\tS\nUid:\t{user or os.getuid()}\n")
        (folder / "comm").write_text(f"{name}\n")

    def start_orca(self, version="50.2"):
        self.orcas.append(StandIn(self.address, version))
        self.run_process("orca")
        return self.orcas[-1]


class StandIn:
    """Answers only the calls that the real service of that version has, by their exact names."""

    def __init__(self, address, version):
        self.calls = []
        self.awake = threading.Event()
        self.awake.set()
        self.only_displayed_text = self.muted = False
        self.speech_enabled = True
        self._version, self._leaving = version, False
        self._new = version.startswith("51")
        self._family = "Orca1" if self._new else "Orca"
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName(f"org.gnome.{self._family}.Service"))
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @property
    def spoken(self):
        return [call[1] for call in self.calls if call[0] in ("PresentMessage", "SpeakMessage")]

    def leave(self):
        self._leaving = True
        self.awake.set()
        self._thread.join()

    def _serve(self):
        with self._bus:
            while not self._leaving:
                with contextlib.suppress(TimeoutError):
                    call = self._bus.receive(timeout=0.02)
                    if call.header.message_type is MessageType.method_call:
                        self.awake.wait()
                        self._bus.send(self._answer(call))

    def _answer(self, call):
        names = (HeaderFields.path, HeaderFields.interface, HeaderFields.member)
        path, interface, member = map(call.header.fields.get, names)
        path = path.removeprefix(f"/org/gnome/{self._family}/Service")
        interface = interface.removeprefix(f"org.gnome.{self._family}.")
        setting = ("b", self.only_displayed_text)
        speech = {"SpeechIsMuted": self.muted, "SpeechIsEnabled": self.speech_enabled}
        match self._new, path, interface, member, *call.body:
            case _, "", "Service", "GetVersion":
                return new_method_return(call, "s", (self._version,))
            case (False, "/SpeechPresenter", "Module", "ExecuteRuntimeGetter", name) | (
                True,
                "/SpeechPresenter",
                "org.freedesktop.DBus.Properties",
                "Get",
                "org.gnome.Orca1.SpeechPresenter",
                name,
            ) if name == "OnlySpeakDisplayedText":
                return new_method_return(call, "v", (setting,))
            case (False, "/SpeechManager", "Module", "ExecuteRuntimeGetter", name) | (
                True,
                "/SpeechManager",
                "org.freedesktop.DBus.Properties",
                "Get",
                "org.gnome.Orca1.SpeechManager",
                name,
            ) if name in speech:
                return new_method_return(call, "v", (("b", speech[name]),))
            case (False, "/SpeechManager", "Module", "ExecuteCommand", "InterruptSpeech", False) | (
                True,
                "/SpeechManager",
                "SpeechManager",
                "InterruptSpeech",
                False,
            ):
                self.calls.append(("cancel",))
            case (
                (_, "", "Service", "PresentMessage", str())
                | (True, "", "Service", "SpeakMessage", str())
                | (True, "", "Service", "DisplayMessage", str(), bool())
            ):
                self.calls.append((member, *call.body))
            case _:
                return new_error(call, "org.freedesktop.DBus.Error.UnknownMethod")
        return new_method_return(call, "b", (True,))


@contextlib.contextmanager
def private_desktop():
    with tempfile.TemporaryDirectory(prefix="bus") as name:  # a socket path holds 107 bytes
        Path(name, "conf").write_text(_BUS.format(name))
        command = [need("dbus-daemon"), f"--config-file={name}/conf", "--print-address"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
            desktop = Desktop(Path(name), daemon.stdout.readline().strip())
            try:
                yield desktop
            finally:
                for orca in desktop.orcas:
                    orca.leave()
                daemon.kill()
