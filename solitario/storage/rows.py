"""A game as rows of the database, and back. Nothing else judges what a stored row holds."""

from collections import Counter
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.board_text import read_board, write_board
from solitario.engine.cards import DECK, Card, read_card
from solitario.engine.game import Game, penalty
from solitario.engine.moves import read_move
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS, rules_for
from solitario.play.daily import Daily
from solitario.play.records import Record, Summary

LAST_SERIAL = 10**15 - 1  # ids and the like: one more can always be added
_MOST = 10**9 - 1  # of anything that a player counts
_LONGEST_BOARD = 4096
_PACK = len(DECK)
_FLAGS = frozenset((0, 1))
_AUTOS = frozenset(mode.value for mode in Auto)

StepRow = tuple[int, str | None, str]  # its number, the player's move and the automatic ones


class SpoiltError(ValueError):
    """The rows hold something that the game cannot have written."""


class GameRow(NamedTuple):
    """Its values are of these types only once it has passed `check`."""

    id: int
    attempt: int | None
    revision: int
    touched: int
    started: str
    variant: str
    rules: str
    draw: int
    auto: str
    deal: int | None
    winnable: int
    start: str
    undo_point: int
    seen: str
    seconds: float
    hints: int
    helped: int
    played: int
    won: int
    moves: int
    score: int
    cards_up: int
    daily: str | None
    on_its_day: int
    daily_won: str | None
    discarded: int
    uncounted: int

    @property
    def of_unknown_variant(self) -> bool:
        name: object = self.variant
        return isinstance(name, str) and name.isidentifier() and name not in VARIANTS


class ResultRow(NamedTuple):
    """The part of a row that statistics read. It has to pass `check_result`."""

    id: int
    attempt: int | None
    variant: str
    rules: str
    draw: int
    seconds: float
    helped: int
    played: int
    won: int
    moves: int
    score: int
    cards_up: int
    daily: str | None
    on_its_day: int
    daily_won: str | None
    uncounted: int


def check_result(row: GameRow | ResultRow) -> Rules:
    """As `check`. Statistics run this for every game, so it is written out for speed."""
    rules = kind_of(row.variant, row.rules, row.draw)
    try:
        sound = (
            type(row.id) is type(row.moves) is type(row.score) is type(row.cards_up) is int
            and 1 <= row.id <= LAST_SERIAL
            and (row.attempt is None or _within(1, row.id - 1, row.attempt))
            and {row.helped, row.played, row.won, row.uncounted} <= _FLAGS
            and 0 <= row.moves <= (_MOST if row.played else 0)
            and -_MOST <= row.score <= _MOST
            and (_PACK if row.won else 0) <= row.cards_up <= _MOST
            and 0 <= row.seconds <= _MOST
            and _is_possible_score(rules, row)
            and (row.daily is None or daily_of(row))
        )
    except (TypeError, ValueError) as error:
        raise SpoiltError from error
    if not sound:
        raise SpoiltError
    return rules


@cache
def kind_of(variant: str, options: str, draw: int) -> Rules:
    """The rules that those three columns name. Raises SpoiltError."""
    kind = VARIANTS.get(variant)
    if rules := kind and kinds_of(kind).get((options, draw)):
        return rules
    raise SpoiltError


def check(row: GameRow) -> Rules:
    """All that can be known without a replay. Returns the row's rules, or raises SpoiltError."""
    rules = check_result(row)
    if not (
        _within(0, LAST_SERIAL, row.revision, row.touched)
        and (row.deal is None or _within(1, rules.last_deal, row.deal))
        and _within(0, 1, row.winnable, row.on_its_day, row.discarded)
        and _within(0, _MOST, row.undo_point, row.hints)
        and row.moves <= row.undo_point
        and row.auto in _AUTOS
        and _plain(row.start, row.seen, row.started)
        and len(row.start) <= _LONGEST_BOARD
    ):
        raise SpoiltError
    _started(row)
    return rules


def daily_of(row: GameRow | ResultRow) -> Daily | None:
    """Raises ValueError or TypeError for a row that has not been checked."""
    if row.daily is None:
        return None
    won_at = None if row.daily_won is None else datetime.fromisoformat(row.daily_won)
    if row.on_its_day not in _FLAGS or (won_at and not won_at.tzinfo):
        raise SpoiltError
    return Daily(date.fromisoformat(row.daily), bool(row.on_its_day), won_at)


def summary(row: GameRow, rules: Rules) -> Summary:
    return Summary(
        *(row.id, rules, row.deal, row.moves, row.cards_up, bool(row.winnable)),
        started=_started(row),
        seconds=int(row.seconds),
        score=row.score,
        won=bool(row.won),
        helped=bool(row.helped),
        discarded=bool(row.discarded),
        daily=daily_of(row),
    )


