"""Lists of games and of statistics as tables, with as many columns as there is room for."""

from functools import lru_cache

from solitario.narration import dates
from solitario.narration.answers import named
from solitario.narration.wording import Wording
from solitario.play.menus.items import Item, PastGame, Phrase
from solitario.play.records import Summary, Tally

Grid = tuple[tuple[str, ...], ...]  # the headings, then each row

# The first to keep comes first.
_TALLIES = ("played", "won", "percent", "streak", "best", "days", "mean")
_HISTORY = ("result", "day", "moves", "time", "deal", "options")
_UNFINISHED = ("day", "moves", "cards", "time", "deal", "options")
_FEWEST = 3


def clock_face(seconds: int | None) -> str:
    if seconds is None:
        return "-"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


@lru_cache(maxsize=1)
def grid_of(say: Wording, items: tuple[Item, ...]) -> Grid:
    """Of the items that a menu starts with. Empty if they make no table."""
    rows: list[tuple[str, ...]] = []
    columns: tuple[str, ...] = ()
    for item in items:
        match item.label:
            case Tally() as tally:
                columns = _TALLIES
                rows.append(_tally_row(say, tally))
            case PastGame(game, begun):
                columns = _HISTORY
                rows.append(_game_row(say, game, dates.day(say, begun), columns))
            case Phrase("entry.game", Summary() as game):
                columns, day = _UNFINISHED, dates.in_calendar(say, game.day, with_year=False)
                rows.append(_game_row(say, game, day, columns))
    return (("", *(say(f"board.column.{name}") for name in columns)), *rows) if rows else ()


def grid_lines(grid: Grid, room: int) -> list[str]:
    """Empty if too few columns fit. Figures stand to the right, and words to the left."""
    columns: list[list[str]] = []
    for cells in zip(*grid, strict=True):
        width = max(map(len, cells))
        if sum(len(column[0]) + 2 for column in columns) + width > room:
            break
        worded = any(char.isalpha() for cell in cells[1:] for char in cell)
        if any(cells[1:]):
            columns.append([cell.ljust(width) if worded else cell.rjust(width) for cell in cells])
    return ["  ".join(row) for row in zip(*columns, strict=True)] if len(columns) >= _FEWEST else []


def _game_row(say: Wording, game: Summary, day: str, columns: tuple[str, ...]) -> tuple[str, ...]:
    name = say(f"value.variant.{game.rules.variant}")
    cells = {
        "result": say(f"board.result.{game.state}"),
        "day": day,
        "moves": str(game.moves),
        "cards": str(game.cards_up),
        "time": clock_face(game.seconds),
        "deal": say("board.daily") if game.daily else str(game.deal or "-"),
        "options": named(say, game.rules, game.practice).removeprefix(name).lstrip(", "),
    }
    return name, *(cells[column] for column in columns)


def _tally_row(say: Wording, tally: Tally) -> tuple[str, ...]:
    counts = map(str, (tally.played, tally.won, tally.percent_won, tally.streak))
    best, mean = clock_face(tally.best_seconds), clock_face(tally.mean_seconds)
    return say.game(tally.rules), *counts, best, str(tally.daily_streak), mean
