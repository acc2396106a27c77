"""What every subcommand starts from: the arguments, the settings and the language."""

import argparse
import sys
from typing import NamedTuple

from solitario.cli import arguments
from solitario.cli.errors import UsageError
from solitario.engine.variants import VARIANTS
from solitario.narration.catalogue import language_for
from solitario.narration.telling import describe, store_cause
from solitario.narration.wording import Wording, sentences
from solitario.play.events import Event, StoreFailed, remark
from solitario.play.keymap import Bindings
from solitario.play.records import StoreError
from solitario.play.settings import GAME_OPTIONS, Settings, Value
from solitario.storage.folders import settings_path
from solitario.storage.settings_file import SettingsFile
from solitario.storage.settings_text import SettingsRead, read_settings

# A file that is not settings at all would otherwise take minutes to listen to.
MOST_COMPLAINTS = 3
# Alone, any other option's flag chooses a game that has it.
_CHOOSE_NO_GAME = ("rules", "draw")
# The manual has scripts name these every time, so they may stand beside a game that lacks them.
BESIDE_ANY_GAME = (*_CHOOSE_NO_GAME, "suits")


class Context(NamedTuple):
    arguments: argparse.Namespace
    say: Wording
    settings_file: SettingsFile
    stored: Settings
    flags: dict[str, Value]
    remapped: Bindings
    complaints: list[Event]  # about the settings file

    @property
    def settings(self) -> Settings:
        return self.stored.changed(**self.flags)

    def complain(self) -> None:
        """For subcommands whose result depends on the settings, but that announce nothing."""
        if self.complaints:
            print(sentences(describe(self.say, told) for told in self.complaints), file=sys.stderr)


def gather(argv: list[str]) -> Context:
    try:
        file = SettingsFile(settings_path(), comment=lambda name: say(f"setting.{name}"))
    except StoreError as error:
        say = Wording(arguments.early_language(argv) or language_for("auto"))
        arguments.parse(argv, say)  # --help needs no folder
        raise UsageError(cause_of(say, error)) from error
    text, failures = "", list[Event]()
    try:
        text = file.text()
    except StoreError as error:
        failures.append(StoreFailed.of(error))
    reading = read_settings(text)
    say = Wording(arguments.early_language(argv) or language_for(reading.settings.language))
    parsed = arguments.parse(argv, say)
    flags = arguments.overrides(parsed)
    if not any(vars(parsed).get(name) for name in ("board", "files")):  # which name their game
        for name in GAME_OPTIONS:
            if name in flags and name not in _CHOOSE_NO_GAME:
                games = (reading.settings.variant, *VARIANTS)
                flags.setdefault("variant", next(g for g in games if name in VARIANTS[g].choices))
    if "variant" in flags:
        refuse_foreign_options(say, flags, str(flags["variant"]))
    complaints = failures + _complaints(reading, str(file.path))
    return Context(parsed, say, file, reading.settings, flags, reading.remapped, complaints)


def refuse_foreign_options(say: Wording, flags: dict[str, Value], variant: str) -> None:
    kind = VARIANTS[variant]
    for name in (name for name in GAME_OPTIONS if name in flags):
        has = flags[name] in kind.choices.get(name, ())
        misleads = name == "draw" and kind.draw not in (0, flags[name])
        if not has and (misleads or name not in BESIDE_ANY_GAME):
            game = say(f"value.variant.{variant}")
            flag = f"--no-{name}" if flags[name] is False else f"--{name}"
            raise UsageError(say("usage.conflict", flag=flag, other=game))


def cause_of(say: Wording, error: StoreError) -> str:
    return store_cause(say, StoreFailed.of(error))


def _complaints(reading: SettingsRead, path: str) -> list[Event]:
    if not reading.complaints:
        return []
    told: list[Event] = [remark("settings.faulty", urgent=True, path=path)]
    for complaint in reading.complaints[:MOST_COMPLAINTS]:
        fields = ("line", "name", "value", "suggestion", "rival")
        values = {name: str(getattr(complaint, name))[:40] for name in fields}
        told.append(remark(f"settings.{complaint.flaw}", urgent=True, **values))
    if more := reading.complaints[MOST_COMPLAINTS:]:
        told.append(remark("settings.more", lines=len(more)))
    return told
