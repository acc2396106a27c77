import hashlib
from collections import Counter
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN, Suit
from solitario.engine.choices import legal_moves
from solitario.engine.circles import is_circling
from solitario.engine.game import Game
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Dealt, Move, Outcome, Reason, Refusal, read_move
from solitario.engine.position import STOCK, column, faces_only
from solitario.engine.variants import rules_for
from tests.deals import card, game_of, is_blocked, play, rows, spider, spider_twin

FOUR = rules_for("spider", 4)
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
KINGS = ("KH",) * 10


def game_on(*columns, **rest):
    """Kings, which take only a queen and go nowhere, stand in the columns not given."""
    return Game(FOUR, spider(*columns, *KINGS[len(columns) :], **rest))


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_a_deal_is_eight_sets_in_ten_columns_and_a_stock(suits, letters):
    rules = rules_for("spider", suits)
    start = rules.deal(7)
    assert [len(cards) for cards in start.columns] == [6] * 4 + [5] * 6 and len(start.stock) == 50
    assert start.down == (5,) * 4 + (4,) * 6 and len(start.face_up()) == 10
    cards = [one for pile in (*start.columns, start.stock) for one in pile]
    faces = {rank + suit: 8 // suits for rank in "A23456789TJQK" for suit in letters}
    assert len(set(cards)) == 104 and Counter(map(str, cards)) == faces
    assert rules.piles == (*map(column, range(1, 11)), STOCK)


def test_numbered_deals_never_change():
    deals = [rules_for("spider", suits).deal(n) for suits in (1, 2, 4) for n in (1, 999_999_999)]
    text = str([(deal.columns, deal.stock) for deal in deals])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "7ef14711c695d02e"


@pytest.mark.parametrize("row", rows("spider"), ids=lambda row: row["suits"])
def test_reference_wins_play_and_replay_from_their_notation(row):
    game = game_of(row["board"])
    play(game, *row["moves"], auto="all")
    assert game.won and game.position.cards_up == 104 and len(game.seen) == 104
    assert game.score(999) == 500 - len(row["moves"]) + 800
    assert [str(step.played.move) for step in game.steps[1:]] == row["moves"]
    again = Game(game.rules, game.steps[0].position)
    for step in game.steps[1:]:
        played, *automatic = (read_move(str(change.move)) for change in step.changes)
        again.replay(played, automatic)
    assert again.steps == game.steps


def test_a_record_cannot_finish_a_run_that_is_not_whole():
    with pytest.raises(ValueError, match="KS 1-f"):
        game_on(KING_TO_TWO, "AH").replay(read_move("AH 2-1"), [read_move("KS 1-f")])


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("8S 1-3", Refusal(Reason.MIXED_SUITS)),
        ("9D 2-5", Refusal(Reason.NOT_A_RUN)),
        ("7H 1-3", Refusal(Reason.NEEDS_CARD, tuple(card("8" + suit) for suit in "CDHS"))),
        ("7H 1-1", Refusal(Reason.ALREADY_THERE)),
        ("7H 2-5", Refusal(Reason.NOT_IN_COLUMN, number=2)),
        ("2C 1-5", Refusal(Reason.NOT_IN_COLUMN, number=1)),  # face down there
        ("AS 4-f", Refusal(Reason.NO_FOUNDATIONS)),
        ("draw", Refusal(Reason.EMPTY_COLUMN, number=5)),
    ],
)
def test_refusals(move, refusal):
    game = game_on("<2C> 8S 7H", "9D 3C", "9S", "AS", "", stock="2S " * 10)
    assert game.play(read_move(move)) == refusal


def test_cards_build_in_any_suit_and_any_run_fills_an_empty_column():
    game = game_on("<2C> 8S 7S", "9D", "")
    assert play(game, "8S 1-2").played.turned
    assert str(play(game, "8S 2-3").position.columns[:3]) == "((2C,), (9D,), (8S, 7S))"


def test_of_a_card_that_shows_twice_the_notation_means_the_one_that_can_move():
    game = game_on("7S 6S 7S 6S", "8H")
    buried = game.position.columns[0][0]
    assert game.play(Move(buried, column(2), column(1))) == Refusal(Reason.NOT_A_RUN)
    assert play(game, "7S 1-2").position.columns[0][0] == buried


def test_a_draw_deals_to_each_column_until_the_stock_is_gone():
    game = Game(FOUR, FOUR.deal(1))
    stock = game.position.stock
    step = play(game, "draw")
    assert isinstance(step.played, Dealt) and step.played.cards == stock[:10]
    assert tuple(cards[-1] for cards in game.view.columns) == stock[:10] and step.points == 499
    play(game, *["draw"] * 4)
    assert game.play(DRAW) == Refusal(Reason.NOTHING_TO_DRAW)


