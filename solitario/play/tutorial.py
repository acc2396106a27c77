"""Two short prepared games, one lesson at a time."""

from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.board_text import read_board
from solitario.engine.game import Game
from solitario.engine.variants import rules_for
from solitario.play.clock import Now
from solitario.play.commands import Action, Command
from solitario.play.events import Event, Instruction, Note, Played, Undone, Won
from solitario.play.focus import Focus
from solitario.play.records import Record
from solitario.play.table import Table


class Lesson(NamedTuple):
    """Passed by its action, by holding its card, by its move, or else by winning."""

    name: str
    action: Action | None = None
    hold: str = ""
    move: str = ""  # how the move's notation starts
    keys_only: bool = False

    @property
    def changes_game(self) -> bool:
        return bool(self.move) or self.action in (Action.UNDO, Action.REDO) or self.free

    @property
    def free(self) -> bool:
        return not (self.action or self.hold or self.move)


# Two suits are finished already, to keep the table small enough to hold in mind.
BOARDS = {
    "klondike": """
        Foundations: C-K D-K
        Talon: 6H 2S
        <AH> 7H
        KH QS JH TS 9H 8S
        <AS> 6S 5H 4S
        <2H> KS QH JS TH 9S 8H 7S
        5S 4H 3S
        3H
        :""",
    "freecell": """
        Foundations: C-K D-K
        AH KS
        AS 9H 8S 7H
        KH QS JH TS
        2H QH
        JS TH 9S 8H 7S 6H 5S 4H 3S
        6S 5H 4S 3H 2S
        :
        :""",
}
LESSONS = {
    "klondike": (
        Lesson("welcome", Action.NEXT_PILE, keys_only=True),
        Lesson("left", Action.PREVIOUS_PILE, keys_only=True),
        Lesson("board", Action.BOARD),
        Lesson("pick_up", hold="7H", keys_only=True),
        Lesson("put_down", move="7H 2"),
        Lesson("ace", move="AH f"),
        Lesson("run", move="6S 2"),
        Lesson("undo", Action.UNDO),
        Lesson("redo", Action.REDO),
        Lesson("king", move="KS"),
        Lesson("draw", move="draw"),
        Lesson("waste", move="6H"),
        Lesson("finish"),
        Lesson("onwards", Action.SELECT),
    ),
    "freecell": (
        Lesson("freecell", Action.COLUMN),
        Lesson("cell", move="KS c"),
        Lesson("cell_ace", move="AH f"),
        Lesson("cell_run", move="9H 3"),
        Lesson("cell_back", move="KS 1"),
        Lesson("next", Action.NEXT),
        Lesson("queen", move="QH 1"),
        Lesson("cell_finish"),
    ),
}


class Tutorial:
    def __init__(self, variant: str, now: Now) -> None:
        self._now = now
        self.done = False
        self._holding: Lesson | None = None
        self._patience: int = _PATIENCE
        self._lay_out(variant)

    def instruction(self, typed: bool, again: bool = False) -> Instruction:
        lesson = next(lesson for lesson in self._lessons if not (typed and lesson.keys_only))
        return Instruction(lesson.name, again)

    @property
    def scripted(self) -> bool:
        """Only the lesson's own move will stand, so no other may be offered."""
        return not self._lessons[0].free

    def mark(self, command: Command, events: list[Event], typed: bool) -> list[Event]:
        """Add the next instruction to what a command did, and take back a move off the path."""
        events = [e._replace(lesson=True) if isinstance(e, Won) else e for e in events]
        if command.action is Action.NO and self._lessons[0].action is Action.SELECT:
            self.done = True
            return [Note.TUTORIAL_DONE]
        for passed, lesson in enumerate(self._lessons, 1):
            if self._passes(lesson, command, events):
                return self._advance(passed, events, typed)
            if lesson.changes_game:
                break  # a quick learner may skip lessons, but the cards must stay on the path
        if self.scripted and self._take_back():
            events, self._patience = [Note.NOT_THAT_MOVE], 0
        if self._holding and not self.table.hand and not typed:
            self._lessons.insert(0, self._holding)  # the card was put back, so pick it up again
            self._holding, self._patience = None, 0
        self._patience -= 1
        if self._patience > 0 or any(isinstance(event, Instruction) for event in events):
            return events
        self._patience = _PATIENCE
        return [*events, self.instruction(typed, again=True)]

    def _passes(self, lesson: Lesson, command: Command, events: list[Event]) -> bool:
        if lesson.action in (Action.UNDO, Action.REDO):
            return command.action is lesson.action and any(
                isinstance(event, Played | Undone) for event in events
            )
        if lesson.action:
            return lesson.action is (
                Action.SELECT if command.action is Action.YES else command.action
            )
        if lesson.hold:
            return lesson.hold in map(str, self.table.hand)
        game = self.table.game
        if lesson.free:
            return game.won
        step = game.step
        one_step = game.index == self._index + 1 and not step.automatic
        return (
            one_step and step.played is not None and str(step.played.move).startswith(lesson.move)
        )

    def _advance(self, passed: int, events: list[Event], typed: bool) -> list[Event]:
        self._holding = self._lessons[passed - 1] if self._lessons[passed - 1].hold else None
        del self._lessons[:passed]
        if self._lessons:
            self._remember()
            # The next lesson explains a certain win in its own words.
            return [*(e for e in events if e is not Note.CERTAIN), self.instruction(typed)]
        if self.table.rules.variant == "klondike":
            self._lay_out("freecell")
            return [self.instruction(typed)]
        self.done = True
        return [*events, Note.TUTORIAL_DONE]

    def _lay_out(self, variant: str) -> None:
        game = Game(rules_for(variant), read_board(BOARDS[variant]).position)
        self.table = Table(Record(game), self._now)
        self.table.record.helped = True  # it sets no records anyway, so V need not say so
        self._lessons = list(LESSONS[variant])
        self._remember()

    def _remember(self) -> None:
        game = self.table.game
        self._steps, self._index, self._patience = list(game.steps), game.index, _PATIENCE

    def _take_back(self) -> bool:
        table, game = self.table, self.table.game
        if game.index == self._index and table.record.auto is Auto.OFF:
            return False
        game.steps, game.index, table.record.auto = list(self._steps), self._index, Auto.OFF
        table.refresh()
        table.focus = Focus(table.focus.pile)
        return True


# Keys before the instruction is repeated. No lesson needs more.
_PATIENCE = 6
