"""From text to a position, with what had to be assumed, or to the cause of a refusal."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from solitario.engine.board_text.faults import Assumption, BoardError, Fault, Guess
from solitario.engine.board_text.games import as_commented, fitting_rules, shared_options
from solitario.engine.board_text.layout import Layout, as_meant, as_written
from solitario.engine.board_text.lines import SortedLines, Words, sort_lines
from solitario.engine.board_text.pack import Supply, cards_of_runs, sample_deals
from solitario.engine.cards import Card
from solitario.engine.position import (
    RUNS,
    STOCK,
    WASTE,
    Area,
    Pile,
    Position,
    column,
    with_copy_numbers,
)
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS

_LONGEST_CARD = len("10H")
# Cards in a row, however they are spaced or joined.
_CARD = re.compile(r"(?:10|[1-9ATJQK]) ?[CDHS][\W_]{0,3}", re.IGNORECASE)
_CARDS = re.compile(f"(?:{_CARD.pattern}){{3,}}", re.IGNORECASE)
_JSON = re.compile(r'\s*+[\[{]\s*+[\[\]{}"]')


class Board(NamedTuple):
    variant: str
    position: Position
    options: Mapping[str, OptionValue] = {}  # those that its cards decide, whatever is chosen


class Interpretation(NamedTuple):
    board: Board
    options: dict[str, OptionValue]  # those that its comment or its cards tell
    assumed: list[Assumption]


def read_board(text: str, expected: str | None = None) -> Board:
    """For text of our own, such as a stored game's: each line is a column, whatever its shape.

    Raises BoardError for anything but one whole pack, laid out for a known variant. Variants can
    share a layout, so the `expected` one is taken if the text can be of it.
    """
    return _read(text, expected, as_written).board


def interpret_board(text: str, expected: str | None = None) -> Interpretation:
    """The same for a player's file, which may be in rows. What was assumed must be told."""
    try:
        return _read(text, expected, as_meant)
    except BoardError as error:
        if _JSON.match(text) and error.fault is not Fault.SEVERAL_BOARDS:
            raise BoardError(Fault.JSON) from error
        raise


def _read(
    text: str, expected: str | None, lay_out: Callable[[SortedLines, type[Rules]], Layout]
) -> Interpretation:
    lines = sort_lines(text)
    by_cards = fitting_rules(lines, expected)
    fitting = as_commented(lines, by_cards)
    kind, pack = type(fitting[0]), Supply(fitting[0])
    runs = pack.runs(lines.runs)
    foundations = pack.foundations(lines.labelled.get(Area.FOUNDATION, []))
    _refuse_extra_lines(lines, pack)
    cells = pack.cells(lines.labelled.get(Area.CELL, []))
    stock = pack.cards(lines.labelled.get(Area.STOCK, []))
    waste = pack.waste(lines.labelled.get(Area.WASTE, []))
    cards = {word: pack.cards([word])[0] for words in lines.table for word in words}
    _refuse_dropped_lines(lines, pack.left)
    if not lines.labelled and not lines.table:
        raise BoardError(Fault.EMPTY)
    if hidden := not kind().hides_cards and [word for word in cards if word.face_down]:
        raise BoardError(Fault.FACE_DOWN_WITHOUT_STOCK, hidden[0].line)
    columns, assumed = lay_out(lines, kind)
    missing = " ".join(map(str, pack.left))
    if len(columns) > kind().columns and not missing:
        _refuse_wrapped_stock(lines, kind)
    if len(columns) != kind().columns:
        raise BoardError(
            Fault.COLUMN_COUNT, text=missing, found=len(columns), wanted=kind().columns
        )
    if missing:
        raise BoardError(Fault.MISSING_CARDS, text=missing, found=len(pack.left))
    dealt = tuple(tuple(cards[word] for word in words) for words in columns)
    down = tuple(map(_face_down, columns))
    rules = fitting[0]
    piles = {column(at): held for at, held in enumerate(dealt, 1)}
    piles |= {STOCK: stock[::-1], WASTE: waste, RUNS: tuple(cards_of_runs(runs))}
    piles |= {Pile(Area.CELL, at): (card,) for at, card in enumerate(cells, 1) if card}
    for at, top in enumerate(foundations, 1):
        piles[Pile(Area.FOUNDATION, at)] = rules.pack.of_suit(top.suit)[: top.rank] if top else ()
    hidden_in = {column(at): count for at, count in enumerate(down, 1)}
    position = _ready(rules, rules.arranged({p: c for p, c in piles.items() if c}, hidden_in))
    assumed += _lookalikes(kind, position)
    assumed += [
        Assumption(Guess.IGNORED_LABEL, label.text) for label, _ in lines.strange_labels[:1]
    ]
    board = Board(kind.variant, position, shared_options(by_cards))
    return Interpretation(board, shared_options(fitting), assumed)


