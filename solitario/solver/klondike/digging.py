"""Ways to turn the next face-down card in Klondike, using only the cards that have been seen."""

from heapq import heappop, heappush

from solitario.engine.cards import DECK, UNSEEN, Card
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced, ReducedMove, ReducedState, plan_for
from solitario.solver.one_pack.codes import CODES, PACK, mask, open_foundations
from solitario.solver.one_pack.plan import BACK, UP, Plan
from solitario.solver.work import Work

STATES = 15_000  # before giving up
ENOUGH = 400  # once there is a way, better ones are sought among this many
WAYS = 8  # the others are for when auto-move breaks the best

# What a way costs in choices given up, and what it is worth. Tuned on deals 10000 to 10299.
FROM_STOCK, UNSAFE, TAKING_BACK, EMPTYING = 9, 15, 30, 5
FACE_DOWN = 10  # for each such card in the column dug
IN_REACH = 2  # for each card that drawing by threes then brings up


def stand_ins(view: View) -> Position:
    """The view with the unseen cards in the pack's order, which says nothing of their real one."""
    unseen = (card for card in DECK if view.find(card) is None)

    def filled(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(unseen) if card == UNSEEN else card for card in cards)

    return view._replace(columns=tuple(map(filled, view.columns)), stock=filled(view.stock))


def ways_to_dig(rules: Rules, view: View) -> Work[list[Plan]]:
    """Plans that end by turning a card, best first. Until the stock is seen, they do not draw."""
    position = stand_ins(view)
    exploring = UNSEEN in view.stock
    if exploring:
        position = position._replace(stock=(), waste=view.waste[-1:] if rules.draw == 1 else ())
    layout = Layout(position)
    leeway = Leeway.TAKE_BACK if rules.takes_back and not exploring else Leeway.NONE
    game = Reduced(layout, len(layout.talon) if rules.draw > 1 else 0, leeway)
    game.hurried = 0  # a safe card is not worth a trip through the stock
    columns = list(zip(position.columns, position.down, strict=True))
    face_down = mask(card for cards, down in columns for card in cards[:down])
    depths = {CODES[cards[down]]: down for cards, down in columns if down}

    ways: list[tuple[int, tuple[ReducedMove, ...]]] = []
    queue: list[tuple[int, int, ReducedState, tuple[ReducedMove, ...]]] = [(0, 0, game.start, ())]
    visited: set[ReducedState] = set()
    while queue and len(visited) < (ENOUGH if ways or exploring else STATES):
        cost, _, state, moves = heappop(queue)
        if state in visited:
            continue
        visited.add(state)
        for ladder, code, place, child in game.children(state):
            total = cost + FROM_STOCK * ladder.bit_count() + _cost(layout, state, code, place)
            _, _, shown, _, reach = child
            if shown & face_down:
                total -= FACE_DOWN * depths[code] + IN_REACH * (reach & PACK).bit_count()
                ways.append((total, (*moves, (ladder, code, place))))
            elif child not in visited:
                heappush(queue, (total, len(visited), child, (*moves, (ladder, code, place))))
        if len(visited) % 25 == 0:
            yield None
    return [plan_for(moves) for _, moves in sorted(ways)[:WAYS]]


def _cost(layout: Layout, state: ReducedState, code: int, place: int) -> int:
    left, up, _, _, _ = state
    card = 1 << code
    if place >= BACK:
        return TAKING_BACK
    if place == UP:
        _, safe, _ = open_foundations(up)
        if card & safe:
            return 0
    if card & left & layout.stock:
        return FROM_STOCK
    if place == UP:
        return UNSAFE
    return EMPTYING if card & layout.bottoms else 0
