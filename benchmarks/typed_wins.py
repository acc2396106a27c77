"""The CPU time of the whole program, as a script types each four-suit win of Spider into it.

python -m benchmarks.typed_wins [FILE]

The file has a JSON object on each line, with `suits`, `board` and the `moves` that win.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.deals import DATA

MOST_SECONDS = 3
RUNS = 3  # the least counts, since other work on the machine only adds


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def typed(board: str, moves: list[str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        (path := Path(home) / "spider.board").write_text(board)
        command = [sys.executable, "-m", "solitario", "--board", str(path), "--lang", "en"]
        start = cpu_seconds()
        said = subprocess.check_output(
            command, input="\n".join(moves), text=True, env=os.environ | {"SOLITARIO_HOME": home}
        )
    assert "You won" in said and "blocked" not in said, said
    return cpu_seconds() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DATA / "spider.jsonl")
    times = []
    for number, line in enumerate(parser.parse_args().file.read_text().splitlines(), 1):
        if (row := json.loads(line))["suits"] == 4:
            times.append(min(typed(row["board"], row["moves"]) for _ in range(RUNS)))
            print(f"Row {number}: {len(row['moves'])} moves, {times[-1]:.2f} s", flush=True)
    if max(times) >= MOST_SECONDS:
        sys.exit(f"The slowest took {max(times):.2f} s, and should take under {MOST_SECONDS}")


if __name__ == "__main__":
    main()
