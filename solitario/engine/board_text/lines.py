"""Sorting the lines of board text: labelled piles, the table's cards, and what is around them.

Every pattern here takes time in step with the text, which may come from anywhere.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import NamedTuple

from solitario.engine.board_text.comment import RulesComment, read_comment
from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.board_text.tidying import FEWEST_IN_ORDER, tidy
from solitario.engine.cards import Card, read_card
from solitario.engine.position import Area

_LABELS = {
    "foundations": Area.FOUNDATION,
    "founds": Area.FOUNDATION,
    "freecells": Area.CELL,
    "fc": Area.CELL,
    "talon": Area.STOCK,
    "stock": Area.STOCK,
    "waste": Area.WASTE,
}
# fc-solve takes these too. They also begin titles, as in "FreeCell: deal 617", so they count
# only in front of cards.
_LOOSE_LABELS = {
    "foundation": Area.FOUNDATION,
    "found": Area.FOUNDATION,
    "deck": Area.FOUNDATION,
    "decks": Area.FOUNDATION,
    "freecell": Area.CELL,
}
FREE_CELL = ("-", "*")
HEIGHT = re.compile(r"([HCDS])-(10|[0-9ATJQK])", re.IGNORECASE | re.ASCII)

SUIT_LETTERS = re.compile(r"[HCDS]{1,8}", re.IGNORECASE | re.ASCII)

_FENCE = re.compile(r"\s*(?:```|~~~)[`~]*+\s*+[\w-]*+\s*")
_RULE = re.compile(r"[-=_*+:\s\u2500-\u257f]*")
_WORD = re.compile(r"<\s*+[^\s<>]++\s*+>|<*+[^\s<]++|<++")


class Word(NamedTuple):
    text: str
    line: int
    start: int  # where it stands in the line, as seen
    end: int

    @property
    def face_down(self) -> bool:
        return self.text.startswith("<")

    @property
    def card(self) -> Card | None:
        bracketed = self.face_down and self.text.endswith(">")
        return read_card(self.text[1:-1] if bracketed else self.text)


Words = list[Word]


@dataclass
class SortedLines:
    labelled: dict[Area, Words] = field(default_factory=dict)
    label_lines: dict[Area, int] = field(default_factory=dict)
    runs: Words = field(default_factory=list)  # the finished ones, by their suits
    table: list[Words] = field(default_factory=list)  # each a column, or each a row
    first: int = 0  # the numbers of the table's first and last lines
    last: int = 0
    colons: bool = False  # a line of the table begins with the mark of a column
    named_rows: bool = False
    blanks: Counter[int] = field(default_factory=Counter)  # by the table's lines before them
    headings: Words = field(default_factory=list)  # of columns, as in "1 2 3 4 5 6 7"
    headings_in_comment: bool = False
    rules: RulesComment | None = None
    prose: list[Words] = field(default_factory=list)
    strange_labels: list[tuple[Word, Words]] = field(default_factory=list)  # with their cards

    @property
    def piles(self) -> list[Words]:
        return [*self.table, *self.labelled.values(), *(cards for _, cards in self.strange_labels)]

    def add_to_table(self, words: Words, number: int) -> None:
        self.table.append(words)
        self.first, self.last = self.first or number, number


def sort_lines(text: str) -> SortedLines:
    tidied = tidy(text)
    lines = SortedLines(named_rows=tidied.named_rows)
    ended = False  # text or a fence has followed the table, so blank lines are no longer its own
    for number, whole in enumerate(tidied.lines, 1):
        line, _, comment = whole.partition("#")
        if not whole.strip():
            lines.blanks[len(lines.table)] += not ended
            continue
        if comment and (rules := read_comment(comment, number)):
            if lines.rules:
                raise BoardError(Fault.REPEATED_LINE, number, "# solitario:")
            lines.rules = rules
        if headings := _headings(whole, number):
            lines.headings, lines.headings_in_comment = headings, not line.strip()
        elif not line.strip():
            continue
        elif _FENCE.fullmatch(line):
            ended = bool(lines.table)
        elif line.strip() == ":" or not _RULE.fullmatch(line):
            before = len(lines.table), len(lines.labelled)
            _sort(lines, line, number)
            ended = bool(lines.table) and before == (len(lines.table), len(lines.labelled))
        if not lines.table:
            lines.blanks.clear()
    return lines


def heights(words: Words) -> list[str]:
    """The words of a line of foundations, where "H - 4" is one."""
    return re.sub(r" ?- ?", "-", " ".join(word.text for word in words)).split()


def _sort(lines: SortedLines, line: str, number: int) -> None:
    before, colon, _ = line.partition(":")
    name = before.strip().lower()
    after = _words(line, number, len(before) + 1) if colon else []
    if colon and not name:
        lines.colons = True
        lines.add_to_table(after, number)
        return
    label = Word(before.strip() + colon, number, 0, len(before))
    holds_cards = _are_piles(after)
    pile = _LABELS.get(name) or (_LOOSE_LABELS.get(name) if holds_cards else None)
    if colon and pile:
        if pile in lines.labelled:
            raise BoardError(Fault.REPEATED_LINE, number, label.text)
        lines.labelled[pile], lines.label_lines[pile] = after, number
        return
    if name == "runs" and any(SUIT_LETTERS.fullmatch(word.text) or word.card for word in after):
        if lines.runs:
            raise BoardError(Fault.REPEATED_LINE, number, label.text)
        lines.runs = after
        return
    words = _words(line, number)
    if holds_cards and not any(word.card for word in _words(before, number)):
        lines.strange_labels.append((label, after))
    elif 2 * sum(word.card is not None for word in words) > len(words):
        lines.add_to_table(words, number)  # with any slip in it, which deserves its error
    else:
        lines.prose.append(words)


def _words(line: str, number: int, start: int = 0) -> Words:
    found = _WORD.finditer(line, start)
    return [Word("".join(word[0].split()), number, *word.span()) for word in found]


def _are_piles(words: Words) -> bool:
    cards = sum(word.card is not None or word.text in FREE_CELL for word in words)
    return 2 * cards > len(words) or any(map(HEIGHT.fullmatch, heights(words)))


def _headings(line: str, number: int) -> Words:
    """Numbers that count up, whatever is around each, or else letters that do."""
    if len(line) < FEWEST_IN_ORDER:
        return []
    marks = list(re.finditer(r"[0-9]+", line)) or list(re.finditer(r"\w+", line))
    if len(marks) < FEWEST_IN_ORDER or any(word.card for word in _words(line, number)):
        return []
    counts = range(len(marks)), range(1, len(marks) + 1), ascii_lowercase[: len(marks)]
    if [mark[0].lower() for mark in marks] not in (list(map(str, count)) for count in counts):
        return []
    return [Word(mark[0], number, *mark.span()) for mark in marks]
