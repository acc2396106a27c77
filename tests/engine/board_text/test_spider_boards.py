import pytest

from solitario.engine.board_text import (
    BoardError,
    Fault,
    Guess,
    export_board,
    interpret_board,
    write_board,
)
from solitario.engine.position import faces_only
from solitario.engine.variants import rules_for
from tests.deals import game_of, play, read_board, rows

LATE = "Runs: S S H H H H S\nTalon:\n<AS> KS QS JS\nTS 9S 8S 7S 6S 5S\n4S 3S 2S\n" + ":\n" * 7


def dealt(suits):
    return write_board(rules_for("spider", suits).deal(3))


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_deal_reads_back_with_the_same_copies_and_its_cards_tell_the_suits(suits):
    rules = rules_for("spider", suits)
    assert read_board(dealt(suits)) == ("spider", rules.deal(3), {"suits": suits})
    assert export_board(rules, rules.deal(3)) == dealt(suits)


@pytest.mark.parametrize("row", rows("spider")[::2], ids=lambda row: row["suits"])
def test_positions_all_through_a_win_read_back_with_nothing_assumed(row):
    game = game_of(row["board"])
    assert write_board(game.position) == row["board"]
    play(game, *row["moves"])
    for position, *_ in game.steps[::-4]:
        read = interpret_board(export_board(game.rules, position))
        assert faces_only(read.board.position) == faces_only(position)
        assert (read.options, read.assumed) == ({"suits": row["suits"]}, {})


@pytest.mark.parametrize(
    "text",
    [
        LATE.lower(),
        LATE.replace("S S H H H H S", "♠, ♠, ♥, ♥, ♥, ♥, ♠"),
        LATE.replace("S S H H H H S", "SSHHHHS"),
        LATE.replace("Talon:\n", ""),
        LATE.replace("Talon:", "Foundations: S-0 H-0\nWaste:\nStock:"),
        LATE.replace("\n:", "\n"),
        LATE + "# solitario: spider suits 2",
    ],
)
def test_other_ways_to_write_it(text):
    assert interpret_board(text).board == read_board(LATE)


def test_a_deal_in_rows():
    start = rules_for("spider", 2).deal(3)
    talon, *columns = (line.split() for line in dealt(2).splitlines())
    lines = [talon, *([cards[at] for cards in columns if at < len(cards)] for at in range(6))]
    read = interpret_board("\n".join(map(" ".join, lines)))
    assert read.board.position == start and list(read.assumed) == [Guess.ROWS]


def test_a_whole_run_leaves_as_it_is_read():
    text = LATE.replace("H H S", "H H").replace("<AS> KS", "<AS> <KS>")
    text = text.replace("QS JS", "QS JS " + " ".join(rank + "S" for rank in "KQJT98765432A"))
    position = read_board(text).position
    assert len(position.runs) == 7 and str(position.columns[0]) == "(AS, KS, QS, JS)"


@pytest.mark.parametrize(
    ("text", "fault", "named"),
    [
        (LATE.replace("H H S", "H X S"), Fault.UNREADABLE_RUN, "X"),
        (LATE.replace("H H S", "H H KS"), Fault.UNREADABLE_RUN, "KS"),
        (LATE + "Runs: S", Fault.REPEATED_LINE, "Runs:"),
        (LATE.replace("3S", "4S"), Fault.EXTRA_CARD, "4S"),
        (LATE.replace("3S", "3D"), Fault.EXTRA_CARD, "3D"),
        (LATE.replace(" 3S", ""), Fault.MISSING_CARDS, "3S"),
        (LATE + ":", Fault.COLUMN_COUNT, ""),
        (LATE.replace(" 2S", "") + "Waste: 2S", Fault.PILE_OF_ANOTHER_GAME, "Waste"),
        (LATE.replace(" 2S", "") + "FC: 2S", Fault.PILE_OF_ANOTHER_GAME, "FC"),
        (LATE.replace("<AS> ", "") + "Foundations: S-A", Fault.PILE_OF_ANOTHER_GAME, "Foundations"),
        (LATE + "# solitario: spider suits 4", Fault.RULES_OF_ANOTHER_GAME, "suits 4"),
        (LATE + "# solitario: klondike", Fault.RULES_OF_ANOTHER_GAME, "klondike"),
    ],
)
def test_refusals_name_their_cause(text, fault, named):
    with pytest.raises(BoardError) as refused:
        interpret_board(text)
    assert (refused.value.fault, refused.value.text) == (fault, named)


@pytest.mark.parametrize(("variant", "wanted"), [("klondike", 7), ("spider", 10)])
def test_a_column_too_many_or_too_few_is_counted_against_the_game_of_its_cards(variant, wanted):
    text = write_board(rules_for(variant).deal(3))
    for wrong in (text + ":\n", text + ":\n" * 3, text.rsplit("\n", 4)[0]):
        with pytest.raises(BoardError) as refused:
            interpret_board(wrong)
        assert (refused.value.fault, refused.value.wanted) == (Fault.COLUMN_COUNT, wanted)


def test_a_remark_about_runs_does_not_make_klondike_spider():
    text = write_board(rules_for("klondike").deal(3))
    assert interpret_board("Runs: well enough\n" + text).board == read_board(text)
