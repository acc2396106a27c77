"""Small text files, in whatever encoding an editor saved them."""

import re
from typing import BinaryIO

import charset_normalizer

MAX_BYTES = 64 * 1024

# Left to choose among all encodings, it misreads suit symbols. cp1252 is Windows' "ANSI".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# A terminal's colours, and the fence around a block of code on a web page.
_PASTED_ALONG = re.compile(r"\x1b\[[0-9;]*m|^```\w*(?=\r?$)", re.MULTILINE)


class TooLargeError(ValueError):
    pass


class NotTextError(ValueError):
    pass


def read_text(file: BinaryIO) -> str:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLargeError
    # At the usual threshold, a short file with a stray character is often taken for UTF-16.
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.05).best()
    if text is None or "\0" in str(text):
        raise NotTextError
    return _PASTED_ALONG.sub("", str(text).lstrip("\ufeff"))
