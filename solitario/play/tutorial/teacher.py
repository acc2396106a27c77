"""Leading the player through the lessons."""

from solitario.engine.automatic import Auto
from solitario.engine.board_text import parse_board
from solitario.engine.game import Game
from solitario.engine.moves import Moved, Reason, Refusal
from solitario.engine.variants import VARIANTS
from solitario.play.commands import Action, Command
from solitario.play.events import Denial, Event, Instruction, Note, Played, Undone
from solitario.play.records import Record
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.play.tutorial.lessons import COURSES, Lesson

# Keys before the instruction is repeated. No lesson needs more.
_PATIENCE = 6


class Tutorial:
    """Owns a table of its own, which is never stored. It starts at `variant`'s course."""

    def __init__(self, variant: str, now: Now) -> None:
        self._now = now
        self.done = False
        self._holding: Lesson | None = None
        self._patience: int = _PATIENCE
        self._begin(variant if variant in COURSES else next(iter(COURSES)))

    def instruction(self, typed: bool, again: bool = False) -> Instruction:
        lesson = next(lesson for lesson in self.lessons if not (typed and lesson.keys_only))
        return Instruction(lesson.name, again)

    @property
    def scripted(self) -> bool:
        """Only the lesson's own move will stand, so no other may be offered."""
        return not self.lessons[0].free

    @property
    def course_over(self) -> bool:
        return self.lessons[0].action is Action.SELECT

    def mark(self, command: Command, events: list[Event], typed: bool) -> list[Event]:
        """Add the next instruction to what a command did, and take back a move off the path."""
        for passed, lesson in enumerate(self.lessons, 1):
            if self._passes(lesson, command, events):
                return self._advance(passed, events, typed)
            if lesson.changes_game:
                break  # a quick learner may skip lessons, but the cards must stay on the path
        if Refusal(Reason.GAME_OVER) in events:  # which would tell of keys for another game
            return [self.instruction(typed, again=True)]
        if self.scripted and self._take_back():
            events, self._patience = [Denial.NOT_THAT_MOVE], 0
        elif self.table.blocked and self._take_back():
            events, self._patience = [Denial.LESSON_LOST], 0
        if self._holding and not self.table.hand and not typed:
            self.lessons.insert(0, self._holding)  # the card was put back, so pick it up again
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
        if lesson.action is Action.PREVIOUS_PILE and command.action is Action.TO_COLUMN:
            return lesson is self.lessons[0] and command.number == 1  # which it offers too
        if lesson.action:
            action = Action.SELECT if command.action is Action.YES else command.action
            return lesson.action is action
        if lesson.hold:
            return lesson.hold in map(str, self.table.hand)
        game = self.table.game
        if lesson.free:
            return game.won
        step = game.step
        by_auto_move = any(isinstance(made, Moved) for made in step.automatic)
        one_step = game.index == self._on_path.index + 1 and not by_auto_move
        return one_step and step.played is not None and lesson.move in str(step.played.move)

    def _advance(self, passed: int, events: list[Event], typed: bool) -> list[Event]:
        self._holding = self.lessons[passed - 1] if self.lessons[passed - 1].hold else None
        del self.lessons[:passed]
        if self.lessons:
            self._remember()
            # The next lesson explains a certain win in its own words.
            return [*(e for e in events if e is not Note.CERTAIN), self.instruction(typed)]
        if self._then:
            self._begin(self._then)
            return [self.instruction(typed)]
        self.done = True
        return [Note.TUTORIAL_DONE]

    def _begin(self, variant: str) -> None:
        text, lessons, self._then, options = COURSES[variant]
        rules = VARIANTS[variant](*options)
        game = Game(rules, parse_board(rules, text))
        self.table = Table(Record(game), self._now, saver=None)
        self.lessons = list(lessons)  # those still to be passed
        self._remember()

    def _remember(self) -> None:
        self._on_path, self._patience = self.table.game.copy(), _PATIENCE

    def _take_back(self) -> bool:
        table = self.table
        if table.game.step is self._on_path.step and table.record.auto is Auto.OFF:
            return False
        table.start_from(self._on_path.copy())
        return True
