"""Late positions of the games that only clear, a search that prunes nothing, and a hinted game."""

from random import Random

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.golf import Golf
from solitario.engine.games.pyramid import Pyramid
from solitario.engine.games.tripeaks import TriPeaks
from solitario.engine.judge import movable
from solitario.engine.moves import Refusal
from solitario.engine.position import PAIRS, STOCK, WASTE
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete

KINDS = {
    "golf": Golf(),
    "wrapping": Golf(wrap=True),
    "tripeaks": TriPeaks(),
    "pyramid": Pyramid(),
    "italian": Pyramid("italian"),
}


def small(rules, seed):
    """A few cards on the table, and a short stock of which any part may have been drawn."""
    random = Random(seed)
    position = rules.deal(seed + 1)
    table = [rules.lineup.piles[at] for at in rules.lineup.to_clear]
    size = random.randint(3, 11)
    while position.cards_left > size:
        pile = random.choice([pile for pile in table if movable(rules, position, pile)])
        position = position.with_cards({pile: position.cards(pile)[:-1]})
    cards = _paired(rules, size, random) if rules.pairs_cards else _close(rules, size, random)
    piles = {pile: [cards.pop() for _ in position.cards(pile)] for pile in table}
    drawn = random.choice((0, random.randint(0, len(cards))))
    piles |= {WASTE: cards[:drawn], STOCK: cards[drawn:]}
    redeals = random.choice((0, 0, 0, 1, 1, 2)) if rules.redeals else 0
    return position.with_cards(piles)._replace(redeals=redeals)


def _close(rules, size, random):
    """Of a few ranks on either side of the ace, so that streaks are common."""
    ranks = (rules.pack.ranks * 2)[random.randint(5, 13) :][: random.randint(6, 9)]
    cards = [card for card in rules.pack.cards if card.rank in ranks]
    return random.sample(cards, size + random.randint(1, 8))


def _paired(rules, size, random):
    """Of a few ranks, so that pairs are often in one another's way. One card may lack a partner."""
    ranks = rules.pack.ranks
    lows = random.sample(range(len(ranks) // 2), 3)
    groups = [
        [rules.pack.of_suit(suit)[at] for at in group]
        for suit in rules.pack.suits
        for group in [(-1,), *({low, len(ranks) - 2 - low} for low in lows)]
    ]
    cards = [card for group in random.sample(groups, len(groups)) for card in group]
    cards = cards[: size + random.randint(4, 12)]
    return random.sample(cards, len(cards))


def fewest_moves(rules, position):
    """By every move that the judge allows, breadth first. None if the game is lost."""
    level, met, moves = [position], {position}, 0
    while level:
        if any(position.won for position in level):
            return moves
        children = (outcome.position for one in level for _, outcome in legal_moves(rules, one))
        level = list({_without_buried(rules, child) for child in children} - met)
        met.update(level)
        moves += 1
    return None


def _without_buried(rules, position):
    """Those that are out of the game."""
    gone = {PAIRS: ()} if rules.pairs_cards else {WASTE: position.waste[-1:]}
    return position.with_cards(gone)


def hinted(rules, position, ask=complete):
    """The game after every hint has been accepted."""
    game, hinter = Game(rules, position), hinter_for(rules)
    while not game.won and (advice := ask(hinter.hint(game.view, Auto.OFF))):
        assert not isinstance(game.play(advice.move), Refusal)
    return game
