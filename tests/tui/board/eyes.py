"""Reading a board off a pyte screen, and pointing at what is seen there."""

import re
from types import SimpleNamespace

import pyte

from solitario.engine.board_text import reading
from solitario.engine.cards import read_card
from solitario.engine.moves import read_move
from solitario.engine.position import WASTE, Area, Position
from solitario.play.session import Opening
from solitario.tui.board.display import BoardDisplay
from solitario.tui.board.geometry import table_box
from solitario.tui.board.scene import scene_of
from solitario.tui.keyboard import Mouse
from solitario.tui.menu_names import command_for
from solitario.tui.terminal import Capabilities
from tests.deals import freecell, klondike, spider
from tests.seat import Seat

XTERM = Capabilities("xterm-256color")
RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
TALLEST = {
    "klondike": klondike(
        f"<2C> <3C> <4C> <5C> <6C> <7C> {RUN}",
        "2D",
        stock="3D 4D 5D 6D 7D 8D 9D TD JD QD KD",
        waste="8C 9C TC JC QC KC AH 3H 5H 7H 9H JH KH 2S 4S TS",
    ),
    "freecell": freecell(
        f"2C 3C 4C 5C 6C 7C {RUN}",
        "3D 4D 5D 6D 7D 2D",
        "8D 9D TD JD QD KD",
        "8C 9C TC JC QC KC",
        "3H 5H 7H 9H JH KH",
        cells="2S 4S TS",
        up="H-A",
    ),
}
MIXED = "KS QH JD TC 9S 8H 7D 6C 5S 4H 3D 2C AS"
TALLEST["spider"] = spider(
    f"<2D> <2D> <3C> <3C> <4C> {MIXED} KH QD JC TS 9H 8D 7C 6S 5H 4D 3C 2S AH KD QC JS TH 9D 8C 7S",
    *["<AD> TD", "6H", "5D", "4C", "3S", "2H", "KC", "QS", "JH"],
    stock="AC " * 10,
    runs="S H",
)
TALLEST["yukon"] = (
    """# solitario: yukon
<2C> <3C> <4C> <5C> <6C> <7C> KS 2D QH 3D JS 4D TH 5D 9S 6D 8H 7D 7S 8D 6H 9D 5S TD 4H JD 3S QD
2H AS KD 8C 9C TC JC QC KC AH 3H 5H 7H 9H JH KH 2S 4S 6S 8S TS QS AC AD
"""
    + ":\n" * 5
)
BLOCKED = klondike("5H", "5D", "9H", "9D", "<2C> KH", "<3C> KD", stock="7C 7S")
NEARLY_WON = freecell("KS", up="C-K D-K H-K S-Q")

_NAME = re.compile(r"(10|[2-9AJQKN])([♣♦♥♠CDHS¶¤Ψ†])")
_LETTERS = str.maketrans("♣♦♥♠¶¤Ψ†N", "CDHSCDHSQ")


def lines(screen):
    """Much quicker than pyte's own `display`."""
    columns = range(screen.columns)
    return ["".join([screen.buffer[y][x].data for x in columns]) for y in range(screen.lines)]


def cards_on(screen):
    """Each card that is named above the announcement, and where its upper name begins."""
    found = {}
    table = table_box(screen.columns, screen.lines)
    for y, line in enumerate(lines(screen)[: table.y + table.height]):
        for match in _NAME.finditer(line):
            found.setdefault(read_card(match[0].translate(_LETTERS)), (match.start(), y))
    return found


def focused_card(screen):
    """The card after the left arrowhead, or else the one before the right."""
    row = lines(screen)[screen.cursor.y]
    before, _, after = row.partition("►")
    names = _NAME.findall(after.partition("◄")[0] if after else before.partition("◄")[0])
    return read_card("".join(names[-1 if "◄" in row else 0]).translate(_LETTERS))


def face_up(table):
    view, cards = table.game.position, set()
    for pile in table.rules.piles:
        if pile.area in (Area.COLUMN, Area.PEAK, Area.STOCK):
            cards.update(view.cards(pile)[view.face_down(pile) :])
        else:
            cards.update(view.cards(pile)[-table.rules.draw if pile == WASTE else -1 :])
    return {card.face for card in cards}


def where(screen, text):
    y, line = next((y, line) for y, line in enumerate(lines(screen)) if text in line)
    return line.index(text), y


def under(screen, name):
    """The pile that has this name above it."""
    x, y = where(screen, name)
    return x + 1, y + 2


def column_at(screen, number):
    y = next(y for y, line in enumerate(lines(screen)) if re.search(r" 1 +2 +3 ", line))
    return lines(screen)[y].index(f" {number} ") + 1, y + 1


def ends_of(screen, notation):
    """Where a recorded move starts and ends on the screen."""
    move = read_move(notation)
    if move.card is None:
        return under(screen, "Stock"), None
    if move.target.area is Area.COLUMN:
        return cards_on(screen)[move.card], column_at(screen, move.target.number)
    return cards_on(screen)[move.card], under(screen, "Found")


class Board(Seat):
    """A session under the board display, whose terminal is a pyte screen."""

    def __init__(self, board=None, size=(80, 24), colours=256, unicode=True, **options):
        self._screen, self.written, self._unseen = pyte.Screen(*size), [], []
        self._stream = pyte.Stream(self._screen)
        self.terminal = SimpleNamespace(
            size=size,
            unicode=unicode,
            write=self._write,
            take_mouse=lambda taken: None,
            colours=colours,
            codes=XTERM,
        )
        self.display = BoardDisplay(self.terminal, lambda: self.scene)
        if isinstance(board, Position):  # one of Spider, which need not have a whole pack
            opening = Opening("board", board=reading.Board("spider", board))
            super().__init__(opening=opening, **options | {"suits": 4})
        else:
            super().__init__(board, **options)

    @property
    def screen(self):
        """pyte is slow, so it gets the output only when a test looks."""
        self._stream.feed("".join(self._unseen))
        self._unseen.clear()
        return self._screen

    @property
    def scene(self):
        return scene_of(self.session, self.narrator.say)

    @property
    def lines(self):
        return lines(self.screen)

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen as running text, without frames."""
        return " ".join(re.sub("[│►]", " ", self.text).split())

    def press(self, *keys):
        """As the key loop does, it lets the display steer each key."""
        for key in keys:
            self.display.pressed(key)
            steered = self.display.steer(command_for(self.session, self.narrator.say, key))
            self._tell(steered) if isinstance(steered, list) else self.give(steered)
        return self.said[-1]

    def at(self, code):
        return cards_on(self.screen)[read_card(code)]

    def button(self, word):
        """Click the lowest place where the word is."""
        y = max(y for y, line in enumerate(self.lines) if word in line)
        return self.click((self.lines[y].index(word), y))

    def resize(self, *size):
        self.terminal.size = size
        self.screen.resize(size[1], size[0])
        self.display.refresh()

    def mouse(self, button, point, released=False):
        if command := self.display.point(Mouse(button, *point, released)):
            self.give(command)
        self.display.refresh()

    def click(self, *points):
        for point in points:
            self.mouse(0, point)
            self.mouse(0, point, released=True)
        return self.said[-1]

    def drag(self, start, *path):
        self.mouse(0, start)
        for point in path:
            self.mouse(32, point)
        self.mouse(0, path[-1], released=True)
        return self.said[-1]

    def _tell(self, events):
        self.session.menus.show_on("board")
        super()._tell(events)
        self.display.show(self.last, events)
        self.display.refresh()

    def _write(self, text):
        self.written.append(text)
        self._unseen.append(text)
