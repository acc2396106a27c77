"""From one canvas to the next, in as few bytes as will do."""

from functools import lru_cache

from solitario.tui.board.canvas import WIDE_TAIL, Canvas, Cell, Point, Style
from solitario.tui.terminal import Capabilities

_PLAIN = Style()
_WORTH_A_JUMP = 5  # fewer unchanged cells than this are cheaper to write again


class Screen:
    """What the terminal shows. Never erases: not every terminal erases in colour."""

    def __init__(self, codes: Capabilities) -> None:
        self._codes = codes
        self._rows: list[list[Cell]] = []
        self._pen = _PLAIN
        self._at: Point | None = None

    def update(self, canvas: Canvas) -> str:
        out: list[str] = []
        if len(self._rows) != canvas.height or len(self._rows[0]) != canvas.width:
            self._rows, self._pen, self._at = [[]] * canvas.height, _PLAIN, None
            out.append(self._codes.normal)
        for y, (old, new) in enumerate(zip(self._rows, canvas.rows, strict=True)):
            if old != new:
                self._update_row(out, y, old, new)
        self._rows = canvas.rows
        x, y = canvas.cursor
        out.append(self._jump(min(x, canvas.width - 1), min(y, canvas.height - 1)))
        return "".join(out)

    def _update_row(self, out: list[str], y: int, old: list[Cell], new: list[Cell]) -> None:
        end = None
        for x, cell in enumerate(new):
            if old and (cell == old[x] or _looks_same(cell, old[x])):
                continue
            start = x
            if end is not None and x - end < _WORTH_A_JUMP:
                start = end if all(self._can_write(kept) for kept in new[end:x]) else x
            if start != end:
                out.append(self._jump(start, y))
            for char, style in new[start : x + 1]:
                if style is not self._pen and not self._can_write((char, style)):
                    repapered = self._pen._replace(paper=style.paper)
                    pen = repapered if _looks_same((char, repapered), (char, style)) else style
                    out.append(_change(self._codes, self._pen, pen))
                    self._pen = pen
                if char != WIDE_TAIL:
                    out.append(char)
            end = x + 1
            # Terminals disagree on where the last column leaves the cursor.
            self._at = (end, y) if end < len(new) and new[end][0] != WIDE_TAIL else None

    def _can_write(self, cell: Cell) -> bool:
        return cell[1] == self._pen or _looks_same(cell, (cell[0], self._pen))

    def _jump(self, x: int, y: int) -> str:
        """In the sequences of ECMA-48: blessed would parse its template again for each place."""
        was, self._at = self._at, (x, y)
        if was == (x, y):
            return ""
        if was and was[1] == y and was[0] < x:
            return f"\x1b[{x - was[0]}C"
        return f"\x1b[{y + 1};{x + 1}H"


def _looks_same(one: Cell, other: Cell) -> bool:
    """A blank shows only its paper."""
    a, b = one[1], other[1]
    plain = not (a.reverse or a.underline or b.reverse or b.underline)
    return one[0] == other[0] == " " and a.paper == b.paper and plain


@lru_cache(maxsize=1024)
def _change(codes: Capabilities, old: Style, new: Style) -> str:
    out = []
    # Terminals can switch an attribute or a colour off only by resetting them all.
    if any(_is_set(was) and not _is_set(stays) for was, stays in zip(old, new, strict=True)):
        out, old = [codes.normal], _PLAIN
    for name in ("bold", "reverse", "underline"):
        if getattr(new, name) and not getattr(old, name):
            out.append(getattr(codes, name))
    if new.ink is not None and new.ink != old.ink:
        out.append(codes.color(new.ink))  # type: ignore[arg-type]
    if new.paper is not None and new.paper != old.paper:
        out.append(codes.on_color(new.paper))  # type: ignore[arg-type]
    return "".join(out).replace("m\x1b[", ";")  # one sequence is shorter than several


def _is_set(part: int | bool | None) -> bool:
    return part is not None and part is not False  # colour 0 is black
