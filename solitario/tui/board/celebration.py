"""A won game: its last cards fly up, and then the court cards bounce off the table.

A frame depends on the time alone.
"""

from solitario.engine.cards import KING, Card, Suit
from solitario.engine.position import RUNS, WASTE, Area
from solitario.tui.board import cards
from solitario.tui.board.canvas import Box, Canvas
from solitario.tui.board.pieces import pieces_of
from solitario.tui.board.piles import draw_piles
from solitario.tui.board.scene import Scene, TableScene
from solitario.tui.board.slots import Geometry, card_size
from solitario.tui.board.themes import Theme

FRAME_SECONDS = 1 / 30

_FLIGHT_SECONDS = 0.3  # for one card, unless there are many
_ALL_FLIGHTS_SECONDS = 3.0
_CASCADE_SECONDS = 3.5

_THROWN = 12
_FRAMES_APART = 6
_CROSSING = 38  # frames in which the slowest card crosses the table


def flying_seconds(table: TableScene) -> float:
    return min(_FLIGHT_SECONDS * len(table.flights), _ALL_FLIGHTS_SECONDS)


def whole_seconds(table: TableScene) -> float:
    return flying_seconds(table) + _CASCADE_SECONDS


def draw_flight(canvas: Canvas, scene: Scene, plan: Geometry, theme: Theme, seconds: float) -> None:
    """The table as it was on the way to the win, with a card in the air as if it were dragged."""
    assert scene.table
    flights = scene.table.flights
    number, share = divmod(seconds / flying_seconds(scene.table) * len(flights), 1)
    view, moved, source, target = flights[int(number)]
    table = scene.table._replace(view=view, hand=moved)
    pieces = pieces_of(table, source, plan[source], 0, cards.has_banner(card_size(plan)[0], theme))
    start = next((piece for piece in pieces if piece.card == moved[0]), pieces[-1]).box
    end = plan[target or RUNS].card
    point = round(start.x + (end.x - start.x) * share), round(start.y + (end.y - start.y) * share)
    draw_piles(canvas, scene._replace(table=table), plan, theme, dragged_to=point)


def draw_cascade(
    canvas: Canvas, table: TableScene, plan: Geometry, area: Box, theme: Theme, seconds: float
) -> None:
    frame, view = int((seconds - flying_seconds(table)) / FRAME_SECONDS), table.view
    width, height = card_size(plan)
    floor, rows, stamps = area.y + area.height - height, area.height, []
    heaps = [(RUNS, suit) for suit in view.runs] or [
        (pile, top.suit)
        for pile in plan
        if (top := view.last(pile)) and pile.area is Area.FOUNDATION
    ]
    heaps = heaps or [(WASTE, suit) for suit in Suit]
    for throw in range(_THROWN):
        pile, suit = heaps[throw % len(heaps)]
        start = plan[pile].card
        sprite = cards.face(Card(KING - throw // 4, suit), cards.Look(width, height), theme)
        # Varied, but the same each time.
        speed = (start.x + width) / _CROSSING * (1 + throw * 5 % 7 / 8)
        y, fall = float(start.y), -(throw * 3 % 4) * rows / 60
        for age in range(min(frame - throw * _FRAMES_APART, _CROSSING)):
            fall += rows / 90
            y += fall
            if y > floor:
                y, fall = floor, -fall * 0.8
            x = round(start.x - speed * (age + 1))
            stamps.append((throw * _FRAMES_APART + age, x, max(round(y), area.y), sprite))
    # Only a short tail follows each card, or white on white would soon fill the table.
    for when, x, row, sprite in sorted(stamps, key=lambda stamp: stamp[0]):
        if when >= frame - 4:
            canvas.stamp(x, row, sprite)
