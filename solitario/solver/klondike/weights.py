"""What each feature of a way is worth. benchmarks/hints_learning.py learns such weights."""

from operator import mul

from solitario.solver.klondike.features import Features, features
from solitario.solver.klondike.reduced import Reduced
from solitario.solver.klondike.ways import Way
from solitario.solver.one_pack.plan import BACK

BY_ONES = Features(
    depth=2.30,
    last=-0.53,
    stock_up=-0.15,
    stock_down=-1.61,
    unsafe=-2.81,
    emptied=-3.20,
    kings=-1.48,
    twin_stranded=-0.60,
    parents=1.03,
    parents_later=0.32,
    up_later=0.22,
    missed=0.07,
    digs=-0.35,
    digs_soon=0.58,
    digs_later=0.79,
    stranded=-0.15,
    stranded_hidden=-3.44,
    at_risk=-0.81,
    orphans=-2.38,
    orphans_hidden=-1.36,
    soon_in_reach=0.01,
    playable_next=0.00,
    stuck=-1.57,
    wanted_buried=0.00,
    whole_threes=0.00,
    has_place=5.55,
    has_place_soon=11.17,
    has_place_later=15.62,
    gives_place=1.07,
)
BY_THREES = Features(
    depth=3.35,
    last=-2.19,
    stock_up=4.07,
    stock_down=-0.98,
    unsafe=-3.47,
    emptied=-4.85,
    kings=-0.44,
    twin_stranded=-3.59,
    parents=2.28,
    parents_later=1.20,
    up_later=0.12,
    missed=-1.07,
    digs=2.18,
    digs_soon=2.79,
    digs_later=2.22,
    stranded=-1.90,
    stranded_hidden=-3.38,
    at_risk=-2.96,
    orphans=-2.98,
    orphans_hidden=-1.13,
    soon_in_reach=1.31,
    playable_next=2.79,
    stuck=-6.57,
    wanted_buried=-1.01,
    whole_threes=-0.45,
    has_place=25.70,
    has_place_soon=3.04,
    has_place_later=0.28,
    gives_place=1.96,
)
TAKING_BACK = -5.0  # not learned: the games that teach the weights have final foundations


def worth(draw: int, game: Reduced, way: Way, turning: int) -> float:
    weights = BY_THREES if draw > 1 else BY_ONES
    taken_back = sum(place >= BACK for _, _, place in way.moves)
    weighed: float = sum(map(mul, weights, features(game, game.start, way, turning)))
    return weighed + TAKING_BACK * taken_back
