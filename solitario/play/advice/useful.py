"""What each legal move achieves, judged only on what the player can know."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.choices import card_moves, has_place, legal_moves
from solitario.engine.judge import judge, movable
from solitario.engine.moves import Change, Move, Moved, Outcome
from solitario.engine.position import Area, Pile, Position, View
from solitario.engine.rules import Rules


class Gain(StrEnum):
    TURNS = auto()
    EMPTIES = auto()
    FINISHES = auto()  # a whole run
    JOINS = auto()  # its own suit
    FILLS = auto()  # an empty column, which allows a draw
    GOES_UP = auto()
    FREES = auto()  # `aim`, for its foundation or for the solver's plan
    MAKES_PLACE = auto()  # for `aim`, in a column
    MAKES_ROOM = auto()  # for `aim`, by leaving a cell
    LETS_UP = auto()  # `aim` follows it
    STREAK = auto()
    PLAYS_WASTE = auto()
    FREES_CELL = auto()
    DIGS = auto()  # towards `aim`
    UNCOVERS = auto()
    PREPARES = auto()  # part of the solver's plan, with no reason that is simple to say
    CLEARS = auto()  # a card that can do nothing else, so it needs no reason
    DEAD_END = auto()  # no move is left
    BLOCKS = auto()  # moves are left, but no progress
    DRAWS = auto()
    NOTHING = auto()


class Option(NamedTuple):
    move: Move
    gain: Gain
    worth: int = 0
    aim: Card | None = None
    source: Pile | None = None
    size: int = 1  # cards moved; for a draw, how many draws away `aim` is
    joins: bool = False  # the next card of its suit, in a game about runs
    streak: int = 0  # how many cards go to the waste in a row, with this one


def useful_moves(rules: Rules, view: View) -> list[Option]:
    """Best first, without pointless shuffles."""
    options = [option for option in _options(rules, view) if option.gain is not Gain.NOTHING]
    return sorted(options, key=lambda option: -option.worth)


def best_move(rules: Rules, view: View, cards: Collection[Card]) -> Move | None:
    """The best place for one of `cards`, with those on it. A foundation comes first."""
    moves = legal_moves(rules, view, distinct=True)
    options = [_option(rules, view, move, *made) for move, made in moves if move.card in cards]

    def merit(option: Option) -> tuple[bool, bool, int, int]:
        target = option.move.target
        goes_up, builds = target.area is Area.FOUNDATION, not _uses_room(rules, view, target)
        return goes_up, builds, option.worth, option.size

    return max(options, key=merit).move if options else None


def appraise(rules: Rules, view: View, move: Move) -> Option:
    """The move must be legal."""
    outcome = judge(rules, view, move)
    assert isinstance(outcome, Outcome)
    return _option(rules, view, move, *outcome)


def _options(rules: Rules, view: View) -> list[Option]:
    moves = legal_moves(rules, view, distinct=True)
    return [_option(rules, view, move, *outcome) for move, outcome in moves]


def _option(rules: Rules, view: View, move: Move, after: Position, change: Change) -> Option:
    if not isinstance(change, Moved):
        return Option(move, Gain.DRAWS, worth=-100)
    if rules.only_clears:
        return _clearing(rules, move, after, change)
    gain, worth, aim = _gain(rules, view, after, change)
    if change.target.area is Area.FOUNDATION:
        worth += 120 if rules.is_safe(view, change.cards[0]) else 15
        if gain not in (Gain.TURNS, Gain.EMPTIES, Gain.FREES):
            gain, worth, aim = Gain.GOES_UP, max(worth, 55), None
    elif _uses_room(rules, view, change.target):
        # An empty column is worth more than a cell, except to a king or a run.
        suits_column = rules.pack.is_highest(change.cards[0]) or len(change.cards) > 1
        worth -= 30 if change.target.area is Area.CELL else 25 if suits_column else 35
    if rules.collects_runs:
        gain, worth, aim = _towards_runs(rules, view, after, change, (gain, worth, aim))
    if rules.has(Area.CELL) and not after.won and not any(legal_moves(rules, after, distinct=True)):
        gain, worth, aim = Gain.DEAD_END, -90, None
    parent = view.last(change.target) if rules.collects_runs else None
    joins = parent is not None and rules.moves_with(change.cards[0], parent)
    return Option(move, gain, worth, aim, change.source, len(change.cards), joins)


def _clearing(rules: Rules, move: Move, after: Position, change: Moved) -> Option:
    """The more cards it opens, and the more that then play, the better."""
    in_column = change.source.area is Area.COLUMN
    opened = tuple(filter(None, [change.uncovered])) if in_column else change.opened
    from_table = sum(pile.area in rules.to_clear for pile in (change.source, change.target))
    worth = 10 * from_table + 5 * len(opened)
    if opened and change.turned and not rules.lineup.stock_shows:
        return Option(move, Gain.TURNS, worth, source=change.source)
    worth += 8 * bool(card_moves(rules, after))
    gain = Gain.UNCOVERS if opened else Gain.EMPTIES if in_column else Gain.CLEARS
    return Option(move, gain, worth, next(iter(opened), None), change.source)


def _gain(
    rules: Rules, view: View, after: Position, change: Moved
) -> tuple[Gain, int, Card | None]:
    source, uncovered = change.source, change.uncovered
    takes_room = _uses_room(rules, view, change.target)
    if change.turned:
        return Gain.TURNS, 100 + view.face_down(source), None
    if source.area is Area.WASTE:
        return Gain.PLAYS_WASTE, 45, None
    if source.area is Area.CELL:
        return Gain.FREES_CELL, 50, None
    if source.area is Area.FOUNDATION:
        guest = _guest(rules, view, change.cards[0])
        return (Gain.MAKES_PLACE, 20, guest) if guest else (Gain.NOTHING, -50, None)
    if uncovered is None:
        return Gain.EMPTIES, 40 + 20 * rules.has(Area.CELL), None
    if rules.goes_up(after, uncovered):
        return Gain.FREES, 80, uncovered
    splits_run = rules.builds_on(change.cards[0], uncovered)
    if splits_run and not takes_room and change.target.area is Area.COLUMN:
        return Gain.NOTHING, -50, None
    buried = after.cards(source)[after.face_down(source) :]
    for depth, card in enumerate(reversed(buried)):
        if rules.goes_up(after, card):
            return Gain.DIGS, 45 - 2 * depth - 15 * splits_run, card
    return (Gain.NOTHING, -50, None) if splits_run else (Gain.UNCOVERS, 25, uncovered)


def _towards_runs(
    rules: Rules, view: View, after: Position, change: Moved, plain: tuple[Gain, int, Card | None]
) -> tuple[Gain, int, Card | None]:
    """What a move achieves in a game about runs, given what it would achieve in any."""
    gain, worth, aim = plain
    card, parent, left = change.cards[0], view.last(change.target), change.uncovered
    if rules.finished_runs(after):
        return Gain.FINISHES, 300, None
    if parent is None:
        return (Gain.FILLS, -90, None) if gain is Gain.NOTHING and view.stock else plain
    was_joined = left and not change.turned and rules.moves_with(card, left)
    # The higher card goes first, since a lower one can then follow it.
    if was_joined or not rules.moves_with(card, parent):
        return gain, worth + card.rank, aim
    if gain is Gain.NOTHING:
        return Gain.JOINS, 60 + card.rank, None
    return gain, worth + 20 + card.rank, aim


def _guest(rules: Rules, view: View, host: Card) -> Card | None:
    """A card with nowhere to go that could use `host`, to leave the waste or turn a card."""
    for pile in rules.piles:
        if pile.area is Area.WASTE or view.face_down(pile):
            for card in movable(rules, view, pile)[:1]:
                if rules.builds_on(card, host) and not has_place(rules, view, card):
                    return card
    return None


def _is_empty_column(view: View, pile: Pile) -> bool:
    return pile.area is Area.COLUMN and not view.cards(pile)


def _uses_room(rules: Rules, view: View, target: Pile) -> bool:
    """Cells, and empty columns that take any card, are the room to move in."""
    takes_any = rules.wanted_on(None) == rules.pack.faces
    return takes_any and (target.area is Area.CELL or _is_empty_column(view, target))
