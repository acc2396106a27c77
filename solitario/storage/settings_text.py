"""What the lines of settings.toml mean. A bad line is reported, and the rest applies."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.play.commands import COMMANDS, Action
from solitario.play.keymap import ALWAYS_QUITS, KEYS, Bindings, is_key
from solitario.play.settings import CHOICES, Settings, Value
from solitario.storage.settings_lines import INLINE, Line, lines_of

VERSION = 1
_RETIRED = ("voice_volume",)  # an older file may have them


class Flaw(StrEnum):
    UNREADABLE = auto()
    NOT_UTF8 = auto()
    REPEATED = auto()
    UNKNOWN_SETTING = auto()
    BAD_VALUE = auto()
    UNKNOWN_COMMAND = auto()
    UNKNOWN_KEY = auto()
    CLASH = auto()
    EIGHT_KEYS = auto()
    NEEDS_A_KEY = auto()
    NEWER = auto()


class Complaint(NamedTuple):
    flaw: Flaw
    line: int
    name: str = ""
    value: str = ""
    known: Iterable[str] = ()  # what could stand for the value or, if there is none, the name
    rival: str = ""  # CLASH: the command that an earlier line has given the key

    @property
    def suggestion(self) -> str:
        """Slow, so worked out only for the few complaints that are told."""
        word = (self.value or self.name).lower()[:100]
        return "".join(get_close_matches(word, self.known, n=1, cutoff=0))


class SettingsRead(NamedTuple):
    settings: Settings
    remapped: Bindings
    complaints: list[Complaint]


_NAMES = (*map(str, COMMANDS), *CHOICES)
_NEEDED = (Action.SELECT, Action.MENU)  # without a key for these, the menus are out of reach
_EMPTY = '""'
_ALIASES = {"esc": "escape", "return": "enter", "comma": ",", "period": ".", "del": "delete"}
_SPELLINGS = {True: ("true", "on", "yes"), False: ("false", "off", "no")}


def read_settings(text: str) -> SettingsRead:
    values: dict[str, Value] = {}
    keys: list[Line] = []
    complaints = []
    for line in lines_of(text):
        name, value = line.name, line.value
        if name in _RETIRED:
            continue
        if _has_stray_bytes(line):
            complaints.append(Complaint(Flaw.NOT_UTF8, line.first))
        elif value is None:
            complaints.append(Complaint(Flaw.UNREADABLE, line.first, name))
        elif name == "version":
            if is_newer(line):
                complaints.append(Complaint(Flaw.NEWER, line.first))
        elif not is_setting(line):
            keys.append(line)
        elif name not in CHOICES:
            complaints.append(Complaint(Flaw.UNKNOWN_SETTING, line.first, name, known=CHOICES))
        elif name in values:
            complaints.append(Complaint(Flaw.REPEATED, line.first, name))
        elif (choice := _choice(name, value)) is None:
            written = str(value).strip() or _EMPTY
            known = [str(option).lower() for option in CHOICES[name]]
            complaints.append(Complaint(Flaw.BAD_VALUE, line.first, name, written, known))
        else:
            values[name] = choice
    settings = Settings().changed(**values)
    remapped = _remap(keys, complaints)
    complaints.sort(key=lambda complaint: complaint.line)
    return SettingsRead(settings, remapped, complaints)


def is_newer(line: Line) -> bool:
    return line.name == "version" and isinstance(line.value, int) and line.value > VERSION


def is_setting(line: Line) -> bool:
    """People add a setting at the end of the file, where TOML would put it under [keys]."""
    if line.section != "keys":
        return line.section != INLINE
    if line.name in COMMANDS and line.name in CHOICES:
        return _choice(line.name, line.value) is not None
    return line.name in CHOICES


def _has_stray_bytes(line: Line) -> bool:
    """In a comment they do no harm, but here they could stand for any accented letter."""
    values = line.value if isinstance(line.value, list) else [line.value]
    return any(re.search("[\udc80-\udcff]", str(part)) for part in (line.name, *values))


def _choice(name: str, value: object) -> Value | None:
    word = str(value).strip().lower()
    if name == "voice" and word != "auto" and isinstance(value, str):
        return value.strip() or None
    for choice in CHOICES[name]:
        if word in (_SPELLINGS[choice] if isinstance(choice, bool) else (str(choice),)):
            return choice
    return None


def _remap(lines: list[Line], complaints: list[Complaint]) -> Bindings:
    wanted: dict[Action, tuple[str, ...]] = {}
    owners = {ALWAYS_QUITS: Action.QUIT}
    read = [(line, _keys(line)) for line in lines]
    moved = {line.name for line, keys in read if not isinstance(keys, Complaint)}
    for action in set(_NEEDED) - moved:
        owners |= dict.fromkeys(COMMANDS[action].keys, action)
    for line, keys in read:
        if isinstance(keys, Complaint):
            complaints.append(keys)
        elif (action := Action(line.name)) in wanted:
            complaints.append(Complaint(Flaw.REPEATED, line.first, line.name))
        elif key := next((key for key in keys if owners.get(key, action) is not action), ""):
            complaints.append(Complaint(Flaw.CLASH, line.first, action, key, rival=owners[key]))
        else:
            wanted[action] = keys
            owners |= dict.fromkeys(keys, action)
    return wanted


def _keys(line: Line) -> tuple[str, ...] | Complaint:
    if line.name not in COMMANDS:
        return Complaint(Flaw.UNKNOWN_COMMAND, line.first, line.name, known=_NAMES)
    given = line.value if isinstance(line.value, list) else [line.value]
    given = [_EMPTY if key == "" else key for key in given]  # but " " is the space bar
    names = (re.sub(r"(?<=ctrl|hift)\s*[-+]\s*", "+", str(key).strip().lower()) for key in given)
    keys = tuple(dict.fromkeys(_ALIASES.get(name, name or "space") for name in names))
    for key in keys:
        if not is_key(key):
            return Complaint(Flaw.UNKNOWN_KEY, line.first, line.name, key, KEYS)
    if not keys and line.name in _NEEDED:
        return Complaint(Flaw.NEEDS_A_KEY, line.first, line.name)
    if line.name == Action.TO_COLUMN and len(keys) != len(COMMANDS[Action.TO_COLUMN].keys):
        return Complaint(Flaw.EIGHT_KEYS, line.first, line.name)
    return keys
