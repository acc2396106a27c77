"""TriPeaks: clear three peaks onto the waste, in streaks as long as can be."""

from collections.abc import Iterator

from solitario.engine.cards import Card
from solitario.engine.moves import Moved, Outcome
from solitario.engine.piles import Piles, always, peaks, stock
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules, Scoring
from solitario.engine.shuffle import shuffled

ROWS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
DEALT, FACE_DOWN = 28, 18
PEAK_POINTS = (5000, 1000, 500)  # by how many peaks still stand


class TriPeaks(Rules):
    variant = "tripeaks"
    rule_topics = ("tripeaks", "up_or_down", "wrapping", "one_pass", "tripeaks_score")
    advice_topics = ("streaks", "open_more", "count_ranks", "nearly_all")
    to_clear = (Area.PEAK,)
    draw = 1
    by_rank = True
    scoring = Scoring.POINTS

    def table(self) -> Iterator[Piles]:
        yield peaks(*ROWS)
        yield stock()
        yield Piles(Area.WASTE, starts=always, builds=self._follows, releases=False)

    def deal(self, number: int) -> Position:
        cards = shuffled(self.pack.cards, number)
        table = [[card] for card in cards[:DEALT]]
        return self.dealt(table, [1] * FACE_DOWN, stock=cards[DEALT + 1 :], waste=[cards[DEALT]])

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        position, change = outcome
        if not isinstance(change, Moved):
            return points
        tops = len(ROWS[0])
        standing = sum(map(len, position.of(Area.PEAK)[:tops]))
        bonus = PEAK_POINTS[standing] if change.source.number <= tops else 0
        return points + 200 * streak - 100 + bonus

    def _follows(self, card: Card, top: Card) -> bool:
        return self.pack.next_to(card, top, wrapping=True)
