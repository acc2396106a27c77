"""Choosing among the ways to turn a card, by trying them in shuffles of the unseen cards."""

from math import sqrt

from solitario.engine.position import View
from solitario.engine.rules import Rules
from solitario.engine.unseen import filled, unseen_cards
from solitario.solver.chance import chance_for
from solitario.solver.klondike.layout import ONE_SPACE, OWN, Layout
from solitario.solver.klondike.reduced import PARENT, PLACED, Reduced
from solitario.solver.klondike.ways import Way, after_turning
from solitario.solver.one_pack.codes import EVEN, KINGS, PACK, final_foundations
from solitario.solver.work import Work

SHUFFLES, ROUND = 160, 8  # after each round, the ways that are clearly behind drop out
CLEARLY = 1.8  # standard errors
STATES = {1: 12_000, 3: 60_000}  # for one choice, by the number of cards drawn
TRIAL = 200  # the states for one way in one shuffle
SLICE = 200
# A trial scores 1 for a win, this if it runs out of states, and a little for the cards turned.
UNDECIDED, TURNED = 0.25, 0.2
# A player cannot go back, so a win loses up to this much: half of it after so many dead ends.
HINDSIGHT, DEAD_ENDS = 0.4, 10
# Trials see every card, so they overrate a way that needs luck. Its worth counts as well.
WORTH = 0.15


def best_by_sampling(
    rules: Rules, view: View, game: Reduced, worths: dict[Way, float]
) -> Work[Way]:
    """The whole stock must have been seen."""
    random, unseen = chance_for(view), unseen_cards(rules.pack, view)
    scores: dict[Way, list[float]] = {way: [] for way in worths}
    states = counted = 0

    def total(way: Way) -> float:
        return sum(scores[way]) + WORTH * worths[way]

    for shuffles in range(1, SHUFFLES + 1):
        if len(scores) == 1 or states > STATES[rules.draw]:
            break
        random.shuffle(unseen)
        layout = Layout(filled(view, unseen), rules.pack)
        for way, so_far in scores.items():
            score, spent = trial(game, layout, way)
            so_far.append(score)
            if (states := states + spent + 10) > counted + SLICE:
                counted = states
                yield None
        if shuffles % ROUND == 0:
            best = max(scores, key=total)
            scores = {
                way: so_far
                for way, so_far in scores.items()
                if total(best) - total(way) <= CLEARLY * _error(scores[best], so_far)
            }
    return max(scores, key=total)


def _error(scores: list[float], others: list[float]) -> float:
    """Of the difference between two totals. A few equal scores do not make it nothing."""
    return sqrt(0.25 + sum((one - other) ** 2 for one, other in zip(scores, others, strict=True)))


def trial(game: Reduced, layout: Layout, way: Way) -> tuple[float, int]:
    """Play on from a way in one shuffle's layout, to turn every card. Its score, and its states.

    This is `Reduced.children` without take-backs, written out so that only the moves tried are
    made: hints spend nearly all their time here. A ladder comes down a card at a time.
    """
    under, gain, depth, bottoms = layout.under, layout.gain, layout.depth, layout.bottoms
    stock, at_hand = layout.stock, game.at_hand
    reaches = game.reaches
    covering = layout.heads ^ bottoms
    reached: dict[int, int] = {}
    states, dead_ends, fewest = 0, 0, 52

    def ends(left: int, up: int, shown: int, free: int, reach: int) -> bool:
        """Depth first, until a win or the last state allowed."""
        nonlocal states, dead_ends, fewest
        key = left << 52 | up
        if before := reached.get(key, 0):
            if not reach & ~before:
                return False
        elif (buried := (left & covering).bit_count()) < fewest:
            fewest = buried
        reached[key] = before | reach
        states += 1
        if not fewest or states > TRIAL:
            return True

        ready, safe, _ = final_foundations(up)
        uncovered = ((free | free >> 1) & EVEN) * 3
        lasts, heads = shown & uncovered, left & shown
        diggers = heads & covering
        spare = left & at_hand
        if forced := safe & (lasts | spare):
            sent, placed = forced & -forced, 0
        else:
            movers = heads | reach & PACK | spare
            if free >= ONE_SPACE or not KINGS & movers:
                movers &= ~bottoms
            sent = ready & (lasts | reach | spare)
            placed = movers & (uncovered >> 4 | KINGS if free >= ONE_SPACE else uncovered >> 4)
            if placed & spare:
                placed &= ~spare | _rungs((movers & heads) << 4 | ready & shown, spare & ~uncovered)
            if before:
                sent, placed = sent & reach & ~before, placed & reach & ~before

        drawable = reach | spare
        while sent or placed:
            # First a move that turns a card, then a stock card that lets one, then the stock.
            if cards := (placed | sent) & diggers:
                code = cards.bit_length() - 1
                while cards := cards & (1 << cards.bit_length() - 1) - 1:
                    if depth[other := cards.bit_length() - 1] > depth[code]:
                        code = other
                goes_up = not placed >> code & 1
            elif cards := placed & drawable & ((diggers | diggers >> 1) & EVEN) * 3 << 4:
                code, goes_up = cards.bit_length() - 1, False
            elif cards := sent & safe:
                code, goes_up = cards.bit_length() - 1, True
            elif cards := placed & drawable:
                code, goes_up = cards.bit_length() - 1, False
            else:
                code = (sent & drawable or placed or sent).bit_length() - 1
                goes_up = bool(sent & drawable or not placed)
            card = 1 << code
            if goes_up:
                sent ^= card
                if card & drawable:
                    after = reach if spare else reaches[(left & stock) << 6 | code]
                    ended = ends(left ^ card, up | card, shown, free, after)
                elif card & left:
                    freed = free + gain[code] - OWN[code]
                    ended = ends(left ^ card, up | card, shown ^ card | under[code], freed, reach)
                else:
                    ended = ends(left, up | card, shown ^ card, free - PLACED[code], reach)
            else:
                placed ^= card
                if card & drawable:
                    after = reach if spare else reaches[(left & stock) << 6 | code]
                    ended = ends(left ^ card, up, shown | card, free + PLACED[code], after)
                else:
                    freed = free + gain[code] - PARENT[code]
                    ended = ends(left ^ card, up, shown | under[code], freed, reach)
            if ended:
                return True
        dead_ends += 1
        return False

    left, up, shown, free, reach = after_turning(layout, way)
    face_down = PACK & ~(up | shown | stock) | under[way.head]
    ended = ends(left & ~face_down | layout.heads & face_down, up, shown, free, reach)
    won = 1 - HINDSIGHT * dead_ends / (dead_ends + DEAD_ENDS)
    outcome = 0 if not ended else UNDECIDED if fewest else won
    reached.clear()  # `ends` refers to itself, so only the garbage collector would free it
    return outcome + TURNED * (1 - fewest / face_down.bit_count()), states


def _rungs(wanted: int, spare: int) -> int:
    """The spare cards in the wanted pairs, and those that they would have to be built on."""
    rungs = 0
    while wanted := ((wanted | wanted >> 1) & EVEN) * 3 & spare:
        rungs |= wanted
        wanted <<= 4
    return rungs
