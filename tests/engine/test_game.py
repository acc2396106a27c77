import pytest

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN
from solitario.engine.moves import DRAW, Reason, read_move
from tests.deals import card, freecell, game_of, klondike, play, solved

ENDING = "Foundations: H-J C-K D-K S-J\nTalon: {}\nWaste: {}\n{}\n:\n:\n:\n:\n:\n:"


def test_points_follow_the_table_and_undo_takes_them_back():
    board = klondike("<9C> AH", "8S", "3S", stock="7H 2H", up="")
    game = game_of(board, "standard")
    moves = ["AH f", "draw", "7H 2", "draw", "2H f", "2H 3"]
    assert [play(game, move).points for move in moves] == [15, 15, 20, 20, 30, 15]
    game.undo()
    assert (game.score(999), game.step.moves) == (30, 5)


@pytest.mark.parametrize(("draw", "points"), [(1, 0), (3, 10)])
def test_turning_over_costs_only_with_draw_one_and_never_below_zero(draw, points):
    game = game_of(klondike("AH", waste="9C"), "standard", draw)
    assert play(game, "AH f", "draw").points == points


def test_the_penalty_counts_own_moves_and_full_tens_of_seconds():
    game = game_of(klondike("AH 9C", "TH"))
    play(game, "9C 2", auto="all")
    assert game.step.automatic
    assert [game.score(seconds) for seconds in (0, 9.9, 10, 35)] == [1, 1, 2, 4]


@pytest.mark.parametrize("left", ["2H", "2H 3H", "2H 3H 4H 5H"])
def test_undo_and_redo_of_draws_are_exact(left):
    game = game_of(klondike(stock=left, waste="9C 9D"), draw=3)
    positions = [game.position, *(play(game, "draw").position for _ in range(6))]
    for position in positions[-2::-1]:
        assert game.undo() and game.position == position
    assert game.undo() is None
    assert [game.redo().position for _ in range(6)] == positions[1:]
    assert game.redo() is None


def test_a_new_move_ends_the_redo_line():
    game = game_of(klondike("AH", stock="2C"))
    play(game, "draw")
    game.undo()
    play(game, "AH f")
    assert game.redo() is None


def test_undo_gets_past_every_automatic_move():
    game = game_of(freecell("2H AH", "3H 9C", "4H TD"))
    start = game.position
    assert len(game.settle(Auto.ALL).automatic) == 2
    assert len(play(game, "9C c", auto="all").automatic) == 1
    assert game.undo() and game.undo() and game.position == start


def test_auto_move_takes_from_columns_waste_and_cells():
    assert len(game_of(klondike("<3H> AH", waste="4H 2H")).settle(Auto.ALL).automatic) == 4
    assert len(game_of(freecell("AH", cells="2H")).settle(Auto.ALL).automatic) == 2


@pytest.mark.parametrize(
    ("up", "rule_set", "goes"),
    [
        ("H-4 C-3 S-3 D-2", "standard", True),
        ("H-4 C-3 S-2 D-4", "traditional", False),
        ("H-4 C-3 S-3 D-A", "traditional", False),
        ("H-4 C-4 S-4 D-A", "traditional", True),
        ("H-4 C-4 S-4 D-A", "standard", False),
    ],
)
def test_safe_keeps_cards_that_may_be_needed(up, rule_set, goes):
    assert bool(game_of(klondike("5H", up=up), rule_set).settle(Auto.SAFE)) is goes


@pytest.mark.parametrize(("draw", "goes"), [(1, True), (3, False)])
def test_safe_leaves_the_waste_alone_with_draw_three(draw, goes):
    assert bool(game_of(klondike(waste="AH"), draw=draw).settle(Auto.SAFE)) is goes


def test_a_card_taken_back_stays_until_it_has_been_covered():
    game = game_of(klondike("6S", "4S", "5D", stock="9C 9D", up="H-5"), "standard")
    play(game, "5H 1", "draw", auto="all")
    assert game.position.height("H") == 4
    play(game, "4S 1", "4S 3", auto="all")
    assert game.position.height("H") == 5


def test_a_card_taken_back_goes_up_again_once_the_player_moves_it():
    game = game_of(klondike("6S", "6C", up="H-5"), "standard")
    play(game, "5H 1", "5H 2", auto="all")
    assert game.position.height("H") == 5


def test_standard_finishes_by_itself_at_no_cost():
    game = game_of(ENDING.format("KH", "QH QS", "KS"), "standard")
    assert not game.certain
    play(game, "draw")
    assert (game.won, game.step.moves, game.step.points) == (True, 1, 40)


def test_traditional_waits_and_stays_certain_round_the_stock():
    game = game_of(ENDING.format("KH", "QH QS", "KS"))
    assert game.finish() is None
    play(game, "draw")
    assert game.certain and not game.won
    play(game, "draw")
    assert game.certain
    assert game.finish() and game.won and game.step.moves == 2


def test_no_win_is_certain_that_drawing_cannot_reach():
    assert not game_of(ENDING.format("", "QH QS KH", "KS"), draw=3).certain
    assert not game_of(ENDING.format("", "QH QS", "<KH> KS")).certain


def test_a_won_game_is_over():
    game = game_of(ENDING.format("", "", "KS KH QS QH"))
    game.finish()
    assert game.undo() is None
    assert game.play(DRAW).reason is Reason.GAME_OVER


def test_undo_does_not_unsee_and_the_view_hides_the_rest():
    game = game_of(klondike("<9C> <9D> AH", stock="2C 3C 4C 5C"), draw=3)
    play(game, "AH f", "draw")
    game.undo(), game.undo()
    assert game.view.columns[0] == (UNSEEN, card("9D"), card("AH"))
    assert game.view.stock == (card("2C"), card("3C"), card("4C"), UNSEEN)


def test_replay_rebuilds_the_same_steps_and_refuses_an_illegal_one():
    row = solved("klondike-take-back")[0]
    game, twin = game_of(row["board"], "standard"), game_of(row["board"], "standard")
    for move in row["moves"]:
        game.play(read_move(move), Auto.SAFE)
    for step in game.steps[1:]:
        twin.replay(step.played.move, [change.move for change in step.automatic])
    assert twin.steps == game.steps
    with pytest.raises(ValueError, match="KS 1"):
        game_of(row["board"]).replay(read_move("KS 1"), [])
