"""A file that gets each announcement as a line."""

from pathlib import Path

from solitario.speech.message import one_line


class Transcript:
    def __init__(self, path: Path | str) -> None:
        # Unbuffered: each line is there at once, and a full disk cannot fail again on closing.
        self._file = Path(path).open("ab", buffering=0)  # noqa: SIM115

    def say(self, text: str) -> None:
        """Raises OSError when the line cannot be written whole."""
        line = f"{one_line(text)}\n".encode()
        while line:
            line = line[self._file.write(line) :]

    def close(self) -> None:
        self._file.close()
