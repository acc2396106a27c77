"""Small text files, in whatever encoding an editor saved them."""

import re
from typing import BinaryIO

MAX_BYTES = 64 * 1024

# Left to choose among all encodings, it misreads suit symbols. cp1252 is Windows' "ANSI".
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
    # At the usual threshold, a short file with a stray character is often taken for UTF-16.
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.05).best()
    if text is None or "\0" in str(text):
        raise NotTextError
    return _COLOURS.sub("", str(text).lstrip("\ufeff"))
