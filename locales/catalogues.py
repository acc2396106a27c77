"""Compiles each language's .po files into the one .mo file that the game loads."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCES = Path(__file__).parent
COMPILED = SOURCES.parent / "solitario" / "narration" / "compiled"


def languages() -> list[str]:
    return sorted({path.parent.name for path in SOURCES.glob("*/*.po")})


def read(language: str) -> Catalog:
    parts = []
    for path in sorted((SOURCES / language).glob("*.po")):
        with path.open("rb") as file:
            parts.append(read_po(file, abort_invalid=True))
    merged = parts[0]
    for message in (message for part in parts[1:] for message in part if message.id):
        merged[message.id] = message
    return merged


def compile_all() -> None:
    COMPILED.mkdir(exist_ok=True)
    for language in languages():
        # Written aside, so that a game starting meanwhile never reads half a file.
        partial = COMPILED / f"{language}.partial"
        with partial.open("wb") as file:
            write_mo(file, read(language))
        partial.replace(COMPILED / f"{language}.mo")


if __name__ == "__main__":
    compile_all()
