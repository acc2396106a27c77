"""The first minute, from a fresh home."""

import tomllib

import pytest

from solitario.play.session import Opening
from tests.seat import Seat


@pytest.mark.parametrize(
    ("language", "answer"), [("en", "y"), ("it", "s"), ("en", "n"), ("it", "n")]
)
def test_few_words_one_enter_and_the_defaults_that_suit(start, home, language, answer):
    game = start("--lang", language)
    game.press(answer)
    assert len(" ".join(game.said).split()) < 25
    game.wait_for_text("tutorial" if language == "en" else "lezione")
    assert game.press("enter").startswith("Klondike standard" if answer == "n" else "Klondike trad")
    kept = tomllib.loads((home / "settings.toml").read_text("utf-8"))
    wanted = ("standard", "safe") if answer == "n" else ("traditional", "off")
    assert (kept["rules"], kept["auto"]) == wanted


def test_a_player_with_games_or_choices_of_their_own_keeps_the_defaults():
    seat = Seat(store=Seat(deal=1).store)
    seat.session.answer_about_reader("no")
    assert seat.saved == {"screen_reader": "no"}
    seat = Seat(rules="traditional")
    seat.session.answer_about_reader("no")
    assert seat.saved == {"screen_reader": "no", "auto": "safe"}


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_tutorial_is_named_to_a_newcomer_and_is_one_key_or_word_away(language):
    by_key, typed = Seat(language=language), Seat(language=language, typed=True)
    word = typed.narrator.say("typed.tutorial")
    assert all(word in seat.said[0] and len(seat.said[0].split()) < 25 for seat in (by_key, typed))
    by_key.press("shift+t"), typed.type(word)
    assert by_key.session.tutorial and typed.session.tutorial
    assert word not in Seat(store=Seat(deal=1).store, language=language).said[0]


def test_escape_stops_the_tutorial_where_it_says_so():
    seat = Seat(opening=Opening("tutorial"), variant="spider")
    assert seat.press("escape").startswith("Paused") and seat.session.tutorial
    seat = Seat(opening=Opening("tutorial"))
    seat.type("board", "7h 2", "ah f", "6s 2", "undo", "redo", "ks", "draw", "6h")
    assert "Esc to stop" in seat.follow_v()
    assert "Solitario. New game" in seat.press("escape") and not seat.session.tutorial
