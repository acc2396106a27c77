"""Writes the licences of what PyInstaller bundled, and fails on any file that has none."""

import argparse
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
OWN_LICENCE = HERE.parent.parent / "LICENSE"
TEXTS = HERE / "licences"
NOTES = tomllib.loads((TEXTS / "notes.toml").read_text(encoding="utf-8"))

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_PLAIN_TEXT = (".rtf", ".docx")


class Part(NamedTuple):
    """Something with terms of its own."""

    name: str
    version: str
    licences: tuple[Path, ...]


class UnlicensedError(Exception):
    pass


def conda_files(python: Path) -> Iterator[tuple[Path, Part]]:
    """Python itself, and the libraries that it loads."""
    for record in (python / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        texts = (p for p in found if p.is_file() and p.suffix.lower() not in _NOT_PLAIN_TEXT)
        part = Part(package["name"], package["version"], tuple(sorted(texts)))
        for name in package["files"]:
            yield python / name, part


def wheel_files(python: Path) -> Iterator[tuple[Path, Part]]:
    packages = python / "Lib" / "site-packages"
    for wheel in metadata.distributions(path=[str(packages)]):
        files = wheel.files or []
        texts = (
            packages / file
            for file in files
            if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.search(str(file))
        )
        part = Part(wheel.name, wheel.version, tuple(sorted(texts)))
        for file in files:
            # Its licence does not cover the screen readers' libraries that it passes on.
            foreign = file.parts[:2] == ("accessible_output2", "lib")
            yield packages / file, Part(file.name, "", ()) if foreign else part


def parts_of(bundled: list[Path], python: Path) -> set[Part]:
    files = [*conda_files(python), *wheel_files(python)]
    owners = {str(path).lower(): part for path, part in files}  # Windows ignores case
    parts = set()
    for path in bundled:
        # PyInstaller makes this archive itself, from Python's own modules.
        source = python / "python.exe" if path.name == "base_library.zip" else path
        if str(source).lower() not in owners:
            raise UnlicensedError(f"{path} belongs to no known package")
        parts.add(owners[str(source).lower()])
    return parts


def section(part: Part) -> str:
    note = NOTES["parts"].get(part.name, {})
    files = [*part.licences, *(TEXTS / name for name in note.get("texts", []))]
    texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
    texts = list(dict.fromkeys(filter(None, texts)))
    if not texts:
        raise UnlicensedError(f"{part.name} has no licence text")
    remarks = [note["about"].strip()] if "about" in note else []
    # No ruled lines, which a screen reader would spell out.
    return "\n\n".join([f"Part: {title(part)}", *remarks, *texts])


def title(part: Part) -> str:
    return f"{part.name} {part.version}".strip()


def document(parts: set[Part], nsis: Path) -> str:
    (game,) = (part for part in parts if part.name == "solitario")
    others = sorted(parts - {game} | {Part("NSIS", "", (nsis,))}, key=lambda p: p.name.lower())
    own = OWN_LICENCE.read_text(encoding="utf-8")
    opening = [NOTES["preface"].strip(), "\n".join(map(title, [game, *others]))]
    sections = [f"Part: {title(game)}\n\n{own.strip()}", *map(section, others)]
    return "\n\n\n".join([*opening, *sections]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundled", type=Path, help="a JSON list of files, relative to itself")
    parser.add_argument("python", type=Path, help="the Windows Python that they came from")
    parser.add_argument("nsis", type=Path, help="the licence of the installer's own code")
    parser.add_argument("out", type=Path)
    given = parser.parse_args()
    names = json.loads(given.bundled.read_text(encoding="utf-8"))
    try:
        parts = parts_of([given.bundled.parent / name for name in names], given.python)
        text = document(parts, given.nsis)
    except UnlicensedError as error:
        sys.exit(f"{error}. See Licences in docs/windows.md.")
    given.out.write_text(text, encoding="utf-8", newline="\r\n")


if __name__ == "__main__":
    main()
