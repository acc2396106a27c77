"""Shortening a line of play: cards that move twice may need to move only once, or not at all."""

from collections.abc import Iterator

from solitario.solver.spider.packed import DEAL, Columns, Shift, along, is_legal, shifted
from solitario.solver.work import Work

FARTHEST = 40  # moves between the two halves of a detour


def without_detours(start: Columns, draws: list[bytes], line: list[Shift]) -> Work[list[Shift]]:
    """A line that ends in the same position, and is no longer."""
    line, states = list(line), list(along(start, draws, line))
    for first in reversed(range(len(line))):
        while first < len(line) and (cut := _shortcut(line, states, first)):
            last, direct = cut
            line[first : last + 1] = direct
            states[first : last + 2] = along(states[first], (), direct)
        if first % 4 == 0:
            yield None
    return line


def straightened(start: Columns, line: list[Shift]) -> Work[list[Shift]]:
    """For a line with no draw, which may end with its columns in another order."""
    while True:  # each kind of shortening may make way for the other
        line = yield from without_detours(start, [], line)
        direct = _without_column_swaps(start, line)
        if direct == line:
            return line
        line = direct


def _without_column_swaps(start: Columns, line: list[Shift]) -> list[Shift]:
    """No whole column moves to an empty one."""
    names, kept = list(range(len(start))), []
    for (source, target, size), columns in zip(line, along(start, (), line), strict=False):
        if size == len(columns[source]) and not columns[target]:
            names[source], names[target] = names[target], names[source]
        else:
            kept.append((names[source], names[target], size))
    return kept


def _shortcut(
    line: list[Shift], states: list[Columns], first: int
) -> tuple[int, list[Shift]] | None:
    """The end of a detour that starts at `first`, and the fewer moves that do as much."""
    for last in range(first, min(first + FARTHEST, len(line))):
        if line[last] == DEAL:
            break
        if last > first and line[last][0] == line[first][1]:
            for direct in _direct_ways(line[first], line[first + 1 : last], line[last]):
                if _leads_to(states[first], direct, states[last + 1]):
                    return last, direct
    return None


def _direct_ways(there: Shift, between: list[Shift], onward: Shift) -> Iterator[list[Shift]]:
    (source, stop, size), (_, target, carried) = there, onward
    if carried != size:
        return
    # What was built on the cards at their stop has to follow them, or wait with them.
    for place in (source, target):
        moved = [(place if a == stop else a, place if b == stop else b, n) for a, b, n in between]
        for others in (between, moved):
            if source == target:
                yield others
            elif place == source:
                yield [*others, (source, target, size)]
            else:
                yield [(source, target, size), *others]


def _leads_to(columns: Columns, line: list[Shift], end: Columns) -> bool:
    for shift in line:
        if not is_legal(columns, shift):
            return False
        columns = shifted(columns, shift)
    return columns == end
