"""Pyramid: clear it in pairs that add up to a king."""

from collections.abc import Iterator
from types import MappingProxyType

from solitario.engine.cards import PACKS, Card
from solitario.engine.moves import Moved, Outcome
from solitario.engine.piles import Piles, peaks, stock
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules, Scoring
from solitario.engine.shuffle import shuffled

ROWS = {"french": 7, "italian": 6}
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # from the top


class Pyramid(Rules):
    variant = "pyramid"
    choices = MappingProxyType({"pack": tuple(PACKS)})
    rule_topics = ("pyramid", "pairs", "three_passes", "pyramid_score")
    advice_topics = ("pyramid_first", "buried_partners", "lost")
    to_clear = (Area.PEAK,)
    draw = 1
    redeals = 2
    by_rank = True
    scoring = Scoring.POINTS

    def table(self) -> Iterator[Piles]:
        last = ROWS[self.pack.name] - 1
        yield peaks(*(range(last - row, last + row + 1, 2) for row in range(last + 1)))
        yield stock(shows=True)
        yield Piles(Area.WASTE)
        yield Piles(Area.PAIRS, releases=False)

    def deal(self, number: int) -> Position:
        cards, dealt = shuffled(self.pack.cards, number), self.count(Area.PEAK)
        return self.dealt([[card] for card in cards[:dealt]], stock=cards[dealt:])

    def pairs_with(self, card: Card, other: Card) -> bool:
        values = self.pack.value(card), self.pack.value(other)
        return card != other and min(values) > 0 and sum(values) == len(self.pack.ranks)

    def leaves_alone(self, card: Card) -> bool:
        return self.pack.is_highest(card)

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        position, change = outcome
        if not isinstance(change, Moved):
            return points
        places = self.lineup.places
        touched = {places[pile].row for pile in (change.source, change.target) if pile in places}
        standing = {place.row for pile, place in places.items() if position.cards(pile)}
        return points + 5 + sum(ROW_POINTS[row] for row in touched - standing)
