"""Forty Thieves, as someone outside the package would add it."""

from itertools import islice

from solitario.engine.cards import Pack
from solitario.engine.piles import Piles, always, foundations, stock
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled

WORDS = {
    "game.forty_thieves": "Forty Thieves",
    "value.variant.forty_thieves": "Forty Thieves",
    "about.variant.forty_thieves": "Two packs, and one card at a time",
    "rules.forty_thieves": "Ten columns build down by suit, one card at a time. There is one pass",
}


class FortyThieves(Rules):
    variant = "forty_thieves"
    rule_topics = ("forty_thieves", "traditional")
    advice_topics = ("aces", "lost")
    pack = Pack(times=2)
    draw = 1

    def table(self):
        yield Piles(Area.COLUMN, 10, starts=always, builds=self.pack.down_in_suit)
        yield stock()
        yield Piles(Area.WASTE)
        yield foundations(self.pack)

    def deal(self, number):
        cards = iter(shuffled(self.pack.cards, number))
        return self.dealt([tuple(islice(cards, 4)) for _ in range(10)], stock=cards)
