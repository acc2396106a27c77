"""What every subcommand starts from: the arguments, the settings and the language."""

import argparse
import sys
from typing import NamedTuple

from solitario.cli import arguments
from solitario.cli.errors import UsageError
from solitario.narration.catalogue import language_for
from solitario.narration.wording import Wording, sentences
from solitario.play.events import Event, StoreFailed, remark
from solitario.play.keymap import Bindings
from solitario.play.records import StoreError
from solitario.play.settings import Settings, Value
from solitario.storage.folders import settings_path
from solitario.storage.settings_file import SettingsFile
from solitario.storage.settings_text import SettingsRead, read_settings

# A file that is not settings at all would otherwise take minutes to listen to.
MOST_COMPLAINTS = 3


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
            from solitario.narration.telling import describe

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
    if "suits" in flags and not any(vars(parsed).get(name) for name in ("board", "files")):
        flags.setdefault("variant", "spider")  # the only game that has them
    if "keymap" in flags:  # which keys clash depends on it
        reading = read_settings(text, str(flags["keymap"]))
    complaints = failures + _complaints(reading, str(file.path))
    return Context(parsed, say, file, reading.settings, flags, reading.remapped, complaints)


def cause_of(say: Wording, error: StoreError) -> str:
    from solitario.narration.telling import store_cause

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
