"""From one canvas to the next, in as few bytes as will do."""

from functools import lru_cache

from solitario.tui.board.canvas import WIDE_TAIL, Canvas, Cell, Point, Style

_PLAIN = Style()
_WORTH_A_JUMP = 5  # fewer unchanged cells than this are cheaper to write again


class Screen:
    """What the terminal shows. Never erases: not every terminal erases in colour."""

    def __init__(self) -> None:
        self._rows: list[list[Cell]] = []
        self._pen = _PLAIN
        self._at: Point | None = None

    def update(self, canvas: Canvas) -> str:
        out: list[str] = []
        if len(self._rows) != canvas.height or len(self._rows[0]) != canvas.width:
            self._rows, self._pen, self._at = [[]] * canvas.height, _PLAIN, None
            out.append("\x1b[m")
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
                    out.append(_change(self._pen, style))
                    self._pen = style
                if char != WIDE_TAIL:
                    out.append(char)
            end = x + 1
            # Terminals disagree on where the last column leaves the cursor.
            self._at = (end, y) if end < len(new) and new[end][0] != WIDE_TAIL else None

    def _can_write(self, cell: Cell) -> bool:
        return cell[1] == self._pen or _looks_same(cell, (cell[0], self._pen))

    def _jump(self, x: int, y: int) -> str:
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
def _change(old: Style, new: Style) -> str:
    codes = []
    # A VT100 can switch an attribute off only by resetting them all.
    if any(was and not stays for was, stays in zip(old[2:], new[2:], strict=True)):
        codes, old = ["0"], _PLAIN
    codes += [code for code, was, on in zip("174", old[2:], new[2:], strict=True) if on and not was]
    for base, before, colour in ((30, old.ink, new.ink), (40, old.paper, new.paper)):
        if colour == before:
            continue
        if colour is None or colour < 8:
            codes.append(str(base + (9 if colour is None else colour)))
        else:
            codes.append(f"{base + 8};5;{colour}")
    return f"\x1b[{';'.join(codes)}m"
