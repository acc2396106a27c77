"""Small text files, in whatever encoding an editor saved them."""

import math
import re
from typing import BinaryIO

MAX_BYTES = 64 * 1024

# Those that editors save in. cp1252 is Windows' "ANSI".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_FENCES = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)


class TooLargeError(ValueError):
    pass


class NotTextError(ValueError):
    pass


def read_text(file: BinaryIO) -> str:
    """With a blank line for each fence that was copied along with a web page's block of code."""
    return _FENCES.sub("", read_fenced_text(file))


def read_fenced_text(file: BinaryIO) -> str:
    """For text in which a blank line means something. Only a terminal's colours are dropped."""
    import charset_normalizer  # slow to import, and not every run reads a file

    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLargeError
    # The library's ranking is made for prose, and refuses or garbles many short files.
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    text = max(map(str, readings), key=_plainness, default=None)
    if text is None or "\0" in text:
        raise NotTextError
    return _COLOURS.sub("", text.lstrip("\ufeff"))


def _plainness(text: str) -> float:
    """Boards and settings are nearly all ASCII, with no NUL. Any wrong reading is less so."""
    return (len(text.encode("ascii", "ignore")) - 2 * text.count("\0")) / max(len(text), 1)
