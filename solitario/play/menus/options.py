"""The menus of settings."""

from functools import partial

from solitario.engine.rules import Rules
from solitario.play.events import Event, SettingChanged
from solitario.play.lobby import Lobby
from solitario.play.menus.items import Item, Menu, Setting, SettingValue
from solitario.play.settings import CHOICES, GAME_OPTIONS, VOICE_SETTINGS, Value

_GROUPS = {
    "play": ("auto", "difficulty", "winnable", "warn", "variant"),
    "speech": (
        *("verbosity", "speech", *VOICE_SETTINGS),
        *("braille", "cursor", "display", "screen_reader"),
    ),
    "sounds": ("sounds", "sound_volume"),
    "look": ("theme", "animation", "mouse", "display"),
    "keys": ("language", "keymap"),
}
# Passing through a wrong value of these could leave a blind player with nothing to hear.
_PICKED_ONLY = ("display", "speech", "screen_reader")
# What their lists hold. Left and Right reach the steps between.
_SCALES: dict[str, tuple[Value, ...]] = {
    "voice_rate": (30, 40, "auto", 60, 70, 80, 90, 100),
    "sound_volume": (10, 20, 40, 60, 80, 100),
}


def groups(lobby: Lobby) -> Menu:
    items = (Item(f"group.{name}", opens=partial(_group, lobby, name)) for name in _GROUPS)
    return Menu("entry.options", tuple(items))


def setting(lobby: Lobby, name: str, game: Rules | None = None) -> Item:
    """`game` is the one that is about to be played, in its own menu."""
    now = (game or lobby.preferences.kind).options.get(name, lobby.settings.value(name))
    offered = (game.choices if game else {}).get(name, CHOICES[name])
    voices = lobby.menus.voices if name == "voice" else ()
    # The settings file may name a voice that is not on offer.
    choices = tuple(dict.fromkeys((*offered, *voices, now)))
    for_dealing = name in ("variant", *GAME_OPTIONS, "difficulty", "winnable")

    def change(value: Value) -> list[Event]:
        lobby.change_setting(name, value)
        next_game = for_dealing and bool(lobby.own) and not game
        return [SettingChanged(Setting(name, value), next_game), *lobby.sweep_if_typed()]

    def pick(value: Value) -> list[Event]:
        lobby.menus.back()
        return change(value)

    def turn(step: int) -> list[Event]:
        at = choices.index(now) + step
        if name in _SCALES:  # from the loudest straight to the softest would be a trap
            at = max(0, min(at, len(choices) - 1))
        return change(choices[at % len(choices)])

    def values() -> Menu:
        listed = [value for value in choices if value in (now, *_SCALES.get(name, choices))]
        items = (Item(SettingValue(Setting(name, v)), partial(pick, v)) for v in listed)
        return Menu(f"setting.{name}", tuple(items), listed.index(now))

    turns = None if name in _PICKED_ONLY else turn
    if len(offered) == 2:
        return Item(Setting(name, now), partial(turn, 1), turns=turns)
    return Item(Setting(name, now), opens=values, turns=turns)


def _group(lobby: Lobby, group: str) -> Menu:
    own = lobby.preferences.kind.options if group == "play" else ()
    names = [name for name in (*own, *_GROUPS[group]) if _has_effect(lobby, name)]
    return Menu(f"group.{group}", tuple(setting(lobby, name) for name in names), tabular=True)


def _has_effect(lobby: Lobby, name: str) -> bool:
    display, settings = lobby.menus.display, lobby.settings
    return {
        **dict.fromkeys(("theme", "animation", "mouse"), display == "board"),
        **dict.fromkeys(("braille", "cursor"), display == "text"),
        **dict.fromkeys(VOICE_SETTINGS, settings.speech == "voice"),
        "screen_reader": settings.display == "auto",
        "keymap": display != "line",
    }.get(name, True)
