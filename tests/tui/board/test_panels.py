import re

import pytest

from tests.deals import freecell, spider
from tests.tui.board.eyes import BLOCKED, NEARLY_WON, Board, focused_card

SIZES = [(40, 12), (80, 24), (200, 58)]
LAST_EIGHT = freecell("KS QH JS TH", "KH QS JH TS", up="C-K D-K H-9 S-9")
LAST_RUN = spider("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", runs="S S S S S S S")


def test_the_last_cards_fly_up_then_bounce_and_it_ends_by_itself(clock):
    board, places, frames = Board(LAST_EIGHT), [], set()
    board.press("shift+a")
    for tenth in range(50):
        clock.now = tenth / 10
        assert board.display.refresh() < 0.1
        frames.add(board.text)
        if tenth < 24:
            assert "New game" not in board.text
            places.append(next(line.index("↑") for line in board.lines if "↑" in line))
    assert places[0] < places[1] < places[2] > places[4]
    assert len(frames) > 45
    clock.now = 7
    assert board.display.refresh() is None
    assert "New game" in board.text and "Q♥" not in board.text


@pytest.mark.parametrize("size", SIZES)
def test_spiders_last_run_flies_up_too(size, clock):
    board = Board(LAST_RUN, size=size)
    board.press("2", "p")
    assert "Runs 7" in board.text and "New game" not in board.text
    for clock.now in (0.2, 1, 2, 9):
        board.display.refresh()
    assert "Runs 8" in board.text and "New game" in board.text


@pytest.mark.parametrize("seconds", [0.5, 3])
@pytest.mark.parametrize("skip", [lambda b: b.press("t"), lambda b: b.click((1, 19))])
def test_a_key_or_a_click_skips_the_animation(skip, seconds, clock):
    board = Board(LAST_EIGHT)
    board.press("shift+a")
    clock.now = seconds
    assert board.display.refresh() is not None
    skip(board)
    assert board.display.refresh() is None
    assert "New game" in board.text


def test_with_animation_off_nothing_moves():
    board = Board(LAST_EIGHT, animation=False)
    board.press("shift+a")
    assert board.display.refresh() is None
    assert "New game" in board.text


@pytest.mark.parametrize("size", SIZES)
def test_a_wins_panel_has_the_result_and_starts_a_new_game(size):
    board = Board(NEARLY_WON, size=size, animation=False)
    board.press("g")
    assert "Penalty 1 Moves 1 Time 0:00 ║" in board.words
    board.button("New game")
    assert not board.game.won and "New game" not in board.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("button", "moves"), [("Undo]", 1), ("Restart", 0)])
def test_a_blocks_panel_offers_the_ways_out(size, button, moves):
    board = Board(BLOCKED, size=size)
    board.press("space", "space")
    assert all(word in board.text for word in ("Blocked", "Moves 2", "Way back", "New game"))
    board.button(button)
    assert board.game.step.moves == moves


def test_a_blocks_panel_gives_way_to_esc_but_the_heading_remembers():
    board = Board(BLOCKED)
    board.press("space", "space", "escape")
    assert "Way back" not in board.text and "Blocked" in board.lines[0]
    assert focused_card(board.screen) and not board.scene.menu


@pytest.mark.parametrize("size", SIZES)
def test_panels_take_enter_tab_and_the_arrows(size):
    def chosen():
        return re.search(r"►\[(.*?)\]", board.lines[board.screen.cursor.y])[1]

    board = Board(NEARLY_WON, size=size, animation=False)
    board.press("g")
    focus, seen = board.table.focus, [chosen()]
    for key in ("tab", "right", "up", "shift+tab"):
        assert board.press(key) in chosen()
        seen.append(chosen())
    assert seen == ["N New game", "Review", "Statistics", "Review", "N New game"]
    assert board.table.focus == focus
    board.press("enter")
    assert not board.game.won
    board = Board(BLOCKED, size=size)
    board.press("space", "space", "left", "left")
    assert chosen() == "Restart"
    board.press("enter")
    assert board.game.step.moves == 0


def test_an_enter_during_the_celebration_only_ends_it():
    board = Board(LAST_EIGHT)
    board.press("shift+a", "enter")
    assert board.game.won and "New game" in board.text and "✗" not in board.text


@pytest.mark.parametrize("size", SIZES)
def test_a_review_says_where_it_is_steps_by_mouse_and_ends_with_no_celebration(size, clock):
    board = Board(LAST_EIGHT, size=size)
    board.press("g", "2", "g", "shift+a", "t", "right", "enter")
    moves = board.session.own.game.step.moves
    assert f"Review, move 0 of {moves}" in board.lines[-2]
    board.click((size[0] - 3, size[1] - 2))
    assert f"Review, move 1 of {moves}" in board.lines[-2]
    board.click((board.lines[-2].index("["), size[1] - 2))
    assert f"Review, move 0 of {moves}" in board.lines[-2]
    board.press("escape")
    assert board.display.refresh() is None
    assert "New game" in board.text and "✗" not in board.text


@pytest.mark.parametrize("size", SIZES[:2])
def test_past_and_unfinished_games_are_tables(size):
    board = Board(deal=7, variant="golf")
    board.press("space")
    board = Board(size=size, store=board.store)
    board.choose("Your games", "History")
    assert re.search(r"Result +Day", board.text) and "Golf unfinished today" in board.words
    board.press("escape")
    board.choose("Unfinished")
    assert re.search(r"Day +Moves +Cleared", board.text)
    assert re.search(r"Golf \d January 1 0", board.words)


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_wins_panel_has_the_solvers_moves_and_opens_the_review(size):
    board = Board(NEARLY_WON, size=size, animation=False)
    board.press("g")
    assert "Solver 0 moves" in board.words
    board.button("Review")
    board.display.refresh()
    assert board.session.review and "New game" not in board.text


@pytest.mark.usefixtures("endings_count")
def test_the_statistics_are_a_table_where_there_is_room_and_rows_where_not():
    wide = Board(NEARLY_WON, animation=False)
    wide.press("g", "escape"), wide.choose("Your games", "Statistics")
    assert "Played Won % Streak Best Days Average" in wide.words
    assert "FreeCell 1 1 100 1 0:00 0 0:00" in wide.words
    Board(deal=1, store=wide.store).press("space")
    narrow = Board(size=(40, 12), store=wide.store)
    narrow.choose("Your games", "Statistics")
    assert "FreeCell: 1 played, 1 won" in narrow.words
    narrow.choose("Reset"), narrow.press("enter")
    assert "Reset the statistics of Klondike traditional, draw 1? No" in narrow.words
