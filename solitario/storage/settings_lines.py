"""Parsing settings.toml a line at a time, since TOML refuses a whole file for one slip."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from solitario.storage.text_files import COLOURS

LINE_END = re.compile(r"\r{0,2}\n|\r")
INLINE = "]"  # the section of keys.undo = "z"; no real one can have this name

# A word processor's quotes and hard space: as characters, and as the bytes of Windows' "ANSI".
_TIDY = str.maketrans(
    "\u201c\u201d\u2018\u2019\xa0\udc93\udc94\udc91\udc92\udca0", "\"\"'' " * 2, "\u200b\ufeff"
)
_FENCE = re.compile(r"```\w*")  # copied along with a web page's block of code
# In short pieces, since sorting a long heap of accents takes time in the square of its length.
_NOT_ASCII = re.compile(r"[a-zA-Z]?[^\0-\x7f]{1,30}")
_SECTION = re.compile(r"\[([^\]]*)\]\s*(#.*)?")
_BARE = re.compile(r"([\w.-]+)\s*=\s*([\w+-]+)\s*(#.*)?")
_STRING_OR_COMMENT = re.compile(
    r"""
    "{3} (?: \\. | [^\\] )*? (?: "{3,5} | \\?\Z )
    | '{3} .*? (?: '{3,5} | \Z )
    | " (?: \\. | [^"\\] )*+ "?
    | ' [^']* '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
# Nothing deeper can be a setting, and it would be slow to parse or too deep to print.
_MOST_DOTS, _MOST_BRACKETS = 10, 100


class Line(NamedTuple):
    """One setting, which a list of keys may spread over several lines."""

    first: int
    last: int
    section: str
    name: str
    value: object  # None if it cannot be read


def lines_of(text: str) -> Iterator[Line]:
    text = _NOT_ASCII.sub(lambda piece: normalize("NFKC", piece[0]), text).translate(_TIDY)
    rows = [row.strip() for row in LINE_END.split(COLOURS.sub("", text))]
    section, at = "", 0
    while at < len(rows):
        row, first = rows[at], at + 1
        at += 1
        if not row or row.startswith("#") or _FENCE.fullmatch(row):
            continue
        if header := _SECTION.fullmatch(row):
            section = header[1].strip().lower()
            continue
        parsed = _parse(row) if "=" in row else None
        if parsed is None and (last := _end_of_list(rows, first)):
            parsed = _parse("\n".join(rows[first - 1 : last]))
            at = at if parsed is None else last
        if parsed is None:
            yield Line(first, at, section, row.partition("=")[0].strip(), None)
            continue
        for name, value in parsed.items():
            if name == "keys" and isinstance(value, dict):
                yield from (Line(first, at, INLINE, _name(k), v) for k, v in value.items())
            else:
                yield Line(first, at, section, _name(name), value)


def _end_of_list(rows: list[str], first: int) -> int | None:
    """The number of the line that closes a list opened on that one, before any other setting."""
    if not re.match(r"[^=]*=\s*\[", _code(rows[first - 1])):
        return None
    for at in range(first, len(rows)):
        code = _code(rows[at])
        if "=" in code:
            break
        if "]" in code:
            return at + 1
    return None


def _code(text: str) -> str:
    return _STRING_OR_COMMENT.sub(" ", text)


def _name(written: str) -> str:
    return written.lower().replace("-", "_")


def _parse(text: str) -> dict[str, object] | None:
    code = _code(text)
    too_deep = code.count(".") > _MOST_DOTS or code.count("[") + code.count("{") > _MOST_BRACKETS
    if too_deep or re.search(r"\b\w{1000}", code):  # Python refuses to print so long a number
        return None
    try:
        return tomllib.loads(text)
    except ValueError:
        bare = _BARE.fullmatch(text)  # a word without its quotes can mean only one thing
        return {bare[1]: bare[2]} if bare else None
