"""The parts of a hint: the ways, their features, and their trials."""

from random import Random

import pytest

from solitario.engine.game import Game
from solitario.engine.games.klondike import Klondike
from solitario.engine.position import view_of
from solitario.engine.unseen import filled, unseen_cards
from solitario.solver.klondike import sampling
from solitario.solver.klondike.digging import ways_to_dig
from solitario.solver.klondike.features import features
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced
from solitario.solver.klondike.ways import after_turning, ways_from
from solitario.solver.one_pack.codes import CARDS
from solitario.solver.work import complete
from tests.deals import game_of, klondike

RULES = Klondike(draw=3)


def reduced(position, draw=3):
    layout = Layout(position, RULES.pack)
    return Reduced(layout, len(layout.talon) if draw > 1 else 0, Leeway.NONE), layout.face_down


def with_stock_seen(position):
    return view_of(position, position.face_up() | set(position.stock))


def can_turn_every_card(game, start, face_down):
    stack, met = [start], {start}
    while stack:
        _, up, shown, _, _ = state = stack.pop()
        if not face_down & ~(up | shown):
            return True
        stack += (new := {child for *_, child in game.children(state)} - met)
        met |= new
    return False


@pytest.mark.parametrize("draw", [1, 3])
def test_a_trial_agrees_with_the_reduced_game(monkeypatch, draw):
    monkeypatch.setattr(sampling, "TRIAL", 400)
    outcomes = []
    for number in range(1, 250):
        game, face_down = reduced(RULES.deal(number), draw)
        for way in complete(ways_from(game, game.start, face_down, 5, 5))[:1]:
            score, states = sampling.trial(game, game.layout, way)
            if states <= sampling.TRIAL:
                outcomes.append(won := score > sampling.TURNED)
                if not won or len(outcomes) < 12:
                    start = after_turning(game.layout, way)
                    assert can_turn_every_card(game, start, face_down) == won, number
    assert outcomes.count(True) > 20 and outcomes.count(False) > (10 if draw > 1 else 3)


@pytest.mark.parametrize("number", range(1, 6))
@pytest.mark.parametrize("draw", [1, 3])
def test_the_ways_and_their_features_do_not_depend_on_the_face_down_cards(number, draw):
    view, measured = with_stock_seen(RULES.deal(number)), []
    unseen = unseen_cards(RULES.pack, view)
    for seed in range(3):
        shuffled = filled(view, Random(seed).sample(unseen, len(unseen)))
        game, face_down = reduced(shuffled, draw)
        ways = complete(ways_from(game, game.start, face_down, 40, 40))
        measured.append([(way.moves, features(game, game.start, way, face_down)) for way in ways])
    assert measured[0] and measured[0] == measured[1] == measured[2]


def test_a_move_that_can_wait_makes_a_way_a_detour():
    columns = ("<9C> 5H", "<AS> 6S", "<AH> KD", "<AD> 3C", "<AC> 3S", "<2C> KH")
    game, face_down = reduced(game_of(klondike(*columns, stock="9D 9H QS"), draw=3).position)
    ways = complete(ways_from(game, game.start, face_down, 40, 40))
    named = {" ".join(str(CARDS[code]) for _, code, _ in way.moves): way.detour for way in ways}
    assert named == {"5H": False, "QS 5H": True}


def test_sampling_repeats_and_sometimes_overrules_the_weights(monkeypatch):
    def choices():
        views = [with_stock_seen(Game(RULES, RULES.deal(one)).position) for one in range(1, 9)]
        return [complete(ways_to_dig(RULES, view))[:1] for view in views]

    sampled = choices()
    assert choices() == sampled
    monkeypatch.setattr(sampling, "SHUFFLES", 0)
    assert choices() != sampled