def replayed(row: GameRow, steps: list[StepRow]) -> Record:
    """The game, if its moves are legal and lead where the row says. Raises SpoiltError."""
    rules = check(row)
    try:
        board = read_board(row.start, row.variant)
        if board.variant != row.variant or not board.options.items() <= rules.options.items():
            raise SpoiltError
        game = Game(rules, board.position)
        for number, move, automatic in steps:
            if number != len(game.steps) or not (move or automatic) or not _plain(automatic):
                raise SpoiltError
            follow = [read_move(text) for text in automatic.split(",")] if automatic else []
            game.replay(None if move is None else read_move(move), follow)
        game.index = row.undo_point
        results = game.won, game.step.moves, game.position.cards_up
        doubles = _doubles(game.steps[0].position)
        seen = [doubles.get(name) or read_card(name) for name in row.seen.split()]
    except (ValueError, LookupError, TypeError) as error:
        raise SpoiltError from error
    if (
        results != (row.won, row.moves, row.cards_up)
        or None in seen
        or (not row.played and any(step.played for step in game.steps))
        or (row.deal and write_board(rules.deal(row.deal)) != write_board(board.position))
    ):
        raise SpoiltError
    game.seen.update(filter(None, seen))
    record = Record(game, row.deal, Auto(row.auto), bool(row.winnable))
    record.id, record.seconds, record.hints = row.id, row.seconds, row.hints
    record.played, record.helped = bool(row.played), bool(row.helped)
    record.started, record.daily = _started(row), daily_of(row)
    return record


def fixed_values(record: Record) -> dict[str, Any]:
    rules, started = record.game.rules, record.started or datetime.now(UTC)
    options, draw = stored_options(rules)
    return {
        "started": f"{started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "variant": rules.variant,
        "rules": options,
        "draw": draw,
        "deal": record.deal,
        "winnable": record.winnable,
        "start": write_board(record.game.steps[0].position),
    }


def changing_values(record: Record) -> dict[str, Any]:
    game, daily = record.game, record.daily
    names = {card: name for name, card in _doubles(game.steps[0].position).items()}
    return {
        "auto": record.auto.value,
        "undo_point": game.index,
        "seen": " ".join(names.get(card) or str(card) for card in sorted(game.seen)),
        "seconds": record.seconds,
        "hints": record.hints,
        "helped": record.helped,
        "played": record.played,
        "daily": daily.day.isoformat() if daily else None,
        "on_its_day": bool(daily and daily.on_its_day),
        "daily_won": daily.won_at.isoformat("T", "seconds") if daily and daily.won_at else None,
        "discarded": False,  # whatever another copy did, a game that is saved can be resumed
        # These follow from the moves. Statistics read them without a replay.
        "won": game.won,
        "moves": game.step.moves,
        "score": game.score(record.seconds),
        "cards_up": game.position.cards_up,
    }


def step_rows(game: Game, first: int) -> list[StepRow]:
    return [
        (
            number,
            str(step.played.move) if step.played else None,
            ",".join(str(change.move) for change in step.automatic),
        )
        for number, step in enumerate(game.steps[first:], first)
    ]


@cache
def kinds_of(variant: type[Rules]) -> dict[tuple[str, int], Rules]:
    """Its rules under every choice of options, by what the columns `rules` and `draw` hold."""
    every = (rules_for(variant.variant, *values) for values in product(*variant.choices.values()))
    return {stored_options(rules): rules for rules in every}


def stored_options(rules: Rules) -> tuple[str, int]:
    """Options with no column of their own go into `rules`, as in `suits=2`."""
    others = dict(rules.options)
    rule_set, draw = others.pop("rules", ""), others.pop("draw", 0)
    words = [str(rule_set), *(f"{name}={value}" for name, value in others.items())]
    return " ".join(words).strip(), int(draw)


def _started(row: GameRow) -> datetime:
    try:
        started = datetime.fromisoformat(row.started).replace(tzinfo=UTC)
    except ValueError as error:
        raise SpoiltError from error
    if not date.min.year < started.year < date.max.year:  # any time zone has to have it
        raise SpoiltError
    return started


@lru_cache(maxsize=1)  # each save asks
def _doubles(start: Position) -> dict[str, Card]:
    """Cards that are written alike, told apart by where they lay at the start: `7S/1`, `7S/2`."""
    count, named = Counter[str](), {}
    for card in (card for cards in (*start.columns, start.stock) for card in cards):
        count[face := str(card)] += 1
        named[face, count[face]] = card
    if max(count.values(), default=0) < 2:
        return {face: card for (face, _), card in named.items() if card != card.face}
    return {f"{face}/{number}": card for (face, number), card in named.items()}


def _is_possible_score(rules: Rules, row: GameRow | ResultRow) -> bool:
    if rules.counts_points:
        return rules.points_go_negative or row.score >= 0
    return row.score == penalty(row.moves, row.seconds)


def _within(least: int, most: int, *values: object) -> bool:
    return all(isinstance(value, int) and least <= value <= most for value in values)


def _plain(*values: object) -> bool:
    return all(isinstance(value, str) and value.isascii() for value in values)
