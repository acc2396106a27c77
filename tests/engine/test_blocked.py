import random

import pytest

from solitario.engine.blocked import BlockProof
from solitario.engine.choices import legal_moves
from solitario.engine.circles import is_circling
from solitario.engine.game import Game
from solitario.engine.moves import Moved, read_move
from solitario.engine.position import WASTE, Area
from solitario.engine.variants import rules_for
from tests.deals import FILES, ROOMY, game_of, is_blocked, klondike, play, rule_sets, solved

FULL = ("5H", "5D", "9H", "9D", "<2C> KH", "<3C> KD")


def blocked(game):
    return is_blocked(game.rules, game.view)


@pytest.mark.parametrize("name", FILES)
def test_no_position_on_a_winning_line_is_blocked(name):
    for row in solved(name)[:6]:
        game = game_of(row["board"], rule_sets(row)[-1], row.get("draw", 1))
        for move in row["moves"]:
            assert not blocked(game)
            game.play(read_move(move))


def test_not_before_the_whole_stock_is_seen():
    game = game_of(klondike(*FULL, stock="7C 7S"))
    play(game, "draw")
    assert not blocked(game)
    play(game, "draw")
    assert blocked(game)


@pytest.mark.parametrize(("draw", "expected"), [(1, False), (3, True)])
def test_a_card_that_drawing_cannot_reach_is_no_way_out(draw, expected):
    assert blocked(game_of(klondike(*FULL, waste="7C AH 7S"), draw=draw)) is expected


@pytest.mark.parametrize(("rule_set", "expected"), [("standard", False), ("traditional", True)])
def test_taking_a_card_back_can_be_the_way_out(rule_set, expected):
    game = game_of(klondike(*FULL, waste="3H", up="S-4"), rule_set)
    assert blocked(game) is expected


def can_progress(rules, start):
    """Tries every move, with no bound. Only the order of the columns is ignored."""
    seen, todo = {start}, [start]
    while todo:
        for _, (after, change) in legal_moves(rules, todo.pop()):
            moved = isinstance(change, Moved) and (change.turned or change.source == WASTE)
            if moved or after.cards_up > start.cards_up:
                return True
            columns = tuple(sorted(zip(after.columns, after.down, strict=True)))
            if (state := (columns, *after[2:])) not in seen:
                seen.add(state)
                todo.append(after)
    return False


@pytest.mark.parametrize("kind", [("freecell",), ("klondike", "standard", 3), ("klondike",)])
def test_every_block_in_random_games_survives_an_exhaustive_search(kind):
    rules, chance, blocks = rules_for(*kind), random.Random(2), 0
    for number in range(1, 16):
        game = Game(rules, rules.deal(number))
        for _ in range(300):
            if blocked(game):
                assert not can_progress(rules, game.position)
                blocks += 1
                break
            moves = [
                move
                for move, (_, change) in legal_moves(rules, game.position)
                if not isinstance(change, Moved) or change.source.area is not Area.FOUNDATION
            ]
            if moves:
                game.play(chance.choice(moves))
    assert blocks >= 3


@pytest.fixture
def tried(monkeypatch):
    """Each position whose moves a proof lists."""
    positions = []

    def listing(rules, position, **how):
        positions.append(position)
        return legal_moves(rules, position, **how)

    monkeypatch.setattr("solitario.engine.blocked.legal_moves", listing)
    return positions


def answer(proof, game):
    proof.turn_to(game.view)
    while proof.blocked is None:
        proof.advance()
    return proof.blocked


def test_a_proof_that_gave_up_does_not_start_afresh_after_each_move(monkeypatch, tried):
    monkeypatch.setattr("solitario.engine.blocked.EFFORT", 400)
    game = game_of(ROOMY)
    play(game, "AS f")
    proof, chance = BlockProof(game.rules), random.Random(1)
    assert not answer(proof, game)
    first = len(tried)
    for _ in range(3):
        game.play(chance.choice([move for move, _ in legal_moves(game.rules, game.position)]))
        answer(proof, game)
    assert len(set(tried)) == len(tried) < 2 * first


def test_a_block_is_still_proved_when_the_effort_saved_has_been_spent():
    game, chance = game_of(ROOMY), random.Random(1)
    play(game, "AS f")
    proof = BlockProof(game.rules)
    proof._savings = 0
    assert blocked(game) and not answer(proof, game)
    while not answer(proof, game):
        game.play(chance.choice([move for move, _ in legal_moves(game.rules, game.position)]))
        assert game.index < 100


@pytest.mark.parametrize("row", [row for row in solved("spider") if row["suits"] == 4][:1])
def test_one_proof_that_follows_a_whole_win_never_calls_it_blocked(row):
    game = game_of(row["board"])
    proof = BlockProof(game.rules)
    for move in row["moves"]:
        assert not answer(proof, game)
        play(game, move)


@pytest.mark.parametrize(("draw", "draws"), [(1, 13), (3, 5)])
def test_a_second_whole_pass_is_a_circle(draw, draws):
    game = game_of(klondike(stock="7C 7S 7H 7D 8C 8S"), draw=draw)
    circling = [bool(play(game, "draw")) and is_circling(game) for _ in range(draws)]
    assert circling == [False] * (draws - 1) + [True]


def test_a_shuttling_card_is_a_circle_but_undo_and_redo_are_not():
    game = game_of(klondike("8S 7H", "8C"))
    play(game, "7H 2", "7H 1", "7H 2")
    for _ in range(5):
        game.undo(), game.redo()
    assert not is_circling(game)
    play(game, "7H 1")
    assert is_circling(game)


def test_forty_moves_without_progress_are_a_circle():
    game, chance = game_of(klondike("KH", "KD", "KC")), random.Random(1)
    for _ in range(40):
        assert not is_circling(game)
        visited = {step.position for step in game.steps}
        fresh = [
            move
            for move, (after, change) in legal_moves(game.rules, game.position)
            if after not in visited and not change.turned
        ]
        game.play(chance.choice(fresh))
    assert is_circling(game)
