"""From the table's lines to its columns. The lines may be columns, or rows as people print them."""

from functools import cache
from itertools import pairwise
from operator import attrgetter

from solitario.engine.board_text.lines import Lines
from solitario.engine.board_text.results import BoardError, Fault, Guess
from solitario.engine.board_text.strict import Words
from solitario.engine.position import Position
from solitario.engine.rules import Rules

Layout = tuple[list[Words], dict[Guess, str]]


@cache
def sample_deals(kind: type[Rules]) -> list[Position]:
    """One under each choice of options, to show how the variant is laid out."""
    return [rules.deal(1) for rules in kind.kinds()]


def is_a_deal(columns: list[Words], kind: type[Rules]) -> bool:
    shape = [[word.face_down for word in words] for words in columns]
    return shape in map(shape_of, sample_deals(kind))


def shape_of(deal: Position) -> list[list[bool]]:
    """For each card of each line of its table, whether it is face down."""
    columns = zip(deal.columns, deal.down, strict=True)
    rows = [[bool(deal.face_down(pile)) for pile in row] for row in deal.lineup.rows]
    return rows or [[depth < down for depth in range(len(cards))] for cards, down in columns]


def lay_out(lines: Lines, rules: Rules) -> Layout:
    """Rows, if something shows that they are: a mark, a deal's shape, or gaps that line up."""
    if rules.lineup.rows:
        rows = lines.table + lines.gone_rows
        if len(rows) < len(rules.lineup.rows):
            rows = sorted(lines.table + lines.gap_rows, key=lambda row: [w.line for w in row[:1]])
        return rows, {}
    table, width, kind = lines.table, rules.columns, type(rules)
    columns, assumed = _with_blank_lines(lines, width)
    if lines.marked_columns or not table:
        return columns, assumed
    headings = lines.headings if len(lines.headings) == width else []
    marked, a_deal = bool(headings or lines.marked_rows), is_a_deal(table, kind)
    sizes = list(map(len, table))
    tapers = sizes[0] <= width and sizes == sorted(sizes, reverse=True)  # as rows must
    aligned = _aligned(table, headings)
    # A row skips a column, which a line that was itself a column would have no reason to do.
    gaps = any(len(left) < len(right) for left, right in pairwise(aligned))
    dealt = _dealt_in_rows(table, kind)
    # Where the first column is the longest, a deal in rows looks just like another in columns.
    if tapers and (not a_deal or (marked and dealt)):
        placed = aligned if len(aligned) == width and (gaps or (marked and not dealt)) else []
        if (placed and dealt and placed != dealt) or (marked and not (placed or dealt)):
            raise BoardError(Fault.UNCLEAR_ROWS)
        if placed or dealt:
            return placed or dealt, {Guess.ROWS: ""}
    if lines.marked_rows or (len(columns) != width and (gaps or headings)):
        raise BoardError(Fault.UNCLEAR_ROWS)
    if headings or (gaps and not a_deal) or (tapers and sizes[0] == width and not lines.is_ours):
        return columns, {Guess.COLUMNS: "", **assumed}
    return columns, assumed


def _with_blank_lines(lines: Lines, width: int) -> Layout:
    """They make up for missing columns: first those between columns, and the widest gap."""
    columns, blanks, places = list(lines.table), +lines.blanks, []
    for _ in range(min(width - len(columns), blanks.total())):
        place = max(+blanks, key=lambda at: (0 < at < len(columns), blanks[at]))
        blanks[place] -= 1
        places.append(place)
    numbers = [place + earlier + 1 for earlier, place in enumerate(sorted(places))]
    for number in numbers:
        columns.insert(number - 1, [])
    guess = Guess.BLANK_LINE if len(numbers) == 1 else Guess.BLANK_LINES
    return columns, {guess: ", ".join(map(str, numbers))} if numbers else {}


def _dealt_in_rows(rows: list[Words], kind: type[Rules]) -> list[Words]:
    """A deal's shape tells which columns a short row belongs to, however it is spaced."""
    for deal in sample_deals(kind):
        sizes = list(map(len, deal.columns))
        if list(map(len, rows)) == [sum(n > depth for n in sizes) for depth in range(max(sizes))]:
            left = list(map(iter, rows))
            columns = [[next(row) for row in left[:size]] for size in sizes]
            if is_a_deal(columns, kind):
                return columns
    return []


def _aligned(rows: list[Words], headings: Words) -> list[Words]:
    """The words that stand under one another, if they hang from the top as columns do."""
    rows = [headings, *rows] if headings else rows
    stacks: list[Words] = []
    edge = 0
    for word in sorted((word for row in rows for word in row), key=attrgetter("start")):
        if word.start >= edge:
            stacks.append([])
        stacks[-1].append(word)
        edge = max(edge, word.end)
    numbers = [row[0].line for row in rows]
    columns = []
    for stack in stacks:
        stack.sort(key=attrgetter("line"))
        columns.append(stack[1:] if headings else stack)
        hangs = [word.line for word in stack] == numbers[: len(stack)]
        if not hangs or any(b.face_down and not a.face_down for a, b in pairwise(columns[-1])):
            return []
    return columns
