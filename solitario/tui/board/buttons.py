"""The bottom row of keys, each of which is also a button.

The window and the game decide where each button is, so a second click meets the same one.
Those that do not fit are on further pages of the row.
"""

from functools import lru_cache
from typing import NamedTuple

from solitario.engine.position import Area
from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.tui.board.canvas import Box, Canvas, Hotspot, Style
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme

# The buttons at the table, from left to right, each with all the words that it may show.
_WORDS = {
    Action.SELECT: ("take", "put"),
    Action.DRAW: ("draw",),
    Action.SEND: ("send",),
    Action.PLAY: ("play",),
    Action.UNDO: ("undo",),
    Action.REDO: ("redo",),
    Action.HINT: ("hint",),
    Action.WINNABLE: ("winnable",),
    Action.NEW: ("new",),
    Action.QUIT: ("quit",),
    Action.HELP: ("help",),
    Action.MENU: ("menu", "back"),
}
# The first of these get the first page.
_BY_NEED = (
    *(Action.UNDO, Action.HINT, Action.NEW, Action.PLAY, Action.SEND),
    *(Action.DRAW, Action.REDO, Action.WINNABLE, Action.SELECT, Action.QUIT),
)
_ON_THE_RIGHT = (Action.HELP, Action.MENU)  # on every page, and in menus too
_NARROW = 60  # in fewer columns, the question mark speaks for itself

MORE_KEYS = Command(Action.UNKNOWN)  # the display obeys this one itself


class _Span(NamedTuple):
    x: int
    width: int


@lru_cache(maxsize=64)
def key_cap(say: Wording, action: Action) -> str:
    """As printed on the key, where speech would spell it out. Empty if the action has none."""
    keys = say.keymap.keys(action)
    if not keys:
        return ""
    return keys[0] if keys[0] in "?,." else say.key_for(action)


def button_text(say: Wording, action: Action, word: str) -> str:
    return f"{key_cap(say, action)} {say(f'board.key.{word}')}".lstrip()


def draw_button(canvas: Canvas, x: int, y: int, text: str, action: Action, style: Style) -> int:
    """One that stands out, on a panel or beside the announcement. Returns the column after it."""
    end = canvas.write(x, y, f"[{text}]", style)
    canvas.spots.append(Hotspot(Box(x, y, end - x, 1), Command(action)))
    return end


def draw_keys(canvas: Canvas, scene: Scene, theme: Theme, turns: int) -> None:
    """`turns` counts the clicks that asked for the next page."""
    say, y, table = scene.say, canvas.height - 1, scene.table
    canvas.fill(Box(0, y, canvas.width, 1), theme.bar)
    canvas.spots.append(Hotspot(Box(0, y, canvas.width, 1), None))
    rules = table.standing.rules if table else None
    draws, sends = (bool(rules and rules.has(area)) for area in (Area.STOCK, Area.FOUNDATION))
    pages, words = _pages(say, canvas.width, draws, sends), _words(scene)
    taught = (page for page in pages if not page.keys().isdisjoint(scene.taught))
    needed = next(taught, None) if {Action.UNDO, Action.REDO} & {*scene.taught} else None
    places = needed or pages[turns % len(pages)]
    if pages[1:] and scene.mouse and Action.UNDO in words and not needed:
        x = places[Action.HELP].x - 3
        canvas.write(x, y, theme.glyphs.more_keys, theme.key)
        canvas.spots.append(Hotspot(Box(x - 1, y, 3, 1), MORE_KEYS))
    caps = {action: key_cap(say, action) for action in words}
    if scene.asking:  # a question takes these two, however the keys are mapped
        caps = {Action.SELECT: say.key_name("enter"), Action.MENU: say.key_name("escape")}
    if scene.menu or scene.asking:
        x, places = 1, {action: places[action] for action in _ON_THE_RIGHT}
        for action in [action for action in words if action not in places]:
            width = len(f"{caps[action]} {say(f'board.key.{words[action]}')}")
            if x + width < places[Action.HELP].x:
                places[action], x = _Span(x, width), x + width + 2
    for action, (x, width) in places.items():
        if action not in words:
            continue
        cap, word = caps[action], say(f"board.key.{words[action]}")
        end = canvas.write(x, y, cap, theme.key) + bool(cap)
        if end + len(word) <= x + width:
            canvas.write(end, y, word, theme.bar)
        # Only the keyboard can send what was typed.
        if not (scene.asking and action is Action.SELECT):
            canvas.spots.append(Hotspot(Box(x - 1, y, width + 2, 1), Command(action)))


def _words(scene: Scene) -> dict[Action, str]:
    """The buttons that mean something now."""
    table, menu = scene.table, scene.menu
    always = {Action.QUIT: "quit", Action.HELP: "help"}
    if scene.asking:
        return {Action.SELECT: "confirm", Action.MENU: "back"}
    if menu:
        choose = {Action.DOWN: "next"} if menu.only_for_reading else {Action.SELECT: "choose"}
        return choose | always | ({Action.MENU: "back"} if menu.closes else {})
    if not table:
        return always
    if table.view.won:
        return always | {Action.MENU: "menu"}
    words = {action: choices[0] for action, choices in _WORDS.items()}
    if table.hand:
        words |= {Action.SELECT: "put", Action.MENU: "back"}
    if scene.review:
        words[Action.MENU] = "back"
    if table.offering:  # Enter is beside the offer instead
        del words[Action.SELECT]
        words[Action.MENU] = "back"
    return words


@lru_cache(maxsize=8)
def _pages(say: Wording, width: int, draws: bool, sends: bool) -> list[dict[Action, _Span]]:
    widths = {
        action: max(len(button_text(say, action, word)) for word in words)
        for action, words in _WORDS.items()
    }
    if width < _NARROW:
        widths[Action.HELP] = len(key_cap(say, Action.HELP)) or widths[Action.HELP]
        widths[Action.MENU] = len(button_text(say, Action.MENU, "menu"))
    x, right = width + 1, {}
    for action in reversed(_ON_THE_RIGHT):
        x -= widths[action] + 2
        right[action] = _Span(x, widths[action])
    absent = {Action.DRAW: not draws, Action.SEND: not sends}
    wanted = [action for action in _BY_NEED if not absent.get(action)]
    room = x - 1 if sum(widths[action] + 2 for action in wanted) < x else x - 4
    groups: list[list[Action]] = []
    for action in wanted:
        fitting = (g for g in groups if sum(widths[one] + 2 for one in (*g, action)) <= room)
        if group := next(fitting, None):
            group.append(action)
        else:
            groups.append([action])
    pages = []
    for group in groups:
        x, places = 1, dict(right)
        for action in filter(group.__contains__, _WORDS):
            places[action], x = _Span(x, widths[action]), x + widths[action] + 2
        pages.append(places)
    return pages
