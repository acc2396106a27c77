"""All that the board display may know: no unseen card is in it."""

from functools import lru_cache
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.choices import card_moves
from solitario.engine.judge import judge
from solitario.engine.moves import FinishedRun, Move, Moved, Outcome
from solitario.engine.position import Pile, View
from solitario.narration import dates, menus
from solitario.narration.telling import describe
from solitario.narration.wording import Wording
from solitario.play.commands import Action
from solitario.play.events import ReviewPlace, Standing
from solitario.play.menus.items import DailyDeal, Item, Menu, Variant
from solitario.play.replies import MoveOffer, Offer, Question
from solitario.play.session import Session
from solitario.play.table.focus import Focus
from solitario.play.table.table import Table
from solitario.tui.board.explanations import mouse_task, next_for_mouse, taught_by
from solitario.tui.board.grid import Grid, grid_of


class Flight(NamedTuple):
    """Cards that went up by themselves at the end of a won game."""

    view: View  # before they left
    cards: tuple[Card, ...]
    source: Pile
    target: Pile | None  # None for a finished run


class TableScene(NamedTuple):
    view: View  # may hold seen cards that are face down again, which must not be drawn
    standing: Standing
    deal: int | None
    daily: str  # names the day, if it is a daily deal
    auto: bool
    next_tick: float | None  # the seconds until the clock changes, if it runs
    focus: Focus
    hand: tuple[Card, ...]
    targets: tuple[Pile, ...]  # where the cards in hand may go, or the offered move goes
    ways: tuple[tuple[Pile, Pile], ...]  # where cards only leave: each move, from and to
    offer: Move | None
    offering: bool  # Enter would accept something, be it a move or not
    certain: bool
    blocked: bool
    over: bool  # blocked, in a game that then ends with a result
    flights: tuple[Flight, ...]
    best_score: int | None  # these two are set beside a win
    solver_moves: int | None


class MenuScene(NamedTuple):
    title: str
    labels: tuple[str, ...]
    at: int
    only_for_reading: bool
    tabular: bool  # its labels are a name, a colon and the rest
    closes: bool  # the start menu has nothing behind it
    meaning: str  # of the item at the focus
    grid: Grid = ()  # the first items again, as a table for a window that has room


class Scene(NamedTuple):
    say: Wording
    theme: str
    mouse: bool
    animation: bool
    table: TableScene | None
    menu: MenuScene | None
    asking: bool
    task: str  # what the tutorial is waiting for
    mouse_task: str  # how the mouse would do it
    taught: tuple[Card | Pile | Action, ...]  # what the task speaks of
    course_over: bool  # the tutorial waits for Enter
    review: ReviewPlace | None

    @property
    def guide_rows(self) -> int:
        """Under the table, for a lesson's task or a review's buttons."""
        return 2 if self.task else 1 if self.review else 0


def scene_of(session: Session, say: Wording) -> Scene:
    settings, stack = session.settings_heard, session.menus.stack
    pending, tutorial = session.pending, session.tutorial
    asking, offer = (True, None) if isinstance(pending, Question) else (False, pending)
    task = describe(say, tutorial.instruction(typed=False, again=True)) if tutorial else ""
    lesson = next_for_mouse(tutorial.lessons) if tutorial else None
    context = session.table.context() if session.table else []
    return Scene(
        say=say,
        theme=settings.theme,
        mouse=settings.mouse,
        animation=settings.animation,
        table=_table(session.table, offer, _daily(session, say)) if session.table else None,
        menu=_menu(say, stack[-1]) if stack else None,
        asking=asking,
        task=task,
        mouse_task=mouse_task(say, lesson) if lesson and settings.mouse else "",
        taught=taught_by(lesson) if lesson else (),
        course_over=bool(tutorial and tutorial.course_over),
        review=next((event for event in context if isinstance(event, ReviewPlace)), None),
    )


def _daily(session: Session, say: Wording) -> str:
    if not (daily := session.table and session.table.record.daily):
        return ""
    day = session.saver.day(daily.day)
    return say("board.daily_of", day=dates.day(say, day)) if day.ago else say("board.daily")


def _menu(say: Wording, menu: Menu) -> MenuScene:
    grid, label = () if menu.only_for_reading else grid_of(say, menu.items), menu.item.label
    # A table may have no room for all that its row's label says.
    in_full = menus.words(say, label) if menu.at + 1 < len(grid) else ""
    return MenuScene(
        title=menus.words(say, menu.title),
        labels=_labels(say, menu.items),
        at=menu.at,
        only_for_reading=menu.only_for_reading,
        tabular=menu.tabular or isinstance(menu.items[0].label, Variant | DailyDeal),
        closes=menu.closes,
        meaning="".join(menus.meanings(say, label)[-1:]) or in_full,
        grid=grid,
    )


@lru_cache(maxsize=1)
def _labels(say: Wording, items: tuple[Item, ...]) -> tuple[str, ...]:
    return tuple(menus.words(say, item.label) for item in items)


def _table(table: Table, offer: Offer | None, daily: str) -> TableScene:
    offered = offer.option.move if isinstance(offer, MoveOffer) else None
    moves = [Move(card, pile) for card in table.hand[:1] for pile in table.rules.piles]
    return TableScene(
        view=table.view,
        standing=table.standing,
        deal=table.record.deal,
        daily=daily,
        auto=table.record.auto is not Auto.OFF,
        next_tick=1 - table.clock.seconds % 1 if table.clock.running else None,
        focus=table.focus,
        hand=table.hand,
        targets=table.landings([offered] if offered else moves),
        ways=_ways(table) if table.rules.only_clears else (),
        offer=offered,
        offering=offer is not None,
        certain=table.notices.certain,
        blocked=table.blocked,
        over=table.over,
        flights=_flights(table) if table.game.won else (),
        best_score=table.best_before.best_score if table.best_before else None,
        solver_moves=table.solver_moves,
    )


def _ways(table: Table) -> tuple[tuple[Pile, Pile], ...]:
    moves = card_moves(table.rules, table.view)
    pairs_reversed = ((made.target, made.source) for made in moves if made.partner)
    return (*((made.source, made.target) for made in moves), *pairs_reversed)


@lru_cache(maxsize=1)
def _flights(table: Table) -> tuple[Flight, ...]:
    """The last step again, one change at a time. Nothing is hidden once a game is won."""
    game, rules, flights = table.game, table.rules, []
    position = game.steps[max(game.index - 1, 0)].position
    for change in game.step.changes:
        view = View(position)
        if isinstance(change, FinishedRun):
            flights.append(Flight(view, change.cards, change.source, None))
            position = rules.forced(position)[0].position
            continue
        outcome = judge(rules, position, change.move)
        assert isinstance(outcome, Outcome)
        position = outcome.position
        if isinstance(change, Moved) and change is not game.step.played:
            flights.append(Flight(view, change.cards, change.source, change.target))
    return tuple(flights)
