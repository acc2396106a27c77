"""Orca's own service on the session bus. Imported only when Orca is running."""

import contextlib
import os
import re
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MessageFlag, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from solitario.speech.channel import Channel, SpeechError
from solitario.speech.message import Message, Problem, one_line

REPLY_SECONDS = 1.5
GLANCE_SECONDS = 0.4  # the start waits for this; a slower Orca is found by a later look
FIRST_TO_SAY_BLANK = (50, 1)

_SINCE_51, _SINCE_49 = "Orca1", "Orca"  # what the service's names are made from
_PROPERTIES = "org.freedesktop.DBus.Properties"
_NO_OWNER = ("NameHasNoOwner", "ServiceUnknown", "NoReply")
_NO_SUCH_CALL = ("UnknownMethod", "UnknownObject", "UnknownInterface", "UnknownProperty")


def is_recent() -> bool:
    """Whether it is 50.1 or later. Raises SpeechError if it cannot tell, or would not speak."""
    try:
        with contextlib.closing(Orca(GLANCE_SECONDS)) as orca:
            return orca.version >= FIRST_TO_SAY_BLANK
    except SpeechError as error:
        if error.failure.problem is Problem.NO_READER:  # before 49 there was no service
            return False
        raise


def is_muted() -> bool | None:
    """None if it cannot tell. It is no failure of the channel, since braille still arrives."""
    with contextlib.suppress(SpeechError), contextlib.closing(Orca(GLANCE_SECONDS)) as orca:
        return orca.is_muted()
    return None


class Orca(Channel):
    name = "Orca"

    def __init__(self, patience: float = REPLY_SECONDS) -> None:
        self._patience = patience
        usual = f"unix:path={os.environ.get('XDG_RUNTIME_DIR', '')}/bus"
        address = os.environ.get("DBUS_SESSION_BUS_ADDRESS") or usual
        try:
            self._bus = open_dbus_connection(address, auth_timeout=patience)
        except (OSError, ValueError, RuntimeError) as error:
            raise SpeechError(Problem.NOT_ANSWERING, f"D-Bus: {error}") from None
        try:
            self.version = self._find()
            self.ready()
        except SpeechError:
            self._bus.close()
            raise
        self._brailled = False

    def say(self, message: Message) -> None:
        if self._prefix == _SINCE_49:
            # It goes to the braille display too, where a respelling would be a misspelling.
            text = one_line(message.written) or message.text
            taken = self._call("", "Service", "PresentMessage", "s", text)
        else:
            taken = self._call("", "Service", "SpeakMessage", "s", message.text)
            self._call("", "Service", "DisplayMessage", "sb", message.braille, True)
            self._brailled = True
        if not taken:
            raise SpeechError(Problem.NOT_ANSWERING, self.name)

    def silence(self) -> None:
        if self._prefix == _SINCE_49:
            self._call("/SpeechManager", "Module", "ExecuteCommand", "sb", "InterruptSpeech", False)
        else:
            self._call("/SpeechManager", "SpeechManager", "InterruptSpeech", "b", False)

    def ready(self) -> bool:
        """With this one setting on, Orca takes our messages and says nothing."""
        if self._switch("SpeechPresenter", "OnlySpeakDisplayedText"):
            raise SpeechError(Problem.ONLY_DISPLAYED)
        return True

    def is_muted(self) -> bool | None:
        if self._switch("SpeechManager", "SpeechIsEnabled") is False:
            return True
        return self._switch("SpeechManager", "SpeechIsMuted")

    def close(self) -> None:
        with contextlib.closing(self._bus), contextlib.suppress(SpeechError):
            if self._brailled:  # or the last message would stay on the display
                self._call("", "Service", "DisplayMessage", "sb", "", False)

    def _find(self) -> tuple[int, ...]:
        for prefix in (_SINCE_51, _SINCE_49):
            self._prefix = prefix
            try:
                version = self._call("", "Service", "GetVersion")
            except SpeechError as error:
                if error.failure.problem is not Problem.LOST:
                    raise
            else:
                # Such as "50.2", "51.beta" or "50.1.2 (rev 4f3a)".
                numbers = re.match(r"[0-9.]*", str(version))
                return tuple(int(n) for n in numbers[0].split(".") if n) if numbers else ()
        raise SpeechError(Problem.NO_READER, self.name)

    def _switch(self, module: str, name: str) -> bool | None:
        """One of Orca's settings, or None if this version has no such thing."""
        if self._prefix == _SINCE_49:
            variant = self._call(f"/{module}", "Module", "ExecuteRuntimeGetter", "s", name)
        else:
            owner = f"org.gnome.{self._prefix}.{module}"
            variant = self._call(f"/{module}", _PROPERTIES, "Get", "ss", owner, name)
        return bool(variant[1]) if variant and variant[0] == "b" else None

    def _call(
        self, module: str, interface: str, method: str, signature: str = "", *arguments: object
    ) -> Any:
        """The reply's value, or None if this version has no such call."""
        family = f"org.gnome.{self._prefix}"
        address = DBusAddress(
            f"/org/gnome/{self._prefix}/Service{module}",
            f"{family}.Service",
            interface if "." in interface else f"{family}.{interface}",
        )
        call = new_method_call(address, method, signature or None, arguments)
        call.header.flags |= MessageFlag.no_auto_start
        try:
            body = unwrap_msg(self._bus.send_and_get_reply(call, timeout=self._patience))
        except TimeoutError:
            raise SpeechError(Problem.NOT_ANSWERING, self.name) from None
        except OSError as error:
            raise SpeechError(Problem.LOST, f"D-Bus: {error}") from None
        except DBusErrorResponse as error:
            if error.name.endswith(_NO_SUCH_CALL):
                return None
            problem = Problem.LOST if error.name.endswith(_NO_OWNER) else Problem.NOT_ANSWERING
            raise SpeechError(problem, f"{self.name}: {error.name}") from None
        return body[0] if body else None
