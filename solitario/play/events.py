"""What play reports. Events hold only cards that the player has seen."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, dataclass_transform

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.moves import Change, FinishedRun, Move, Moved, Refusal
from solitario.engine.position import WASTE, Pile, View
from solitario.engine.rules import Rules
from solitario.play.advice.useful import Option
from solitario.play.commands import Action
from solitario.play.daily import Day
from solitario.play.menus.items import Label, Menu, Setting
from solitario.play.records import Mishap, StoreError, Summary, Tally
from solitario.play.table.focus import Spot
from solitario.solver.payoffs import Goal
from solitario.solver.results import Cause as Cause
from solitario.solver.results import Harm


class Denial(StrEnum):
    """Why a command was not obeyed, where it is not the judge that refuses."""

    EMPTY_PILE = auto()
    FACE_DOWN = auto()
    DRAW_FIRST = auto()
    WASTE_EMPTY = auto()
    NO_WASTE = auto()
    NOT_IN_PACK = auto()
    NONE_SHOWS = auto()
    NO_PLACE = auto()
    NOTHING_PLAYS = auto()
    NO_SUCH_MOVE = auto()
    NO_SUCH_PARENT = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_SKIP_TO = auto()
    NO_MARK = auto()
    AT_MARK = auto()
    NO_OFFER = auto()
    UNKNOWN_KEY = auto()
    EXPLAIN_AUTO = auto()
    NOT_IN_MENU = auto()
    NO_SUCH_ITEM = auto()
    NO_GAME = auto()
    NOT_THAT_MOVE = auto()
    LESSON_LOST = auto()
    NOT_IN_TUTORIAL = auto()


class Note(StrEnum):
    """An event with nothing more to it."""

    # Notices
    CERTAIN = auto()
    BLOCKED = auto()
    STILL_BLOCKED = auto()
    CIRCLING = auto()
    # Offers and searches
    NO_USEFUL_MOVE = auto()
    CONFIRM_NEW = auto()
    CONFIRM_NEW_UNSAVED = auto()
    CANCELLED = auto()
    THINKING = auto()
    SEARCH_STOPPED = auto()
    NO_HINT = auto()
    NO_GOOD_HINT = auto()
    PEEKS = auto()
    LAST_FREE_HINT = auto()
    NO_RECORDS = auto()
    DEAL_HELPED = auto()
    WARNING_ON = auto()
    CAN_BE_WON = auto()
    NEVER_WINNABLE = auto()
    LOST_LONG_AGO = auto()
    NOT_KNOWN = auto()
    NO_SUCH_DEAL_FOUND = auto()
    AUTO_SPOILS = auto()
    JUST_LOST = auto()
    STILL_LOST = auto()
    # Looking back
    NOTHING_TO_REVIEW = auto()
    REVIEW_KEYS = auto()
    IN_REVIEW = auto()
    BLOCKED_HERE = auto()
    PLAYING_ON = auto()
    DISCARDED = auto()
    STATISTICS_RESET = auto()
    # The rest
    DOCTOR_CALLED = auto()  # for the interface to answer, with `Session.show_report`
    WELCOME = auto()
    BACK_AT_TABLE = auto()
    STILL_HELD = auto()
    MARKED = auto()
    EASY_DEAL = auto()
    HARD_DEAL = auto()
    ALREADY_WON = auto()
    RESTARTED = auto()
    ATTEMPT_KEPT = auto()
    ATTEMPT_LOST = auto()
    TUTORIAL_DONE = auto()
    GOODBYE = auto()
    SAVED_GOODBYE = auto()


@dataclass_transform(frozen_default=True)
class Report:
    """An event with details. Each kind is a dataclass, and no two kinds compare equal."""

    def __init_subclass__(cls) -> None:
        # Only its __init__ is generated: each further method, for each kind, would slow the start.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{vars(self)}"


class Arrival(StrEnum):
    PILE = auto()  # from the next pile
    JUMP = auto()  # by the pile's own key
    TAKER = auto()  # by asking for a pile that takes the cards in hand
    STEP = auto()  # within the pile
    TOP = auto()  # could go no higher
    BOTTOM = auto()


class Focused(Report):
    spot: Spot
    arrival: Arrival
    fits: bool = False  # the cards in hand may go here
    goes_up: bool = False
    head: Card | None = None  # of the run that ends at this card, in a game about runs
    playable: bool = False  # told only where a card in the middle of a column may be so


class PickedUp(Report):
    cards: tuple[Card, ...]
    expected: bool = False  # the player has just heard the first


class Holding(Report):
    cards: tuple[Card, ...]


class PutBack(Report):
    cards: tuple[Card, ...]


class Played(Report):
    played: Change | None
    automatic: tuple[Change, ...]
    view: View  # afterwards
    playable: frozenset[Card]  # the piles' last cards that have a place
    draws: int = 1  # more than one when drawing up to a card
    turned_over: bool = False  # on the way there
    joined: frozenset[Card] = frozenset()  # moved or dealt onto the next card of their suit
    placed: tuple[Card, ...] = ()  # now playable, from anywhere in a column
    moves: tuple[Moved, ...] = ()  # where cards only leave: those that it has made possible
    from_focus: bool = False  # the cards left the pile that the player is on
    expected: bool = False  # the player held these very cards, or has just heard the first

    @property
    def playable_from(self) -> Pile | None:
        """Where it drew or uncovered a card that has a place."""
        if self.moves:
            return self.moves[0].source
        changes = filter(None, (self.played, *self.automatic))
        piles = (m.source if isinstance(m, Moved | FinishedRun) else WASTE for m in changes)
        return next((pile for pile in piles if self.view.last(pile) in self.playable), None)


class Undone(Report):
    played: Change | None
    automatic: tuple[Change, ...]
    view: View
    playable: frozenset[Card]


class BackTo(StrEnum):
    WINNABLE = auto()  # the last position from which the game can be won
    MARK = auto()
    DEAL = auto()


class Rewound(Report):
    to: BackTo
    moves: int
    changed: tuple[Pile, ...]
    view: View
    playable: frozenset[Card]


class AutoSwitched(Report):
    mode: Auto


class Ambiguous(Report):
    moves: tuple[Move, ...]


class Standing(Report):
    rules: Rules
    score: int
    moves: int
    seconds: int


class Won(Report):
    standing: Standing
    records: tuple[str, ...] = ()  # of "first", "time", "score", "moves"
    first_win: bool = False  # of this kind of game
    lesson: bool = False  # in the tutorial, where nothing is counted
    best_score: int | None = None  # before this game
    day: Day | None = None  # whose daily deal it is
    daily_streak: int = 0  # 0 if this win is no part of one
    streak_begun: bool = False


class WonOnLeaving(Report):
    """The win was certain, so the game was finished first."""

    won: Won


class Began(Report):
    rules: Rules
    deal: int | None


class GameNamed(Report):
    rules: Rules
    deal: int | None


class Resumed(Report):
    rules: Rules
    practice: bool
    moves: int
    cards_up: int
    last: Change | None


class Reading(Report):
    """A question that the view answers by itself."""

    action: Action
    rules: Rules
    view: View
    in_full: bool = False  # it was asked twice


class PileRead(Report):
    pile: Pile
    rules: Rules
    view: View
    in_full: bool  # runs card by card, not as ranges


class Where(Report):
    spot: Spot
    held: tuple[Card, ...]
    targets: tuple[Pile, ...] | None  # of the held or focused cards, if there are any
    cramped: tuple[Pile, ...] = ()  # would take them, if more cards could move at once


class Whereabouts(NamedTuple):
    card: Card
    pile: Pile | None  # None if unseen
    under: int = 0
    face_down: bool = False
    heads_run: bool = False  # the cards that it is under would move with it
    draws: int | None = None  # until it is on top of the waste, if drawing brings it there


class Found(Report):
    places: tuple[Whereabouts, ...]


class Needed(Report):
    places: tuple[Whereabouts, ...]


class Fits(Report):
    """What a card can go on, and what can go on it."""

    parents: tuple[Whereabouts, ...]
    children: tuple[Whereabouts, ...]
    lies_on: Card | None  # one of its parents already, which is left out of the others
    carries: Card | None  # likewise, one of its children
    goes_up: bool
    further: tuple[int, int]  # how many parents and children are left out, among many doubles
    now: frozenset[Card]  # those of either with which the move can be made at once
    on_table: bool  # it is one card whose place is known
    stuck: bool  # it cannot be lifted
    covered: bool  # nothing can be put on it


class LongestRun(NamedTuple):
    cards: tuple[Card, ...]
    pile: Pile
    extends: Whereabouts | None  # the nearest card of its suit that would lengthen it


class Runs(Report):
    """Of each suit that shows."""

    longest: tuple[LongestRun, ...]


class LastDraw(Report):
    cards: tuple[Card, ...]  # by column; none before the first draw


class Covered(NamedTuple):
    card: Card | None  # None if it is face down
    holders: tuple[Card, ...]  # the other cards that lie on it


class WouldOpen(Report):
    """What lies under a card, and where its partners are."""

    covered: tuple[Covered, ...]
    partners: tuple[Whereabouts, ...]
    chosen: Whereabouts | None = None  # the card, if the question could mean several


class Over(Report):
    """No card can leave any more, in a game that is then over."""

    standing: Standing
    cards_left: int
    is_record: bool


class ComingUp(Report):
    """The cards that drawing brings to the top of the waste, each after so many draws."""

    cards: tuple[tuple[Card, int], ...]


class TimeTold(Report):
    seconds: int


class Offered(Report):
    option: Option
    number: int = 0  # among `total` useful moves; 0 for the solver's move
    total: int = 0
    has_twin: bool = False  # another of them takes the same ranks


class Planned(Report):
    """A hint's moves up to their payoff. Draws in a row are one step."""

    goal: Goal | None
    steps: tuple[Option, ...]


