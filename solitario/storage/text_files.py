"""Small text files, in whatever encoding an editor saved them."""

import codecs
import re
from typing import BinaryIO

MAX_BYTES = 64 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")  # what Windows calls ANSI in Italy and Britain
    if "\0" in text:
        raise NotTextError
    return _PASTED_ALONG.sub("", text.lstrip("\ufeff"))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows as a zero beside nearly every character.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) // 2:
            return encoding
    return "utf-8"
