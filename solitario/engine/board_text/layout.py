"""From the table's lines to its columns. The lines may be columns, or rows as people print them."""

from itertools import pairwise
from operator import attrgetter

from solitario.engine.board_text.faults import Assumption, BoardError, Fault, Guess
from solitario.engine.board_text.lines import SortedLines, Words
from solitario.engine.board_text.pack import sample_deals
from solitario.engine.position import Position
from solitario.engine.rules import Rules

Layout = tuple[list[Words], list[Assumption]]


def as_written(lines: SortedLines, kind: type[Rules]) -> Layout:
    """Each line is a column, and blank lines make up for any that are missing.

    Those between columns are taken first, and of those the widest gap.
    """
    columns, blanks, places = list(lines.table), +lines.blanks, []
    for _ in range(min(kind().columns - len(columns), blanks.total())):
        place = max(+blanks, key=lambda at: (0 < at < len(columns), blanks[at]))
        blanks[place] -= 1
        places.append(place)
    numbers = [place + earlier + 1 for earlier, place in enumerate(sorted(places))]
    for number in numbers:
        columns.insert(number - 1, [])
    guess = Guess.BLANK_LINE if len(numbers) == 1 else Guess.BLANK_LINES
    return columns, [Assumption(guess, ", ".join(map(str, numbers)))] if numbers else []


def as_meant(lines: SortedLines, kind: type[Rules]) -> Layout:
    """Rows, if something shows that they are: a deal's shape, headings, or gaps that line up."""
    table = lines.table
    if lines.colons:
        return as_written(lines, kind)
    headed = len(lines.headings) == kind().columns
    if rows := _from_rows(lines, kind, lines.headings if headed else []):
        return rows, [Assumption(Guess.ROWS)]
    columns, assumed = as_written(lines, kind)
    gapped = _has_gaps(_aligned(table, []))
    if lines.named_rows or (len(columns) != kind().columns and (gapped or headed)):
        raise BoardError(Fault.UNCLEAR_ROWS)
    full_first_row = _taper(table, kind().columns) and len(table[0]) == kind().columns
    if headed or (gapped and not _is_a_deal(table, kind)) or (full_first_row and not lines.rules):
        assumed.insert(0, Assumption(Guess.COLUMNS))
    return columns, assumed


def _from_rows(lines: SortedLines, kind: type[Rules], headings: Words) -> list[Words] | None:
    """None if nothing shows the lines to be rows. Refuses rows whose columns are unclear."""
    table = lines.table
    if not _taper(table, kind().columns):
        return None
    if lines.headings_in_comment and len(table) == kind().columns:
        headings = []  # a comment never changes a board that can be read as it is
    marked, dealt = headings or lines.named_rows, dealt_in_rows(table, kind)
    # Where the first column is the longest, a deal in rows looks just like another in columns.
    if _is_a_deal(table, kind) and not (marked and dealt):
        return None
    aligned = _aligned(table, headings)
    if len(aligned) == kind().columns and (_has_gaps(aligned) or (marked and not dealt)):
        if dealt and dealt != aligned:
            raise BoardError(Fault.UNCLEAR_ROWS)
        return aligned
    if marked and not dealt:
        raise BoardError(Fault.UNCLEAR_ROWS)
    return dealt


def _is_a_deal(columns: list[Words], kind: type[Rules]) -> bool:
    return any(_has_shape(columns, deal) for deal in sample_deals(kind).values())


def _has_shape(columns: list[Words], deal: Position) -> bool:
    return [[word.face_down for word in words] for words in columns] == [
        [depth < down for depth in range(len(cards))]
        for cards, down in zip(deal.columns, deal.down, strict=True)
    ]


def dealt_in_rows(rows: list[Words], kind: type[Rules]) -> list[Words] | None:
    """A deal's shape tells which columns a short row belongs to, however it is spaced."""
    for deal in sample_deals(kind).values():
        reached = [
            [at for at, cards in enumerate(deal.columns) if depth < len(cards)]
            for depth in range(max(map(len, deal.columns)))
        ]
        if list(map(len, reached)) != list(map(len, rows)):
            continue
        columns: list[Words] = [[] for _ in deal.columns]
        for places, row in zip(reached, rows, strict=True):
            for at, word in zip(places, row, strict=True):
                columns[at].append(word)
        if _has_shape(columns, deal):
            return columns
    return None


def _aligned(rows: list[Words], headings: Words) -> list[Words]:
    """The words that stand under one another, if they hang from the top as columns do."""
    stacks: list[Words] = []
    edge = 0
    for word in sorted(
        (word for row in (headings, *rows) for word in row), key=attrgetter("start")
    ):
        if word.start >= edge:
            stacks.append([])
        stacks[-1].append(word)
        edge = max(edge, word.end)
    if headings and any(len(set(stack) & set(headings)) != 1 for stack in stacks):
        return []
    columns = [sorted(set(stack) - set(headings), key=attrgetter("line")) for stack in stacks]
    lines = [row[0].line for row in rows]
    for column in columns:
        hangs = [word.line for word in column] == lines[: len(column)]
        if not hangs or any(b.face_down and not a.face_down for a, b in pairwise(column)):
            return []
    return columns


def _has_gaps(columns: list[Words]) -> bool:
    """A row skips a column, which a line that was itself a column would have no reason to do."""
    return any(len(left) < len(right) for left, right in pairwise(columns))


def _taper(lines: list[Words], width: int) -> bool:
    """As rows must: none is wider than the table, or than the row above it."""
    sizes = list(map(len, lines))
    return bool(sizes) and sizes[0] <= width and sizes == sorted(sizes, reverse=True)
