"""A bare Golf: no foundations, cards that go to the waste, and a win that leaves a stock."""

from solitario.engine.piles import Piles, always, stock
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled

WORDS = {
    "game.bare_golf": "Golf",
    "value.variant.bare_golf": "Golf",
    "about.variant.bare_golf": "One up or one down",
    "rules.bare_golf": "A column's last card goes to the waste if it is one above or below its top",
}


class BareGolf(Rules):
    variant = "bare_golf"
    rule_topics = ("bare_golf",)
    advice_topics = ("lost",)
    to_clear = (Area.COLUMN,)
    draw = 1

    def table(self):
        yield Piles(Area.COLUMN, 7)
        yield stock()
        yield Piles(Area.WASTE, 1, always, lambda a, b: abs(a.rank - b.rank) == 1, releases=False)

    def deal(self, number):
        cards = shuffled(self.pack.cards, number)
        return self.dealt([cards[at:35:7] for at in range(7)], stock=cards[36:], waste=cards[35:36])
