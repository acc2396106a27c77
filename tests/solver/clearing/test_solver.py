import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.moves import DRAW, Refusal
from solitario.engine.position import STOCK
from solitario.solver.budget import Budget
from solitario.solver.deals import verdict_on
from solitario.solver.general.solver import GeneralSolver
from solitario.solver.oracle import Oracle
from solitario.solver.playout import Situation
from solitario.solver.results import Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import solver_for
from solitario.solver.work import complete
from tests.solver.clearing.games import KINDS, fewest_moves, small

every_kind = pytest.mark.parametrize("rules", KINDS.values(), ids=KINDS)


def wins(rules, position, moves):
    game = Game(rules, position)
    return all(not isinstance(game.play(move), Refusal) for move in moves) and game.won


def winnable(rules):
    deals = map(rules.deal, range(1, 20))
    return next(
        deal for deal in deals if complete(verdict_on(rules, deal, 20_000)) is Verdict.WINNABLE
    )


@every_kind
def test_verdicts_agree_with_a_search_that_prunes_nothing(rules):
    verdicts = set()
    for seed in range(20):
        position = small(rules, seed)
        fewest, solution = fewest_moves(rules, position), complete(solve(rules, position))
        assert solution.verdict is (Verdict.WINNABLE if fewest else Verdict.UNWINNABLE), seed
        assert rules.pairs_cards or len(solution.moves) == (fewest or 0), seed
        verdicts.add(solution.verdict)
    assert len(verdicts) == 2


@every_kind
def test_a_win_has_no_needless_draw(rules):
    deal = winnable(rules)
    moves = complete(solve(rules, deal)).moves
    assert wins(rules, deal, moves)
    for at in (at for at, move in enumerate(moves) if move == DRAW):
        assert not wins(rules, deal, moves[:at] + moves[at + 1 :])


@every_kind
def test_a_spent_budget_proves_nothing(rules):
    assert complete(verdict_on(rules, winnable(rules), 10)) is Verdict.UNKNOWN


@every_kind
def test_accepting_every_winning_move_wins(rules):
    game, oracle = Game(rules, winnable(rules)), Oracle(rules)
    while not game.won:
        move = complete(oracle.outlook(game, Auto.SAFE)).advice.move
        assert not isinstance(game.play(move), Refusal)


def test_the_italian_fives_pair_with_each_other():
    rules = KINDS["italian"]
    moves = complete(solve(rules, winnable(rules))).moves
    assert any(move.partner and move.partner.rank == move.card.rank == 5 for move in moves)


def test_a_script_of_pairs_passes_over_those_already_taken():
    rules = KINDS["pyramid"]
    solver, start = solver_for(rules), Situation(winnable(rules))
    stages = complete(solver.find_win(start, Budget(20_000))).stages
    at = next(at for at, stage in enumerate(stages) if stage.move.partner)
    for follower in solver, GeneralSolver(rules):
        rest = complete(follower.follow(stages[at + 1].before, follower.script(stages[at:])))
        assert [stage.move for stage in rest.stages] == [one.move for one in stages[at + 1 :]]


def test_a_draw_in_pyramid_names_the_card_that_it_fetches():
    rules = KINDS["pyramid"]
    game = Game(rules, winnable(rules))
    game.seen |= set(rules.pack.cards)
    oracle, draws = Oracle(rules), 0
    while not game.won:
        advice = complete(oracle.outlook(game, Auto.OFF)).advice
        if advice.move == DRAW:
            later, draws = game.copy(), draws + 1
            for _ in range(advice.draws):
                later.play(DRAW)
            assert advice.aim == later.position.last(STOCK)
        game.play(advice.move)
    assert draws
