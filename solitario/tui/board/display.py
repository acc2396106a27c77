"""The `board` display: when to draw, and the terminal modes that it borrows."""

import os
import time
from collections.abc import Callable, Sequence

from solitario.narration.narrator import Announcement
from solitario.play.commands import LIST_STEPS, Action, Command
from solitario.play.events import Event, Note, Recall, Won, remark
from solitario.tui.board import celebration
from solitario.tui.board.buttons import MORE_KEYS
from solitario.tui.board.canvas import Canvas
from solitario.tui.board.caption import Caption, caption_of
from solitario.tui.board.geometry import SMALLEST, geometry, table_box
from solitario.tui.board.layout import Motion, lay_out
from solitario.tui.board.panels import panel_buttons
from solitario.tui.board.pointer import Pointer
from solitario.tui.board.scene import Scene
from solitario.tui.board.screen import Screen
from solitario.tui.board.steering import across_the_gap
from solitario.tui.board.themes import Theme, theme_for
from solitario.tui.display import Display
from solitario.tui.keyboard import Mouse
from solitario.tui.terminal import Terminal

# blessed sets these only after a query, which tmux does not answer. Others ignore what they lack.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
_CANCEL = "\x18"  # ends a sequence that a signal cut short


class BoardDisplay(Display):
    def __init__(self, terminal: Terminal, scene: Callable[[], Scene]) -> None:
        super().__init__(terminal)
        self._scene = scene
        self._no_colour = bool(os.environ.get("NO_COLOR"))
        self._screen, self._pointer = Screen(self.codes), Pointer()
        self._told: tuple[Announcement, Sequence[Event]] = Announcement("", ""), ()
        self._folded = False  # a click has put a long announcement, or a block's panel, away
        self._caption: tuple[Theme, Caption] | None = None
        self._button = 0  # the one that Enter would press on a panel
        self._echo: list[Event] = []  # names that button, and leaves the screen as it is
        self._key_pages = 0
        self._pointing = False
        self._unshown = 0  # announcements since the last frame
        self._frame: tuple[Scene, Canvas] | None = None  # None when out of date
        self._size = terminal.size
        self._due: float | None = None
        self._mouse = False
        self._writing = False
        self._playing = False  # the last frame had a game still to be won
        self._won_at: float | None = None  # while celebrating

    def enter(self) -> None:
        self.terminal.write(self.codes.enter_fullscreen)

    def leave(self) -> None:
        cancel = _CANCEL if self._writing else ""
        # Cleared for the terminals that have only one screen.
        cleared = self.codes.normal + self.clear
        self.terminal.write(cancel + _MOUSE_OFF + cleared + self.codes.exit_fullscreen)
        self.terminal.take_mouse(False)

    def pressed(self, key: str) -> None:
        self._pointing = False

    def steer(self, command: Command) -> Command | list[Event]:
        """A panel takes Enter, Tab and the arrows. Up and Down follow the picture."""
        action, (width, height) = command.action, self.terminal.size
        steered = action in (*LIST_STEPS, Action.SELECT, Action.MENU)
        if not steered or width < SMALLEST[0] or height < SMALLEST[1]:
            return command
        scene = self._scene()
        if not (table := scene.table) or scene.menu:
            return command
        if not (buttons := panel_buttons(scene, self._caption_in(scene, self._theme(scene)))):
            plan = geometry(table.standing.rules, table_box(width, height, scene.guide_rows))
            upright = action in (Action.UP, Action.DOWN)
            return across_the_gap(table, plan, command) if upright else command
        if action is Action.MENU:
            return command if table.view.won or table.over or scene.review else [Note.BACK_AT_TABLE]
        self._button = (self._button + LIST_STEPS.get(action, 0)) % len(buttons)
        chosen, word = list(buttons.items())[self._button]
        # An Enter typed ahead, or one that skips the celebration, was not meant for the panel.
        meant = scene.task or (not self._unshown and self._won_at is None)
        if action is Action.SELECT and meant:
            return Command(chosen)
        self._echo = [remark(f"board.key.{word}")]
        return self._echo

    def show(self, announcement: Announcement, events: Sequence[Event] = ()) -> None:
        self._frame = self._won_at = None
        self._unshown += 1
        if events and events == self._echo:
            return
        if announcement.text == self._told[0].text and events == [Recall(0)]:
            events = self._told[1]  # said again, it looks the same
        self._told, self._folded = (announcement, events), False
        self._caption, self._button = None, 0

    def refresh(self) -> float | None:
        now, size = time.monotonic(), self.terminal.size
        if not self._frame or size != self._size or (self._due is not None and now >= self._due):
            self._size = size
            self._draw(now)
        return None if self._due is None else max(self._due - time.monotonic(), 0.0)

    def point(self, mouse: Mouse) -> Command | None:
        # In a burst of events, each must meet the table as the one before left it.
        now = time.monotonic()
        scene, canvas = self._frame or self._compose(self._scene(), now)
        if not scene.mouse:
            return None
        before = self._pointer.dragged_to, self._won_at, self._folded
        command = self._pointer.command(mouse, scene, canvas, now)
        if mouse.button < 32 and not mouse.released:
            self._won_at, self._pointing = None, True
            spot = canvas.spot_at(mouse.x, mouse.y)
            self._folded |= not (spot and spot.meaning)
        if before != (self._pointer.dragged_to, self._won_at, self._folded):
            self._frame = None
        if command == MORE_KEYS:
            self._key_pages, self._frame = self._key_pages + 1, None
            return None
        return command

    def _draw(self, now: float) -> None:
        scene = self._scene()
        table = scene.table
        won = table is not None and table.view.won
        # A key typed ahead has skipped the celebration already.
        just_won = won and self._playing and any(isinstance(e, Won) for e in self._told[1])
        if just_won and self._unshown == 1 and scene.animation:
            self._won_at = now
        if table and now - (self._won_at or 0) >= celebration.whole_seconds(table):
            self._won_at = None
        self._playing, self._unshown = table is not None and not won, 0
        wait = table.next_tick if table else None
        if self._won_at is not None:
            wait = celebration.FRAME_SECONDS
        self._due = None if wait is None else time.monotonic() + wait
        self._frame = self._compose(scene, now)
        text = self._screen.update(self._frame[1])
        if scene.mouse != self._mouse:
            self._mouse = scene.mouse
            self.terminal.take_mouse(scene.mouse)
            text += _MOUSE_ON if scene.mouse else _MOUSE_OFF
        self._writing = True
        self.terminal.write(text)
        self._writing = False

    def _compose(self, scene: Scene, now: float) -> tuple[Scene, Canvas]:
        theme = self._theme(scene)
        motion = Motion(
            dragged_to=self._pointer.dragged_to,
            celebrated=None if self._won_at is None else now - self._won_at,
            pointing=self._pointing,
            button=self._button,
            key_pages=self._key_pages,
        )
        drawn = scene._replace(table=scene.table and self._pointer.holding(scene.table))
        return scene, lay_out(drawn, self._caption_in(scene, theme), self._size, theme, motion)

    def _theme(self, scene: Scene) -> Theme:
        name, pack = "mono" if self._no_colour else scene.theme, scene.say.pack.name
        theme = theme_for(name, self.terminal.colours, self.terminal.unicode)
        return theme._replace(pack=pack, courts=scene.say(f"board.courts.{pack}"))

    def _caption_in(self, scene: Scene, theme: Theme) -> Caption:
        if not self._caption or self._caption[0] != theme:
            self._caption = theme, caption_of(scene.say, *self._told, theme)
        return self._caption[1]._replace(folded=self._folded)
