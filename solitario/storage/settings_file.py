"""Loading and saving settings.toml, with the player's own lines left as they are."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from solitario.play.records import Mishap, StoreError
from solitario.play.settings import CHOICES, Settings, Value
from solitario.storage.settings_lines import LINE_END, Line, lines_of
from solitario.storage.settings_text import (
    VERSION,
    is_newer,
    is_setting,
)
from solitario.storage.text_files import (
    MAX_BYTES,
    Document,
    NotTextError,
    TooLargeError,
    read_document,
)

# A row, sound or not: its name as written, its value, and its comment. A # in quotes is no comment.
_ROW = re.compile(r"""(\s*[\w-]+\s*=\s*)?((?:"(?:\\.|[^"\\])*"|'[^']*'|\\[\\"]|[^#])*+)(#.*)?""")
_STRAY = 20  # characters: so few are only a faulty line
_SPOILT = (Mishap.SETTINGS_UNREADABLE, Mishap.SETTINGS_OVERSIZED)  # waiting will not mend these


class SettingsFile:
    def __init__(self, path: Path, comment: Callable[[str], str]) -> None:
        """`comment` explains a setting, "file" or "keys" in the player's language."""
        self.path = path
        self._comment = comment

    def text(self) -> str:
        """Raises StoreError if the file is there but cannot be read."""
        document = self._read()
        return document.text if document else ""

    def create(self) -> None:
        """Give the player a commented file to edit, if there is none."""
        if self._read() is None:
            with self._drafted(self._template().encode()) as (draft, path):
                _put_in_place(draft, path)

    def save(self, name: str, value: Value) -> None:
        """Raises StoreError if it fails, or to tell that an unreadable file had to make way."""
        spoilt = False
        try:
            # Read afresh, so that an edit or another copy's change made meanwhile is kept.
            document = self._read()
        except StoreError as error:
            if error.mishap not in _SPOILT:
                raise
            document, spoilt = None, True
        with self._drafted(self._changed(document, name, value)) as (draft, path):
            aside = _set_aside(path) if spoilt else None
            _put_in_place(draft, path)
        if aside:
            raise StoreError(Mishap.SETTINGS_SET_ASIDE, str(aside))

    def saved_at(self) -> datetime | None:
        with contextlib.suppress(OSError):
            return datetime.fromtimestamp(self.path.stat().st_mtime, UTC)
        return None

    def check_writable(self) -> None:
        """Try all that saving needs, but change nothing. Raises StoreError."""
        with self._drafted((self.text() or self._template()).encode(errors="replace")):
            pass

    def _read(self) -> Document | None:
        path = str(self.path)
        try:
            with self.path.open("rb") as file:
                document = read_document(file)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StoreError(Mishap.SETTINGS_UNOPENED, path, error.strerror or "") from error
        except TooLargeError as error:
            raise StoreError(Mishap.SETTINGS_OVERSIZED, path) from error
        except NotTextError as error:
            raise StoreError(Mishap.SETTINGS_UNREADABLE, path) from error
        # Not all damage is zeros: erased flash memory reads as ones.
        if len(document.text) > _STRAY and not any(map(str.isascii, document.text)):
            raise StoreError(Mishap.SETTINGS_UNREADABLE, path)
        return document

    def _changed(self, document: Document | None, name: str, value: Value) -> bytes:
        if not document or not document.text:
            document = Document(self._template())
        lines = list(lines_of(document.text))
        if any(map(is_newer, lines)):
            raise StoreError(Mishap.SETTINGS_NEWER, str(self.path))
        data = document._replace(text=_with_setting(document.text, lines, name, value)).encoded()
        if len(data) > MAX_BYTES:  # it could never be read again
            raise StoreError(Mishap.SETTINGS_TOO_LARGE, str(self.path))
        return data

    @contextlib.contextmanager
    def _drafted(self, data: bytes) -> Iterator[tuple[Path, Path]]:
        """A draft that is safely on the disk, and the file that it is to replace.

        So a crash, a power cut or a full disk leaves the old file or the new one, whole.
        """
        path = self.path.resolve()  # a link into the player's dotfiles stays a link
        draft = path.with_name(f"{path.name}.{os.getpid()}.partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.open("r+b").close()  # renaming would override a read-only file
            try:
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    draft.chmod(path.stat().st_mode)
                yield draft, path
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(Mishap.SETTINGS_UNSAVED, str(path), error.strerror or "") from error

    def _template(self) -> str:
        rows = [f"# {self._comment('file')}", f"version = {VERSION}", ""]
        for name, values in CHOICES.items():
            choices, default = ", ".join(map(_toml, values)), Settings().value(name)
            rows += [f"# {self._comment(name)}: {choices}", f"{name} = {_toml(default)}", ""]
        rows += [f"# {self._comment('keys')}", "[keys]", '# undo = ["u", "backspace"]', ""]
        return "\n".join(rows)


def _put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    with contextlib.suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _set_aside(path: Path) -> Path:
    for number in count(1):
        aside = path.with_stem(f"{path.stem}-unreadable-{number}")
        with contextlib.suppress(FileExistsError):
            aside.touch(exist_ok=False)  # claims the name, even against another copy of the game
            break
    return path.replace(aside)


def _toml(value: Value) -> str:
    """For strings, numbers and booleans, JSON's spelling is TOML's too."""
    text = json.dumps(value, ensure_ascii=False)
    # Escapes always read back: curly quotes would be tidied, and the file may not be UTF-8.
    return re.sub("[^ -~]", lambda char: f"\\U{ord(char[0]):08X}", text)


def _with_setting(text: str, lines: list[Line], name: str, value: Value) -> str:
    rows, ends = LINE_END.split(text), LINE_END.findall(text)
    for line in lines:
        if line.name == name and is_setting(line) and line.first == line.last:
            rows[line.first - 1] = _edited(rows[line.first - 1], name, value)
            break
    else:
        at = _place_for_a_setting(rows)
        rows.insert(at, f"{name} = {_toml(value)}")
        ends.insert(at, ends[0] if ends else "\n")
    return "".join(row + end for row, end in zip(rows, [*ends, ""], strict=True))


def _place_for_a_setting(rows: list[str]) -> int:
    sections = (at for at, row in enumerate(rows) if row.lstrip().startswith("["))
    at = next(sections, len(rows) - (not rows[-1]))
    before_section = any(rows[at:])
    while before_section and at and rows[at - 1].lstrip().startswith("#"):
        at -= 1  # a section keeps the comment above it
    return at


def _edited(row: str, name: str, value: Value) -> str:
    parts = _ROW.match(row)
    assert parts
    start, old, comment = parts.groups("")
    gap = old.removeprefix(old.rstrip())
    return (start or f"{name} = ") + _toml(value) + gap + comment
