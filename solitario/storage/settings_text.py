"""The text of settings.toml. A bad line is reported, and the rest applies."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple
from unicodedata import normalize

from solitario.play.commands import COMMANDS, Action
from solitario.play.keymap import KEYS, Bindings, Keymap, first_clash, is_key
from solitario.play.settings import CHOICES, Settings, Value

VERSION = 1


class Flaw(StrEnum):
    UNREADABLE = auto()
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
    suggestion: str = ""
    rival: str = ""  # CLASH: the command that has the key


class SettingsRead(NamedTuple):
    settings: Settings
    remapped: Bindings
    complaints: list[Complaint]


class Line(NamedTuple):
    """One setting, which a list of keys may spread over several lines."""

    first: int
    last: int
    section: str
    name: str
    value: object  # None if it cannot be read


_ALIASES = {"esc": "escape", "return": "enter", "comma": ",", "period": ".", "del": "delete"}
_SPELLINGS = {True: ("true", "on", "yes"), False: ("false", "off", "no")}
_TIDY = str.maketrans("\u201c\u201d\u2018\u2019\xa0", "\"\"'' ", "\u200b\ufeff")
_INLINE = "]"  # as in keys.undo = "z"; no real section can have this name
_SECTION = re.compile(r"\[\s*([^\]]*?)\s*\]\s*(#.*)?")
_BARE = re.compile(r"([\w.-]+)\s*=\s*([\w+-]+)\s*(#.*)?")


def read_settings(text: str) -> SettingsRead:
    values: dict[str, Value] = {}
    keys: list[Line] = []
    complaints = []
    for line in lines_of(text):
        name, value = line.name, line.value
        if value is None:
            complaints.append(Complaint(Flaw.UNREADABLE, line.first, name))
        elif name == "version":
            if isinstance(value, int) and value > VERSION:
                complaints.append(Complaint(Flaw.NEWER, line.first))
        elif not is_setting(line):
            keys.append(line)
        elif name not in CHOICES:
            near = nearest(name, CHOICES)
            complaints.append(Complaint(Flaw.UNKNOWN_SETTING, line.first, name, suggestion=near))
        elif name in values:
            complaints.append(Complaint(Flaw.REPEATED, line.first, name))
        elif (choice := _choice(name, value)) is None:
            near = nearest(str(value), (str(option).lower() for option in CHOICES[name]))
            complaints.append(Complaint(Flaw.BAD_VALUE, line.first, name, str(value), near))
        else:
            values[name] = choice
    settings = Settings().changed(**values)
    remapped = _remap(keys, settings.keymap, complaints)
    return SettingsRead(
        settings, remapped, sorted(complaints, key=lambda complaint: complaint.line)
    )


def is_setting(line: Line) -> bool:
    """People add a setting at the end of the file, where TOML would put it under [keys]."""
    if line.section != "keys":
        return line.section != _INLINE
    if line.name in COMMANDS and line.name in CHOICES:
        return _choice(line.name, line.value) is not None
    return line.name in CHOICES


def split_lines(text: str) -> list[str]:
    return re.split(r"\r*\n|\r", text)


def lines_of(text: str) -> Iterator[Line]:
    """TOML refuses a whole file for one slip, so each line is parsed on its own."""
    rows = [row.strip() for row in split_lines(normalize("NFKC", text).translate(_TIDY))]
    section, at = "", 0
    while at < len(rows):
        row, first = rows[at], at + 1
        at += 1
        if header := _SECTION.fullmatch(row):
            section = header[1].lower()
            continue
        parsed = _parse(row)
        if parsed is None and re.match(r"[^=]*=\s*\[", row):
            for last in range(first + 1, min(first + 20, len(rows)) + 1):
                if (parsed := _parse("\n".join(rows[first - 1 : last]))) is not None:
                    at = last
                    break
        if parsed is None:
            yield Line(first, at, section, row.partition("=")[0].strip(), None)
            continue
        for name, value in parsed.items():
            if name == "keys" and isinstance(value, dict):
                yield from (Line(first, at, _INLINE, _name(k), v) for k, v in value.items())
            else:
                yield Line(first, at, section, _name(name), value)


def _name(written: str) -> str:
    return written.lower().replace("-", "_")


def nearest(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word.lower()[:100], list(known), n=1, cutoff=0)[0]


def _parse(text: str) -> dict[str, object] | None:
    if re.search(r"\w{1000}", text):  # Python refuses to print so long a number
        return None
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        bare = _BARE.fullmatch(text)  # a word without its quotes can mean only one thing
        return {bare[1]: bare[2]} if bare else None


def _choice(name: str, value: object) -> Value | None:
    word = str(value).strip().lower()
    if name == "voice" and word != "auto" and isinstance(value, str):
        return value.strip() or None
    for choice in CHOICES[name]:
        if word in (_SPELLINGS[choice] if isinstance(choice, bool) else (str(choice),)):
            return choice
    return None


def _remap(lines: list[Line], preset: str, complaints: list[Complaint]) -> Bindings:
    wanted: dict[Action, tuple[str, ...]] = {}
    numbers: dict[Action, int] = {}
    for line in lines:
        keys = _keys(line)
        if isinstance(keys, Complaint):
            complaints.append(keys)
        elif (action := Action(line.name)) in wanted:
            complaints.append(Complaint(Flaw.REPEATED, line.first, line.name))
        else:
            wanted[action], numbers[action] = keys, line.first
    # Refusing one line gives its command its usual keys back, which can clash in turn.
    while clash := first_clash(preset, wanted):
        action, key, rival = clash
        del wanted[action]
        keymap = Keymap(preset, wanted)
        unused = (k for k in sorted(KEYS, key=len) if keymap.command(k).action is Action.UNKNOWN)
        free = next(unused, "")
        complaints.append(Complaint(Flaw.CLASH, numbers[action], action, key, free, rival))
    return wanted


def _keys(line: Line) -> tuple[str, ...] | Complaint:
    if line.name not in COMMANDS:
        near = nearest(line.name, [*map(str, COMMANDS), *CHOICES])
        return Complaint(Flaw.UNKNOWN_COMMAND, line.first, line.name, suggestion=near)
    given = line.value if isinstance(line.value, list) else [line.value]
    names = (re.sub(r"(?<=ctrl|hift)\s*[-+]\s*", "+", str(key).strip().lower()) for key in given)
    keys = tuple(dict.fromkeys(_ALIASES.get(name, name or "space") for name in names))
    for key in keys:
        if not is_key(key):
            return Complaint(Flaw.UNKNOWN_KEY, line.first, line.name, key, nearest(key, KEYS))
    if not keys and line.name in (Action.SELECT, Action.MENU):
        return Complaint(Flaw.NEEDS_A_KEY, line.first, line.name)
    if line.name == Action.TO_COLUMN and len(keys) != len(COMMANDS[Action.TO_COLUMN].keys):
        return Complaint(Flaw.EIGHT_KEYS, line.first, line.name)
    return keys
