"""Loading and saving settings.toml, with the player's own lines left as they are."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path

from solitario.play.records import Mishap, StoreError
from solitario.play.settings import CHOICES, Settings, Value
from solitario.storage.settings_lines import Line, lines_of, split_lines
from solitario.storage.settings_text import (
    VERSION,
    is_newer,
    is_setting,
)
from solitario.storage.text_files import MAX_BYTES, read_text

# A row, sound or not: its name as written, its value, and its comment. A # in quotes is no comment.
_ROW = re.compile(r"""(\s*[\w-]+\s*=\s*)?((?:"(?:\\.|[^"\\])*"|'[^']*'|\\[\\"]|[^#])*+)(#.*)?""")
_STRAY = 20  # characters: so few are only a faulty line


class SettingsFile:
    def __init__(self, path: Path, comment: Callable[[str], str]) -> None:
        """`comment` explains a setting, "file" or "keys" in the player's language."""
        self.path = path
        self._comment = comment

    def text(self) -> str:
        """Raises StoreError if the file is there but cannot be read."""
        return self._text() or ""

    def create(self) -> None:
        """Give the player a commented file to edit, if there is none."""
        if self._text() is None:
            self._write(self._template())

    def save(self, name: str, value: Value) -> None:
        # Read afresh, so that an edit or another copy's change made meanwhile is kept.
        text = self._text() or self._template()
        lines = list(lines_of(text))
        if any(map(is_newer, lines)):
            raise StoreError(Mishap.SETTINGS_NEWER, str(self.path))
        newline = "\r\n" if "\r\n" in text else "\n"
        text = newline.join(_with_setting(split_lines(text), lines, name, value))
        if len(text.encode()) > MAX_BYTES:  # it could never be read again
            raise StoreError(Mishap.SETTINGS_TOO_LARGE, str(self.path))
        self._write(text)

    def check_writable(self) -> None:
        """Try all that saving needs, but change nothing. Raises StoreError."""
        self._write(self._text() or self._template(), keep=False)

    def _text(self) -> str | None:
        try:
            with self.path.open("rb") as file:
                text = read_text(file)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            raise StoreError(Mishap.SETTINGS_UNREADABLE, str(self.path)) from error
        # Binary data can pass for a line of UTF-16, and a save would make that guess final.
        if len(text) > _STRAY and not any(map(str.isascii, text)):
            raise StoreError(Mishap.SETTINGS_UNREADABLE, str(self.path))
        return text

    def _write(self, text: str, keep: bool = True) -> None:
        path = self.path.resolve()  # a link into the player's dotfiles stays a link
        # Written aside and renamed, so that a crash or a full disk leaves the old file whole.
        partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.open("r+b").close()  # renaming would override a read-only file
            try:
                partial.write_bytes(text.encode())
                if path.exists():
                    partial.chmod(path.stat().st_mode)
                if keep:
                    partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(Mishap.SETTINGS_UNSAVED, str(path), error.strerror or "") from error

    def _template(self) -> str:
        rows = [f"# {self._comment('file')}", f"version = {VERSION}", ""]
        for name, default in Settings()._asdict().items():
            choices = ", ".join(map(_toml, CHOICES[name]))
            rows += [f"# {self._comment(name)}: {choices}", f"{name} = {_toml(default)}", ""]
        rows += [f"# {self._comment('keys')}", "[keys]", '# undo = ["u", "backspace"]', ""]
        return "\n".join(rows)


def _toml(value: Value) -> str:
    """For strings, numbers and booleans, JSON's spelling is TOML's too."""
    text = json.dumps(value, ensure_ascii=False)
    # Escapes always read back: curly quotes would be tidied, and a few accents can mislead
    # the guess at the encoding.
    return re.sub("[^ -~]", lambda char: f"\\U{ord(char[0]):08X}", text)


def _with_setting(rows: list[str], lines: list[Line], name: str, value: Value) -> list[str]:
    for line in lines:
        if line.name == name and is_setting(line) and line.first == line.last:
            rows[line.first - 1] = _edited(rows[line.first - 1], name, value)
            return rows
    sections = (at for at, row in enumerate(rows) if row.lstrip().startswith("["))
    at = next(sections, len(rows) - (not rows[-1]))
    before_section = any(rows[at:])
    while before_section and at and rows[at - 1].lstrip().startswith("#"):
        at -= 1  # a section keeps the comment above it
    rows.insert(at, f"{name} = {_toml(value)}")
    return rows


def _edited(row: str, name: str, value: Value) -> str:
    parts = _ROW.match(row)
    assert parts
    start, old, comment = parts.groups("")
    gap = old.removeprefix(old.rstrip())
    return (start or f"{name} = ") + _toml(value) + gap + comment
