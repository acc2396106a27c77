import pytest

from solitario.play.commands import Action, Command
from solitario.storage.games import Games
from tests.deals import freecell, klondike
from tests.seat import Seat, new_store

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
DEAD = klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS")


def test_new_asks_first_only_when_a_game_is_under_way():
    seat = Seat(deal=1)
    assert seat.press("n").startswith("Klondike traditional")
    table = seat.table
    assert seat.press("space", "n").startswith("New game?")
    assert seat.press("escape") == "Cancelled" and seat.table is table
    assert seat.press("n", "enter").startswith("Klondike") and seat.table is not table
    assert [game.id for game in seat.session.saver.unfinished(9)] == [table.record.id]


def test_restart_deals_the_same_cards_even_after_resuming():
    first = Seat(DEAD)
    first.press("space")
    seat = Seat(store=first.store)
    seat.press("enter", "escape")
    seat.choose("Restart")
    assert seat.game.steps == first.game.steps[:1]


def test_a_deal_by_number_is_checked():
    seat = Seat(typed=True, variant="freecell")
    assert seat.type("deal by number").startswith("Which deal?")
    assert seat.type("0") == "Deal numbers run from 1 to 2147483647"
    assert seat.type("deal 11,982").startswith("FreeCell, deal 11982")


def test_the_daily_deal_is_fixed_by_the_date_and_taken_up_again():
    seat = Seat()
    assert "Today's daily deal" in seat.choose("Daily", "Klondike")
    assert seat.press("w", "w").endswith("deal 970095461")
    seat.press("space")
    assert Seat(store=seat.store).choose("Daily", "Klondike").startswith("Resuming")


def test_the_clock_runs_only_between_the_first_move_and_a_pause_or_the_end():
    seat = Seat(ENDING)

    def after(seconds, *keys):
        seat.now += seconds
        seat.press(*keys)
        return seat.table.standing.seconds

    assert after(100, "right", "left", "enter", "0") == 0
    assert after(7, "u") == 7
    assert after(3, "escape") == 10
    assert after(500, "escape") == 10
    assert after(2, "?") == 12
    assert after(500, "escape", "y") == 12
    assert after(60, "shift+a") == 72
    assert "Penalty 8 in 1 move, 1 minute 12 seconds" in seat.said[-1]
    assert after(500, "t") == 72


@pytest.mark.parametrize("state", ["", "enter 0", "enter 0 escape escape", "enter 0 shift+a"])
@pytest.mark.parametrize("item", ["New game", "Restart", "Daily,FreeCell"])
def test_no_new_game_inherits_a_clock(state, item):
    seat = Seat(ENDING)
    seat.press(*state.split())
    seat.now += 50
    seat.press("escape")
    seat.choose(*item.split(","))
    seat.now += 50
    assert seat.press("t") == "0 seconds"


def test_resuming_restores_undo_redo_score_clock_and_what_was_seen():
    first = Seat(klondike("<9C> AH", stock="5C 6C 7C"), rules="standard")
    first.press("g", "space", "space", "u")
    first.now = 65
    assert first.press("q") == "Game saved. Goodbye"
    seat = Seat(store=first.store)
    assert seat.said[0].startswith(
        "Solitario. Resume Klondike standard, draw 1, practice, after 2 moves, 1 card on"
    )
    assert seat.press("enter").endswith("Last drawn: 5 of clubs. 9 of clubs, column 1")
    seat.now = 5
    assert [seat.press(key) for key in "sto"] == [
        "15 points, 2 moves",
        "1 minute 10 seconds",
        "Stock: 6 of clubs. 1 unseen. After turning over: 5 of clubs",
    ]
    assert seat.press("y") == "6 of clubs"
    assert seat.press("u", "u", "u").startswith("Ace of hearts back to column 1")


def test_a_resumed_game_can_be_won():
    first = Seat(ENDING)
    first.press("enter", "0")
    assert "You won" in Seat(store=first.store).press("enter", "g", "0", "g")


def test_a_certain_win_is_told_once_and_finishing_leaves_auto_move_alone():
    seat = Seat(ENDING)
    assert seat.press("enter", "0").endswith("The win is certain: Shift+A finishes it")
    assert "certain" not in seat.press("1", "g")
    assert "You won" in seat.press("shift+a")
    assert seat.table.record.auto == "off"


