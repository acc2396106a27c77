"""The statistics as a table, with as many columns as there is room for."""

from functools import lru_cache

from solitario.narration.wording import Wording
from solitario.play.menus.items import Item
from solitario.play.records import Tally

Grid = tuple[tuple[str, ...], ...]  # the headings, then each row

_COLUMNS = ("played", "won", "percent", "streak", "best", "days", "mean")  # the first to keep first
_FEWEST = 3


def clock_face(seconds: int | None) -> str:
    if seconds is None:
        return "-"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


@lru_cache(maxsize=1)
def statistics_grid(say: Wording, items: tuple[Item, ...]) -> Grid:
    headings = ("", *(say(f"board.column.{name}") for name in _COLUMNS))
    return headings, *(_row(say, item.label) for item in items if isinstance(item.label, Tally))


def grid_lines(grid: Grid, room: int) -> list[str]:
    """Empty if too few columns fit."""
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    while widths and sum(widths) + 2 * (len(widths) - 1) > room:
        widths.pop()
    if len(widths) <= _FEWEST:
        return []
    return [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
        for name, *figures in grid
    ]


def _row(say: Wording, tally: Tally) -> tuple[str, ...]:
    counts = map(str, (tally.played, tally.won, tally.percent_won, tally.streak))
    best, mean = clock_face(tally.best_seconds), clock_face(tally.mean_seconds)
    return say.game(tally.rules), *counts, best, str(tally.daily_streak), mean
