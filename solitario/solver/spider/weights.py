"""The weights of Spider's hints. `python -m benchmarks.fitting` improves them."""

from solitario.solver.spider.prospects import Weights

# In the first round and in the last: with one suit, with two, and with four.
_TABLE = {
    "occupied": (55.6, 84, 54.8, 76.2, 55.5, 66.5),
    "base": (5.9, 5.9, 2.57, 2.57, 5.03, 5.03),
    "down": (23.5, 6.5, 23.3, 2.12, 28.2, 2.52),
    "other_suit": (0, 0, 4.65, 5.01, 3.74, 7.7),
    "gap": (-2.53, -9.19, 1.93, -6.32, -1.39, -4.08),
    "gaps": (-10, -10, -6.97, -6.97, -3.96, -3.96),
    "higher": (-0.7, -0.7, 1.11, 1.11, 2.21, 2.21),
    "king_on_down": (-23.2, -23.2, -26, -26, -23.9, -23.9),
    "surplus": (-2.95, -2.95, -2.9, -2.9, -2.47, -2.47),
    "pieces": (10.1, 12.2, 18.7, 14.7, 15.2, 15.2),
    "cover": (3.44, 3.44, 3.95, 3.95, 5.78, 5.78),
    "ace": (5.26, 5.26, 7.22, 7.22, 7.98, 7.98),
    "last_rank": (0.03, 0.03, 0.45, 0.45, 0.3, 0.3),
    "turned": (16.5, 16.5, 14, 14, 16.6, 16.6),
    "long_run": (0.19, 0.32, 0.14, 0.28, 0.17, 0.42),
    "may_empty": (-1.27, -1.27, 10.3, 10.3, 13.8, 13.8),
    "may_turn": (9.49, 9.49, 8.02, 8.02, 10.2, 10.2),
    "parent_comes": (7.05, 7.05, 1.22, 1.22, 0.63, 0.63),
    "finished": (-4.49, -20.2, 5.28, 25.8, 11.5, 32.9),
    "space": (-5.59, 41.3, -9.36, 32.6, 2.05, 33.8),
    "ranks": (2.97, 2.97, 0.79, 0.79, 2.02, 2.02),
    "lone_run": (11.4, 11.4, 10.4, 10.4, 13.7, 13.7),
}
_COLUMNS = [Weights(**{name: row[at] for name, row in _TABLE.items()}) for at in range(6)]
WEIGHTS = dict(zip((1, 2, 4), zip(_COLUMNS[::2], _COLUMNS[1::2], strict=True), strict=True))
