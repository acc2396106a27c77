"""The settings in force during one run."""

from collections.abc import Mapping
from datetime import timedelta

from solitario.engine.automatic import Auto
from solitario.engine.rules import Rules
from solitario.play.keymap import PRESETS, Bindings, Keymap
from solitario.play.records import SettingsStore, Summary
from solitario.play.settings import Settings, Value, with_options

_STARTS_ARE_CUT_TO = timedelta(seconds=1)


class Preferences:
    """The stored settings, under the flags of this run and whatever has been changed since."""

    def __init__(
        self, stored: Settings, flags: Mapping[str, Value], remapped: Bindings, store: SettingsStore
    ) -> None:
        self.settings = stored.changed(**flags)
        self.flags = dict(flags)  # those that the player has not since changed in a menu
        self.chosen = set(flags)  # the names of all that the player has set in this run
        self.kind = self.settings.game_rules  # of the next new game
        # What Shift+A switches on.
        self.auto_on = Auto.SAFE if Auto.SAFE in (stored.auto, self.settings.auto) else Auto.ALL
        self._store = store
        self._keymaps = {preset: Keymap(preset, remapped) for preset in PRESETS}

    @property
    def keymap(self) -> Keymap:
        return self._keymaps[self.settings.keymap]

    def change(self, name: str, value: Value) -> None:
        """For good. Raises StoreError if it can last only for this run, or a file was set aside."""
        self.flags.pop(name, None)
        self.override(**{name: value})
        self.adopt(self.settings.game_rules if name == "variant" else self.kind)
        if name == "auto":
            self.auto_on = Auto.SAFE if value == Auto.SAFE else Auto.ALL
        self._store.save(name, value)

    def override(self, **values: Value) -> None:
        """For this run only."""
        self.chosen.update(values)
        self.settings = self.settings.changed(**values)

    def follow(self, last: Summary) -> None:
        """A run starts with the kind last played, but its flags do not outlast a saved choice.

        That is an option that is not the default, or any that was saved after the game began.
        """
        saved_at, usual = self._store.saved_at(), Settings().options
        is_newer = saved_at is not None and saved_at >= last.started + _STARTS_ARE_CUT_TO
        saved = {n: v for n, v in self.settings.options.items() if is_newer or v != usual[n]}
        self.adopt(with_options(last.rules.variant, {**last.rules.options, **saved}))

    def adopt(self, rules: Rules) -> None:
        """The next new game is of this kind, but for the options chosen in this run."""
        chosen = {
            name: value for name, value in self.settings.options.items() if name in self.chosen
        }
        self.kind = with_options(rules.variant, {**rules.options, **chosen})
