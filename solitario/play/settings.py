"""What the player can choose, and the values that each choice takes."""

from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS, rules_for
from solitario.languages import LANGUAGES
from solitario.play.keymap import PRESETS
from solitario.solver.results import Difficulty

Value = str | int | bool

GAME_OPTIONS = {name: values for kind in VARIANTS.values() for name, values in kind.choices.items()}


class Settings(NamedTuple):
    variant: str = "klondike"
    rules: str = "traditional"
    draw: int = 1
    suits: int = 1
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
    voice_volume: int | str = "auto"

    @property
    def game_rules(self) -> Rules:
        return rules_for(self.variant, **{name: getattr(self, name) for name in GAME_OPTIONS})

    def changed(self, **values: Value) -> "Settings":
        return self._replace(**values)  # type: ignore[arg-type]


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
    "voice_volume": (*range(10, 101, 10), "auto"),
}
VOICE_SETTINGS = ("voice", "voice_rate", "voice_volume")
