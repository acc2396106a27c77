"""Whether the review blames the move that V does, and whether its better move wins.

python -m benchmarks.review
"""

from itertools import count, islice

from solitario.engine.automatic import Auto
from solitario.engine.variants import rules_for
from tests.losing import compare

KINDS = (  # with how many lost games of each
    (rules_for("klondike", "traditional", 3), Auto.ALL, 30),
    (rules_for("klondike", "standard", 3), Auto.OFF, 30),
    (rules_for("freecell"), Auto.SAFE, 20),
    (rules_for("klondike", "traditional", 1), Auto.OFF, 20),
)


def main() -> None:
    print("| Game | Auto-move | Lost games | The same move as V | Won from the better move |")
    for number, (rules, auto, wanted) in enumerate(KINDS):
        compared = (compare(rules, deal, auto) for deal in count(1000 * number + 1))
        found = list(islice(filter(None, compared), wanted))
        agreed, won = sum(one.agrees for one in found), sum(one.wins for one in found)
        print(f"| {rules} | {auto} | {len(found)} | {agreed} | {won} |", flush=True)


if __name__ == "__main__":
    main()
