"""The stack of modes. The top one takes a command, or passes it down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitario.engine.moves import DRAW
from solitario.play.advice.adviser import ADVISING
from solitario.play.commands import COMMANDS, Action, Command
from solitario.play.events import Ask, Denial, Event, Explained, Focused, Note, Paged
from solitario.play.lobby import Lobby
from solitario.play.menus import archive, learning, options
from solitario.play.menus.contents import leave_tutorial, open_main
from solitario.play.menus.items import Setting, SettingValue
from solitario.play.replies import MoveOffer, NewGameOffer, Offer, Question, RewindOffer, WayOffer
from solitario.play.table.obeying import obey

_ENTERS = (Action.SELECT, Action.YES)
_ESCAPES = (Action.MENU, Action.NO)
_PAGES = {Action.MORE: 1, Action.PREVIOUS_PART: -1}
_MENUS = {
    Action.RULES: learning.rules,
    Action.ADVICE: learning.advice,
    Action.OPTIONS: options.groups,
    Action.STATISTICS: archive.statistics,
    Action.HISTORY: archive.history,
    Action.RESET: archive.resets,
}
_NOT_IN_TUTORIAL = (
    *(Action.NEW, Action.RESTART, Action.DEAL),
    *(Action.HISTORY, Action.REVIEW, Action.RESET),
)


class Turn(NamedTuple):
    """One command on its way down."""

    command: Command
    again: bool  # it came last time too
    pending: Question | Offer | None  # what was waiting for it, and waits no longer
    below: tuple[Callable[[Lobby, "Turn"], list[Event]], ...]

    def pass_down(self, lobby: Lobby) -> list[Event]:
        return self.below[0](lobby, self._replace(below=self.below[1:]))


def obey_in_modes(lobby: Lobby, command: Command, again: bool) -> list[Event]:
    pending, lobby.pending = lobby.pending, None
    is_open = {
        _question: isinstance(pending, Question),
        _search: lobby.search.running,
        _anywhere: True,
        _menu: lobby.menus.stack,
        _tutorial: lobby.tutorial,
        _review: lobby.review,
        _offer: isinstance(pending, Offer),
        _table: True,
    }
    stack = tuple(mode for mode in is_open if is_open[mode])
    return Turn(command, again, pending, stack).pass_down(lobby)


def _question(lobby: Lobby, turn: Turn) -> list[Event]:
    """Its answer comes as a command of its own."""
    return [Note.CANCELLED] if turn.command.action in _ESCAPES else turn.pass_down(lobby)


def _search(lobby: Lobby, turn: Turn) -> list[Event]:
    if turn.command.action not in _ENTERS + _ESCAPES:
        return turn.pass_down(lobby)
    stopped = lobby.search.stop()
    return stopped + turn.pass_down(lobby) if turn.command.place else stopped


def _anywhere(lobby: Lobby, turn: Turn) -> list[Event]:
    """The commands that do the same in a menu as at a table."""
    command, menus = turn.command, lobby.menus
    label = menus.stack[-1].item.label if menus.stack and not lobby.typed else None
    match action := command.action:
        case _ if lobby.tutorial and action in _NOT_IN_TUTORIAL:
            return [Denial.NOT_IN_TUTORIAL]
        case _ if action in _PAGES and label is None:
            if isinstance(turn.pending, MoveOffer) and turn.pending.in_full:
                lobby.pending = turn.pending  # its plan is what is being read
            return [Paged(_PAGES[action])]
        case Action.HELP if isinstance(label, Setting | SettingValue) and not turn.again:
            return [Explained(label)]
        case Action.HELP:
            asked = partial(learning.help_topics, lobby, command.about)
            return lobby.search.stop() + menus.open(asked)
        case _ if action in _MENUS:
            if action is Action.HISTORY and lobby.review:
                lobby.leave_review()
            return lobby.search.stop() + menus.open(partial(_MENUS[action], lobby))
        case Action.DEAL if command.number:
            chosen = turn.pending.rules if isinstance(turn.pending, Question) else None
            rules = chosen or lobby.preferences.kind
            return lobby.take(lobby.dealer.numbered(rules, command.number))
        case Action.DEAL:
            return lobby.ask(Ask.DEAL)
        case Action.REVIEW:
            return lobby.search.stop() + lobby.start_review()
        case Action.TUTORIAL:
            return lobby.search.stop() + lobby.start_tutorial()
        case Action.DOCTOR:
            return [*lobby.search.stop(), Note.DOCTOR_CALLED]
        case Action.QUIT:
            lobby.search.stop()
            return lobby.quit()
    return turn.pass_down(lobby)


def _menu(lobby: Lobby, turn: Turn) -> list[Event]:
    command, menus = turn.command, lobby.menus
    action = command.action
    if (moved := menus.move(command)) is not None:
        return moved
    if action in _ESCAPES:
        return menus.back() or lobby.back_to_table()
    if action in (*_ENTERS, Action.CHOOSE) or command.key in ("space", "enter"):
        lobby.search.stop()
        number = command.number if action is Action.CHOOSE else menus.stack[-1].at + 1
        events = menus.choose(number)
        return events if events or menus.stack else lobby.back_to_table()
    if action is Action.NEW:
        return lobby.new_game()
    if not (lobby.typed and lobby.table):
        return [Denial.NO_GAME if lobby.typed else Denial.NOT_IN_MENU]
    menus.stack.clear()  # someone who types a move has finished with the menu
    return turn.pass_down(lobby)


def _tutorial(lobby: Lobby, turn: Turn) -> list[Event]:
    """It lets the table act, and then marks the result."""
    tutorial, action = lobby.tutorial, turn.command.action
    assert tutorial
    if action in _ESCAPES and tutorial.course_over and not tutorial.table.hand:
        return [Note.TUTORIAL_DONE, *leave_tutorial(lobby)]
    events: list[Event]
    if action in ADVISING and tutorial.scripted:
        events = [tutorial.instruction(lobby.typed, again=True)]
    else:
        events = turn.pass_down(lobby)
    if lobby.menus.stack or isinstance(lobby.pending, Question):
        return events
    events = tutorial.mark(turn.command, events, lobby.typed)
    return events + leave_tutorial(lobby) if tutorial.done else events


def _review(lobby: Lobby, turn: Turn) -> list[Event]:
    """Esc leaves, as the review has said, even while one of its own offers stands."""
    assert lobby.review
    table, command = lobby.review.table, turn.command
    busy = table.hand or isinstance(turn.pending, RewindOffer | NewGameOffer)
    if command.action is Action.MENU and not busy:
        return lobby.leave_review() or lobby.back_to_table()
    changes, focus, events = table.changes, table.focus, turn.pass_down(lobby)
    if not lobby.typed and table.changes == changes:
        # Someone who has walked to a card means Enter to pick it up.
        table.walked |= table.focus != focus or any(isinstance(e, Focused) for e in events)
    return events


def _offer(lobby: Lobby, turn: Turn) -> list[Event]:
    command, table = turn.command, lobby.table
    if command.action in _ESCAPES:
        return [Note.CANCELLED]
    if command.action not in _ENTERS or command.place or not table:
        return turn.pass_down(lobby)
    match turn.pending:
        case MoveOffer(option) if option.move == DRAW and option.aim:
            return table.draw_up_to(option.aim, option.size)
        case MoveOffer(option):
            return table.play(option.move)
        case RewindOffer(step):
            return table.rewind(step)
        case WayOffer():
            assert lobby.review
            return lobby.review.table.take_way()
    return lobby.new_game()


def _table(lobby: Lobby, turn: Turn) -> list[Event]:
    command, table, adviser = turn.command, lobby.table, lobby.background.adviser
    assert table and adviser
    match action := command.action:
        case Action.MENU if not table.hand:
            return open_main(lobby)
        case Action.FIND if not command.cards:
            return lobby.ask(Ask.CARD)
        case Action.FITS if lobby.typed and not command.cards:
            return lobby.ask(Ask.FITS)
        case _ if action in ADVISING:
            dropped = turn.pending if isinstance(turn.pending, Offer) else None
            return lobby.take(adviser.advise(action, dropped))
        case Action.AUTO if COMMANDS[action].serves(table.rules):
            before = table.record.auto
            events = table.switch_auto(lobby.preferences.auto_on)
            if table.record.auto is not before and table.counts:
                lobby.preferences.override(auto=table.record.auto.value)
            return events
        case Action.NEW if lobby.own and lobby.own.under_way:
            lobby.pending = NewGameOffer()
            question = Note.CONFIRM_NEW if lobby.saver.is_stored else Note.CONFIRM_NEW_UNSAVED
            return [*lobby.search.stop(), question]
        case Action.NEW:
            return lobby.new_game()
        case Action.RESTART:
            return lobby.restart()
    return obey(table, command, turn.again, lobby.typed)
