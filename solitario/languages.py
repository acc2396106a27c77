"""The languages on offer: each that has a catalogue compiled from locales/."""

from pathlib import Path

COMPILED = Path(__file__).with_name("compiled")
LANGUAGES = tuple(sorted(folder.parent.name for folder in COMPILED.glob("*/LC_MESSAGES")))
