"""What the player can choose, and the values that each choice takes."""

from collections.abc import Mapping
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS, rules_for
from solitario.languages import LANGUAGES
from solitario.play.keymap import PRESETS
from solitario.solver.results import Difficulty

Value = str | int | bool

# Games that declare an option of the same name share one setting.
GAME_OPTIONS: dict[str, tuple[Value, ...]] = {
    name: tuple(dict.fromkeys(v for game in VARIANTS.values() for v in game.choices.get(name, ())))
    for kind in VARIANTS.values()
    for name in kind.choices
}
_USUAL_OPTIONS = {name: values[0] for name, values in GAME_OPTIONS.items()}


class Settings(NamedTuple):
    variant: str = "klondike"
    options: Mapping[str, Value] = _USUAL_OPTIONS
    auto: str = "off"
    difficulty: str = "any"
    winnable: bool = False
    warn: bool = False
    language: str = "auto"
    verbosity: str = "normal"
    display: str = "auto"
    speech: str = "auto"
    screen_reader: str = "ask"
    braille: bool = False
    cursor: str = "end"
    sounds: bool = False
    sound_volume: int = 100
    keymap: str = "default"
    theme: str = "classic"
    animation: bool = True
    mouse: bool = True
    voice: str = "auto"  # or any name: which voices there are depends on the system
    voice_rate: int | str = "auto"

    @property
    def game_rules(self) -> Rules:
        return self.rules_of(self.variant)

    def rules_of(self, variant: str) -> Rules:
        return with_options(variant, self.options)

    def value(self, name: str) -> Value:
        return self.options[name] if name in self.options else getattr(self, name)

    def changed(self, **values: Value) -> "Settings":
        options = {name: values.pop(name, old) for name, old in self.options.items()}
        return self._replace(options=options, **values)  # type: ignore[arg-type]


def with_options(variant: str, options: Mapping[str, Value]) -> Rules:
    """The game is untouched by an option or a value that it does not have."""
    choices = VARIANTS[variant].choices
    return rules_for(variant, **{n: v for n, v in options.items() if v in choices.get(n, ())})


_OFF_ON = (False, True)
CHOICES: dict[str, tuple[Value, ...]] = {
    "variant": tuple(VARIANTS),
    **GAME_OPTIONS,
    "auto": tuple(mode.value for mode in Auto),
    "difficulty": tuple(level.value for level in Difficulty),
    "winnable": _OFF_ON,
    "warn": _OFF_ON,
    "language": ("auto", *LANGUAGES),
    "verbosity": ("brief", "normal", "full"),
    "display": ("auto", "board", "text", "still", "line"),
    "speech": ("auto", "reader", "voice", "off"),
    "screen_reader": ("ask", "yes", "no"),
    "braille": _OFF_ON,
    "cursor": ("end", "start", "steady"),
    "sounds": _OFF_ON,
    "sound_volume": tuple(range(10, 101, 10)),
    "keymap": tuple(PRESETS),
    "theme": ("classic", "contrast", "four-colour", "light", "mono", "dark"),
    "animation": _OFF_ON,
    "mouse": _OFF_ON,
    "voice": ("auto",),
    # "auto" stands where the system's own value usually is, so that a step from it is small.
    "voice_rate": (*range(20, 50, 5), "auto", *range(50, 101, 5)),
}
# What other solitaires have taught a newcomer who uses no screen reader.
FOR_THE_SIGHTED = {"rules": "standard", "auto": "safe"}
VOICE_SETTINGS = ("voice", "voice_rate")
