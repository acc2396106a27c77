"""Small text files, in whatever encoding an editor saved them."""

import re
from typing import BinaryIO, NamedTuple

import webencodings

MAX_BYTES = 64 * 1024
COLOURS = re.compile(r"\x1b\[[0-9;]*m")  # a terminal's, which come along with copied text

# Those that editors save in. cp1252 is Windows' "ANSI".
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_STRAY_BYTES = "surrogateescape"  # each is kept as a character that encodes back to it


class TooLargeError(ValueError):
    pass


class NotTextError(ValueError):
    pass


class Document(NamedTuple):
    """Text that is to be edited, with what it takes to write the rest back byte for byte."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""  # of the byte order

    def encoded(self) -> bytes:
        return self.mark + self.text.encode(self.encoding, _STRAY_BYTES)


def read_document(file: BinaryIO) -> Document:
    """As UTF-8, unless a byte-order mark says otherwise. Quick enough for every start."""
    data = _bytes_of(file)
    try:
        text, encoding = webencodings.decode(data, "utf-8", _STRAY_BYTES)
        body = Document(text, encoding.name).encoded()
    except UnicodeError as error:
        raise NotTextError from error
    return Document(_checked(text), encoding.name, data.removesuffix(body))


def read_text(file: BinaryIO) -> str:
    """For a file from anywhere, whose encoding must be worked out. Colours are dropped."""
    import chardet  # slow to import, and few runs read such a file

    data = _bytes_of(file)
    # To chardet, the escapes of colours and the end-of-file mark of DOS are signs of binary data.
    sample = data.translate(bytes.maketrans(b"\x1b\x1a", b"  "))
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise NotTextError
    return COLOURS.sub("", _checked(data.decode(encoding, "replace")))


def _bytes_of(file: BinaryIO) -> bytes:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLargeError
    return data


def _checked(text: str) -> str:
    if "\0" in text:
        raise NotTextError
    return text
