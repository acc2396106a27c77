"""The row above the table: the game, and how it stands."""

from solitario.narration.wording import Wording, is_twist
from solitario.play.events import Standing
from solitario.tui.board.canvas import Box, Canvas
from solitario.tui.board.grid import clock_face
from solitario.tui.board.scene import Scene
from solitario.tui.board.themes import Theme


def figures(say: Wording, standing: Standing) -> list[tuple[str, str]]:
    """The score, the moves and the time, each after its name."""
    score = say(f"board.{standing.rules.scoring}")
    return [
        (score, str(standing.score)),
        (say("board.moves"), str(standing.moves)),
        (say("board.time"), clock_face(standing.seconds)),
    ]


def draw_heading(canvas: Canvas, scene: Scene, theme: Theme) -> None:
    say, table = scene.say, scene.table
    if not table:
        return
    canvas.fill(Box(0, 0, canvas.width, 1), theme.bar)
    rules, shown = table.standing.rules, figures(say, table.standing)
    name = say(f"value.variant.{rules.variant}")
    state = "board.key.review" if scene.review else "board.over" if table.over else "board.blocked"
    if flagged := bool(scene.review or table.blocked):
        x = canvas.write(0, 0, f" {say(state)} ", theme.chosen) - 1
    else:
        x = canvas.write(1, 0, name, theme.key)
    if scene.review:  # no clock runs, and the row of buttons counts the moves
        shown = shown[:1]
    elif canvas.width < 50:
        shown[-1] = "", shown[-1][1]  # a clock needs no name
    texts = [(f"{name} ".lstrip(), value) for name, value in shown]
    while (start := canvas.width + 1 - sum(len(a + b) + 2 for a, b in texts)) <= x + 1:
        del texts[len(texts) // 2]
    at = start
    for label, value in texts:
        at = canvas.write(canvas.write(at, 0, label, theme.bar), 0, value, theme.key) + 2
    details = [
        name if flagged else "",
        table.daily,
        *say.twists(rules),
        say("board.deal", deal=table.deal) if table.deal and not table.daily else "",
        say("board.auto") if table.auto else "",
        say("board.draw", draw=rules.draw) if "draw" in rules.options else "",
        *(
            say(f"value.{option}.{value}")
            for option, value in rules.options.items()
            if option != "draw" and not (isinstance(value, bool) or is_twist(option))
        ),
    ]
    x += flagged
    for detail in filter(None, details):
        if x + len(detail) + 5 <= start:
            x = canvas.write(x, 0, f" {theme.glyphs.dot} {detail}", theme.bar)