def test_a_finished_run_leaves_turns_a_card_and_comes_back_with_one_undo():
    game = game_on(f"<5D> {KING_TO_TWO}", "AS")
    start, step = game.position, play(game, "AS 2-1")
    (run,) = step.automatic
    assert (len(run.cards), run.source, run.turned) == (13, column(1), True)
    assert game.view.columns[0] == (run.uncovered,) and str(run.uncovered) == "5D"
    assert (step.position.runs, step.points, step.moves) == ([Suit.SPADES], 599, 1)
    assert game.undo() and game.position == start and game.score(0) == 500


def test_a_draw_can_finish_two_runs_but_not_one_of_mixed_suits_or_partly_face_down():
    hidden = KING_TO_TWO.replace("KS", "<KS>")
    game = game_on(KING_TO_TWO, KING_TO_TWO, hidden, KING_TO_TWO, stock="AS AH " + "AS " * 8)
    assert [run.source.number for run in play(game, "draw").automatic] == [1, 4]


def test_nothing_moves_by_itself_and_no_win_is_certain_early():
    game = Game(FOUR, spider(KING_TO_TWO, "AS", runs="C C D D H H S"))
    assert game.settle(Auto.ALL) is None and not game.certain and game.finish() is None
    assert play(game, "AS 2-1").position.won


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_view_is_the_same_whatever_the_unseen_cards_are(suits):
    rules, random = rules_for("spider", suits), Random(suits)
    game = Game(rules, rules.deal(suits))
    for _ in range(25):
        game.play(random.choice([move for move, _ in legal_moves(rules, game.position)][:3]))
    twin = spider_twin(game, random)
    play(twin, *(str(step.played.move) for step in game.steps[1:]))
    assert faces_only(twin.position) != faces_only(game.position) and twin.view == game.view
    shown = [one for pile in (*game.view.columns, game.view.stock) for one in pile if one != UNSEEN]
    assert set(shown) == game.position.face_up()


@pytest.mark.parametrize("suits", [1, 4])
def test_legal_moves_are_all_that_the_judge_allows_with_or_without_copy_numbers(suits):
    row = next(row for row in rows("spider") if row["suits"] == suits)
    game = game_of(row["board"])
    play(game, *row["moves"])
    for position, *_ in game.steps[::9]:
        tries = [Move(one, column(n + 1)) for one in position.face_up() for n in range(10)]
        outcomes = [judge(game.rules, position, move) for move in [*tries, DRAW]]
        allowed = sorted(str(one.change.move) for one in outcomes if isinstance(one, Outcome))
        for form in (position, faces_only(position)):
            assert sorted(str(move) for move, _ in legal_moves(game.rules, form)) == allowed


@pytest.mark.parametrize(
    ("columns", "stock", "blocked"),
    [
        (("<2C> 9S 8S", "9H"), "", True),  # the 8 can only go to and fro
        (("<2C> 9S 8S", "9H"), "2S " * 10, False),
        (("<2C> 9S 8H", "9H", "TD"), "", False),  # two moves turn a card
        (("<2C> 5S", "QD"), "", False),  # the queen leaves room for the 5
        ((f"5D {KING_TO_TWO}", "5D AS"), "", False),  # a run can be finished
        ((f"5D {KING_TO_TWO}", "5D AH"), "", True),
        (("2S", "AS", *[""] * 8), "2S " * 50, True),  # too few cards to fill the columns
    ],
)
def test_blocked_only_when_no_card_can_be_turned_or_dealt_and_no_run_finished(
    columns, stock, blocked
):
    assert is_blocked(FOUR, game_on(*columns, stock=stock).view) is blocked


def test_joining_a_suit_or_drawing_is_progress_and_going_to_and_fro_is_not():
    game = game_on("9H 8S", "9S", stock="2S " * 10)
    assert play(game, "8S 1-2").progress
    assert not play(game, "8S 2-1", "8S 1-2").progress and not is_circling(game)
    play(game, "8S 2-1", "8S 1-2")
    assert is_circling(game)
    assert play(game, "draw").progress and not is_circling(game)


def test_points_follow_the_count_of_moves_below_zero():
    game = game_on("9H 8S", "9S")
    assert play(game, *["8S 1-2", "8S 2-1"] * 251).points == -2


@pytest.mark.parametrize(("cards", "blocked"), [(10, False), (9, True)])
def test_a_draw_is_still_to_come_while_there_is_a_card_for_each_column(cards, blocked):
    rules, position = rules_for("spider"), spider("KS " * cards, stock="AS " * 10)
    assert rules.can_surely_go_on(position) is not blocked