def test_blocked_is_told_once_with_the_ways_out():
    seat = Seat(DEAD)
    said = [seat.press("space") for _ in range(12)]
    assert [n for n, text in enumerate(said) if "is blocked" in text or "circles" in text] == [1]
    assert all(way in said[1] for way in ("V finds the way back", "undo", "restart", "new game"))


def test_the_ways_out_are_told_of_the_first_block_only_and_never_at_brief():
    seat, brief = Seat(DEAD), Seat(DEAD, verbosity="brief")
    first, briefly = seat.press("space", "space"), brief.press("space", "space")
    seat.type("restart")
    second = seat.press("space", "space")
    assert all("blocked" in said.lower() for said in (first, second, briefly))
    assert ["way back" in said for said in (first, second, briefly)] == [True, False, False]


def test_a_block_is_recalled_by_w_and_each_turn_of_the_stock_and_m_offers_no_draw():
    seat = Seat(DEAD)
    assert seat.press("m").startswith("Draw") and "blocked" not in seat.press("w")
    for text in [seat.press("space") for _ in range(9)][2:]:
        assert text.endswith("Still blocked") is text.startswith("Turned over")
    assert seat.press("w").endswith("Still blocked")
    assert seat.press("m") == "No useful move. Still blocked"


def test_a_restart_says_where_the_old_game_went(tmp_path):
    seat = Seat(deal=1, typed=True, store=Games(tmp_path / "games"))
    assert seat.type("restart").startswith("Restarted. Column 1")
    assert "under Unfinished games" in seat.type("draw", "restart")
    assert "1 move" in seat.type("menu", "unfinished")
    assert "not saved" in Seat(deal=1, typed=True, store=Games(tmp_path)).type("draw", "restart")


@pytest.mark.parametrize(
    ("variant", "has", "lacks"), [("klondike", "waste", "cell"), ("freecell", "cell", "waste")]
)
def test_help_on_keys_is_by_topic_and_for_this_game_alone(variant, has, lacks):
    seat, heard = Seat(deal=1, variant=variant), []
    assert seat.press("?", "enter").startswith("Main keys. Right or Tab: next pile")
    for topic in "14567":
        seat.press("escape", topic, "enter")
        heard += [seat.press("down") for _ in seat.session.menus.stack[-1].items]
    assert len(set(heard)) == len(heard) > 35
    assert has in " ".join(heard) and lacks not in " ".join(heard)
    assert ("draw" in " ".join(heard)) is (variant == "klondike")


def test_circles_are_told_once_until_there_is_progress():
    seat = Seat(klondike("8S 7H", "8C", "AH"), typed=True)

    def shuttle():
        return sum("circles" in seat.type(line) for line in ["7h 2", "7h 1"] * 6)

    assert (shuttle(), shuttle()) == (1, 0)
    seat.type("ah f")
    assert shuttle() == 1


def test_walking_into_a_block_again_is_told_again():
    board = freecell("AH 5H", "5D 9H", "9D", "3H", "3D", "7H", "7D", cells="JH JD KH")
    seat = Seat(board, typed=True)
    assert "blocked" not in seat.said[0]
    assert "blocked" in seat.type("9h c")
    assert "blocked" not in seat.type("undo")
    assert "blocked" in seat.type("redo")
    assert "blocked" in seat.type("undo", "9h c")


@pytest.mark.usefixtures("endings_count")
def test_records_are_told_on_winning_but_not_with_the_solvers_help():
    store = new_store()

    def win(seconds, *keys):
        seat = Seat(ENDING, store=store)
        seat.press(*keys, "enter", "0")
        seat.now += seconds
        return seat.press("shift+a")

    assert "First win at" in win(50)
    assert "ecord" not in win(60)
    assert "New records: best time, best score" in win(20)
    assert "ecord" not in win(1, "v", "1")
    assert store.tallies()[0][1:8] == (4, 4, 4, 4, 20, 3, 1)


def test_a_search_leaves_arrows_working_and_is_cancelled_by_enter_escape_or_a_move():
    for key in ("enter", "escape", "p"):
        seat = Seat(deal=11982, variant="freecell")
        seat.give(Command(Action.WINNABLE), wait=False)
        seat.give(Command(Action.NEXT_PILE), wait=False)
        seat.give(Command(Action.BOARD), wait=False)
        assert seat.session.busy and len(seat.said) == 3
        answer = seat.give(seat.session.keymap.command(key), wait=False)
        assert not seat.session.busy and not seat.table.hand
        assert answer.endswith("Search stopped") and (seat.game.index == 1) is (key == "p")


