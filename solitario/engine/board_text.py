"""Positions as text, in the form that fc-solve and PySolFC exchange."""

import re
import unicodedata
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import DECK, RANKS, Card, Suit, plain_suits, read_card
from solitario.engine.position import FOUNDATIONS, Position
from solitario.engine.variants import VARIANTS


class Fault(StrEnum):
    EMPTY = auto()
    UNREADABLE_CARD = auto()
    UNREADABLE_FOUNDATION = auto()
    REPEATED_LINE = auto()
    DOUBLED_CARD = auto()
    MISSING_CARDS = auto()
    COLUMN_COUNT = auto()
    TOO_MANY_CELLS = auto()
    CELLS_AND_STOCK = auto()
    FACE_DOWN_WITHOUT_STOCK = auto()
    FACE_DOWN_ON_FACE_UP = auto()


class BoardError(ValueError):
    def __init__(
        self, fault: Fault, line: int = 0, text: str = "", found: int = 0, wanted: int = 0
    ) -> None:
        super().__init__(fault, line, text)
        self.fault, self.line, self.text, self.found, self.wanted = fault, line, text, found, wanted


class Board(NamedTuple):
    variant: str
    position: Position


class _BoardLine(NamedTuple):
    number: int
    words: list[str]


_LABELS = {
    "foundations": "foundations",
    "founds": "foundations",
    "freecells": "cells",
    "fc": "cells",
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
}
_LABEL = re.compile(rf"({'|'.join(_LABELS)})\s*:", re.IGNORECASE | re.ASCII)
# Spreadsheets add separators and quotes; word processors swap dashes and add invisible marks.
_TIDY = str.maketrans(
    dict.fromkeys(",;|\"'\u201c\u201d\u2018\u2019", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
)


def write_board(position: Position) -> str:
    lines = []
    if position.cards_up:
        tops = {top.suit: str(top)[0] for top in position.foundations if top}
        heights = (f"{suit}-{tops.get(suit, 0)}" for suit in dict.fromkeys([*tops, *Suit]))
        lines.append(" ".join(["Foundations:", *heights]))
    if any(position.cells):
        lines.append(" ".join(["Freecells:", *(str(card or "-") for card in position.cells)]))
    if not position.cells:
        lines.append(" ".join(["Talon:", *map(str, position.stock)]))
    if position.waste:
        lines.append(" ".join(["Waste:", *map(str, position.waste)]))
    colon = [] if all(position.columns) else [":"]
    for cards, down in zip(position.columns, position.down, strict=True):
        hidden = (f"<{card}>" for card in cards[:down])
        lines.append(" ".join([*colon, *hidden, *map(str, cards[down:])]))
    return "\n".join(lines) + "\n"


def read_board(text: str, expected: str | None = None) -> Board:
    """Raises BoardError for anything but one whole pack, laid out for a known variant.

    Variants can share a layout, so the `expected` one is taken if the text can be of it.
    """
    labelled, columns, gaps = _sort_lines(text)
    if not labelled and not columns:
        raise BoardError(Fault.EMPTY)
    has_stock = bool(labelled.keys() & {"stock", "waste"})
    fitting = {name: kind for name, kind in VARIANTS.items() if bool(kind.stock_piles) == has_stock}
    rules = fitting[expected] if expected in fitting else next(iter(fitting.values()))
    pack = _Pack()
    nothing = _BoardLine(0, [])
    foundations = pack.foundations(labelled.get("foundations", nothing))
    cells = pack.cells(labelled.get("cells", nothing), rules.cells)
    stock = pack.cards(labelled.get("stock", nothing))
    waste = pack.cards(labelled.get("waste", nothing))
    columns = _with_empty_columns(columns, gaps, rules.columns)
    dealt = tuple(pack.cards(line) for line in columns)
    down = tuple(_face_down(line, allowed=rules.hides_cards) for line in columns)
    if len(columns) != rules.columns:
        raise BoardError(Fault.COLUMN_COUNT, found=len(columns), wanted=rules.columns)
    if missing := [str(card) for card in DECK if card not in pack.taken]:
        raise BoardError(Fault.MISSING_CARDS, text=" ".join(missing), found=len(missing))
    return Board(rules.variant, Position(dealt, down, stock, waste, cells, foundations))


def _sort_lines(text: str) -> tuple[dict[str, _BoardLine], list[_BoardLine], Counter[int]]:
    """The labelled lines, the columns, and how many blank lines precede each column."""
    labelled: dict[str, _BoardLine] = {}
    columns: list[_BoardLine] = []
    gaps: Counter[int] = Counter()
    text = plain_suits(unicodedata.normalize("NFKC", text)).translate(_TIDY)
    for number, whole in enumerate(re.split(r"\r*\n|\r", text.removesuffix("\n")), 1):
        line = whole.partition("#")[0].strip()
        if not whole.strip():
            gaps[len(columns)] += 1
        elif label := _LABEL.match(line):
            name = _LABELS[label[1].lower()]
            if name in labelled:
                raise BoardError(Fault.REPEATED_LINE, number, label[0])
            labelled[name] = _BoardLine(number, _words(line[label.end() :]))
            if not columns:
                gaps.clear()
        elif line.strip("-=_* ") and (columns or not _is_title(line)):
            columns.append(_BoardLine(number, _words(line.removeprefix(":"))))
        elif not columns and line:
            gaps.clear()
    return labelled, columns, gaps


def _words(text: str) -> list[str]:
    return re.sub(r"<\s*(\S+?)\s*>", r" <\1> ", text).split()


def _is_title(line: str) -> bool:
    """A line that is mostly cards is a column with a slip in it, and deserves the error."""
    words = _words(line)
    cards = sum(read_card(word.strip("<>")) is not None for word in words)
    return not line.startswith(":") and 2 * cards < len(words)


def _with_empty_columns(
    columns: list[_BoardLine], gaps: Counter[int], wanted: int
) -> list[_BoardLine]:
    """Blank lines make up for missing columns: those between columns first, widest gap first."""
    places = []
    for _ in range(min(wanted - len(columns), gaps.total())):
        place = max(+gaps, key=lambda at: (0 < at < len(columns), gaps[at]))
        gaps[place] -= 1
        places.append(place)
    filled = list(columns)
    for place in sorted(places, reverse=True):
        filled.insert(place, _BoardLine(0, []))
    return filled


def _face_down(line: _BoardLine, allowed: bool) -> int:
    hidden = [word.startswith("<") for word in line.words]
    down = sum(hidden)
    if down and not allowed:
        raise BoardError(Fault.FACE_DOWN_WITHOUT_STOCK, line.number)
    if any(hidden[down:]):
        word = line.words[hidden.index(True, down)]
        raise BoardError(Fault.FACE_DOWN_ON_FACE_UP, line.number, word)
    return min(down, max(len(hidden) - 1, 0))  # an uncovered card turns over by itself


class _Pack:
    """Hands out each card once."""

    def __init__(self) -> None:
        self.taken: set[Card] = set()

    def cards(self, line: _BoardLine) -> tuple[Card, ...]:
        return tuple(self._card(word, line) for word in line.words)

    def cells(self, line: _BoardLine, size: int) -> tuple[Card | None, ...]:
        cells = [None if word in ("-", "*") else self._card(word, line) for word in line.words]
        if any(cells[size:]):
            raise BoardError(Fault.TOO_MANY_CELLS if size else Fault.CELLS_AND_STOCK, line.number)
        return tuple((cells + [None] * size)[:size])

    def foundations(self, line: _BoardLine) -> tuple[Card | None, ...]:
        tops: list[Card | None] = []
        for word in re.sub(r"\s*-\s*", "-", " ".join(line.words)).split():
            match = re.fullmatch(r"([HCDS])-(10|[0-9ATJQK])", word.upper())
            if not match:
                raise BoardError(Fault.UNREADABLE_FOUNDATION, line.number, word)
            height, suit = RANKS.get(match[2], 0), Suit(match[1])
            built = [self._take(Card(rank + 1, suit), line) for rank in range(height)]
            tops += built[-1:]
        return tuple(tops + [None] * (len(FOUNDATIONS) - len(tops)))

    def _card(self, word: str, line: _BoardLine) -> Card:
        card = read_card(word[1:-1] if word[0] + word[-1] == "<>" else word)
        if card is None:
            raise BoardError(Fault.UNREADABLE_CARD, line.number, word)
        return self._take(card, line)

    def _take(self, card: Card, line: _BoardLine) -> Card:
        if card in self.taken:
            raise BoardError(Fault.DOUBLED_CARD, line.number, str(card))
        self.taken.add(card)
        return card
