"""A deal is easy if taking what is in sight wins it, and hard if it leaves little to spare."""

from solitario.engine.position import STOCK, Position, view_of
from solitario.engine.rules import Rules
from solitario.solver.clearing.pairing import promising_pairs
from solitario.solver.clearing.streaks import longest_streak
from solitario.solver.deals import is_won
from solitario.solver.general.scripts import follow, placings
from solitario.solver.playout import Situation
from solitario.solver.work import Work


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    position, seen = deal, deal.face_up()
    choose = promising_pairs if rules.pairs_cards else longest_streak
    while not position.won:
        moves = yield from choose(rules, view_of(position, seen))
        playout = yield from follow(rules, Situation(position), placings(moves))
        if not playout.stages:
            return False
        for stage in playout.stages:
            position = stage.outcomes[-1].position
            if new := position.face_up() - seen:
                seen |= new
                break
    return True


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    if (yield from is_easy(rules, deal)) or (yield from is_won(rules, _with_less_to_draw(deal))):
        return False
    return (yield from is_won(rules, deal))


def _with_less_to_draw(deal: Position) -> Position:
    """With one pass or, if it has only one, without the last quarter of its stock."""
    if deal.redeals:
        return deal._replace(redeals=0)
    stock = deal.cards(STOCK)
    return deal.with_cards({STOCK: stock[len(stock) // 4 :]})
