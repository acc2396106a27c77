"""Follows a game's hints through the keys, and checks what they said against what then happened.

It shares nothing with the code that finds reasons, but for the judge.
"""

from collections import Counter, deque
from itertools import islice, takewhile

from solitario.engine.cards import UNSEEN
from solitario.engine.choices import legal_moves
from solitario.engine.judge import judge
from solitario.engine.moves import Dealt, FinishedRun, Moved, Outcome, Reason, Refusal
from solitario.engine.position import STOCK, WASTE, Area, column
from tests.solver.players import accepted

LONGEST = 1500  # hints in one game; more would be going in circles
LOOKED_AT = 3000  # positions, for progress that H has missed


def audit(seat, most=LONGEST):
    """Counts, and a line for each fault. After `most` hints it plays on only to see them out."""
    game, counts, faults, claims = seat.game, Counter(), [], []
    for turn in range(min(most + 20, LONGEST)):
        if game.won:
            break
        seat.press("m")
        listed = seat.session.pending
        said, hint = seat.press("h"), seat.session.pending
        if not hint:
            counts["gave up"] += 1
            if can_progress(game.rules, game.view):
                faults.append(f"step {game.index}: gave up too soon")
            break
        if not listed or listed.option.move != hint.option.move:
            faults.append(f"step {game.index}: M does not start with: {said}")
        told = seat.press("h")
        if turn < most:
            claims.append((game.index, hint.option, said, seat.events[0], told))
        seat.press("enter")
    else:
        faults += ["the hints go in circles"] if most == LONGEST else []
    if seat.table.blocked:  # H stops at once, so the rest of its plan is played without it
        hinter = seat.session.background.adviser._hinter
        list(islice(accepted(game, seat.table.record.auto, hinter), 40))
    for index, option, said, plan, told in claims:
        truth = is_true(game.rules, game.steps[index:], option)
        counts.update(hints=1, moves=bool(option.move.card), plans=bool(plan.goal))
        counts.update(reasons=truth is not None and bool(option.move.card))
        if truth is False:
            faults.append(f"step {index}: false reason: {said}")
        if not comes_about(game.rules, game.steps[index:], plan):
            faults.append(f"step {index}: false plan: {told}")
    counts["won"] += game.won
    return counts, faults


def is_true(rules, steps, option):
    """`steps` start where the hint was given. None if it gave no reason."""
    before, made, card = steps[0].position, steps[1].played, option.aim
    after = judge(rules, before, option.move).position
    match option.gain:
        case "draws":
            drew = not any(isinstance(step.played, Moved) for step in steps[1 : option.size + 1])
            return card and drew and is_fetched(rules, before, card, option.size)
        case "prepares" | "goes_up" | "plays_waste":
            return None
        case "turns":
            return sum(after.hidden) < sum(before.hidden)
        case "empties":
            return option.source == made.source and not after.cards(made.source)
        case "finishes":
            return len(steps[1].position.runs) > len(before.runs)
        case "dead_end":
            return not list(legal_moves(rules, after, distinct=True))
        case "streak":
            row = takewhile(lambda step: isinstance(step.played, Moved), steps[1:])
            return len(list(row)) >= option.streak
    for later, refusal, real, without in refused_without_the_first(rules, steps):
        if option.gain == "fills" and isinstance(later, Dealt):
            return refusal.reason is Reason.EMPTY_COLUMN and not before.cards(made.target)
        if not isinstance(later, Moved) or card not in later.played:
            continue
        parent = real.last(later.target)
        match option.gain:
            case "frees" if lay_on(before, made, card):
                return True
            case "lets_up" if later.target.area is Area.FOUNDATION and parent in made.cards:
                return True
            case "makes_room" if made.source.area is Area.CELL:
                if refusal.reason in (Reason.CELLS_FULL, Reason.RUN_TOO_LONG):
                    return True
            case "makes_place" if later.target.area is Area.COLUMN:
                ends = [cards[-1] if cards else None for cards in without.columns]
                if parent not in ends and parent in (made.cards[-1], after.last(made.source)):
                    return True
    return False


def is_fetched(rules, position, card, draws):
    for _ in range(draws):
        position = rules.drawn(position).position
    return card in map(position.last, (WASTE, STOCK) if position.lineup.stock_shows else (WASTE,))


def lay_on(position, made, card):
    pile, index = position.find(card)
    return not {*position.cards(pile)[index + 1 :], *position.covering(pile)}.isdisjoint(
        made.played
    )


def refused_without_the_first(rules, steps):
    """Each later change that fails, with the judge's refusal and the table in both games."""
    real = without = steps[0].position
    changes = [change for step in steps[1:120] for change in step.changes]
    for number, change in enumerate(changes):
        if isinstance(change, FinishedRun):
            real = rules.finished_runs(real)[0].position
            without = next((run.position for run in rules.finished_runs(without)), without)
            continue
        move = change.move._replace(source=None)
        if move.target.area is Area.CELL:
            move = move._replace(target=move.target._replace(number=0))
        if number:
            verdict = judge(rules, without, move)
            if isinstance(verdict, Refusal):
                yield change, verdict, real, without
            else:
                without = verdict.position
        real = judge(rules, real, change.move).position


def moves_in(plan):
    return [m for one in plan.steps for m in [one.move] * (1 if one.move.card else one.size)]


def comes_about(rules, steps, plan):
    """The hints that followed were the plan's moves, and the last reached its goal."""
    moves = moves_in(plan)
    start = position = steps[0].position
    for move, step in zip(moves, steps[1:], strict=False):
        verdict = judge(rules, position, move)
        if not isinstance(verdict, Outcome) or verdict.change != step.played:
            return False
        position = step.position
    if len(moves) >= len(steps):
        return position.won  # the game finished by itself
    if not plan.goal:
        return True
    (payoff, card, number, cleared), last = plan.goal, steps[len(moves)]
    match payoff:
        case "turn":
            return position.face_down(column(number)) < start.face_down(column(number))
        case "send_up" | "free":
            return start.find(card)[0].area is not position.find(card)[0].area is Area.FOUNDATION
        case "empty":
            return bool(start.cards(column(number))) and not position.cards(column(number))
        case "join":
            pile, index = position.find(card)
            return rules.runs_on(card, position.cards(pile)[index - 1])
        case "finish":
            return len(position.runs) > len(start.runs)
        case "clear":
            return start.cards_left - position.cards_left == cleared
    return len(position.stock) < len(start.stock) and not isinstance(last.played, Moved)


def can_progress(rules, view):
    """Whether some moves show a new card, or leave fewer to clear or fewer in stock and waste."""
    known, queue = {view}, deque([view])
    spare = len(view.stock + view.waste)
    while queue and len(known) < LOOKED_AT:
        for _, (after, change) in legal_moves(rules, queue.popleft(), distinct=True):
            from_waste = isinstance(change, Moved) and change.source == WASTE
            if (
                UNSEEN in after.face_up()
                or sum(after.down) < sum(view.down)
                or after.cards_left < view.cards_left
                or rules.finished_runs(after)
                or (from_waste and len(after.stock + after.waste) < spare)
            ):
                return True
            if after not in known:
                known.add(after)
                queue.append(after)
    return False
