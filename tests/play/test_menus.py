"""The way in: short menus, reached by letters, numbers and names."""

import re

import pytest

from solitario.engine.variants import VARIANTS
from solitario.narration.menus import words
from solitario.narration.wording import Wording
from solitario.play.menus.contents import open_main
from solitario.play.menus.items import DailyDeal, PastGame, Phrase, Setting, Variant
from solitario.play.session import Opening
from solitario.play.settings import CHOICES
from tests.deals import freecell
from tests.seat import Seat, new_store

pytestmark = pytest.mark.usefixtures("little_searching")

LANGUAGES = pytest.mark.parametrize("language", ["en", "it"])
ONE_FROM_THE_WIN = freecell("KH", up="H-Q C-K D-K S-K")


def labels(seat):
    return [words(seat.narrator.say, item.label) for item in seat.session.menus.stack[-1].items]


def names(seat):
    return [re.split("[:,]", label)[0] for label in labels(seat)]


def every_menu(top, path=()):
    """Each with the numbers that lead to it. Lists of days never end."""
    yield path, top
    for number, item in enumerate(top.items, 1):
        if item.opens and item.label not in ("entry.earlier_days", "entry.older"):
            yield from every_menu(item.opens(), (*path, number))


@pytest.fixture(scope="module")
def veteran():
    """A store with a game of each kind under way."""
    store = new_store()
    for variant in VARIANTS:
        Seat(deal=1, store=store, variant=variant, when="2029-12-05 12:00+01:00").press(
            "m", "enter"
        )
    return store


def test_the_start_pause_and_end_menus():
    usual = ["Choose a game", "Daily deals", "Your games", "Options"]
    assert names(Seat()) == ["New game", *usual, "Learn", "Quit"]
    seat = Seat(ONE_FROM_THE_WIN)
    seat.press("z", "escape")
    assert names(seat) == ["Resume", "Restart this deal", "New game", *usual, "Learn", "Quit"]
    assert names(Seat(store=seat.store))[:2] == ["Resume FreeCell", "New game"]
    assert seat.press("escape", "0", "g", "escape").startswith("Won: ")
    assert names(seat)[:3] == ["New game", "Review", "Result to send"]


@LANGUAGES
@pytest.mark.parametrize("display", ["text", "line", "board"])
def test_menus_are_short_and_no_two_numbers_touch(veteran, language, display):
    seat = Seat(deal=2, store=veteran, language=language, speech="voice", typed=display == "line")
    seat.session.menus.show_on(display)
    seat.type("menu")
    for path, menu in list(every_menu(seat.session.menus.stack[0])):
        first = menu.items[0].label
        is_list = isinstance(first, Variant | PastGame | DailyDeal | Phrase) and path
        assert len(menu.items) <= 9 or is_list or menu.only_for_reading, menu.title
        if not menu.only_for_reading:
            heard = [seat.type(*map(str, path))] if path else []
            heard += [] if display == "line" else [seat.press("down") for _ in menu.items]
            assert not re.search(r"\d[.,:]? \d", " / ".join(heard)), heard
            open_main(seat.session)


def test_every_menu_can_be_left_and_quit_from(veteran):
    seat = Seat(deal=2, store=veteran)
    seat.press("escape")
    for path, _ in list(every_menu(seat.session.menus.stack[0])):
        seat.type(*map(str, path))
        assert seat.press(*["escape"] * (len(path) + 1)).startswith("Back in the game")
        seat.press("escape")
    assert seat.type("7", "1", "3") and seat.press("q") and seat.session.over


@LANGUAGES
@pytest.mark.parametrize("variant", VARIANTS)
def test_any_game_is_five_keys_from_the_start_and_six_from_play(language, variant):
    say = Wording(language)
    number = str(list(VARIANTS).index(variant) + 1)
    keys = [say("entry.choose")[0].lower(), "enter", number, "enter", "enter"]
    start, playing = Seat(language=language), Seat(deal=1, variant="freecell", language=language)
    start.press(*keys), playing.press("escape", *keys)
    for seat in (start, playing):
        assert seat.game.rules.variant == variant and not seat.session.menus.stack
        assert not seat.saved


def test_a_games_menu_has_play_its_own_options_and_its_deals():
    seat = Seat()
    assert seat.choose("Choose").startswith("Choose a game. Klondike: the usual solitaire")
    seat.press("enter")
    assert names(seat) == [
        "Play",
        "Rules",
        "Draw",
        "Cards",
        "Difficulty",
        "Tutorial",
        "Deal by number",
    ]
    assert seat.choose("Rules") == "Standard" and seat.press("down", "right") == "Three cards"
    assert seat.saved == {"rules": "standard", "draw": 3}
    seat.press("escape", "s", "enter", "end", "enter")
    assert seat.type("7").startswith("Spider, one suit, deal 7")


def test_the_tutorial_is_that_of_the_game_at_hand_or_chosen():
    assert Seat().choose("Choose", "Pyramid", "Tutorial").startswith("Pyramid tutorial")
    assert Seat(deal=1, variant="golf", typed=True).type("tutorial").startswith("Golf tutorial")


def test_new_game_is_the_kind_last_played_but_flags_mean_what_they_did():
    first = Seat(deal=1, variant="spider", suits=2)
    first.press("space")
    seat = Seat(store=first.store)
    assert labels(seat)[1] == "New game: Spider, two suits" and seat.settings.variant == "klondike"
    assert Seat(store=first.store, opening=Opening("new")).game.rules.variant == "klondike"
    flagged = Seat(deal=1, variant="freecell", store=first.store, typed=True)
    assert flagged.type("menu", "unfinished", "1", "new", "yes").startswith("Spider, two suits")
    assert not seat.saved and not flagged.saved


