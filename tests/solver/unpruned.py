"""A search that prunes nothing, and small and late positions to compare the solver on."""

from collections.abc import Hashable
from random import Random

from solitario.engine.automatic import Auto, chain
from solitario.engine.cards import Card, Suit
from solitario.engine.choices import legal_moves
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.position import ANY_FOUNDATION, Area, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced
from solitario.solver.klondike.solver import explore
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Verdict
from solitario.solver.solvers import solver_for
from solitario.solver.work import complete
from tests.deals import DRAWS, RULE_SETS

STATES = 1500  # past which a position is too large to compare


def unpruned(rules: Rules, position: Position) -> Verdict:
    """Every move that the judge allows. Only the order of columns and cells is ignored."""
    stack, visited = [position], {_shape(position)}
    while stack and len(visited) <= STATES:
        position = stack.pop()
        if position.won:
            return Verdict.WINNABLE
        children = [outcome.position for _, outcome in legal_moves(rules, position)]
        for child in sorted(children, key=lambda child: child.cards_up - sum(child.down)):
            if (shape := _shape(child)) not in visited:
                visited.add(shape)
                stack.append(child)
    return Verdict.UNKNOWN if stack else Verdict.UNWINNABLE


def _shape(position: Position) -> Hashable:
    columns = frozenset(zip(position.columns, position.down, strict=True))
    return columns, position.stock, position.waste, frozenset(position.of(Area.CELL))


def sample(seed: int, pack: str = "french") -> tuple[Rules, Position]:
    """One in four is FreeCell's, which has only the French pack."""
    random = Random(seed)
    variant: type[Rules] = Klondike if seed % 4 else FreeCell
    options = (random.choice(RULE_SETS), random.choice(DRAWS), pack) if seed % 4 else ()
    if seed % 5 == 0:
        return (rules := variant(*options)), _late(rules, random)
    # On the full table so few cards nearly always come out, so the table shrinks with them.
    sizes = {Area.COLUMN: random.randint(2, 4), Area.CELL: seed % 4 == 0 and random.randint(1, 2)}

    def table(rules):
        return [p._replace(number=sizes.get(p.area, p.number)) for p in variant.table(rules)]

    rules = type("Small", (variant,), {"table": table})(*options)
    return rules, _small(rules, random)


def _small(rules: Rules, random: Random) -> Position:
    """The last few cards of each suit, some of them in runs and some face up out of order."""
    pack = rules.pack
    heights = {suit: len(pack.ranks) - random.randint(1, 6) for suit in Suit}
    cards = [card for card in pack.cards if pack.value(card) > heights[card.suit]]
    random.shuffle(cards)
    talon = [cards.pop() for _ in range(random.randint(0, len(cards) // 2) if rules.draw else 0)]
    columns: list[list[Card]] = [[] for _ in range(rules.columns)]
    for card in cards:
        runs = [pile for pile in columns if pile and rules.builds_on(card, pile[-1])]
        random.choice(runs if runs and random.random() < 0.5 else columns).append(card)
    down = [max(len(pile) - random.randint(1, 3), 0) if rules.draw else 0 for pile in columns]
    drawn = random.randint(0, len(talon))
    position = rules.dealt(columns, down, talon[drawn:], talon[:drawn])
    tops = zip(rules.piles_of(ANY_FOUNDATION), heights.items(), strict=True)
    return position.with_cards({pile: pack.of_suit(suit)[:size] for pile, (suit, size) in tops})


def _late(rules: Rules, random: Random) -> Position:
    """A real deal after many careless moves."""
    position = rules.deal(random.randint(1, rules.last_random_deal))
    for _ in range(random.randint(100, 300) if rules.draw else random.randint(5, 30)):
        moves = list(legal_moves(rules, position))
        if not moves or position.won:
            break
        weights = [8 if move.target.area is Area.FOUNDATION else 1 for move, _ in moves]
        position = random.choices(moves, weights)[0][1].position
    return position


def faults(rules: Rules, position: Position, truth: Verdict) -> list[str]:
    """Whatever disagrees with the true verdict."""
    found = complete(solver_for(rules).find_win(Situation(position), Budget(200_000)))
    verdict = Verdict.WINNABLE if isinstance(found, Playout) else found
    wrong = [] if verdict is truth else [f"the solver says {verdict}"]
    if truth is Verdict.WINNABLE:
        if isinstance(rules, Klondike):
            wrong += false_proofs(rules, position)
        sent = chain(rules, position, Auto.SAFE)
        if sent and unpruned(rules, sent[-1].position) is Verdict.UNWINNABLE:
            wrong.append("safe auto-move loses it")
    return wrong


def false_proofs(rules: Rules, winnable: Position) -> list[str]:
    """The easier games that are lost. A small position is decided before they get their turn."""
    wrong = []
    for in_order in (0, 2, 4, 52) if rules.draw > 1 else (0,):
        for leeway in list(Leeway)[1 if rules.takes_back else 0 :]:
            budget = Budget(20_000)
            search = explore(
                Reduced(Layout(winnable, rules.pack), in_order, leeway), budget, sweeps=False
            )
            if complete(budget.run(search, budget.states)) is Verdict.UNWINNABLE:
                wrong.append(f"lost with {leeway.name} and {in_order} cards in order")
    return wrong
