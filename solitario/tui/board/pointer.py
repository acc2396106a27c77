"""From presses, drags and releases to the commands that keys give."""

from typing import NamedTuple

from solitario.engine.judge import movable
from solitario.engine.position import STOCK, WASTE, Area, Pile
from solitario.play.commands import Action, Command
from solitario.play.table.focus import Focus, cards_from
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Point
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.keyboard import Mouse

DOUBLE_CLICK_SECONDS = 0.4

_LEFT, _RIGHT, _MOTION, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 32, 64, 65
_MODIFIERS = 4 | 8 | 16


class _Grip(NamedTuple):
    """The left button went down on a card."""

    place: Focus
    start: Point
    offset: Point  # from the card's corner
    when: float
    again: bool  # it was in hand already, so a mere click puts it back
    strayed: bool = False  # off its card, which makes this a drag


class _Choice(NamedTuple):
    """A click on a button or a menu item."""

    command: Command
    menu: str  # its title, if the click was on an item
    point: Point
    when: float


class Pointer:
    def __init__(self) -> None:
        self.dragged_to: Point | None = None
        self._grip: _Grip | None = None
        self._button: Command | None = None  # pressed, and not yet released
        self._chosen: _Choice | None = None
        self._clicked: _Grip | None = None  # the last click, if it picked cards up
        self._doubled: _Grip | None = None  # the second half of a double click, not yet released
        self._spent: tuple[Point, float] | None = None  # a click that must not count twice

    def holding(self, table: TableScene) -> TableScene:
        """Where a click plays a card, a dragged one is in no hand, but looks as if it were."""
        if not (self._grip and self.dragged_to and table.standing.rules.only_clears):
            return table
        pile = self._grip.place.pile
        targets = tuple(target for source, target in table.ways if source == pile)
        return table._replace(hand=table.view.cards(pile)[-1:], targets=targets)

    def command(self, mouse: Mouse, scene: Scene, canvas: Canvas, now: float) -> Command | None:
        button, spot = mouse.button & ~_MODIFIERS, canvas.spot_at(mouse.x, mouse.y)
        table = None if scene.menu else scene.table
        if button == _LEFT | _MOTION:
            self._drag(mouse, canvas, table)
            return None
        if mouse.released:
            return self._release(mouse, spot, canvas, table, now) if button == _LEFT else None
        if button in (_WHEEL_UP, _WHEEL_DOWN):
            return _scroll(mouse, scene, canvas, up=button == _WHEEL_UP)
        if self._falls_through(mouse, spot, scene, now):
            return None
        return self._press(button, mouse, spot, table, now)

    def _falls_through(self, mouse: Mouse, spot: Hotspot | None, scene: Scene, now: float) -> bool:
        """The second half of a double click, on something that the first half has put there."""
        meaning, point, last = spot and spot.meaning, (mouse.x, mouse.y), self._chosen
        is_item = isinstance(meaning, Command) and meaning.action is Action.CHOOSE
        menu = scene.menu.title if scene.menu and is_item else ""
        if self._spent and self._spent[0] == point and now - self._spent[1] <= DOUBLE_CLICK_SECONDS:
            return True
        if last and last.point == point and now - last.when <= DOUBLE_CLICK_SECONDS:
            return (last.command, last.menu) != (meaning, menu)
        self._chosen = _Choice(meaning, menu, point, now) if isinstance(meaning, Command) else None
        return False

    def _press(
        self, button: int, mouse: Mouse, spot: Hotspot | None, table: TableScene | None, now: float
    ) -> Command | None:
        clicked = self._clicked
        self._clicked = self._grip = self._button = self.dragged_to = None
        if button != _LEFT:
            return Command(Action.MENU) if button == _RIGHT else None
        # By the point, not the card there: the first click may have scrolled the column.
        if clicked and _holds(table, clicked) and now - clicked.when <= DOUBLE_CLICK_SECONDS:
            (x, y), place = clicked.start, clicked.place
            if (mouse.x, mouse.y) == (x, y) or (spot and spot.meaning == place):
                self._doubled = clicked
                return Command(Action.PLAY, place=place)
        if spot is None:
            return Command(Action.MENU) if table and table.hand else None
        if not isinstance(spot.meaning, Focus):
            # Acted on at the release, which after Quit would otherwise reach the shell.
            self._button = spot.meaning
            return None
        assert table
        place, rules = spot.meaning, table.standing.rules
        if place.pile == STOCK and not cards_from(table.view, place):
            if not rules.turns_waste:  # a card drawn past does not come round again
                self._spent = (mouse.x, mouse.y), now
            return Command(Action.DRAW, place=place)
        in_hand = bool(table.hand) and cards_from(table.view, place) == table.hand
        offset = mouse.x - spot.box.x, mouse.y - spot.box.y
        self._grip = _Grip(place, (mouse.x, mouse.y), offset, now, in_hand)
        return None if in_hand or rules.only_clears else Command(Action.SELECT, place=place)

    def _drag(self, mouse: Mouse, canvas: Canvas, table: TableScene | None) -> None:
        grip = self._grip
        if grip and table and _can_drag(table, grip):
            self.dragged_to = _card_at(mouse, grip, canvas)[:2]
            table = self.holding(table)
            far = abs(mouse.x - grip.start[0]) > 2 or abs(mouse.y - grip.start[1]) > 1
            if far or _landing(mouse, grip, canvas, table) != grip.place.pile:
                self._grip = grip._replace(strayed=True)

    def _release(
        self,
        mouse: Mouse,
        spot: Hotspot | None,
        canvas: Canvas,
        table: TableScene | None,
        now: float,
    ) -> Command | None:
        grip, button, doubled = self._grip, self._button, self._doubled
        table = table and self.holding(table)
        self._button = self._grip = self._doubled = self.dragged_to = None
        if button:
            return button if spot and spot.meaning == button else None
        if doubled and _holds(table, doubled):  # it had nowhere to go
            return Command(Action.DROP, place=doubled.place)
        if grip and table and table.standing.rules.only_clears:
            if grip.strayed:
                return _dropped(table, grip, _landing(mouse, grip, canvas, table))
            self._spent = grip.start, now  # a second click would play or bury a card not yet seen
            return Command(Action.SELECT, place=grip.place)
        if not (grip and table and _holds(table, grip)):
            return None
        pile = _landing(mouse, grip, canvas, table)
        if pile == grip.place.pile and not (grip.strayed or grip.again):
            self._clicked = grip
            return None
        return Command(Action.DROP, place=Focus(pile) if pile else grip.place)


