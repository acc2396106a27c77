"""Undoing what mail, editors and spreadsheets do to text. Each word keeps its line and its place.

Every pattern here takes time in step with the text, which may come from anywhere.
"""

import re
import unicodedata
from typing import NamedTuple

from solitario.engine.cards import plain_suits

FEWEST_IN_ORDER = 4  # fewer numbers that count up may be chance

# Spreadsheets and tables add separators and quotes; word processors swap dashes and add invisible
# marks. A separator becomes a tab, so that an empty field keeps its place.
_TIDY = str.maketrans(
    dict.fromkeys(",;|\u2502\u2503\u2551", "\t")
    | dict.fromkeys("\"'\u201c\u201d\u2018\u2019", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
)
_QUOTE = re.compile(r"[\s>]*")
_NUMBER = re.compile(
    r"""\s*+ (?: (?P<column>column|colonna|col\.?|cascade) | (?P<row>row|riga) )? \s*+
        [(\[]? (?P<number>[0-9]{1,4}+) (?: \s*+ (?P<mark>[.:)\]]) | (?!\S) )""",
    re.IGNORECASE | re.VERBOSE,
)


class TidyText(NamedTuple):
    lines: list[str]
    named_rows: bool  # they began "Row 1", "Row 2" and so on


def tidy(text: str) -> TidyText:
    plain = {ord(char): _plain(char) for char in set(text)}
    text = plain_suits(text.translate(plain)).translate(_TIDY)
    text = re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")
    lines = [_unquoted(line).expandtabs() for line in text.removesuffix("\n").split("\n")]
    numbered = _numbered(lines)
    for at, number in numbered.items():
        rest = lines[at][number.end() :]
        # A lone "3:" is an empty column. A lone "3" may be an editor's number for a blank line.
        is_column = number["column"] or (number["mark"] and not rest.strip())
        lines[at] = (":" if is_column else "").ljust(number.end()) + rest
    return TidyText(lines, any(number["row"] for number in numbered.values()))


def _plain(char: str) -> str:
    """One at a time, since putting a long run of accents in order takes quadratic time."""
    plain = unicodedata.normalize("NFKC", char)
    return plain if len(plain) <= len("(10)") else char  # a few stand for whole phrases


def _unquoted(line: str) -> str:
    return _QUOTE.sub(lambda quote: quote[0].replace(">", " "), line, count=1)


def _numbered(lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines whose numbers count up from 0 or 1. A number out of turn stays, to be refused."""
    runs: list[dict[int, re.Match[str]]] = []
    due = None
    for at, line in enumerate(lines):
        if match := _NUMBER.match(line):
            number = int(match["number"])
            if number == due:
                runs[-1][at] = match
            elif number in (0, 1):
                runs.append({at: match})
            else:
                continue
            due = number + 1
    return {at: match for run in runs if len(run) >= FEWEST_IN_ORDER for at, match in run.items()}
