"""The order of M's offers: the hint first, and last the moves that block the game."""

from solitario.engine.blocked import BlockProof
from solitario.engine.cards import UNSEEN
from solitario.engine.judge import judge
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import Area, View
from solitario.engine.rules import Rules
from solitario.play.advice.useful import Gain, Option, useful_moves
from solitario.solver.playout import Situation, with_chain
from solitario.solver.work import Work

SLICES = 60  # of the proof, for each move. A block that needs more is not in plain sight


def in_order(rules: Rules, now: Situation, hint: Option | None) -> Work[list[Option]]:
    """For a game that is not blocked yet. `now` holds the player's view."""
    view = View(now.position)
    others = [
        option
        for option in useful_moves(rules, view)
        if not (hint and _gist(rules, view, option.move) == _gist(rules, view, hint.move))
    ]
    options = []
    for option in [hint, *others] if hint else others:
        blocks = option.gain is not Gain.DEAD_END and (yield from _blocks(rules, now, option.move))
        options.append(option._replace(gain=Gain.BLOCKS, aim=None) if blocks else option)
    first = options[:1] if hint else []
    rest = options[len(first) :]
    return first + sorted(rest, key=lambda option: option.gain in (Gain.BLOCKS, Gain.DEAD_END))


def _gist(rules: Rules, view: View, move: Move) -> object:
    """The same for moves that differ only in which empty pile they take, or in a pair's order."""
    on_a_card = move.target.area is Area.COLUMN and view.cards(move.target)
    place = move.target if on_a_card else move.target.area
    return {move.card, move.partner}, None if rules.only_clears else place


def _blocks(rules: Rules, now: Situation, move: Move) -> Work[bool]:
    played = judge(rules, now.position, move)
    assert isinstance(played, Outcome)
    after = with_chain(rules, now, played)[1].position
    if UNSEEN in after.face_up():
        return False
    proof = BlockProof(rules)
    proof.turn_to(View(after))
    for _ in range(SLICES):
        proof.advance()
        if proof.blocked is not None:
            break
        yield None
    return bool(proof.blocked)
