"""Which key gives which command."""

from collections.abc import Mapping
from string import ascii_lowercase, digits, punctuation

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


class Keymap:
    def __init__(self, preset: str = "default", remapped: Bindings | None = None) -> None:
        """The player's own keys win, even where that leaves another command with none."""
        own = remapped or {}
        taken = {key for keys in own.values() for key in keys}
        usual = {action: row.keys for action, row in COMMANDS.items()} | dict(PRESETS[preset])
        self._commands = {
            key: Command(action, number if action is Action.TO_COLUMN else 0, key)
            for action in usual
            for number, key in enumerate(own.get(action, usual[action]), 1)
            if action in own or key not in taken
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