def _ready(rules: Rules, position: Position) -> Position:
    """A finished run leaves by itself, as an uncovered card turns."""
    if finished := rules.finished_runs(position):
        position = finished[-1].position
    return with_copy_numbers(position) if rules.pack.has_doubles else position


def _refuse_extra_lines(lines: SortedLines, pack: Supply) -> None:
    """Before the cards are taken, when these would show only as a doubled or missing one."""
    named = sum(word.card is not None for words in lines.piles for word in words)
    if lines.table:  # another board, in a form that is not read, would pass for text
        prose = (" ".join(word.text for word in words) for words in lines.prose)
        named += sum(len(_CARD.findall(run)) for line in prose for run in _CARDS.findall(line))
    if named - len(pack.left) >= pack.size // 2:
        raise BoardError(Fault.SEVERAL_BOARDS)
    for label, words in lines.strange_labels:
        if sum(word.card is not None for word in words) >= len(label.text.split()):
            raise BoardError(Fault.UNKNOWN_LABEL, label.line, label.text)


def _refuse_dropped_lines(lines: SortedLines, missing: list[Card]) -> None:
    """Text may surround the table, but not interrupt it or account for missing cards."""
    if missing and lines.strange_labels:
        label, _ = lines.strange_labels[0]
        raise BoardError(Fault.UNKNOWN_LABEL, label.line, label.text)
    for words in lines.prose:
        line = words[0].line
        follows = bool(lines.table) and line > lines.first
        card_sized = all(len(word.text.strip("<>")) <= _LONGEST_CARD for word in words)
        if (
            (follows and line < lines.last)
            or (follows and card_sized and missing)
            or (lines.table and any(word.card in missing for word in words))
        ):
            slip = next(word for word in words if word.card is None)
            raise BoardError(Fault.UNREADABLE_CARD, line, slip.text)


def _refuse_wrapped_stock(lines: SortedLines, kind: type[Rules]) -> None:
    """The lines that are too many may be the rest of a stock that is shorter than a deal's."""
    labels = {pile: lines.label_lines.get(pile) for pile in (Area.STOCK, Area.WASTE)}
    held = sum(len(lines.labelled.get(pile, [])) for pile in labels)
    if all(held >= len(deal.stock) for deal in sample_deals(kind).values()):
        return
    found = len(lines.table)
    for line in sorted(filter(None, labels.values()), reverse=True):
        after = next((words for words in lines.table if words and words[0].line > line), [])
        if after and not any(word.face_down for word in after):
            raise BoardError(Fault.WRAPPED_STOCK, line, found=found, wanted=kind().columns)


def _face_down(column: Words) -> int:
    hidden = [word.face_down for word in column]
    down = sum(hidden)
    if any(hidden[down:]):
        word = column[hidden.index(True, down)]
        raise BoardError(Fault.FACE_DOWN_ON_FACE_UP, word.line, word.text)
    return min(down, max(len(hidden) - 1, 0))  # an uncovered card turns over by itself


def _lookalikes(kind: type[Rules], position: Position) -> list[Assumption]:
    """A deal that has lost its brackets, or its label too, still reads, but as another game."""
    sizes = sorted(map(len, position.columns))
    for other in VARIANTS.values():
        for deal in sample_deals(other).values():
            shape = sorted(map(len, deal.columns))
            if other is kind and sizes == shape and any(deal.down) and not any(position.down):
                return [Assumption(Guess.ALL_FACE_UP)]
            if (
                deal.stock
                and not kind().has(Area.STOCK)
                and sizes == sorted([*shape, len(deal.stock)])
            ):
                return [Assumption(Guess.NO_STOCK)]
    return []
