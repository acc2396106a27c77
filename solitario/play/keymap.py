"""Which key gives which command."""

from collections.abc import Mapping
from string import ascii_lowercase, digits, punctuation
from typing import NamedTuple

from solitario.play.commands import COMMANDS, Action, Command

Bindings = Mapping[Action, tuple[str, ...]]

PRESETS: dict[str, Bindings] = {
    "default": {},
    "web": {
        Action.SELECT: ("enter", "space"),
        Action.DRAW: ("d",),
        Action.WASTE: ("z",),
        Action.RESERVE: ("-",),
        Action.SEND: ("f",),
        Action.FOUNDATIONS: ("g",),
    },
}

NAMED_KEYS = (
    *("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
    *("enter", "space", "tab", "shift+tab", "escape", "backspace", "delete", "insert"),
)
KEYS = (
    *NAMED_KEYS,
    *(f"f{number}" for number in range(1, 13)),
    *ascii_lowercase,
    *digits,
    *punctuation,
    *(f"shift+{letter}" for letter in ascii_lowercase),
    # A terminal sends the other four as Backspace, Tab and Enter.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "hijm"),
)

# Whatever a settings file says, there is a way out.
ALWAYS_QUITS = "ctrl+c"


def is_key(name: str) -> bool:
    return name in KEYS or (len(name) == 1 and name.isalpha() and name == name.lower())


def _usual(preset: str) -> Bindings:
    return {action: row.keys for action, row in COMMANDS.items()} | dict(PRESETS[preset])


class Clash(NamedTuple):
    action: Action
    key: str  # that it cannot have
    rival: Action  # which has that key


def _first_clash(preset: str, remapped: Bindings) -> Clash | None:
    owners = {
        key: action
        for action, keys in _usual(preset).items()
        if action not in remapped and not COMMANDS[action].yields
        for key in keys
    }
    owners[ALWAYS_QUITS] = Action.QUIT
    for action, keys in remapped.items():
        for key in keys:
            if owners.setdefault(key, action) is not action:
                return Clash(action, key, owners[key])
    return None


class Keymap:
    def __init__(self, preset: str = "default", remapped: Bindings | None = None) -> None:
        """A command that wants another's key keeps its usual ones, and is among the `clashes`."""
        remapped = dict(remapped or {})
        self.clashes: list[Clash] = []
        # The usual keys that it gets back can clash in turn.
        while clash := _first_clash(preset, remapped):
            self.clashes.append(clash)
            del remapped[clash.action]
        taken = {key for keys in remapped.values() for key in keys}
        # A slip of Shift or Caps Lock on the key of auto-move must not move a card.
        slips = {key.removeprefix("shift+") for key in remapped.get(Action.AUTO, ())}
        usual = _usual(preset)
        self._commands = {
            key: Command(action, number if action is Action.TO_COLUMN else 0, key)
            for action in usual
            for number, key in enumerate(remapped.get(action, usual[action]), 1)
            if action in remapped
            or key not in (taken | slips if COMMANDS[action].yields else taken)
        }
        self._commands[ALWAYS_QUITS] = Command(Action.QUIT, key=ALWAYS_QUITS)

    def keys(self, action: Action) -> tuple[str, ...]:
        return tuple(key for key, command in self._commands.items() if command.action is action)

    def command(self, key: str) -> Command:
        # Caps Lock is a screen-reader key, so a capital falls back on its small letter.
        for name in (key, key.removeprefix("shift+")):
            if name in self._commands:
                return self._commands[name]
        if f"shift+{key}" in self.keys(Action.AUTO):
            return Command(Action.EXPLAIN_AUTO, key=key)
        return Command(Action.UNKNOWN, key=key)
