"""The keys that play a recorded move, as a player would press them."""

from solitario.engine.judge import movable
from solitario.engine.moves import read_move
from solitario.engine.position import WASTE, Area
from solitario.play.advice.useful import best_move


def by_arrows(table, notation):
    """Only the arrows, End, Enter and Space. `table` is a twin of the game being played."""
    move = read_move(notation)
    if move.card is None:
        return ["space"]
    ring, view = table.rules.piles, table.view
    source, index = view.find(move.card)
    target = move.target
    if target.area is Area.FOUNDATION:
        target = min(ring[-4:], key=lambda pile: len(_walk(ring, source, pile)))
    elif target.area is Area.CELL:
        free = (pile for pile in ring if pile.area is Area.CELL and not view.cards(pile))
        target = next(free)
    there = _walk(ring, table.focus.pile, source) or ["end"] * bool(table.focus.depth)
    ups = ["up"] * (len(view.cards(source)) - index - 1)
    return [*there, *ups, "enter", *_walk(ring, source, target), "enter"]


def by_quick_keys(table, notation):
    """Digits, G, P, Enter and Space; Up only to take part of a run to an empty column."""
    move = read_move(notation)
    if move.card is None:
        return ["space"]
    view, rules, target = table.view, table.rules, move.target
    source, index = view.find(move.card)
    there = _jump(table, source)
    if target.area is Area.FOUNDATION:
        return [*there, "g"]
    if best_move(rules, view, movable(rules, view, source)) == move:
        return [*there, "p"]
    if target.area is Area.CELL:
        return [*there, "enter", "0"]
    exact = rules.cells and not view.cards(target)
    ups = ["up"] * (len(view.cards(source)) - index - 1) if exact else []
    return [*there, *ups, "enter", str(target.number)]


def _walk(ring, start, end):
    right = (ring.index(end) - ring.index(start)) % len(ring)
    return ["right"] * right if 2 * right <= len(ring) else ["left"] * (len(ring) - right)


def _jump(table, pile):
    here = table.focus.pile
    if pile == here and not table.focus.depth:
        return []
    if pile.area is Area.COLUMN or pile == WASTE:
        return [str(pile.number)]
    first = here.number if here.area is pile.area else 0
    return ["0" if pile.area is Area.CELL else "9"] * ((pile.number - first - 1) % 4 + 1)
