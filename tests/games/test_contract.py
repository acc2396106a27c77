"""What every game must do, whoever wrote it."""

import random
from itertools import combinations, cycle, product

import pytest

from solitario.engine.blocked import BlockProof
from solitario.engine.board_text import Board, export_board, interpret_board
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game, Step, is_progress
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Outcome
from solitario.engine.position import PAIRS, faces_only
from solitario.play.commands import TYPED, Action
from solitario.play.keymap import Keymap
from solitario.play.replies import MoveOffer
from solitario.play.session import Opening
from solitario.play.table.focus import open_cards
from solitario.solver.results import Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from solitario.tui.board.canvas import Box
from solitario.tui.board.geometry import geometry, table_box
from solitario.tui.board.scene import scene_of
from tests.deals import is_blocked, with_unseen_shuffled
from tests.seat import Seat, new_store
from tests.tui.board import eyes

pytestmark = pytest.mark.usefixtures("little_searching", "short_searches")

LEAVING = (Action.QUIT, Action.TUTORIAL, Action.NEW, Action.RESTART, Action.DISPLAY)
KEYS = [key for action in Action if action not in LEAVING for key in Keymap().keys(action)]


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr("solitario.solver.oracle.STATES", 300)
    monkeypatch.setattr("solitario.solver.oracle.STATES_LOOKING_BACK", 100)
    monkeypatch.setattr("solitario.play.review.par.STATES", 100)
    monkeypatch.setattr("solitario.solver.general.ways.MOST_STATES", 300)
    monkeypatch.setattr("solitario.solver.general.hints.ENDING_STATES", 300)
    monkeypatch.setattr("solitario.solver.oracle.BRISK", (100, 100))


def seated(rules, deal=1, seat=Seat, **options):
    return seat(deal=deal, variant=rules.variant, **rules.options, **options)


def wander(game, moves, seed=1):
    """Yields seeded moves for the caller to make, with the position that each leads to."""
    chance = random.Random(seed)
    for _ in range(moves):
        if not game.won and (legal := list(legal_moves(game.rules, game.position, distinct=True))):
            move, outcome = chance.choice(legal)
            yield move, [outcome, *game.rules.forced(outcome.position)][-1].position


def wandered(rules, moves, deal=1):
    game = Game(rules, rules.deal(deal))
    for move, _ in wander(game, moves, deal):
        game.play(move)
    return game


def test_a_number_deals_the_whole_pack_the_same_each_time(rules):
    deals = [rules.deal(number) for number in (1, 1, 2, rules.last_deal)]
    assert deals[0] == deals[1] and len(set(deals)) == 3
    for deal in deals:
        cards = [card for pile in deal.piles for card in pile]
        assert sorted(card.face for card in cards) == sorted(rules.pack.cards)
        assert len(set(cards)) == len(cards) and not deal.won


@pytest.mark.parametrize("moves", [0, 15, 60])
def test_the_list_of_moves_leaves_out_none_that_the_judge_allows(rules, moves):
    position = wandered(rules, moves).position
    tries = [
        DRAW,
        *(Move(card, pile) for card, pile in product(position.face_up(), rules.lineup.piles)),
    ]
    verdicts = (judge(rules, position, move) for move in tries)

    def shape(outcome):
        return frozenset(zip((pile.area for pile in rules.lineup.piles), outcome.position.piles))  # noqa: B905

    allowed = {shape(verdict) for verdict in verdicts if isinstance(verdict, Outcome)}
    assert {shape(outcome) for _, outcome in legal_moves(rules, position)} == allowed


def test_moves_are_typed_undone_stored_and_resumed(rules):
    seat = seated(rules, typed=True)
    for move, after in wander(seat.game, 30):
        seat.type(str(move))
        assert seat.game.position == after, (move, seat.said[-1])
    steps = list(seat.game.steps)
    seat.type(*["undo"] * len(steps))
    assert seat.game.position == rules.deal(1) and len(steps) > 5
    seat.type(*["redo"] * (len(steps) - 3), "quit")
    resumed = Seat(store=new_store(beside=seat.store), opening=Opening("latest")).game
    assert (resumed.rules, resumed.steps) == (rules, steps)
    assert (resumed.index, resumed.seen) == (seat.game.index, seat.game.seen)


@pytest.mark.parametrize("moves", [0, 40])
def test_an_export_loads_as_the_same_game_with_nothing_assumed(rules, moves):
    position = wandered(rules, moves).position
    read = interpret_board(export_board(rules, position))
    assert (read.board.variant, read.options) == (rules.variant, rules.options)
    assert faces_only(read.board.position) == faces_only(position) and not read.assumed


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.usefixtures("no_storing")
def test_every_key_and_typed_command_is_answered(rules, language):
    def check(seat, said):
        assert len(seat.said) == said + 1 and seat.last.braille
        assert seat.last.text.strip("0123456789 ") and "{" not in seat.last.text

    seat, chance = seated(rules, language=language, verbosity="full"), random.Random(language)
    for key in [*KEYS, *chance.choices([*KEYS, *["enter", "right", "up", "m"] * 6], k=40)]:
        said = len(seat.said)
        seat.press(key)
        check(seat, said)
        if key in ("escape", "?", "f1", "l"):
            while seat.session.menus.stack or seat.session.pending:
                seat.press("escape")
    seat = seated(rules, language=language, typed=True)
    for move, _ in wander(seat.game, 3):
        seat.type(str(move))
    for action in (action for action in TYPED if action not in LEAVING):
        said = len(seat.said)
        seat.type(seat.narrator.say(f"typed.{action}"))
        check(seat, said)
        seat.type("no")
    for pile in ("1", "99", "w", "f", "c", "f1", "c1", "stock"):
        said = len(seat.said)
        seat.type(f"column {pile}")
        check(seat, said)


