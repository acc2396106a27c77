"""Small Spider positions, and a search through the judge that leaves out no move."""

from solitario.engine.cards import ACE, KING, Card
from solitario.engine.judge import legal_moves
from solitario.engine.position import Position, faces_only, with_copy_numbers


def late_position(rules, random):
    """Two or three runs' cards, in pieces, tight enough that many such games are lost."""
    suits = [card.suit for card in rules.pack if card.rank == ACE]
    random.shuffle(suits)
    left = random.choice((2, 3, 3))
    pieces = []
    for suit in suits[:left]:
        cuts = sorted(random.sample(range(1, KING), random.randint(9, 12)))
        run = [Card(rank, suit) for rank in range(KING, 0, -1)]
        pieces += [run[a:b] for a, b in zip([0, *cuts], [*cuts, KING], strict=True)]
    random.shuffle(pieces)
    stock = []
    for _ in range(random.choice((0, 0, 2, 8))):
        stock += pieces.pop()
    columns = [pieces.pop() for _ in range(10)]
    for piece in pieces:
        random.choice(columns).extend(piece)
    # No odd rank goes on another, so ending columns with them leaves few moves.
    for cards in columns:
        if random.random() < 0.7:
            cards.sort(key=lambda card: card.rank % 2)
    down = tuple(random.randrange(len(cards)) for cards in columns)
    columns = tuple(map(tuple, columns))
    start = Position(columns, down, tuple(stock[:10]), foundations=(), runs=tuple(suits[left:]))
    start = start._replace(columns=(tuple(stock[10:]) + columns[0], *columns[1:]))
    return with_copy_numbers(start)


def can_be_won(rules, start, most=3000):
    """None if it takes more than so many positions to tell."""
    start = faces_only(start)
    met, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        if len(met) > most:
            return None
        afters = [
            [played, *rules.forced(played.position)][-1].position
            for _, played in legal_moves(rules, position)
        ]
        new = [after for after in dict.fromkeys(afters) if after not in met]
        met.update(new)
        waiting += sorted(new, key=lambda after: rules.headway(after) - sum(after.down))
    return False