def test_a_slow_search_says_so_once():
    seat = Seat(deal=11982, variant="freecell")
    seat.give(Command(Action.WINNABLE), wait=False)
    assert seat.session.work() == []
    seat.now = 0.6
    assert [seat.session.work() for _ in range(3)] == [["thinking"], [], []]


@pytest.mark.parametrize("key", ["n", "l", "?"])
def test_no_late_answer_can_steal_the_enter_meant_for_something_else(key):
    seat = Seat(deal=11982, variant="freecell")
    seat.press("enter", "0")
    seat.give(Command(Action.WINNABLE), wait=False)
    assert seat.give(seat.session.keymap.command(key), wait=False).startswith("Search stopped. ")
    assert not seat.session.busy


def test_m_takes_the_place_of_a_search_and_does_not_wait_long_for_the_hint(monkeypatch):
    monkeypatch.setattr("solitario.play.advice.adviser.PATIENCE", 10)
    seat = Seat(deal=11982, variant="freecell")
    seat.give(Command(Action.WINNABLE), wait=False)
    assert seat.give(Command(Action.MOVES), wait=False).startswith("Search stopped. ")
    for _ in range(100):
        seat.session.work()
    assert seat.session.pending.number == 1 and not seat.session.busy


def test_a_chosen_option_outlasts_a_restart_and_a_resume():
    seat = Seat(deal=1, typed=True)
    seat.type("draw", "options", "draw", "restart", "menu", "unfinished", "1")
    assert seat.said[-1].startswith("Resuming Klondike traditional, draw 1")
    assert seat.type("new", "yes").startswith("Klondike traditional, draw 3")


def test_new_follows_the_kind_of_a_resumed_game():
    first = Seat(deal=1, variant="freecell")
    assert Seat(store=first.store).press("enter", "n").startswith("FreeCell")


def test_auto_move_chosen_in_a_menu_acts_on_coming_back_to_the_table():
    first = Seat(klondike("9C AH", stock="5C"))
    first.press("space")
    seat = Seat(store=first.store, typed=True)
    assert "Auto-move on. Auto: ace of hearts" in seat.type("auto-move", "all", "1")
    seat = Seat(klondike("9C AH"))
    seat.press("escape")
    seat.choose("Options", "Play", "Auto-move", "All")
    assert seat.game.index == 0
    assert seat.press(*["escape"] * 3).startswith("Back in the game. Auto: ace of hearts")


def test_the_daily_deal_on_the_table_is_not_dealt_twice():
    seat = Seat(typed=True)
    assert seat.type("daily", "", "draw", "menu", "daily", "").startswith("Resuming")
    assert len(seat.store.unfinished(9)) == 1


def test_coming_back_from_help_tells_what_is_in_hand():
    assert Seat(deal=1).press("enter", "?", "escape").endswith("Holding 8 of diamonds")


@pytest.mark.usefixtures("endings_count")
def test_under_standard_rules_the_higher_score_is_the_record():
    store = new_store()

    def win(top, stock, column):
        board = f"Foundations: H-{top} C-K D-K S-K\nTalon: {stock}\n: {column}" + "\n:" * 6
        return Seat(board, store=store, rules="standard").press("space")

    assert "First win at" in win("J", "QH", "KH")
    assert "best score" in win("T", "JH", "KH QH")
    assert "You won" in (fewer := win("Q", "KH", "")) and "best score" not in fewer


def test_a_seen_card_stays_seen_after_undo_another_move_and_a_resume():
    first = Seat(klondike("<9C> AH", stock="5C 6C"), typed=True)
    first.type("ah f", "undo", "draw")
    seat = Seat(store=first.store, typed=True)
    assert seat.type("1", "find 9 clubs") == "9 of clubs, column 1, face down, under 1 card"


def test_leaving_the_menu_of_a_won_game_says_that_it_is_over():
    seat = Seat(freecell("KH", up="H-Q C-K D-K S-K"))
    assert seat.press("g", "escape", "escape") == "Game over: press N for another"


@pytest.mark.parametrize(("language", "back"), [("en", "back"), ("it", "indietro")])
def test_back_typed_at_the_table_says_that_no_menu_is_open(language, back):
    assert "menu" in Seat(deal=1, typed=True, language=language).type(back)
