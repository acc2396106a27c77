"""Games that the general search was not written for, and small positions of any game."""

from random import Random

from solitario.engine.cards import Pack
from solitario.engine.choices import legal_moves
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.games.yukon import Yukon
from solitario.engine.piles import Piles, always, cells, foundations
from solitario.engine.position import Area, faces_only
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled
from solitario.solver.results import Verdict


class Bakers(FreeCell):
    variant = "bakers"

    def table(self):
        yield Piles(Area.COLUMN, 8, always, self.pack.down_in_suit, self.pack.down_in_suit)
        yield cells(4)
        yield foundations(self.pack)

    is_safe = Rules.is_safe


class FortyThieves(Rules):
    variant, pack, draw = "thieves", Pack(times=2), 1

    def table(self):
        yield Piles(Area.COLUMN, 10, always, self.pack.down_in_suit)
        yield Piles(Area.STOCK, releases=False)
        yield Piles(Area.WASTE)
        yield foundations(self.pack)

    def deal(self, number):
        cards = shuffled(self.pack.cards, number)
        return self.dealt([cards[at:40:10] for at in range(10)], stock=cards[40:])


class Golf(Rules):
    variant, draw, to_clear = "plain golf", 1, (Area.COLUMN,)

    def table(self):
        yield Piles(Area.COLUMN, 7)
        yield Piles(Area.STOCK, releases=False)
        yield Piles(Area.WASTE, builds=lambda a, b: abs(a.rank - b.rank) == 1, releases=False)

    def deal(self, number):
        cards = shuffled(self.pack.cards, number)
        return self.dealt(
            [cards[at : 35 : self.columns] for at in range(self.columns)],
            (),
            cards[36:],
            cards[35:36],
        )


class TakingBack(Klondike):
    variant = "taking back"


def small(seed):
    """A few cards of each suit on a narrow table. Yukon's lower cards have gone up."""
    random = Random(seed)
    kind = (Yukon, Yukon, Bakers, FortyThieves, Golf, TakingBack)[seed % 6]
    sizes = {Area.COLUMN: random.randint(2, 4), Area.CELL: 1}
    pack = Pack(tuple(range(1, 5)), kind.pack.suits[: 4 // kind.pack.times], kind.pack.times)

    def table(rules):
        return [p._replace(number=sizes.get(p.area, p.number)) for p in kind.table(rules)]

    fields = {"variant": "small", "table": table, "pack": kind.pack if kind is Yukon else pack}
    rules = type("Small", (kind,), fields)(rules="standard", draw=random.choice((1, 3)))
    heights = {suit: random.randint(8, 11) if kind is Yukon else 0 for suit in rules.pack.suits}
    cards = [card for card in rules.pack.cards if card.rank > heights[card.suit]]
    random.shuffle(cards)
    stock = [cards.pop() for _ in range(random.randint(2, 7) if rules.draw else 0)]
    waste = [stock.pop()] if stock else []
    columns = [cards[at :: rules.columns] for at in range(rules.columns)]
    hides = kind in (Yukon, TakingBack)
    down = [random.randrange(len(cards) // 2 + 1) if hides else 0 for cards in columns]
    position = rules.dealt(columns, down, stock, waste)
    if kind is Yukon:
        piles = [pile for pile in rules.piles if pile.area is Area.FOUNDATION]
        up = [rules.pack.of_suit(suit)[:height] for suit, height in heights.items()]
        position = position.with_cards(dict(zip(piles, up, strict=True)))
    return rules, position


def unpruned(rules, position, states=1500):
    """Every move that the judge allows, and no two positions taken for one unless they look it."""
    stack, visited = [position], {faces_only(position)}
    while stack and len(visited) <= states:
        if (position := stack.pop()).won:
            return Verdict.WINNABLE
        children = [outcome.position for _, outcome in legal_moves(rules, position)]
        for child in sorted(children, key=lambda child: child.cards_up):
            if (look := faces_only(child)) not in visited:
                visited.add(look)
                stack.append(child)
    return Verdict.UNKNOWN if stack else Verdict.UNWINNABLE
