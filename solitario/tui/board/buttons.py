"""The bottom row of keys, each of which is also a button.

The window and the game decide where each button is, so a second click meets the same one.
"""

from functools import lru_cache
from typing import NamedTuple

from solitario.engine.position import Area
from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.tui.board.canvas import Box, Canvas, Hotspot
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
# These are always there, if only as a key. They get their words in this order.
_ESSENTIAL = (Action.UNDO, Action.HINT, Action.MENU, Action.HELP, Action.REDO, Action.WINNABLE)
_OPTIONAL = (Action.DRAW, Action.SELECT, Action.QUIT, Action.NEW, Action.SEND, Action.PLAY)
_ON_THE_RIGHT = (Action.HELP, Action.MENU)  # in menus too


class _Place(NamedTuple):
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


def draw_button(canvas: Canvas, x: int, y: int, text: str, action: Action, theme: Theme) -> int:
    """One that stands out, on a panel or beside the announcement. Returns the column after it."""
    end = canvas.write(x, y, f"[{text}]", theme.chosen)
    canvas.spots.append(Hotspot(Box(x, y, end - x, 1), Command(action)))
    return end


def draw_keys(canvas: Canvas, scene: Scene, theme: Theme) -> None:
    say, y, table = scene.say, canvas.height - 1, scene.table
    canvas.fill(Box(0, y, canvas.width, 1), theme.bar)
    canvas.spots.append(Hotspot(Box(0, y, canvas.width, 1), None))
    rules = table.standing.rules if table else None
    draws, sends = (bool(rules and rules.has(area)) for area in (Area.STOCK, Area.FOUNDATION))
    places, words = _places(say, canvas.width, draws, sends), _words(scene)
    caps = {action: key_cap(say, action) for action in words}
    if scene.asking:  # a question takes these two, however the keys are mapped
        caps = {Action.SELECT: say.key_name("enter"), Action.MENU: say.key_name("escape")}
    if scene.menu or scene.asking:
        x, places = 1, {action: places[action] for action in _ON_THE_RIGHT}
        for action in [action for action in words if action not in places]:
            width = len(f"{caps[action]} {say(f'board.key.{words[action]}')}")
            if x + width < places[Action.HELP].x:
                places[action], x = _Place(x, width), x + width + 2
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
    if scene.reviewing:
        words[Action.MENU] = "back"
    if table.offering:  # Enter is beside the offer instead
        del words[Action.SELECT]
        words[Action.MENU] = "back"
    return words


@lru_cache(maxsize=8)
def _places(say: Wording, width: int, draws: bool, sends: bool) -> dict[Action, _Place]:
    def whole(action: Action) -> int:
        return max(len(button_text(say, action, word)) for word in _WORDS[action])

    widths = {action: len(key_cap(say, action)) or whole(action) for action in _ESSENTIAL}
    absent = {Action.DRAW: not draws, Action.SEND: not sends}
    for action in (*_ESSENTIAL, *_OPTIONAL):
        wider = widths | {action: whole(action)}
        if sum(wider.values()) + 2 * len(wider) <= width and not absent.get(action):
            widths = wider
    places, x = {}, 1
    for action in filter(widths.__contains__, _WORDS):
        if action is _ON_THE_RIGHT[0]:
            x = max(x, width + 1 - sum(widths[last] + 2 for last in _ON_THE_RIGHT))
        places[action], x = _Place(x, widths[action]), x + widths[action] + 2
    return places
