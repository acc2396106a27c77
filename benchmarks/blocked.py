"""The CPU time from a move to its announcement, and how soon a block is told.

python -m benchmarks.blocked [random] [good] [--deals N] [--variant NAME]

The time takes in reading the typed move, playing it, storing it in a file, and finding the words.
"""

import argparse
import gc
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks.errors import quantile
from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.moves import Move, Moved
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.play.events import Note
from solitario.play.records import Record
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from solitario.storage.games import Games
from solitario.tui.typed.lines import obey_line
from tests.seat import Seat

MOST_MOVES = 300
# Each with the share of the deals that it gets: random Spider is slow, since few proofs end.
KINDS = {
    rules_for("klondike"): 0.5,
    rules_for("klondike", "standard"): 0.5,
    rules_for("klondike", "standard", 3): 0.5,
    rules_for("freecell"): 1,
    rules_for("spider", suits=1): 0.1,
    rules_for("spider", suits=4): 0.1,
}
MOST_GIVEN_UP = 2  # long proofs in one game that find no block; each takes a second
LONG = 0.5

Player = Callable[[Game, Random], Iterator[Move]]


class TimedGames(Games):
    """The kernel's time for a flush varies with the disk, so it is also shown apart."""

    seconds = 0.0

    def save(self, record: Record) -> bool:
        start = time.process_time()
        stored = super().save(record)
        self.seconds += time.process_time() - start
        return stored


def at_random(game: Game, chance: Random) -> Iterator[Move]:
    """Taking cards back at random would keep the game from ever running down."""
    while moves := [
        move
        for move, (_, change) in legal_moves(game.rules, game.position)
        if not isinstance(change, Moved) or change.source.area is not Area.FOUNDATION
    ]:
        yield chance.choice(moves)


def by_hints(game: Game, chance: Random) -> Iterator[Move]:
    """The whole game is worked out first, so that the hints' garbage is not timed."""
    twin, hinter, moves = game.copy(), hinter_for(game.rules), []
    while not twin.won and (advice := complete(hinter.hint(twin.view, Auto.OFF))):
        twin.play(advice.move)
        moves.append(advice.move)
    del twin, hinter
    gc.collect()
    yield from moves


def measure(rules: Rules, player: Player, deals: int, folder: Path) -> None:
    chance, answers, slices, delays = Random(1), [], [0.0], []
    endings: Counter[str] = Counter()
    store, unsaved = TimedGames(folder / f"{rules} {player.__name__}.sqlite3"), []
    for deal in range(1, deals + 1):
        seat = Seat(deal=deal, typed=True, store=store, variant=rules.variant, **rules.options)
        session, given_up = seat.session, 0
        for _, move in zip(range(MOST_MOVES), player(seat.game, chance), strict=False):
            changes, store.seconds, start = seat.table.changes, 0, time.process_time()
            events = obey_line(session, seat.narrator.say, str(move))
            seat.narrator.announce(events)
            answers.append((told := time.process_time()) - start)
            unsaved.append(told - start - store.seconds)
            assert seat.table.changes > changes, (deal, move, events)
            late, last = [], told
            while session.busy:
                late += session.work()
                slices.append((now := time.process_time()) - last)
                last = now
            if Note.BLOCKED in events + late:
                endings["late" if late else "at once"] += 1
                delays += [last - told] if late else []
                break
            given_up += last - told > LONG
            if seat.game.won or given_up == MOST_GIVEN_UP:
                break
    times = " | ".join(quantile(answers, part, "ms") for part in (0.5, 0.99, 1))
    times += f" | {quantile(unsaved, 1, 'ms')}"
    print(
        f"| {rules} | {deals} | {len(answers)} | {times} | {endings['at once']} | {endings['late']}"
        f" | {1000 * max(delays, default=0):.0f} ms | {quantile(slices, 0.99, 'ms')} |"
    )


def main() -> None:
    players: dict[str, Player] = {"random": at_random, "good": by_hints}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=list(players), help=", ".join(players))
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--variant")
    arguments = parser.parse_args()
    for name in arguments.players:
        print(
            f"| {name} | Deals | Moves | Median | p99 | Slowest | Without the save "
            "| Blocks at once | Late | Latest | Slice, p99 |"
        )
        for rules, share in KINDS.items():
            deals = round(arguments.deals * (share if name == "random" else 0.15))
            if arguments.variant in (None, rules.variant):
                with tempfile.TemporaryDirectory() as folder:
                    measure(rules, players[name], max(deals, 1), Path(folder))


if __name__ == "__main__":
    main()
