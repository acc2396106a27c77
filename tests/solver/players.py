"""Players who take the solver's advice."""

from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game, Step
from solitario.engine.games.klondike import Klondike
from solitario.engine.judge import judge
from solitario.engine.moves import Outcome
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.oracle import Oracle
from solitario.solver.results import Verdict
from solitario.solver.work import complete

LONGEST = 2000  # offers in one game; more would be going in circles
KLONDIKES = [Klondike("traditional", 1), Klondike("standard", 1), Klondike("standard", 3)]


def accept_every_offer(game: Game, auto: Auto, random: Random) -> str:
    """Ask whether the game can be won and accept, but stray once. Says how it ended.

    Told that auto-move would spoil the plan, this player switches it off.
    """
    oracle, ending = Oracle(game.rules), "won"
    straying = random.randint(1, 30)
    game.settle(auto)
    for turn in range(LONGEST):
        if game.won:
            return ending
        if turn == straying:
            for _ in range(6):
                if moves := list(legal_moves(game.rules, game.position)):
                    game.play(random.choice(moves)[0], auto)
            continue
        outlook = complete(oracle.outlook(game, auto))
        if outlook.advice and outlook.advice.auto_spoils:
            auto, ending = Auto.OFF, "won with auto-move switched off"
        elif outlook.advice:
            assert isinstance(game.play(outlook.advice.move, auto), Step)
        elif outlook.last_winnable is not None:
            while game.index > outlook.last_winnable:
                game.undo()
            ending = "won after going back" if ending == "won" else ending
        elif outlook.verdict is Verdict.UNKNOWN and turn:
            game.undo()
            ending = "won after undoing a move left unknown"
        else:
            return f"{outlook.verdict}{' later' if turn else ''}"
    return "went in circles"


def accepted(game, auto, hinter=None):
    """Each hint, just before it is played."""
    hinter = hinter or TirelessHinter(game.rules)
    for _ in range(600):
        advice = None if game.won else complete(hinter.hint(game.view, auto))
        if advice is None:
            return
        yield advice
        assert isinstance(game.play(advice.move, auto), Step)
    pytest.fail("the hints go in circles")


def wins(rules, position, moves):
    for move in moves:
        outcome = judge(rules, position, move)
        assert isinstance(outcome, Outcome), move
        position = [outcome, *rules.finished_runs(outcome.position)][-1].position
    return position.won