def test_a_deals_number_is_said_only_when_chosen_or_asked_for():
    seat = Seat(typed=True)
    assert not re.search(r"deal \d", " ".join(seat.type(line) for line in ("", "draw", "menu")))
    number = seat.table.record.deal
    assert f"deal {number}" in seat.type("where") and "deal 7" in seat.type("deal 7")
    assert not re.search(r"deal \d", seat.type("menu", "unfinished") + seat.type("1"))


def test_a_letter_goes_to_the_next_item_that_starts_with_it_or_else_does_as_ever():
    seat = Seat(deal=1, verbosity="brief")
    seat.press("escape")
    assert [seat.press(key)[:7] for key in ("r", "shift+r", "o")] == [
        "Restart",
        "Resume",
        "Options",
    ]
    assert seat.press("enter", "r") == "Options. Play"
    assert seat.press("?").startswith("Help") and seat.press("q") and seat.session.over


def test_a_letter_given_to_an_arrow_stays_one():
    seat = Seat(remapped={"down": ("l",)})
    assert seat.press("l").startswith("Choose a game")


@LANGUAGES
@pytest.mark.parametrize("display", ["text", "line"])
def test_every_setting_that_does_something_is_reached_explained_and_changed(language, display):
    def fresh():
        seat = Seat(typed=display == "line", language=language, speech="voice")
        seat.session.menus.voices = ("Anna",)
        return seat

    found = {
        item.label.name: (*path, number)
        for path, menu in every_menu(fresh().session.menus.stack[0])
        for number, item in enumerate(menu.items, 1)
        if isinstance(item.label, Setting)
    }
    idle = {"theme", "animation", "mouse"}
    idle |= {"braille", "cursor", "keymap"} if display == "line" else set()
    assert found.keys() == CHOICES.keys() - idle
    for name, (*path, number) in found.items():
        seat = fresh()
        before, called = seat.settings.value(name), seat.narrator.say(f"setting.{name}")
        if display == "line":
            # At the start, "rules" is the page of that name.
            seat.type(*["options"] * (name == "rules"))
            assert len(seat.type(f"help {called}").split()) > 4
            assert seat.events[0].label.name == name
            seat.type(called)
            if name not in seat.saved:
                seat.type("1" if seat.session.menus.stack[-1].at else "2")
        else:
            seat.press(*(key for step in path for key in (str(step), "enter")), str(number))
            assert len(seat.press("?").split()) > 4 and seat.events[0].label.name == name
            seat.press("enter")
            if name not in seat.saved:
                seat.press("tab", "enter")
        assert seat.saved[name] == seat.settings.value(name) != before


def test_asking_twice_on_a_setting_opens_the_help():
    seat = Seat()
    seat.choose("Options", "Play")
    assert "Traditional: longest column first" in seat.press("?")
    assert seat.press("?").startswith("Help. Main keys")


def test_no_arrow_changes_the_display_by_accident():
    seat = Seat()
    seat.choose("Options", "Speech")
    for letter in "sdi":
        seat.press("home", letter, "right"), seat.press("home", letter, "left")
    assert not seat.saved


def test_a_typed_name_reaches_its_item_from_above_and_leaves_the_menu_as_it_was():
    seat = Seat(deal=1, typed=True)
    assert seat.type("menu", "sound effects") == "Sound effects: yes"
    assert seat.type("verbosity", "full") == "Verbosity: full, with tips"
    assert seat.type("speech", "voice") == "Speech: the system's voice"
    assert seat.type("sound_volume", "50").startswith("No item")
    assert seat.type("back", "spider", "suits", "two") == "Suits: two suits"
    assert seat.type("").startswith("Spider, two suits")
    assert seat.type("menu", "draw").startswith("Column 1") and not seat.session.menus.stack


def test_the_volume_does_not_go_round_from_the_loudest_to_the_softest():
    seat = Seat()
    seat.choose("Options", "Sounds")
    assert seat.press("down").startswith("Sound volume")
    volumes = [seat.press(key) and seat.settings.sound_volume for key in ("right", "left")]
    assert volumes == [100, 90]


def test_the_page_keys_move_a_page_in_a_menu():
    seat = Seat(deal=1)
    seat.press("?", "enter")
    assert ". 11 of " in seat.press("pagedown") and ". 1 of " in seat.press("pageup", "pageup")


def test_daily_deals_are_of_the_games_played_and_then_the_others():
    first = Seat(deal=1, variant="spider")
    first.press("space")
    seat = Seat(deal=1, store=first.store, variant="freecell")
    seat.press("escape"), seat.choose("Daily")
    assert labels(seat) == ["FreeCell: new", "Spider, one suit: new", "Other games", "Other days"]
    assert "Daily deal of yesterday" in seat.choose("Other days", "FreeCell", "Yesterday")
    seat.press("escape")
    assert "Today's daily deal" in seat.choose("Daily", "Other games", "Klondike")


def test_a_question_that_has_not_been_asked_cannot_be_answered_by_name():
    seat = Seat(deal=1, typed=True)
    assert seat.type("draw", "reset", "no") and not seat.session.menus.stack
    seat.type("reset", "yes")
    assert seat.store.tallies() and seat.session.menus.stack[-1].confirms
    seat.type("no", "no", "history", "1", "yes, discard")
    assert seat.store.unfinished(1)


def test_the_options_show_what_a_new_game_would_be():
    seat = Seat(deal=3, draw=3)
    seat.press("space", "q")
    later = Seat(store=seat.store, typed=True)
    assert "Draw: three cards" in later.type("options", "play")
    assert "Draw: three cards" in Seat(store=seat.store, typed=True).type("klondike")
    later.type("draw")
    assert later.session.preferences.kind.draw == 1
