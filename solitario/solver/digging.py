"""Ways to turn the next face-down card in Klondike, using only the cards that have been seen."""

from heapq import heappop, heappush

from solitario.engine.cards import DECK, UNSEEN, Card
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.solver.codes import CODES, PACK, mask, open_foundations
from solitario.solver.layout import Layout
from solitario.solver.reduced import Action, Leeway, Reduced, State, intents
from solitario.solver.plan import BACK, UP, Plan
from solitario.solver.work import Work

STATES = 12_000  # before giving up
ENOUGH = 400  # once there is a way, better ones are sought among this many

P = dict(
    depth=10,
    rung=10,
    up=15,
    stock_up=10,
    back=30,
    empty=5,
    place3=3,
    up3=3,
    safe3=0,
    reach=2,
    first=100,
    king=0,
    direct=0,
    bothfree=0,
)


def stand_ins(view: View) -> Position:
    """The view with the unseen cards in the pack's order, which says nothing of their real one."""
    unseen = (card for card in DECK if view.find(card) is None)

    def filled(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(unseen) if card == UNSEEN else card for card in cards)

    return view._replace(columns=tuple(map(filled, view.columns)), stock=filled(view.stock))


def ways_to_dig(rules: Rules, view: View) -> Work[list[Plan]]:
    """Plans that end by turning a card, best first. Part of the stock unseen, only plain ones."""
    position = stand_ins(view)
    exploring = UNSEEN in view.stock
    if exploring:
        position = position._replace(stock=(), waste=view.waste[-1:] if rules.draw == 1 else ())
    layout = Layout(position)
    game = Reduced(layout, 52 if rules.draw > 1 else 0, Leeway(rules.takes_back and not exploring))
    game.hurried = 0  # a safe card is not worth a trip through the stock
    columns = list(zip(position.columns, position.down, strict=True))
    face_down = mask(card for cards, down in columns for card in cards[:down])
    depths = {CODES[cards[down]]: down for cards, down in columns if down}

    ways: list[tuple[int, tuple[Action, ...]]] = []
    queue: list[tuple[int, int, State, tuple[Action, ...]]] = [(0, 0, game.start, ())]
    visited: set[State] = set()
    while queue and len(visited) < (ENOUGH if ways or exploring else STATES):
        cost, _, state, actions = heappop(queue)
        if state in visited:
            continue
        visited.add(state)
        for action, child in game.children(state):
            total = cost + _cost(game, state, action)
            if child[2] & face_down:
                total -= P["depth"] * depths[action >> 7 & 63]
                total -= P["reach"] * (child[4] & PACK).bit_count()
                ways.append((total, (*actions, action)))
            elif child not in visited:
                heappush(queue, (total, len(visited), child, (*actions, action)))
        if len(visited) % 50 == 0:
            yield None
    ways.sort()
    return [
        [intent for action in actions for intent in intents(action)]
        for total, actions in ways[:8]
        if not exploring or total < P["first"]
    ]


def _cost(game: Reduced, state: State, action: Action) -> int:
    """How much a move narrows the choices left."""
    code, place = action >> 7 & 63, action & 127
    card = 1 << code
    cost = P["rung"] * (action >> 13).bit_count()
    from_stock = card & state[0] & game.layout.stock
    if place >= BACK:
        return cost + P["back"]
    if place == UP:
        if card & open_foundations(state[1])[1]:
            return cost + (P["safe3"] if from_stock and not game.at_hand else 0)
        if from_stock:
            return cost + (P["stock_up"] if game.at_hand else P["up3"])
        return cost + P["up"]
    if from_stock:
        return cost + P["place3"]
    return cost + (P["empty"] if card & game.layout.bottoms else P["direct"])
