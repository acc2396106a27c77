"""A game as rows of the database, and back."""

from collections import Counter
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.board_text import parse_board, write_board
from solitario.engine.cards import Card
from solitario.engine.game import Game, Step
from solitario.engine.moves import read_move
from solitario.engine.position import Position
from solitario.play.daily import Daily
from solitario.play.records import Record, Summary
from solitario.storage.kinds import kind_of, rules_of

StepRow = tuple[int, str | None, str]  # its number, the player's move and the automatic ones


class GameRow(NamedTuple):
    id: int
    attempt: int | None
    revision: int
    touched: int
    started: str
    kind: str
    deal: int | None
    winnable: int
    start: str
    practice: int
    auto: str
    undo_point: int
    mark: str | None
    seen: str
    seconds: float
    helped: int
    played: int
    won: int
    blocked: int
    moves: int
    score: int
    result: int | None
    cards_up: int
    daily: str | None
    on_its_day: int
    daily_won: str | None
    discarded: int
    uncounted: int


def daily_of(day: str | None, on_its_day: int, won: str | None) -> Daily | None:
    won_at = datetime.fromisoformat(won) if won else None
    return Daily(date.fromisoformat(day), bool(on_its_day), won_at) if day else None


def summary(row: GameRow) -> Summary:
    return Summary(
        id=row.id,
        rules=rules_of(row.kind),
        deal=row.deal,
        moves=row.moves,
        cards_up=row.cards_up,
        winnable=bool(row.winnable),
        started=datetime.fromisoformat(row.started).replace(tzinfo=UTC),
        seconds=int(row.seconds),
        score=row.score,
        won=bool(row.won),
        helped=bool(row.helped),
        discarded=bool(row.discarded),
        daily=daily_of(row.daily, row.on_its_day, row.daily_won),
        played=bool(row.played),
        blocked=bool(row.blocked),
        practice=bool(row.practice),
        result=row.result,
    )


def replayed(row: GameRow, steps: list[StepRow]) -> Record | None:
    """The one checked load. None unless the moves are legal and lead where the row says."""
    try:
        game = _game(row, steps)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    rules, start = game.deal
    if (game.won, game.step.moves, game.rules.cleared(game.position)) != (
        row.won,
        row.moves,
        row.cards_up,
    ):
        return None
    if row.deal and write_board(rules.deal(row.deal)) != write_board(start):
        return None
    known = summary(row)
    record = Record(game, row.deal, Auto(row.auto), known.winnable)
    record.id, record.started, record.daily = row.id, known.started, known.daily
    record.played, record.helped, record.blocked = known.played, known.helped, known.blocked
    record.seconds, record.practice, record.result = row.seconds, bool(row.practice), row.result
    return record


def fixed_values(record: Record) -> dict[str, Any]:
    started = record.started or datetime.now(UTC)
    return {
        "started": f"{started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "kind": kind_of(record.game.rules),
        "deal": record.deal,
        "winnable": record.winnable,
        "start": write_board(record.game.deal.start),
        "practice": record.practice,
    }


def changing_values(record: Record) -> dict[str, Any]:
    game, daily = record.game, record.daily
    names = _names(game.deal.start)
    return {
        "auto": record.auto.value,
        "undo_point": game.index,
        "mark": _mark_text(game),
        "seen": " ".join(names[card] for card in sorted(game.seen)),
        "seconds": record.seconds,
        "helped": record.helped,
        "played": record.played,
        "daily": daily.day.isoformat() if daily else None,
        "on_its_day": bool(daily and daily.on_its_day),
        "daily_won": daily.won_at.isoformat("T", "seconds") if daily and daily.won_at else None,
        "discarded": False,  # whatever another copy did, a game that is saved can be resumed
        # These follow from the moves. Lists and statistics read them without a replay.
        "won": game.won,
        "blocked": record.blocked,
        "moves": game.step.moves,
        "score": game.score(record.seconds),
        "result": record.result,
        "cards_up": game.rules.cleared(game.position),
    }


def step_rows(steps: list[Step], first: int) -> list[StepRow]:
    return [
        (
            number,
            str(step.played.move) if step.played else None,
            ",".join(str(change.move) for change in step.automatic),
        )
        for number, step in enumerate(steps[first:], first)
    ]


def shared_steps(one: list[Step], other: list[Step]) -> int:
    """How many two lines of one game have in common, the deal among them."""
    shared = min(len(one), len(other))
    while one[shared - 1] is not other[shared - 1]:
        shared -= 1
    return shared


def _game(row: GameRow, steps: list[StepRow]) -> Game:
    rules = rules_of(row.kind)
    game = Game(rules, start := parse_board(rules, row.start))
    for number, move, automatic in steps:
        if number != len(game.steps):
            raise ValueError(number)
        _replay(game, move, automatic)
    game.go_to(game.steps[: row.undo_point + 1])
    if game.index != row.undo_point:
        raise ValueError(row.undo_point)
    game.mark = _marked_steps(game, row.mark) if row.mark else []
    cards = {name: card for card, name in _names(start).items()}
    game.seen.update(cards.get(name) or cards[f"{name}/1"] for name in row.seen.split())
    return game


def _replay(game: Game, move: str | None, automatic: str) -> None:
    follow = [read_move(text) for text in automatic.split(",")] if automatic else []
    game.replay(read_move(move) if move else None, follow)


def _mark_text(game: Game) -> str | None:
    """The last step that it shares with the game, and then a line for each of its own."""
    if not game.mark:
        return None
    shared = shared_steps(game.mark, game.steps)
    own = (f"{move or ''};{automatic}" for _, move, automatic in step_rows(game.mark, shared))
    return "\n".join([str(shared - 1), *own])


def _marked_steps(game: Game, text: str) -> list[Step]:
    shared, *own = text.split("\n")
    branch = game.copy()
    branch.go_to(game.steps[: int(shared) + 1])
    for line in own:
        _replay(branch, *line.split(";"))
    return branch.steps[: branch.index + 1]


@lru_cache(maxsize=1)  # each save asks
def _names(start: Position) -> dict[Card, str]:
    """Doubles are told apart by where they lay at the start: `7S/1`, `7S/2`."""
    count, names = Counter[Card](), {}
    for card in chain(*start.columns, start.stock, *start.piles):
        if card not in names:
            count[card.face] += 1
            names[card] = f"{card}/{count[card.face]}" if card.copy else str(card)
    return names
