"""Small Spider positions, and a search through the judge that leaves out no move."""

from heapq import heappop, heappush

from solitario.engine.cards import ACE, KING, Card
from solitario.engine.choices import legal_moves
from solitario.engine.position import RUNS, faces_only, with_copy_numbers


def late_position(rules, random):
    """Two to four runs' cards, some in the stock, with so few moves that many games are lost."""
    suits = [card.suit for card in rules.pack.cards if card.rank == ACE]
    random.shuffle(suits)
    left = random.choice((2, 3, 4))
    cards = [Card(rank, suit) for suit in suits[:left] for rank in range(ACE, KING + 1)]
    # No odd rank goes on another, so it is mostly those that start as the columns' last cards.
    cards.sort(key=lambda card: random.random() + 0.8 * (card.rank % 2))
    stock = [cards.pop() for _ in range(random.choice((0, 0, 3, 10)))]
    lasts = [cards.pop() for _ in range(10)]
    columns = [[] for _ in lasts]
    for at, card in enumerate(cards):
        columns[at if at < 10 else random.randrange(10)].append(card)
    down = tuple(max(len(under) - (random.random() < 0.3), 0) for under in columns)
    columns = tuple((*under, last) for under, last in zip(columns, lasts, strict=True))
    runs = [card for suit in suits[left:] for card in rules.pack.of_suit(suit)[::-1]]
    return with_copy_numbers(rules.dealt(columns, down, stock).with_cards({RUNS: runs}))


def after_each_move(rules, position):
    return [
        [played, *rules.forced(played.position)][-1].position
        for _, played in legal_moves(rules, position)
    ]


def can_be_won(rules, start, most=3000):
    """None if it takes more than so many positions to tell."""
    start = faces_only(start)
    met, waiting = {start}, [(0, 0, start)]
    while waiting:
        position = heappop(waiting)[2]
        if position.won:
            return True
        if len(met) > most:
            return None
        for after in after_each_move(rules, position):
            if after not in met:
                met.add(after)
                heappush(waiting, (sum(after.down) - rules.headway(after), -len(met), after))
    return False
