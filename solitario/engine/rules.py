"""What a game declares. The judge, the searches, the words and the board do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import product, repeat
from typing import ClassVar, Self

from solitario.engine.cards import FRENCH, PACKS, Card
from solitario.engine.measures import CARD_LEFT, SET_ASIDE, disorder, spelt
from solitario.engine.moves import Drew, Outcome, Reason, Refusal, TurnedOver
from solitario.engine.piles import Piles, never
from solitario.engine.position import (
    PAIRS,
    RUNS,
    STOCK,
    WASTE,
    Area,
    Cards,
    Lineup,
    Pile,
    Position,
    lineup_of,
    with_copy_numbers,
)

OptionValue = str | int | bool

_SINGLE = (Area.STOCK, Area.WASTE, Area.RUNS, Area.PAIRS)  # these have no number


class Scoring(StrEnum):
    PENALTY = auto()  # for moves and time
    POINTS = auto()
    CARDS_LEFT = auto()  # a lost game has a result too

    @property
    def higher_is_better(self) -> bool:
        return self is Scoring.POINTS


class Rules(ABC):
    """One variant with its options chosen. Equal rules make one kind of game in the statistics.

    Takes the options in order or by name, and ignores those that the variant does not have. Raises
    ValueError for a value that is not among its `choices`.
    """

    variant: ClassVar[str]
    # Each option's default is first. Stored games leave it out, so it can never change.
    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {}
    last_deal = last_random_deal = 999_999_999
    # The paragraphs of its help, as the catalogues name them after "rules." and "advice.".
    rule_topics: tuple[str, ...]
    advice_topics: tuple[str, ...]

    pack = FRENCH  # or the one that the option "pack" names
    to_clear: tuple[Area, ...] = (Area.COLUMN, Area.STOCK, Area.WASTE, Area.CELL)  # for a win
    draw = 0  # how many cards a draw turns onto the waste
    turns_waste = False  # drawing from an empty stock turns the waste over, as often as wished
    redeals = 0  # or else how often it does
    by_rank = False  # suits do not matter
    scoring = Scoring.PENALTY

    def __init__(self, *in_order: object, **chosen: object) -> None:
        chosen |= zip(self.choices, in_order, strict=False)
        self.options = {
            name: values[values.index(chosen.get(name, values[0]))]
            for name, values in self.choices.items()
        }
        if "pack" in self.options:
            self.pack = PACKS[str(self.options["pack"])]

    # What every game says.

    @abstractmethod
    def table(self) -> Iterable[Piles]:
        """Its piles, in the order that the focus visits them."""

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The same position for ever, for each number from 1 to `last_deal`."""

    # What a game may say.

    def cleared(self, position: Position) -> int:
        """How many cards have gone the way that wins."""
        return (
            max(self._to_clear - position.cards_left, 0) if self.only_clears else position.cards_up
        )

    def headway(self, position: Position) -> int:
        """A measure of the game. Passing its best so far is progress, as turning a card is."""
        return self.cleared(position)

    def first_points(self, start: Position) -> int:
        return 0

    def points_after(self, points: int, outcome: Outcome, automatic: bool, streak: int) -> int:
        """`streak` counts the player's moves since a draw, with this one. It is 0 for a draw."""
        return points

    def pairs_with(self, card: Card, other: Card) -> bool:
        """Whether the two leave together, in a game with a pile for pairs."""
        return False

    def leaves_alone(self, card: Card) -> bool:
        return False

    def run_limit(self, position: Position, target: Pile) -> int:
        """How many cards can move to that pile at once."""
        return len(self.pack.cards)

    def drawn(self, position: Position) -> Outcome | Refusal:
        stock, waste = position.cards(STOCK), position.waste
        if stock:
            cards = position.stock[: self.draw]
            after = position.with_cards({STOCK: stock[: -self.draw], WASTE: waste + cards})
            return Outcome(after, Drew(cards))
        if waste and self.waste_comes_again(position):
            after = position.with_cards({STOCK: waste[::-1], WASTE: ()})
            return Outcome(
                after._replace(redeals=max(after.redeals - 1, 0)), TurnedOver(len(waste))
            )
        if not self.has(Area.STOCK):
            return Refusal(Reason.NO_STOCK)
        return Refusal(Reason.LAST_PASS if waste else Reason.NOTHING_TO_DRAW)

    def forced(self, position: Position) -> list[Outcome]:
        """What follows a move by itself, whatever the auto-move setting."""
        return self.finished_runs(position)

    def finished_runs(self, position: Position) -> list[Outcome]:
        """The forced changes that no move stands for, so that a written win leaves them out."""
        return []

    def is_safe(self, position: Position, card: Card) -> bool:
        """Whether sending this card up can never lose the game: nothing could need it."""
        wanted = self.wanted_on(card)
        up = [one.face for cards in position.of(Area.FOUNDATION) for one in cards]
        all_up = all(up.count(child) == self.pack.times for child in wanted)
        if self.pack.has_doubles:  # its double must not be left waiting for a foundation
            lower = (face for face in self.pack.faces if self.pack.up_in_suit(card, face))
            all_up = all_up and all(up.count(face) == self.pack.times for face in lower)
        return all_up and not (wanted and self.takes_back)

    def can_surely_go_on(self, position: Position) -> bool:
        """A quick sign that the game is not blocked, which spares the search for a proof."""
        return False

    # What a game may tell the general search. A hint shows `key` and `estimate` unseen cards.

    def key(self, position: Position) -> Hashable:
        """Equal for two positions only if both can be won or neither can.

        A search keeps a million, so it should be bytes or a number.
        """
        piles = list(map(spelt, position.piles, position.hidden))
        span = self.lineup.span
        for area in (Area.CELL, Area.FOUNDATION):
            piles[span[area]] = sorted(piles[span[area]])
        if self.are_columns_alike(position):
            piles[span[Area.COLUMN]] = sorted(piles[span[Area.COLUMN]])
        if self.has(Area.WASTE) and not (self.turns_waste or self.areas[Area.WASTE].releases):
            piles[self.lineup.index[WASTE]] = spelt(position.waste[-1:], 0)
        return b"".join(piles) + bytes([position.redeals])

    def estimate(self, position: Position) -> int:
        """How much is left to do. The search tries the lowest first, and hints head for it."""
        cost = CARD_LEFT * position.cards_left
        builds = repeat(self.areas.get(Area.COLUMN, Piles(Area.COLUMN)).builds)
        cost += sum(map(disorder, position.columns, position.down, builds))
        aside = sum(map(len, position.of(Area.CELL)))
        return cost + SET_ASIDE * (aside + (0 if self.turns_waste else len(position.waste)))

    def is_lost(self, position: Position) -> bool:
        """A quick proof that no moves win, with every card known. False proves nothing."""
        return False

    # What follows from that.

    def waste_comes_again(self, position: Position) -> bool:
        """Whether it may be turned over once the stock has run out."""
        return self.turns_waste or position.redeals > 0

    def are_columns_alike(self, position: Position) -> bool:
        """Their order makes no difference, unless the stock is still to be dealt onto them."""
        return bool(self.draw) or not position.cards(STOCK)

    @classmethod
    def kinds(cls) -> list[Self]:
        """The variant under every choice of options."""
        return [cls(*values) for values in product(*cls.choices.values())]

    @cached_property
    def areas(self) -> dict[Area, Piles]:
        return {piles.area: piles for piles in self.table()}

    @cached_property
    def lineup(self) -> Lineup:
        piles = (
            Pile(area, 0 if area in _SINGLE else number + 1)
            for area in self.areas
            for number in range(self.count(area))
        )
        places = tuple(place for each in self.areas.values() for place in each.places)
        stock_shows = self.has(Area.STOCK) and self.areas[Area.STOCK].releases
        return lineup_of(tuple(piles), self.to_clear, places, stock_shows, self.redeals)

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        """Those that are in play, in the order that the focus visits them."""
        return tuple(pile for pile in self.lineup.piles if pile not in (RUNS, PAIRS))

    def piles_of(self, pile: Pile) -> list[Pile]:
        """That very pile or, if it has no number, all of its area. Empty if there is none."""
        piles = self.lineup.piles[self.lineup.span[pile.area]]
        return list(piles[pile.number - 1 : pile.number] if pile.number else piles)

    def count(self, area: Area) -> int:
        return self.areas[area].number if area in self.areas else 0

    def has(self, area: Area) -> bool:
        return area in self.areas

    @property
    def columns(self) -> int:
        return self.count(Area.COLUMN)

    @property
    def takes_back(self) -> bool:
        """A foundation's top card may return to a column."""
        return self.has(Area.FOUNDATION) and self.areas[Area.FOUNDATION].releases

    @property
    def draws_onto_columns(self) -> bool:
        """A draw puts a card on each, as in Spider."""
        return self.has(Area.STOCK) and not self.has(Area.WASTE)

    @property
    def collects_runs(self) -> bool:
        return self.has(Area.RUNS)

    @property
    def pairs_cards(self) -> bool:
        return self.has(Area.PAIRS)

    @cached_property
    def only_clears(self) -> bool:
        """A card of the table can do nothing but leave it: to the waste, or in a pair."""
        return self.pairs_cards or self.takes_cards(Area.WASTE)

    @cached_property
    def _to_clear(self) -> int:
        return self.deal(1).cards_left

    @cached_property
    def hides_cards(self) -> bool:
        return any(self.deal(1).hidden)

    @cached_property
    def moves_groups(self) -> bool:
        """Cards move together even where they are no run."""
        pairs = product(self.pack.faces, repeat=2)
        return any(self.moves_with(*pair) and not self.builds_on(*pair) for pair in pairs)

    def builds_on(self, card: Card, parent: Card) -> bool:
        """Whether `card` may be put on `parent` in a column."""
        return self.has(Area.COLUMN) and self.areas[Area.COLUMN].builds(card, parent)

    def moves_with(self, card: Card, parent: Card) -> bool:
        """Whether `card`, lying on `parent` in a column, goes along with it."""
        return self.has(Area.COLUMN) and self.areas[Area.COLUMN].carries(card, parent)

    def runs_on(self, card: Card, parent: Card) -> bool:
        """Whether `card`, lying on `parent`, makes a run with it: in order, and moving as one."""
        return self.moves_with(card, parent) and self.builds_on(card, parent)

    def wanted_on(self, parent: Card | None, area: Area = Area.COLUMN) -> Cards:
        """The faces that may be put on this card there, or with None on an empty pile."""
        return self._wanted[area].get(parent.face if parent and parent.copy else parent, ())

    def wanted_up(self, position: Position) -> set[Card]:
        """The faces that the foundations take next."""
        tops = position.tops(Area.FOUNDATION)
        wanted = {face for top in tops for face in self.wanted_on(top, Area.FOUNDATION)}
        if len(tops) < self.count(Area.FOUNDATION):
            begun, firsts = [top.suit for top in tops], self.wanted_on(None, Area.FOUNDATION)
            wanted.update(face for face in firsts if begun.count(face.suit) < self.pack.times)
        return wanted

    def goes_up(self, position: Position, card: Card) -> bool:
        """Whether a foundation would take it, were it free to move."""
        return card.face in self.wanted_up(position)

    def takes_cards(self, area: Area) -> bool:
        return self.has(area) and (self.areas[area].starts, self.areas[area].builds) != (
            never,
            never,
        )

    def arranged(self, cards: Mapping[Pile, Sequence[Card]], down: Mapping[Pile, int]) -> Position:
        """A position to start from. The piles that are not named are empty."""
        piles = self.lineup.piles
        hidden = tuple(down.get(pile, 0) for pile in piles)
        start = Position(self.lineup, ((),) * len(piles), hidden, self.redeals).with_cards(cards)
        return with_copy_numbers(start) if self.pack.has_doubles else start

    def dealt(
        self,
        table: Iterable[Sequence[Card]],
        down: Iterable[int] = (),
        stock: Iterable[Card] = (),
        waste: Iterable[Card] = (),
    ) -> Position:
        """The usual start: the first area's cards, and a stock in the order of drawing."""
        piles = self.piles_of(Pile(next(iter(self.areas))))
        cards = dict(zip(piles, table, strict=True))
        others = {STOCK: list(stock)[::-1], WASTE: list(waste)}
        cards |= {pile: held for pile, held in others.items() if held}
        return self.arranged(cards, dict(zip(piles, down, strict=False)))

    @cached_property
    def _wanted(self) -> dict[Area, dict[Card | None, Cards]]:
        faces, wanted = self.pack.faces, dict[Area, dict[Card | None, Cards]]()
        for area in Area:
            piles = self.areas.get(area, Piles(area))
            wanted[area] = {None: tuple(filter(piles.starts, faces))}
            for parent in faces if piles.builds is not never else ():
                wanted[area][parent] = tuple(card for card in faces if piles.builds(card, parent))
        return wanted

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.options == other.options

    def __hash__(self) -> int:
        return hash(self.variant)

    def __repr__(self) -> str:
        return " ".join(map(str, [self.variant, *self.options.values()]))
