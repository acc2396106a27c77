"""How starting, resuming, the history and the statistics grow with what is stored.

python -m benchmarks.storage
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.variants import rules_for
from solitario.play.records import Record
from solitario.solver.solve import solve
from solitario.solver.work import complete
from solitario.storage.database import Database
from solitario.storage.games import Games
from solitario.storage.rows import GameRow
from solitario.storage.writing import write

RUNS = 5
KINDS = [rules_for("klondike", "standard", 3), rules_for("klondike"), rules_for("freecell")]
COMMANDS = {  # the arguments, and what is typed
    "Start menu": ([], ""),
    "Start menu and history": ([], "history"),
    "Resume": (["--variant", "klondike"], ""),
    "`stats`": (["stats"], ""),
}


def wandered(kind: int, deal: int, moves: int) -> Game:
    rules, chance = KINDS[kind], random.Random(deal)
    game = Game(rules, rules.deal(deal))
    while game.index < moves and (choices := list(dict(legal_moves(rules, game.position)))):
        game.play(chance.choice(choices))
    return game


def won(kind: int, deal: int) -> Game:
    game = Game(KINDS[kind], KINDS[kind].deal(deal))
    for move in complete(solve(game.rules, game.position, 20_000)).moves:
        game.play(move)
    return game


def fill(home: Path, count: int, played: list[Game], last: Game) -> None:
    """Copies of those games, the first of them as ten years of daily deals."""
    with Database(home / "games.sqlite3").writing() as db:
        for game in played[: count - 1]:
            write(db, record_of(game), None)
        copied = ", ".join(name for name in GameRow._fields if name not in ("id", "touched"))
        for number in range(len(played) + 1, count):
            ids = {"new": number, "old": number % len(played) + 1}
            db.execute(
                f"INSERT INTO games (id, touched, {copied}) "
                f"SELECT :new, :new, {copied} FROM games WHERE id = :old",
                ids,
            )
            columns = "number, move, automatic"
            db.execute(
                f"INSERT INTO steps SELECT :new, {columns} FROM steps WHERE game = :old", ids
            )
        db.execute("UPDATE games SET daily = date('now', -id || ' days') WHERE id <= 3650")
        db.execute("UPDATE games SET daily_won = daily || 'T12:00:00+00:00' WHERE won")
        write(db, record_of(last), None)


def record_of(game: Game) -> Record:
    record = Record(game)
    record.played = True
    return record


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds(home: Path, arguments: list[str], typed: str) -> float:
    started = children_seconds()
    subprocess.run(
        [sys.executable, "-m", "solitario", *arguments],
        env={"SOLITARIO_HOME": str(home)},
        input=typed.encode(),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return children_seconds() - started


def saves(home: Path, game: Game) -> str:
    """The CPU time to store an undo or a redo of that game."""
    record, times = record_of(game.copy()), []
    games = Games(home / "games.sqlite3")
    games.save(record)
    for change in (record.game.undo, record.game.redo) * 100:
        change()
        started = time.process_time()
        games.save(record)
        times.append(time.process_time() - started)
    return f"{median(times) * 1000:.1f} ms"


def main() -> None:
    short, long = wandered(0, 1, 100), wandered(0, 1, 5000)
    assert long.index == 5000
    cases = {"10 games": (10, short), "100,000 games": (100_000, short), "5,000 moves": (10, long)}
    played = [won(deal % len(KINDS), deal) for deal in range(1, 21)]
    played += [wandered(deal % len(KINDS), deal, 100) for deal in range(21, 31)]
    with tempfile.TemporaryDirectory() as folder:
        for name, (count, last) in cases.items():
            fill(Path(folder, name), count, played, last)
        print("| Command |", " | ".join(cases), "|")
        for command, arguments in COMMANDS.items():
            rounds = [
                [seconds(Path(folder, name), *arguments) for name in cases] for _ in range(RUNS)
            ]
            medians = (f"{median(times) * 1000:.0f} ms" for times in zip(*rounds, strict=True))
            print(f"| {command} |", " | ".join(medians), "|")
        costs = (saves(Path(folder, name), last) for name, (_, last) in cases.items())
        print("| One save |", " | ".join(costs), "|")


if __name__ == "__main__":
    main()
