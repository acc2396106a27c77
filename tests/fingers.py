"""The keys that play a recorded move, as a player would press them."""

from copy import copy

from solitario.engine.choices import card_moves
from solitario.engine.judge import judge, last_run, movable
from solitario.engine.moves import read_move
from solitario.engine.position import ANY_FOUNDATION, WASTE, Area
from solitario.play.advice.useful import best_move
from solitario.play.commands import Action, Command
from solitario.play.keymap import Keymap
from solitario.play.table import clearing
from solitario.play.table.focus import Focus
from solitario.play.table.walking import walk, with_far_columns


def by_arrows(table, notation):
    """Only the arrows, End, Enter and Space. `table` is a twin of the game being played."""
    move = _exact(table, notation)
    if move.card is None:
        return ["space"]
    ring, view = table.rules.piles, table.view
    source, index = view.find(move.card)
    target = move.target
    if target.area is Area.FOUNDATION:
        target = min(
            table.rules.piles_of(ANY_FOUNDATION), key=lambda pile: len(_walk(ring, source, pile))
        )
    elif target.area is Area.CELL:
        free = (pile for pile in ring if pile.area is Area.CELL and not view.cards(pile))
        target = next(free)
    there = _walk(ring, table.focus.pile, source) or ["end"] * bool(table.focus.depth)
    ups = ["up"] * (len(view.cards(source)) - index - 1)
    return [*there, *ups, "enter", *_walk(ring, source, target), "enter"]


def by_arrows_and_j(table, notation, sending=False):
    """The arrows, J, Enter and Space, as few as will do. With `sending`, also G and Z."""
    move = _exact(table, notation)
    if move.card is None:
        return ["space"]
    rules, view = table.rules, table.view
    source, index = view.find(move.card)
    there = _by_j(table, table.focus.pile, (), source) or ["end"] * bool(table.focus.depth)
    if sending and move.target.area is not Area.COLUMN:
        return [*there, "g" if move.target.area is Area.FOUNDATION else "z"]
    ups = ["up"] * (len(view.cards(source)) - index - 1)
    if ups and move.card == movable(rules, view, source)[0]:
        ups = ["j"]
    [landing] = table.landings([move])
    back = _by_j(table, source, view.cards(source)[index:], landing)
    return [*there, *ups, "enter", *back, "enter"]


def _by_j(table, start, hand, end):
    """J a few times, tried on a copy of the table, and then the arrows."""
    twin = copy(table)
    twin.focus, twin.hand, ways = Focus(start), hand, []
    for jumps in range(5):
        ways.append(["j"] * jumps + _walk(table.rules.piles, twin.focus.pile, end))
        walk(twin, Command(Action.JUMP))
    return min(ways, key=len)


def by_quick_keys(table, notation):
    """Digits, G, P, Z, Enter and Space; the arrows or J where they reach a cell sooner."""
    move = _exact(table, notation)
    if move.card is None:
        return ["space"]
    if table.rules.only_clears:
        return _clearing(table, move)
    view, rules, target = table.view, table.rules, move.target
    source, index = view.find(move.card)
    there = _jump(table, source)
    run = (last_run if rules.moves_groups else movable)(rules, view, source)
    is_best = best_move(rules, view, run) == move
    if source == WASTE and is_best:
        return ["z"]
    if target.area is not Area.COLUMN:
        return [*there, "g" if target.area is Area.FOUNDATION else "z"]
    if is_best:
        return [*there, "p"]
    exact = (rules.has(Area.CELL) or rules.collects_runs) and not view.cards(target)
    ups = ["up"] * (len(view.cards(source)) - index - 1) if exact or rules.moves_groups else []
    if len(ups) > 1 and not rules.moves_groups and move.card == movable(rules, view, source)[0]:
        ups = ["j"]
    return [*there, *ups, "enter", str(target.number % 10)]


def _clearing(table, move):
    """P where it is the only move. Otherwise a key or two to either card, and Enter."""
    made = judge(table.rules, table.view, move).change
    if len(card_moves(table.rules, table.view)) == 1:
        return ["p"]
    ways = []
    for card, *other in (made.played, made.played[::-1]):
        pile, alone = table.view.find(card)[0], len(clearing.ways(table, [card])) == 1
        keys = ["z"] if pile == WASTE and alone else [*_reach(table, pile), "enter"]
        if not alone:
            twin = copy(table)
            twin.focus, twin.hand = Focus(pile), (card,)
            keys += [*_reach(twin, table.view.find(other[0])[0], digits=False), "enter"]
        ways.append(keys)
    return min(ways, key=len)


def _reach(table, pile, digits=True):
    """The fewest keys, tried on a copy of the table. Of equals: a column's digit, or else J."""
    steps = [[key] * times for key in ("j", "right", "left") for times in range(7)]
    jumps = [[key] for key in "1234567890" if digits]
    ways = jumps + steps if pile.area is Area.COLUMN else steps + jumps
    for keys in sorted(ways, key=len):
        twin = copy(table)
        for key in keys:
            walk(twin, with_far_columns(table.rules, Keymap().command(key)))
        if twin.focus == Focus(pile):
            return keys
    raise AssertionError(pile)


def _exact(table, notation):
    """With the very card, of all its doubles."""
    move = read_move(notation)
    return judge(table.rules, table.view, move).change.move if move.source else move


def _walk(ring, start, end):
    right = (ring.index(end) - ring.index(start)) % len(ring)
    return ["right"] * right if 2 * right <= len(ring) else ["left"] * (len(ring) - right)


def _jump(table, pile):
    here = table.focus.pile
    if pile == here and not table.focus.depth:
        return []
    if pile.area is Area.COLUMN or pile == WASTE:
        return [str(pile.number % 10)]
    first = here.number if here.area is pile.area else 0
    ring = table.rules.piles
    ways = [["0" if pile.area is Area.CELL else "9"] * ((pile.number - first - 1) % 4 + 1)]
    if here.area is not Area.FOUNDATION:
        ways.append(["9", *_walk(ring, ANY_FOUNDATION._replace(number=1), pile)])
    return min(*ways, _by_j(table, here, (), pile), key=len)
