"""Sorting a file's lines, past what mail, editors and spreadsheets do to text.

Every pattern here takes time in step with the text, which may come from anywhere.
"""

import re
import unicodedata
from collections import Counter
from string import ascii_lowercase

from solitario.engine.board_text.comment import Comment, read_comment, read_near_miss
from solitario.engine.board_text.results import BoardError, Fault
from solitario.engine.board_text.strict import GAP, HEIGHT, LABELS, REDEALS, Word, Words
from solitario.engine.cards import plain_suits
from solitario.engine.position import Area

FEWEST_IN_ORDER = 4  # fewer numbers that count up may be chance

_LABELS = {label.lower().rstrip(":"): area for label, area in LABELS.items()}
_LABELS |= {"stock": Area.STOCK, "fc": Area.CELL, "freecell": Area.CELL}
_LABELS |= dict.fromkeys(["founds", "foundation", "found", "deck", "decks"], Area.FOUNDATION)
# These also begin titles, as in "FreeCell: deal 617", so they count only in front of piles.
_ALSO_TITLES = ("freecell", "foundation", "found", "deck", "decks", "runs")

# A separator becomes a tab, so that an empty field keeps its place.
_TIDY = str.maketrans(
    dict.fromkeys(",;|\u2502\u2503\u2551", "\t")
    | dict.fromkeys("\"'\u201c\u201d\u2018\u2019", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
)
_QUOTE = re.compile(r"^[\s>]*")
_NUMBER = re.compile(
    r"""\s*+ (?: (?P<column>column|colonna|col\.?|cascade) | (?P<row>row|riga) )? \s*+
        [(\[]? (?P<number>[0-9]{1,4}+) (?: \s*+ (?P<mark>[.:)\]]) | (?!\S) )""",
    re.IGNORECASE | re.VERBOSE,
)
_FENCE = re.compile(r"\s*(?:```|~~~)[`~]*+\s*+[\w-]*+\s*")
_RULE = re.compile(r"[-=_*+:\s\u2500-\u257f]*")
_WORD = re.compile(r"<\s*+[^\s<>]++\s*+>|(?i:[HCDS]\s*+-\s*+\w++)(?!\S)|<*+[^\s<]++|<++")


class Lines:
    """A file's labelled piles, its table, and the marks and text around them."""

    def __init__(self, text: str) -> None:
        self.labelled: dict[Area, Words] = {}
        self.table: list[Words] = []  # each a column, or each a row
        self.gap_rows: list[Words] = []  # of nothing but gaps, which may be mere rules
        self.gone_rows: list[Words] = []  # those after the table
        self.redeals: Words = []
        self.prose: list[Words] = []
        self.headings: Words = []  # of columns, as in "1 2 3 4 5 6 7"
        self.blanks = Counter[int]()  # by how many of the table's lines are before them
        self.comment: Comment | None = None
        self._near_miss: Comment | None = None
        self.marked_columns = self.marked_rows = False
        self.interruption: Words = []  # text between two lines of the table
        self._after: Words | None = None  # text or a fence, after which blank lines are no columns
        for number, line in enumerate(self._unnumbered(_tidy(text)), 1):
            self._sort(line, number)
        self.is_ours = self.comment is not None  # so its lines are columns
        self.comment = self.comment or self._near_miss
        self.cards = Counter(filter(None, (word.card for words in self.table for word in words)))

    def _unnumbered(self, lines: list[str]) -> list[str]:
        """Without numbers that count up from 0 or 1. One out of turn stays, to be refused."""
        runs: list[dict[int, re.Match[str]]] = []
        due = None
        for at, line in enumerate(lines):
            if (match := _NUMBER.match(line)) and (number := int(match["number"])) in (due, 0, 1):
                if number != due:
                    runs.append({})
                runs[-1][at], due = match, number + 1
        for run in runs:
            for at, match in run.items() if len(run) >= FEWEST_IN_ORDER else ():
                rest = lines[at][match.end() :]
                # A lone "3:" is an empty column. A lone "3" may number an editor's blank line.
                is_column = match["column"] or (match["mark"] and not rest.strip())
                lines[at] = (":" if is_column else "").ljust(match.end()) + rest
                self.marked_rows |= bool(match["row"])
        return lines

    def _sort(self, whole: str, number: int) -> None:
        line, _, remark = whole.partition("#")
        if comment := read_comment(remark, number):
            if self.comment:
                raise BoardError(Fault.REPEATED_LINE, number, "# solitario:")
            self.comment = comment
        self._near_miss = self._near_miss or read_near_miss(whole, number)
        if not whole.strip():
            self.blanks[len(self.table)] += not self.table or self._after is None
        elif _FENCE.fullmatch(line):
            self._after = self._after or []
        elif headings := _headings(line, number):
            self.headings = headings
        elif line.strip() == ":" or not _RULE.fullmatch(line):
            self._sort_words(line, number)
        elif set(line.split()) == {GAP}:
            self.gap_rows.append(_words(line, number))
            self.gone_rows += self.gap_rows[-1:] if self.table else []
        if line.strip() and not self.table:
            self.blanks.clear()

    def _sort_words(self, line: str, number: int) -> None:
        before, colon, _ = line.partition(":")
        name, label = before.strip().lower(), Word(before.strip() + colon, number)
        words, after = _words(line, number), _words(line, number, len(before) + 1)
        named = [word for word in words if word.text != GAP]
        if colon and name in _LABELS and (name not in _ALSO_TITLES or _are_piles(after, name)):
            if _LABELS[name] in self.labelled:
                raise BoardError(Fault.REPEATED_LINE, number, label.text)
            self.labelled[_LABELS[name]] = [label, *after]
        elif not colon and _are_piles(words) and _LABELS.get(words[0].text.lower()) is Area.STOCK:
            raise BoardError(Fault.UNLABELLED_STOCK, number)
        elif label.text.lower() == REDEALS.lower():
            if self.redeals:
                raise BoardError(Fault.REPEATED_LINE, number, label.text)
            self.redeals = [label, *after]
        elif colon and not name:
            self.marked_columns = True
            self._add_to_table(after)
        elif (
            _are_piles(after)
            and len(name.split()) <= max(len(after), 2)  # more words make a sentence
            and not any(word.card for word in _words(before, number))
        ):
            raise BoardError(Fault.UNKNOWN_LABEL, number, label.text)
        elif 2 * sum(word.card is not None for word in named) > len(named):
            self._add_to_table(words)  # with any slip in it, which deserves its error
        else:
            self.prose.append(words)
            self._after = self._after or words

    def _add_to_table(self, words: Words) -> None:
        if self.table and self._after:
            self.interruption = self.interruption or self._after
        self.table.append(words)
        self._after, self.gone_rows = None, []


def _tidy(text: str) -> list[str]:
    """Each word keeps its line and its place."""
    # One at a time, since ordering a long run of accents takes quadratic time. A few characters
    # stand for whole phrases.
    plain = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
    text = text.translate({code: new for code, new in plain.items() if len(new) <= len("(10)")})
    text = re.sub(r"(?<!\r)\r++\n", "\n", plain_suits(text).translate(_TIDY)).replace("\r", "\n")
    return [
        _QUOTE.sub(lambda quote: quote[0].replace(">", " "), line).expandtabs()
        for line in text.removesuffix("\n").split("\n")
    ]


def _words(line: str, number: int, start: int = 0) -> Words:
    found = _WORD.finditer(line, start)
    return [Word("".join(word[0].split()), number, *word.span()) for word in found]


def _are_piles(words: Words, name: str = "") -> bool:
    if name == "runs":
        return any(word.card or set(word.text.upper()) <= set("HCDS") for word in words)
    cards = sum(word.card is not None or word.text in ("-", "*") for word in words)
    return 2 * cards > len(words) or any(HEIGHT.fullmatch(word.text) for word in words)


def _headings(line: str, number: int) -> Words:
    """Numbers that count up, whatever is around each, or else letters that do."""
    marks = list(re.finditer(r"[0-9]+", line)) or list(re.finditer(r"\w+", line))
    if len(marks) < FEWEST_IN_ORDER or any(word.card for word in _words(line, number)):
        return []
    counts = range(len(marks)), range(1, len(marks) + 1), ascii_lowercase[: len(marks)]
    if [mark[0].lower() for mark in marks] not in (list(map(str, count)) for count in counts):
        return []
    return [Word(mark[0], number, *mark.span()) for mark in marks]
