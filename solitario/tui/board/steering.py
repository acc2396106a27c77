"""Up and Down between piles, which on the board follow the picture."""

from solitario.engine.position import Area
from solitario.play.commands import Action, Command
from solitario.play.table.focus import Focus, open_cards, ring, top_depth
from solitario.tui.board.canvas import Box
from solitario.tui.board.scene import TableScene
from solitario.tui.board.slots import Geometry


def across_the_gap(table: TableScene, plan: Geometry, command: Command) -> Command:
    """Past a pile's end, to the nearest pile drawn that way. With none, the same command."""
    view, (pile, depth), up = table.view, table.focus, command.action is Action.UP
    if depth != (top_depth(view, pile) if up else 0):
        return command
    here = plan[pile].reach

    def gap(box: Box) -> int:
        return here.y - box.y - box.height if up else box.y - here.y - here.height

    boxes = {other: plan[other].reach for other in ring(table.standing.rules, view)}
    if not (beyond := [other for other, box in boxes.items() if gap(box) >= 0]):
        return command
    # A row is about as long as two columns.
    there = min(beyond, key=lambda other: 2 * gap(boxes[other]) + abs(boxes[other].x - here.x))
    from_above = there.area is Area.COLUMN and not (up or table.standing.rules.only_clears)
    depth = max(len(open_cards(view, there)) - 1, 0) if from_above else 0
    return Command(Action.JUMP, key=command.key, place=Focus(there, depth))
