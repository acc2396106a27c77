"""The heading above the table, and the announcement and keys below it."""

from functools import lru_cache

from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.tui.board.canvas import Box, Canvas, Hotspot
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme

# What is dropped first from a bar that is too long.
_DISPENSABLE = (Action.PLAY, Action.SEND, Action.QUIT, Action.SELECT, Action.DRAW, Action.HELP)


@lru_cache(maxsize=64)
def key_cap(say: Wording, action: Action) -> str:
    """As printed on the key, where speech would spell it out. Empty if the action has none."""
    keys = say.keymap.keys(action)
    if not keys:
        return ""
    return keys[0] if keys[0] in "?,." else say.key_for(action)


def draw_heading(canvas: Canvas, scene: Scene, theme: Theme) -> None:
    say, table = scene.say, scene.table
    if not table:
        return
    canvas.fill(Box(0, 0, canvas.width, 1), theme.bar)
    standing = table.standing
    rules, score, moves, seconds = standing.rules, standing.score, standing.moves, standing.seconds
    hours, minutes = divmod(seconds // 60, 60)
    clock = f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
    figures = [
        (say("board.points" if rules.counts_points else "board.penalty"), str(score)),
        (say("board.moves"), str(moves)),
        (say("board.time"), clock),
    ]
    x = start = canvas.width + 1 - sum(len(name) + len(value) + 3 for name, value in figures)
    for name, value in figures:
        x = canvas.write(canvas.write(x, 0, name + " ", theme.bar), 0, value, theme.key) + 2
    x = canvas.write(1, 0, say(f"value.variant.{rules.variant}"), theme.key)
    details = [
        say("board.deal", deal=table.deal) if table.deal else "",
        say("board.auto") if table.auto else "",
        say("board.draw", draw=rules.draw) if rules.draw else "",
        say(f"value.rules.{rules.options['rules']}") if "rules" in rules.options else "",
    ]
    for detail in filter(None, details):
        if x + len(detail) + 5 <= start:
            x = canvas.write(x, 0, f" {theme.glyphs.dot} {detail}", theme.bar)


def draw_message(
    canvas: Canvas, top: int, lines: tuple[str, ...], task: tuple[str, ...], theme: Theme
) -> None:
    box = Box(0, top, canvas.width, canvas.height - 1 - top)
    canvas.fill(box, theme.message)
    canvas.spots.append(Hotspot(box, None))
    for at, line in enumerate(lines + task):
        canvas.write(1, top + at, line, theme.message if at < len(lines) else theme.accent)


def draw_keys(canvas: Canvas, scene: Scene, theme: Theme) -> None:
    """Each is also a button."""
    say, y = scene.say, canvas.height - 1
    keys = {
        action: (key_cap(say, action), say(f"board.key.{word}")) for action, word in _keys(scene)
    }
    if scene.asking:  # a question takes these two, however the keys are mapped
        keys[Action.SELECT] = say.key_name("enter"), keys[Action.SELECT][1]
        keys[Action.MENU] = say.key_name("escape"), keys[Action.MENU][1]
    for action in _DISPENSABLE:
        if sum(len(key) + len(word) + 3 for key, word in keys.values()) > canvas.width:
            keys.pop(action, None)
    canvas.fill(Box(0, y, canvas.width, 1), theme.bar)
    x = 1
    for action, (key, word) in keys.items():
        end = canvas.write(canvas.write(x, y, key, theme.key) + 1, y, word, theme.bar)
        # Only the keyboard can send what was typed.
        if not (scene.asking and action is Action.SELECT):
            canvas.spots.append(Hotspot(Box(x - 1, y, end - x + 2, 1), Command(action)))
        x = end + 2


def _keys(scene: Scene) -> list[tuple[Action, str]]:
    table, menu = scene.table, scene.menu
    always = [(Action.HELP, "help"), (Action.QUIT, "quit")]
    if scene.asking:
        return [(Action.SELECT, "confirm"), (Action.MENU, "cancel")]
    if menu:
        steps = [(Action.UP, "previous"), (Action.DOWN, "next")]
        choose = [] if menu.only_for_reading else [(Action.SELECT, "choose")]
        back = [(Action.MENU, "back")] if menu.closes else []
        return [*steps, *choose, *back, *always]
    if not table:
        return always
    if table.view.won:
        return [(Action.NEW, "new"), (Action.MENU, "menu"), *always]
    if table.offering:
        return [(Action.SELECT, "accept"), (Action.MENU, "cancel"), *always]
    if table.hand:
        placing = [(Action.SELECT, "put"), (Action.SEND, "send"), (Action.PLAY, "play")]
        return [*placing, (Action.MENU, "put_back"), *always]
    usual = [
        (Action.UNDO, "undo"),
        (Action.HINT, "hint"),
        (Action.NEW, "new"),
        (Action.MENU, "menu"),
    ]
    if table.certain:
        return [(Action.AUTO, "finish"), *usual, *always]
    draw = [(Action.DRAW, "draw")] if table.standing.rules.stock_piles else []
    playing = [(Action.SELECT, "take"), *draw, (Action.SEND, "send"), (Action.PLAY, "play")]
    return [*playing, *usual, *always]
