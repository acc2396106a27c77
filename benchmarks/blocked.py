"""How long the proof of a block holds up a move, in games played badly enough to need it.

python -m benchmarks.blocked
"""

import random
import time

from benchmarks.program import percentile
from solitario.engine.blocked import is_blocked
from solitario.engine.game import Game
from solitario.engine.judge import legal_moves
from solitario.engine.moves import Moved
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for

DEALS = 100
MOST_MOVES = 400
KINDS = [rules_for("klondike"), rules_for("klondike", "standard"), rules_for("freecell")]


def proof_seconds(rules: Rules) -> list[float]:
    chance, times = random.Random(1), []
    for deal in range(1, DEALS + 1):
        game = Game(rules, rules.deal(deal))
        while game.index < MOST_MOVES and not game.won:
            view, started = game.view, time.process_time()
            blocked = is_blocked(rules, view)
            times.append(time.process_time() - started)
            # Taking cards back at random would keep the game from ever running down.
            moves = [
                move
                for move, (_, change) in legal_moves(rules, game.position)
                if not isinstance(change, Moved) or change.source.area is not Area.FOUNDATION
            ]
            if blocked or not moves:
                break
            game.play(chance.choice(moves))
    return times


def main() -> None:
    print("| Game | Moves | 99th percentile | Slowest |")
    for rules in KINDS:
        times = proof_seconds(rules)
        spread = " | ".join(f"{percentile(times, share) * 1000:.1f} ms" for share in (0.99, 1))
        print(f"| {rules} | {len(times)} | {spread} |")


if __name__ == "__main__":
    main()
