"""What a step shows the player: the cards that have a place now, and those that have joined."""

from solitario.engine.cards import Card
from solitario.engine.choices import card_moves, has_place, in_demand
from solitario.engine.game import Game, Step
from solitario.engine.judge import movable
from solitario.engine.moves import Dealt, FinishedRun, Moved
from solitario.engine.position import View
from solitario.engine.rules import Rules
from solitario.play.events import Played


def report(game: Game, step: Step) -> Played:
    """`step` is the one that the game has just taken."""
    rules, view = game.rules, game.view
    joined = _joined(rules, step) if rules.collects_runs else frozenset()
    placed, moves = _newly_placed(game, step), _new_moves(game) if rules.only_clears else ()
    return Played(
        step.played,
        step.automatic,
        view,
        playable(rules, view),
        joined=joined,
        placed=placed,
        moves=moves,
    )


def playable(rules: Rules, view: View) -> frozenset[Card]:
    """The piles' last cards that have a place."""
    lasts = (card for pile in rules.piles for card in movable(rules, view, pile)[-1:])
    return frozenset(card for card in lasts if has_place(rules, view, card))


def _newly_placed(game: Game, step: Step) -> tuple[Card, ...]:
    """The cards that this step has given a place, but for those that it uncovered."""
    rules, before = game.rules, game.steps[game.index - 1].position
    told = {made.uncovered for made in step.changes if isinstance(made, Moved)}
    told.update(in_demand(rules, before))
    return tuple(card for card in in_demand(rules, step.position) if card not in told)


def _new_moves(game: Game) -> tuple[Moved, ...]:
    """All that play on the waste's new card, but of pairs only those that have just come about.

    One pair is named for all of its ranks, so if one has gone, the rest are news too.
    """
    rules, moves = game.rules, card_moves(game.rules, game.view)
    before = card_moves(rules, game.steps[game.index - 1].position) if rules.pairs_cards else []
    old, now = ({frozenset(made.played) for made in each} for each in (before, moves))
    gone = {card.rank for pair in old - now for card in pair}
    return tuple(
        made for made in moves if frozenset(made.played) not in old or made.played[0].rank in gone
    )


def _joined(rules: Rules, step: Step) -> frozenset[Card]:
    """The cards moved or dealt that continue a run, even one that has then left the table."""
    finished = [made.cards for made in step.automatic if isinstance(made, FinishedRun)]
    runs = [movable(rules, step.position, pile) for pile in rules.piles]
    arrived = step.played.cards if isinstance(step.played, Moved | Dealt) else ()
    return frozenset(card for run in finished + runs for card in run[1:] if card in arrived)