@pytest.mark.usefixtures("no_storing")
def test_deals_that_differ_only_in_unseen_cards_sound_and_look_the_same(rules):
    keys = [*"mikbbow", "enter", "space", "m", "enter", "h", "enter", "right", "p", "u", "c"] * 2

    def played(start):
        opening = Opening("board", board=Board(rules.variant, start, rules.options))
        seat, heard = Seat(opening=opening), []
        for key in keys:
            seat.press(key)
            heard.append((seat.last, scene_of(seat.session, seat.narrator.say)._replace(say=None)))
        return seat.game, heard + [seat.type(f"find {rank}") for rank in range(1, 8)]

    game, heard = played(rules.deal(1))
    twin, twin_heard = played(with_unseen_shuffled(game, random.Random(1)))
    assert twin_heard == heard and (twin.deal != game.deal) is rules.hides_cards


@pytest.mark.usefixtures("no_storing")
def test_every_offer_can_be_accepted(rules):
    seat = seated(rules, deal=2)
    for key in "mmhmhhv":
        seat.press(key)
        if isinstance(seat.session.pending, MoveOffer):
            index = seat.game.index
            seat.press("enter")
            assert seat.game.index > index, seat.said[-2:]
    assert seat.game.index >= 5


def test_a_win_replays_and_no_position_on_its_way_is_called_blocked(rules):
    game = wandered(rules, 5)
    solution = complete(solve(rules, game.position, states=1500))
    assert bool(solution.moves) is (solution.verdict is Verdict.WINNABLE)
    for move in solution.moves:
        assert game.won or not is_blocked(rules, game.view)
        game.play(move)
    assert game.won is (solution.verdict is Verdict.WINNABLE)


@pytest.mark.parametrize("draws_first", [False, True])
def test_a_block_is_true_of_each_position_played_to_and_undone_to(rules, draws_first):
    game, proof = Game(rules, rules.deal(4)), BlockProof(rules)

    def check():
        proof.turn_to(game.view)
        while proof.blocked is None:
            proof.advance()
        changes = (outcome.change for _, outcome in legal_moves(rules, game.position))
        if (first := next(changes, None)) is None:
            assert proof.blocked is not game.won
        elif proof.blocked and rules.only_clears:
            later = game.copy()
            while moves := [move for move, _ in legal_moves(rules, later.position)]:
                assert moves == [DRAW]
                later.play(DRAW)
        elif proof.blocked:
            assert not any(is_progress(rules, change) for change in (first, *changes))

    while draws_first and not rules.turns_waste and isinstance(game.play(DRAW), Step):
        check()
    for move, _ in wander(game, 20 if rules.turns_waste or not rules.draw else 100):
        game.play(move)
        check()
    while game.undo():
        check()


def test_its_piles_keep_apart_inside_any_window(rules):
    sizes = product((40, 41, 47, 60, 80, 99, 120, 200), (12, 13, 14, 16, 24, 31, 40, 55))
    for (width, height), guide_rows in zip(sizes, cycle((0, 0, 2)), strict=False):
        table = table_box(width, height, guide_rows)
        plan = geometry(rules, table)
        boxes, places = {pile: slot.reach for pile, slot in plan.items()}, rules.lineup.places
        assert plan.keys() == set(rules.lineup.piles) - {PAIRS}
        assert all(table.overlap(box) == box.width * box.height > 0 for box in boxes.values()), (
            table
        )
        margins = {
            pile: Box(x - 1, y, wide + 1, high) for pile, (x, y, wide, high) in boxes.items()
        }
        for one, other in combinations(plan, 2):
            upper, lower = margins[one], margins[other]
            if one in places and other in places and places[one].row < places[other].row:
                # Rows of peaks overlap, but each leaves the names of those above in sight.
                assert upper.y < lower.y, table
                if other in rules.lineup.over[one]:
                    assert abs(upper.x - lower.x) < upper.width, table
            else:
                assert not upper.overlap(lower), table


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 55)], ids=str)
@pytest.mark.usefixtures("no_storing")
def test_the_focused_card_is_on_the_screen(rules, size):
    board = seated(rules, seat=eyes.Board, size=size)
    for move, _ in wander(board.game, 4):
        board.type(str(move))
    for _ in rules.piles:
        if cards := open_cards(board.table.view, board.table.focus.pile):
            assert eyes.focused_card(board.screen) == cards[-1].face
        board.press("right")