class LostAt(Report):
    """The move that lost the game, and how many moves ago the last winnable position was."""

    change: Change
    automatic: bool
    ago: int
    exact: bool
    proved: bool = True  # otherwise the search could not tell whether the game is lost


class DailyNamed(Report):
    day: Day


class DailyDone(Report):
    """That day's deal was asked for, and is won already."""

    day: Day
    streak: int


class Compared(Report):
    """A game that has ended, beside the best of its kind."""

    game: Summary
    best: Tally
    solver_moves: int | None


class Shared(Report):
    game: Summary


class Fate(StrEnum):
    WON = auto()
    WINNABLE = auto()
    LOST = auto()
    LOST_SINCE = auto()  # by the move blamed, or by a later one
    DOUBTFUL = auto()  # no win was found after the move blamed, nor a proof that there is none
    LOST_LONG_AGO = auto()
    NEVER_WINNABLE = auto()
    UNKNOWN = auto()


class Blame(NamedTuple):
    number: int
    played: Change | None
    by_auto: bool  # the automatic moves did the harm
    hinted: bool = False  # H would have offered it
    harm: Harm | None = None


class Stretch(NamedTuple):
    """The player's moves, by their numbers, and how many would have done."""

    first: int
    last: int
    needed: int
    whole: bool = False  # the whole game, against the solver's win


