"""From presses, drags and releases to the commands that keys give."""

from typing import NamedTuple

from solitario.engine.position import STOCK, Pile
from solitario.play.commands import Action, Command
from solitario.play.table.focus import Focus, cards_from
from solitario.tui.board.canvas import Canvas, Hotspot, Point
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.keyboard import Mouse

DOUBLE_CLICK_SECONDS = 0.4

_LEFT, _RIGHT, _MOTION, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 32, 64, 65
_MODIFIERS = 4 | 8 | 16


class _Grip(NamedTuple):
    """The left button is down on a card."""

    place: Focus
    start: Point
    offset: Point  # from the card's corner
    again: bool  # it was in hand already, so a mere click puts it back
    waiting: bool  # to be lifted, once the press has put back other cards of its pile
    strayed: bool = False  # off its pile, which makes this a drag


class Pointer:
    def __init__(self) -> None:
        self.dragged_to: Point | None = None
        self._grip: _Grip | None = None
        self._button: Command | None = None  # pressed, and not yet released
        self._picked: tuple[Focus, float] | None = None  # by the last click, and when

    def command(self, mouse: Mouse, scene: Scene, canvas: Canvas, now: float) -> Command | None:
        button, spot = mouse.button & ~_MODIFIERS, canvas.spot_at(mouse.x, mouse.y)
        table = None if scene.menu else scene.table
        if self._grip and self._grip.waiting and (mouse.released or button == _LEFT | _MOTION):
            grip = self._grip._replace(waiting=False)
            self._grip = None if mouse.released else grip
            return Command(Action.SELECT, place=grip.place) if table and not table.hand else None
        if button == _LEFT | _MOTION:
            self._drag(mouse, spot, table)
            return None
        if mouse.released:
            return self._release(mouse, spot, table) if button == _LEFT else None
        if button in (_WHEEL_UP, _WHEEL_DOWN):
            return _scroll(scene, up=button == _WHEEL_UP)
        return self._press(button, mouse, spot, table, now)

    def _press(
        self, button: int, mouse: Mouse, spot: Hotspot | None, table: TableScene | None, now: float
    ) -> Command | None:
        picked, self._picked, self._grip, self.dragged_to = self._picked, None, None, None
        self._button = None
        if button != _LEFT:
            return Command(Action.MENU) if button == _RIGHT else None
        if spot is None:
            return Command(Action.MENU) if table and table.hand else None
        if not isinstance(spot.meaning, Focus):
            # Acted on at the release, which after Quit would otherwise reach the shell.
            self._button = spot.meaning
            return None
        assert table
        place = spot.meaning
        if place.pile == STOCK:
            return Command(Action.DRAW, place=place)
        if picked and picked[0] == place and now - picked[1] <= DOUBLE_CLICK_SECONDS and table.hand:
            return Command(Action.SEND, place=place)
        in_hand = bool(table.hand) and cards_from(table.view, place) == table.hand
        if not table.hand or table.hand[0] in table.view.cards(place.pile):
            offset = mouse.x - spot.box.x, min(mouse.y - spot.box.y, 4)
            waiting = bool(table.hand) and not in_hand
            self._grip = _Grip(place, (mouse.x, mouse.y), offset, in_hand, waiting)
            self._picked = place, now
        return None if in_hand else Command(Action.SELECT, place=place)

    def _drag(self, mouse: Mouse, spot: Hotspot | None, table: TableScene | None) -> None:
        if grip := self._gripping(table):
            self.dragged_to = mouse.x - grip.offset[0], mouse.y - grip.offset[1]
            if _pile(spot) != grip.place.pile:
                self._grip, self._picked = grip._replace(strayed=True), None

    def _release(
        self, mouse: Mouse, spot: Hotspot | None, table: TableScene | None
    ) -> Command | None:
        grip, pile = self._gripping(table), _pile(spot)
        button, self._button, self._grip, self.dragged_to = self._button, None, None, None
        if button:
            return button if spot and spot.meaning == button else None
        if grip and grip.start == (mouse.x, mouse.y):
            pile = grip.place.pile  # even if the end of a long announcement has shifted the piles
        if grip is None or (pile == grip.place.pile and not (grip.strayed or grip.again)):
            return None
        self._picked = None
        return Command(Action.DROP, place=Focus(pile) if pile else grip.place)

    def _gripping(self, table: TableScene | None) -> _Grip | None:
        """None if the card could not be lifted, or a key has since taken it from the hand."""
        grip = self._grip
        held = grip and table and table.hand and cards_from(table.view, grip.place) == table.hand
        return grip if held else None


def _pile(spot: Hotspot | None) -> Pile | None:
    return spot.meaning.pile if spot and isinstance(spot.meaning, Focus) else None


def _scroll(scene: Scene, up: bool) -> Command | None:
    """Unlike the arrows, the wheel stops at a menu's ends."""
    menu = scene.menu
    if scene.asking or (menu and menu.at == (0 if up else len(menu.labels) - 1)):
        return None
    return Command(Action.UP if up else Action.DOWN)
