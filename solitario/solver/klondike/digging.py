"""Plans to turn the next face-down card in Klondike, using only the cards that have been seen."""

from solitario.engine.cards import UNSEEN, Pack
from solitario.engine.position import STOCK, WASTE, Position, View
from solitario.engine.rules import Rules
from solitario.engine.unseen import filled, unseen_cards
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced, plan_for
from solitario.solver.klondike.sampling import best_by_sampling
from solitario.solver.klondike.ways import Way, by_cost, ways_from
from solitario.solver.klondike.weights import worth
from solitario.solver.one_pack.plan import Plan
from solitario.solver.work import Work

STATES, EXPLORING = 15_000, 400  # before giving up, or drawing an unseen card
ENOUGH = 100  # once there is a way, better ones are sought among this many
TRIED = {1: 4, 3: 8}  # the ways tried in shuffles, by the number of cards drawn
WAYS = 8  # the others are for when auto-move breaks the best


def stand_ins(pack: Pack, view: View) -> Position:
    """The view with the unseen cards in the pack's order, which says nothing of their real one."""
    return filled(view, unseen_cards(pack, view))


def ways_to_dig(rules: Rules, view: View) -> Work[list[Plan]]:
    """Plans that end by turning a card, best first. They use the stock once it is all seen."""
    position = stand_ins(rules.pack, view)
    exploring = UNSEEN in view.stock
    if exploring:
        # A stock card can wait, and one still unseen may serve better.
        position = position.with_cards({STOCK: (), WASTE: ()})
    layout = Layout(position, rules.pack)
    leeway = Leeway.TAKE_BACK if rules.takes_back and not exploring else Leeway.NONE
    game = Reduced(layout, len(layout.talon) if rules.draw > 1 else 0, leeway)
    game.hurried = 0  # a safe card is not worth a trip through the stock

    most = EXPLORING if exploring else STATES
    ways = yield from ways_from(game, game.start, layout.face_down, ENOUGH, most)
    ways = by_cost(layout, ways)
    if ways and not exploring:
        ways = yield from _by_promise(rules, view, game, ways)
    return [plan_for(way.moves) for way in ways[:WAYS]]


def _by_promise(rules: Rules, view: View, game: Reduced, ways: list[Way]) -> Work[list[Way]]:
    """The cheapest way may take a place that another card needs, or spoil the later draws."""
    unseen = game.layout.coding.mask(unseen_cards(rules.pack, view))
    worths: dict[Way, float] = {}
    for way in ways:
        if not way.detour:
            under = game.layout.under[way.head]  # an undo may have left it known
            worths[way] = worth(rules.draw, game, way, unseen if under & unseen else under)
            if len(worths) % 25 == 0:
                yield None
    # Only the best way to each end is tried: the others would score the same.
    ends: dict[object, Way] = {}
    for way in sorted(worths, key=worths.__getitem__, reverse=True):
        ends.setdefault(way.end, way)
    tried = {way: worths[way] for way in list(ends.values())[: TRIED[rules.draw]]}
    best = yield from best_by_sampling(rules, view, game, tried)
    return list(dict.fromkeys([best, *tried, *ways[:WAYS]]))
