"""No shortcut changes a verdict."""

from collections import Counter

import pytest

from solitario.engine.games.klondike import Klondike
from solitario.engine.variants import rules_for
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Verdict
from solitario.solver.solvers import solver_for
from solitario.solver.work import complete
from tests.deals import RULE_SETS, read_board, rows
from tests.solver.unpruned import faults, sample, unpruned


@pytest.mark.parametrize(
    ("first", "pack"),
    [(100_000, "french"), (200_000, "french"), (400_000, "italian")],
)
def test_verdicts_proofs_and_safe_auto_move_agree_with_a_search_that_prunes_nothing(first, pack):
    truths = Counter()
    for seed in range(first, first + 35):
        rules, position = sample(seed, pack)
        truths[truth := unpruned(rules, position)] += 1
        if truth is not Verdict.UNKNOWN:
            assert faults(rules, position, truth) == [], seed
    assert truths[Verdict.WINNABLE] > 5 and truths[Verdict.UNWINNABLE] > 5


@pytest.mark.parametrize(
    ("name", "states"), [("klondike-draw1", 15_000), ("klondike-draw3", 15_000), ("freecell", 5000)]
)
def test_no_verdict_contradicts_the_reference_deals(name, states):
    agreed = asked = 0
    for row in rows(name):
        board = read_board(row["board"])
        for field in row.keys() & {"verdict", *RULE_SETS}:
            rules = rules_for(board.variant, field, row.get("draw", 0))
            found = complete(solver_for(rules).find_win(Situation(board.position), Budget(states)))
            verdict = Verdict.WINNABLE if isinstance(found, Playout) else found
            assert verdict in (row[field], Verdict.UNKNOWN), row["board"]
            asked += 1
            agreed += verdict == row[field]
    assert agreed >= asked / 2


def test_a_deal_won_only_by_taking_back_is_lost_only_with_final_foundations():
    row = rows("klondike-take-back")[0]
    position = read_board(row["board"]).position
    standard, traditional = Klondike("standard", row["draw"]), Klondike(draw=row["draw"])
    assert faults(standard, position, Verdict.WINNABLE) == []
    assert faults(traditional, position, Verdict.UNWINNABLE) == []
