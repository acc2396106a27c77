"""What the tutorial teaches of each variant. A variant need not have a course."""

from typing import NamedTuple

from solitario.engine.cards import DECK
from solitario.engine.rules import OptionValue
from solitario.play.commands import Action


class Lesson(NamedTuple):
    """Passed by its action, by holding its card, by its move, or else by winning."""

    name: str
    action: Action | None = None
    hold: str = ""
    move: str = ""  # a part of the move's notation
    keys_only: bool = False

    @property
    def changes_game(self) -> bool:
        return bool(self.move) or self.action in (Action.UNDO, Action.REDO) or self.free

    @property
    def free(self) -> bool:
        return not (self.action or self.hold or self.move)


class Course(NamedTuple):
    board: str
    lessons: tuple[Lesson, ...]
    then: str = ""  # the variant that is taught next
    options: tuple[OptionValue, ...] = ()


def _with_waste(board: str, top: str) -> str:
    """All the cards that the board does not name have been played."""
    played = (card for card in map(str, DECK) if card not in board + top)
    return f"Waste: {' '.join(played)} {top}{board}"


# Much is finished already, so that the table is easy to hold in mind.
# Each ends with Enter, so that its last move is told while its table is still there.
COURSES = {
    "klondike": Course(
        """
        Foundations: C-K D-K
        Talon: 6H 2S
        <AH> 7H
        KH QS JH TS 9H 8S
        <AS> 6S 5H 4S
        <2H> KS QH JS TH 9S 8H 7S
        5S 4H 3S
        3H
        :""",
        (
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
        then="freecell",
    ),
    "freecell": Course(
        """
        Foundations: C-K D-K
        AH KS
        AS 9H 8S 7H
        KH QS JH TS
        2H QH
        JS TH 9S 8H 7S 6H 5S 4H 3S
        6S 5H 4S 3H 2S
        :
        :""",
        (
            Lesson("freecell", Action.COLUMN),
            Lesson("cell", move="KS c"),
            Lesson("cell_ace", move="AH f"),
            Lesson("cell_run", move="9H 3"),
            Lesson("cell_back", move="KS 1"),
            Lesson("next", Action.NEXT),
            Lesson("queen", move="QH 1"),
            Lesson("cell_finish"),
            Lesson("cell_onwards", Action.SELECT),
        ),
        then="spider",
    ),
    "spider": Course(
        """
        Runs: S S H H H
        Talon: 9H TH JH AS 3S 6S 7S 8S 9S QS
        <2H> 7H
        KS QS JS TS 9S 8S
        8H
        <KH> 7S 6S 5S 4S 3S 2S AS
        <AH> 4S
        <3H> JS
        <4H> 2S
        <5H> 5S
        <6H> TS
        <QH> KS""",
        (
            Lesson("spider", move="7H 1-2"),
            Lesson("own_suit", move="7H 2-3"),
            Lesson("whole_run", move="7S 4-2"),
            Lesson("fill", move="KS 10-2"),
            Lesson("deal", move="draw"),
            Lesson("spider_onwards", Action.SELECT),
        ),
        options=(2,),
    ),
    "golf": Course(
        _with_waste(
            """
            Talon: JS
            7S
            8D
            KC QH
            :
            :
            :
            :""",
            top="6H",
        ),
        (
            Lesson("golf", move="7S"),
            Lesson("golf_again", move="8D"),
            Lesson("golf_draw", move="draw"),
            Lesson("golf_finish"),
            Lesson("golf_onwards", Action.SELECT),
        ),
        then="tripeaks",
    ),
    "tripeaks": Course(
        _with_waste(
            """
            Talon: 2S
            <9C> - -
            7S 8H - - - -
            - - - - - - - - -
            - - - - - - - - - -""",
            top="6D",
        ),
        (
            Lesson("tripeaks", Action.FITS),
            Lesson("peak_streak", move="7S"),
            Lesson("peak_turn", move="8H"),
            Lesson("peak_finish"),
            Lesson("peak_onwards", Action.SELECT),
        ),
        then="pyramid",
    ),
    "pyramid": Course(
        """
        Talon: 6C 5H AS 8H
        QH
        KS 7D
        - - -
        - - - -
        - - - - -
        - - - - - -
        - - - - - - -""",
        (
            Lesson("pyramid", move="KS"),
            Lesson("pair", move="7D"),
            Lesson("pair_draw", move="draw"),
            Lesson("pair_finish"),
            Lesson("pair_onwards", Action.SELECT),
        ),
    ),
}