class Reviewed(Report):
    fate: Fate
    moves: int
    blame: Blame | None = None
    better: Option | None = None
    solver_moves: int | None = None
    cause: Cause | None = None  # None if it is won, or can be
    stretches: tuple[Stretch, ...] = ()


class ReviewOffer(Report):
    """Enter plays a winning move, or goes through a shorter way. It may have just been `told`."""

    better: Option | None = None
    stretch: Stretch | None = None
    told: bool = False


class ReviewPlace(Report):
    number: int
    total: int
    losing: bool
    shorter: bool = False  # the moves are those of a shorter way
    offer: ReviewOffer | None = None


class ReviewEnd(Report):
    won: bool
    last: Change | None  # the player's own move in the last step


class WayEnded(Report):
    """The table has left a shorter way for the player's own moves."""

    winning: Change | None


class MenuOpened(Report):
    menu: Menu
    briefly: bool = False  # a newcomer hears only what Enter would do


class MenuMoved(Report):
    menu: Menu


class SettingChanged(Report):
    setting: Setting
    next_game: bool  # it leaves the game under way alone


class Explained(Report):
    label: Label


class Ask(StrEnum):
    CARD = auto()
    FITS = auto()
    DEAL = auto()


class Asked(Report):
    ask: Ask
    text: str = ""  # typed so far


class BadDeal(Report):
    last: int


class Recall(Report):
    step: int  # 0 says it again; -1 and 1 walk the history


class Paged(Report):
    step: int  # through the parts of the last long answer


class Instruction(Report):
    lesson: str
    again: bool = False


class StoreFailed(Report):
    mishap: Mishap
    path: str
    detail: str

    @classmethod
    def of(cls, error: StoreError) -> "StoreFailed":
        return cls(error.mishap, error.path, error.detail)


class Remark(Report):
    """A message from outside play, named by its key in the catalogues."""

    key: str
    values: tuple[tuple[str, str], ...] = ()
    urgent: bool = False


def remark(key: str, urgent: bool = False, **values: object) -> Remark:
    return Remark(key, tuple((name, str(value)) for name, value in values.items()), urgent)


Event = Note | Denial | Refusal | Report


def is_refusal(event: Event) -> bool:
    """What the player asked for was not done."""
    return isinstance(event, Denial | Refusal | Ambiguous | BadDeal | ReviewEnd)


def goes_back(event: Event) -> bool:
    """After it, a notice about the position that was left may be untrue."""
    return isinstance(event, Undone | Rewound | WayEnded)