def _holds(table: TableScene | None, grip: _Grip) -> bool:
    """False if the card could not be lifted, or a key has since taken it from the hand."""
    return bool(table and table.hand and cards_from(table.view, grip.place) == table.hand)


def _can_drag(table: TableScene, grip: _Grip) -> bool:
    rules, (pile, depth) = table.standing.rules, grip.place
    if rules.only_clears:
        return not depth and bool(movable(rules, table.view, pile))
    return _holds(table, grip)


def _dropped(table: TableScene, grip: _Grip, pile: Pile | None) -> Command | None:
    """Where cards only leave: on its partner, or on the waste. Anywhere else, it goes back."""
    rules, cards = table.standing.rules, cards_from(table.view, grip.place)
    if pile is None or pile == grip.place.pile or not cards:
        return None
    if not rules.pairs_cards:
        return Command(Action.MOVE, cards=cards, place=grip.place) if pile == WASTE else None
    if (grip.place.pile, pile) == (STOCK, WASTE) and pile not in table.targets:
        return Command(Action.DRAW)
    partner = () if rules.leaves_alone(cards[0]) else table.view.cards(pile)[-1:]
    if partner or rules.leaves_alone(cards[0]):
        return Command(Action.MOVE, cards=cards, onto=partner, place=grip.place)
    return None


def _card_at(mouse: Mouse, grip: _Grip, canvas: Canvas) -> Box:
    width, height = canvas.card_size
    right, down = min(grip.offset[0], width - 1), min(grip.offset[1], height - 1)
    return Box(mouse.x - right, mouse.y - down, width, height)


def _landing(mouse: Mouse, grip: _Grip, canvas: Canvas, table: TableScene) -> Pile | None:
    """Of the piles that would have the card, its own among them, the one that it overlaps most.

    With none, the pile that it overlaps most will say why not.
    """
    source = grip.place.pile
    if abs(mouse.x - grip.start[0]) <= 1 and mouse.y == grip.start[1]:
        return source  # a shaky click
    card = _card_at(mouse, grip, canvas)
    goes_up = any(pile.area is Area.FOUNDATION for pile in table.targets)

    def merit(pile: Pile) -> tuple[bool, int, bool]:
        legal = pile in (source, *table.targets) or (goes_up and pile.area is Area.FOUNDATION)
        return legal, card.overlap(canvas.landings[pile]), pile != source

    touched = [pile for pile, box in canvas.landings.items() if card.overlap(box)]
    return max(touched, key=merit, default=None)


def _scroll(mouse: Mouse, scene: Scene, canvas: Canvas, up: bool) -> Command | None:
    """Walks the column under the pointer. Unlike the arrows, the wheel stops at a menu's ends."""
    menu, table, action = scene.menu, scene.table, Action.UP if up else Action.DOWN
    if scene.asking or (menu and menu.at == (0 if up else len(menu.labels) - 1)):
        return None
    if table and not menu:
        for pile, box in canvas.landings.items():
            if box.holds(mouse.x, mouse.y) and pile != table.focus.pile:
                return Command(action, place=Focus(pile))
    return Command(action)
