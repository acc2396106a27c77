"""Stretches of a game that could have been played in fewer moves, to the same end."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.drawing import drawing_on
from solitario.engine.game import Step
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Change, Move, Moved, Outcome
from solitario.engine.position import ANY_CELL, Area
from solitario.engine.rules import Rules
from solitario.solver.playout import Situation, with_chain
from solitario.solver.work import Work

AHEAD = 20  # moves within which a shortcut has to rejoin the game
TELLING = 4  # a shortcut saves a move for every so many that it takes, or it shows nothing


class Shortcut(NamedTuple):
    start: int  # the indexes of the two steps that it joins
    end: int
    moves: tuple[Move, ...]
    saved: int


def shortcuts(rules: Rules, steps: Sequence[Step], mode: Auto, most: int) -> Work[list[Shortcut]]:
    """Those that save the most and do not overlap, in the order of the game.

    Each move is left out in turn, and those after it are played where they still can be. A stretch
    that shows a new card is not wasted, unless the shortcut shows it too.
    """
    latest, shown_at = {}, dict[Card, int]()
    for index, step in enumerate(steps):
        latest[rules.key(step.position)] = index
        shown_at = dict.fromkeys(step.position.face_up(), index) | shown_at
        if index % 30 == 0:
            yield None
    found = []
    for start, step in enumerate(steps[:-1]):
        best = Shortcut(start, start, (), 0)
        for changes in _left_out(rules, steps, start):
            shown = set[Card]()
            for moves, now in _replayed(
                rules, Situation(step.position, mode, step.spared), changes
            ):
                shown |= now.position.face_up()
                end = latest.get(rules.key(now.position), start)
                saved = steps[end].moves - step.moves - len(moves)
                news = (card for card, at in shown_at.items() if start < at <= end)
                if saved > best.saved and shown.issuperset(news):
                    best = Shortcut(start, end, moves, saved)
                if len(moves) % 8 == 0:
                    yield None
        if best.saved and best.saved * TELLING >= len(best.moves):
            found.append(best)
    chosen: list[Shortcut] = []
    for one in sorted(found, key=lambda one: (-one.saved, one.end - one.start)):
        if len(chosen) < most and all(one.end <= c.start or c.end <= one.start for c in chosen):
            chosen.append(one)
    return sorted(chosen)


def _left_out(rules: Rules, steps: Sequence[Step], start: int) -> Iterator[list[Change]]:
    """The next moves without the first, and then without each later move of its card in turn."""
    if (first := steps[start + 1].played) is None:
        return
    later = (steps[at].played for at in range(start + 2, len(steps)))
    wanted = (one for one in later if one and (isinstance(one, Moved) or not rules.turns_waste))
    changes = list(islice(wanted, AHEAD))
    yield changes
    card = first.move.card
    for again in [one for one in changes if card and one.move.card == card][:-1]:
        yield (changes := [one for one in changes if one is not again])


def _replayed(
    rules: Rules, now: Situation, changes: list[Change]
) -> Iterator[tuple[tuple[Move, ...], Situation]]:
    """The moves so far and where they lead. A stock that comes round is drawn only as needed."""
    moves: tuple[Move, ...] = ()
    yield moves, now
    for made in changes:
        # The card may lie elsewhere by now, and another cell may be the free one.
        move = made.move._replace(source=None)
        move = move._replace(target=ANY_CELL) if move.target.area is Area.CELL else move
        for each in _with_draws(rules, now, move):
            if not isinstance(played := judge(rules, now.position, each), Outcome):
                break
            moves, now = (*moves, played.change.move), with_chain(rules, now, played)[1]
            yield moves, now


def _with_draws(rules: Rules, now: Situation, move: Move) -> list[Move]:
    position = now.position
    if not (rules.turns_waste and move.card in position.stock + position.waste[:-1]):
        return [move]
    for draws, later in enumerate(drawing_on(rules, position), 1):
        if later.waste[-1:] == (move.card,):
            return [*[DRAW] * draws, move] if isinstance(judge(rules, later, move), Outcome) else []
    return []
