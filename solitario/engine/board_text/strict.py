"""The board text that we write and store, and its parser, which is given the rules."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from solitario.engine.board_text.results import BoardError, Fault
from solitario.engine.cards import Card, Pack, Suit, read_card
from solitario.engine.position import PAIRS, Area, Pile, Position, column
from solitario.engine.rules import Rules

LABELS = {
    "Runs:": Area.RUNS,
    "Foundations:": Area.FOUNDATION,
    "Freecells:": Area.CELL,
    "Talon:": Area.STOCK,
    "Waste:": Area.WASTE,
}
REDEALS, GAP = "Redeals:", "-"
HEIGHT = re.compile(r"([HCDS])-(10|[0-9ATJQK])", re.IGNORECASE | re.ASCII)


class Word(NamedTuple):
    text: str
    line: int
    start: int = 0  # where it stands in the line, as seen
    end: int = 0

    @property
    def face_down(self) -> bool:
        return self.text.startswith("<") and self.text.endswith(">")

    @property
    def card(self) -> Card | None:
        return read_card(self.text[1:-1] if self.face_down else self.text)


Words = list[Word]
Labelled = Mapping[Area, Words]  # each line begins with its label


def write_board(position: Position) -> str:
    """Stored starts are keys, so the text of a position can never change."""
    tops = position.tops(Area.FOUNDATION)
    unstarted = [f"{suit}-0" for suit in Suit if tops and not position.height(suit)]
    cells = position.of(Area.CELL) if position.tops(Area.CELL) else ()
    held = {
        Area.RUNS: list(map(str, position.runs)),
        Area.FOUNDATION: [f"{top.suit}-{str(top)[0]}" for top in tops] + unstarted,
        Area.CELL: [str(cards[0]) if cards else "-" for cards in cells],
        Area.STOCK: list(map(str, position.stock)),
        Area.WASTE: list(map(str, position.waste)),
    }
    lines = [
        [label, *held[area]]
        for label, area in LABELS.items()
        if held[area] or (area is Area.STOCK and position.of(area))
    ]
    if position.redeals < position.lineup.redeals:
        lines.append([REDEALS, str(position.redeals)])
    lines += [[_in_a_row(position, pile) for pile in row] for row in position.lineup.rows]
    colon = [] if all(position.columns) else [":"]
    for cards, down in zip(position.columns, position.down, strict=True):
        lines.append([*colon, *(f"<{card}>" for card in cards[:down]), *map(str, cards[down:])])
    return "".join(" ".join(line) + "\n" for line in lines)


def parse_board(rules: Rules, text: str) -> Position:
    """Each line is one of our labels or else a column or a row. Raises BoardError."""
    labelled: dict[Area, Words] = {}
    columns, redeals = [], Words()
    for number, line in enumerate(text.strip().split("\n"), 1):
        label, *rest = words = [Word(word, number) for word in line.split() or [""]]
        if label.text == REDEALS:
            redeals = words
        elif label.text not in LABELS:
            columns.append(rest if label.text == ":" else words)
        elif labelled.setdefault(LABELS[label.text], words) is not words:
            raise BoardError(Fault.REPEATED_LINE, number, label.text)
    return position_of(rules, labelled, columns, redeals)


def position_of(rules: Rules, labelled: Labelled, table: list[Words], redeals: Words) -> Position:
    """Raises BoardError for anything but the game's whole pack, in the game's own piles."""
    piles: dict[Pile, list[Card]] = {}
    left = Counter(rules.pack.cards)

    def put(pile: Pile, word: Word) -> None:
        cards = cards_meant(rules.pack, pile.area, word)
        for card in cards:
            if not left[card]:
                copies = rules.pack.cards.count(card)
                if card.rank not in rules.pack.ranks:
                    raise BoardError(Fault.NOT_IN_PACK, word.line, str(card))
                fault = Fault.DOUBLED_CARD if copies == 1 else Fault.EXTRA_CARD
                raise BoardError(fault, word.line, str(card), wanted=copies)
            left[card] -= 1
            piles.setdefault(pile, []).append(card)

    for area, (label, *words) in labelled.items():
        filled = [word for word in words if cards_meant(rules.pack, area, word)]
        if not rules.has(area) and (filled or area is Area.STOCK):
            raise BoardError(Fault.PILE_OF_ANOTHER_GAME, label.line, label.text.rstrip(":"))
        # A free cell keeps its place, but a foundation that is not begun has none.
        for number, word in enumerate(words if area is Area.CELL else filled, 1):
            put(Pile(area, number if area in (Area.CELL, Area.FOUNDATION) else 0), word)
        if any(pile.area is area and pile.number > rules.count(area) for pile in piles):
            raise BoardError(Fault.TOO_MANY_CELLS, label.line, wanted=rules.count(area))
    rows = rules.lineup.rows
    placed = _in_rows(rules, table) if rows else {column(at): w for at, w in enumerate(table, 1)}
    for pile, words in placed.items():
        for word in words:
            put(pile, word)
            if word.face_down and not rules.hides_cards:
                raise BoardError(Fault.FACE_DOWN_WITHOUT_STOCK, word.line)
    if rules.pairs_cards:
        piles[PAIRS] = _paired_off(rules, left)
    missing = " ".join(map(str, sorted(left.elements())))
    if not rows and len(table) != rules.columns:
        raise BoardError(Fault.COLUMN_COUNT, 0, missing, len(table), rules.columns)
    if missing:
        raise BoardError(Fault.MISSING_CARDS, text=missing, found=left.total())
    piles.get(Pile(Area.STOCK), []).reverse()  # it is written in the order of drawing
    down = {pile: _face_down(words) for pile, words in placed.items()}
    if rows:  # which of them are face down follows from the game
        deal = rules.deal(1)
        down = {pile: deal.face_down(pile) for pile in placed}
    return rules.arranged(piles, down)._replace(redeals=_redeals(rules, redeals))


def cards_meant(pack: Pack, area: Area, word: Word) -> tuple[Card, ...]:
    """What one word stands for in a line of that area, the buried card first."""
    text = word.text.upper()
    if area is Area.RUNS:
        if not re.fullmatch("[HCDS]{1,8}", text):
            raise BoardError(Fault.UNREADABLE_RUN, word.line, word.text)
        return tuple(card for suit in text for card in pack.of_suit(Suit(suit))[::-1])
    if area is Area.FOUNDATION:
        match = HEIGHT.fullmatch(text)
        top = read_card(match[2] + match[1]) if match else None
        if not match or (top and top.rank not in pack.ranks):
            raise BoardError(Fault.UNREADABLE_FOUNDATION, word.line, word.text)
        return pack.of_suit(top.suit)[: pack.value(top)] if top else ()
    if card := word.card:
        return (card,)
    if area is Area.CELL and text in ("-", "*"):
        return ()
    raise BoardError(Fault.UNREADABLE_CARD, word.line, word.text)


def _in_a_row(position: Position, pile: Pile) -> str:
    card = position.last(pile)
    return f"<{card}>" if position.face_down(pile) else str(card or GAP)


def _in_rows(rules: Rules, table: list[Words]) -> dict[Pile, Words]:
    """The cards of peaks, each by its pile."""
    rows, placed = rules.lineup.rows, dict[Pile, Words]()
    if len(table) != len(rows):
        raise BoardError(Fault.ROW_COUNT, found=len(table), wanted=len(rows))
    for row, words in zip(rows, table, strict=True):
        if len(words) != len(row):
            raise BoardError(
                Fault.ROW_LENGTH, words[0].line if words else 0, "", len(words), len(row)
            )
        placed |= {pile: [word] for pile, word in zip(row, words, strict=True) if word.text != GAP}
    for pile, (word,) in placed.items():
        if not all(under in placed for under in rules.lineup.under[pile]):
            raise BoardError(Fault.HANGING_CARD, word.line, word.text)
    return placed


def _paired_off(rules: Rules, left: Counter[Card]) -> list[Card]:
    """Takes from the cards that the text does not name those that can have left the table."""
    gone: list[Card] = []
    for card in sorted(left.elements()):
        partners = [other for other in +left if rules.pairs_with(card, other)][:1]
        if left[card] and (partners or rules.leaves_alone(card)):
            gone += [card, *partners]
            left.subtract([card, *partners])
    return sorted(gone)


def _redeals(rules: Rules, words: Words) -> int:
    if not words:
        return rules.redeals
    label, *numbers = words
    if not rules.redeals:
        raise BoardError(Fault.PILE_OF_ANOTHER_GAME, label.line, label.text.rstrip(":"))
    if [word.text for word in numbers] not in [[str(n)] for n in range(rules.redeals + 1)]:
        raise BoardError(Fault.UNREADABLE_REDEALS, label.line, wanted=rules.redeals)
    return int(numbers[0].text)


def _face_down(words: Words) -> int:
    down = sum(word.face_down for word in words)
    for word in words[down:]:
        if word.face_down:
            raise BoardError(Fault.FACE_DOWN_ON_FACE_UP, word.line, word.text)
    return down
