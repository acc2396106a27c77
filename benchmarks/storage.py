"""How starting, resuming and statistics grow with what is stored.

python -m benchmarks.storage
"""

import contextlib
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from solitario.engine.game import Game
from solitario.engine.judge import legal_moves
from solitario.engine.variants import rules_for
from solitario.play.records import Record
from solitario.storage.database import Database
from solitario.storage.games import Games
from solitario.storage.tables import write

RUNS = 5
KINDS = [rules_for("klondike", "standard", 3), rules_for("klondike"), rules_for("freecell")]
COMMANDS = {"start menu": [], "resume": ["--variant", "klondike"], "stats": ["stats"]}


def wandered(kind: int, deal: int, moves: int) -> Game:
    rules, chance = KINDS[kind], random.Random(deal)
    game = Game(rules, rules.deal(deal))
    while game.index < moves and (choices := list(dict(legal_moves(rules, game.position)))):
        game.play(chance.choice(choices))
    return game


def fill(home: Path, count: int, last: Game) -> None:
    played = [wandered(deal % len(KINDS), deal, 100) for deal in range(1, 31)]
    with Database(home / "games.sqlite3").writing() as db:
        for game in (*(played[number % len(played)] for number in range(count - 1)), last):
            record = Record(game)
            record.played = True
            write(db, record, None)


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds(home: Path, arguments: list[str]) -> float:
    started = children_seconds()
    subprocess.run(
        [sys.executable, "-m", "solitario", *arguments],
        env={"SOLITARIO_HOME": str(home)},
        input=b"",
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return children_seconds() - started


def saves(home: Path, game: Game) -> str:
    """The CPU time to store an undo or a redo of that game."""
    record, times = Record(game.copy()), []
    record.played = True
    with contextlib.closing(Games(home / "games.sqlite3")) as games:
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
    cases = {"10 games": (10, short), "10,000 games": (10_000, short), "5,000 moves": (10, long)}
    with tempfile.TemporaryDirectory() as folder:
        for name, (count, last) in cases.items():
            fill(Path(folder, name), count, last)
        print("| Command |", " | ".join(cases), "|")
        for command, arguments in COMMANDS.items():
            rounds = [
                [seconds(Path(folder, name), arguments) for name in cases] for _ in range(RUNS)
            ]
            medians = (f"{median(times) * 1000:.0f} ms" for times in zip(*rounds, strict=True))
            print(f"| {command} |", " | ".join(medians), "|")
        costs = (saves(Path(folder, name), last) for name, (_, last) in cases.items())
        print("| One save |", " | ".join(costs), "|")


if __name__ == "__main__":
    main()
