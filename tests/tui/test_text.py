import re
from types import SimpleNamespace

import pyte
import pytest

from solitario.tui.still import StillDisplay
from solitario.tui.terminal import Capabilities
from solitario.tui.text import TextDisplay
from tests.seat import Seat
from tests.terminal import KEYS

TEXT = ("--deal", 1, "--display", "text")


def cursor_line(game):
    return game.screen.display[game.screen.cursor.y]


def shown(game, key=None):
    """Press it, and wait until all of its answer is written. With no key, the opening."""
    written = len(game.output) if key else 0
    text = game.press(key) if key else game.said[0]
    whole = b"".join(text.encode().split())
    game.wait_for(lambda: whole in b"".join(game.output[written:].split()))
    return text


def test_the_line_break_comes_first_and_nothing_after_the_text(start):
    game = start(*TEXT)
    game.wait_for_text("Question mark")
    written = len(game.output)
    text = game.press("right")
    game.wait_for_text(text)
    assert game.output[written:] == b"\r\r\n" + text.encode()


def test_the_screen_never_scrolls_and_the_cursor_ends_each_announcement(start):
    game = start(*TEXT, size=(50, 9))
    shown(game)
    for key in ["right", "down", "down", "w", "b"] * 8:
        last_word = shown(game, key).split()[-1]
        assert cursor_line(game)[: game.screen.cursor.x].rstrip().endswith(last_word)
    assert game.output.count(b"\x1b[H\x1b[J") > 5
    replayed = pyte.HistoryScreen(50, 9)
    pyte.ByteStream(replayed).feed(bytes(game.output))
    assert not replayed.history.top


def test_the_braille_form_and_the_cursor_at_the_start_are_settings(start, home):
    home.mkdir()
    (home / "settings.toml").write_text('braille = true\ncursor = "start"\n')
    game = start(*TEXT, "--lang", "it")
    assert game.press("6") == "Donna di fiori, colonna 6, una coperta"
    game.wait_for_text("Dfi, col 6, 1 cop")
    assert cursor_line(game).startswith("Dfi") and game.screen.cursor.x == 0


def test_without_utf8_accents_are_dropped_not_garbled(start):
    game = start(*TEXT, "--lang", "it", env={"LC_ALL": "C"})
    game.send(KEYS["space"] + "s")
    game.wait_for_text("Penalita 1")
    assert game.output.isascii()


def test_for_a_reader_that_is_not_orca_it_scrolls_and_never_clears_again(start):
    game = start(*TEXT, size=(50, 9), env={"TDSR_ACTIVE": "true"})
    game.wait_for_text(game.press(*["right"] * 30))
    assert game.output.count(b"\x1b[H") == 1


def test_over_ssh_the_way_round_blank_is_said_once_or_can_be_set(start, home):
    game = start(*TEXT, env={"SSH_CONNECTION": "afar"})
    game.press("right", "left")
    assert ["Tab" in text for text in game.said] == [True, False, False]
    (home / "settings.toml").write_text('cursor = "steady"')
    game = start(*TEXT, env={"SSH_CONNECTION": "afar"})
    game.wait_for_text(game.press("right"))
    assert "Tab" not in game.said[0] and game.text.strip() == game.said[-1]


def test_the_still_display_writes_what_nvda_was_tried_with():
    written = []
    terminal = SimpleNamespace(codes=Capabilities("xterm-256color"), write=written.append)
    display = StillDisplay(terminal, for_nvda=True)
    display.enter()
    for key in ("right", "s", "left"):
        display.pressed(key)
    display.leave()
    assert written == ["\x1b[H\x1b[J", "\x1b[2G", "\x1b[1G", "\r\x1b[K"]


def test_a_braille_display_is_never_left_with_a_scrap_of_a_long_line(start):
    game = start(*TEXT, "--lang", "it")
    for key in [*"bbkoiw", "space", "o", "2", "i", "3", "i", "w", "m", "m", "4", "i", "5", "i"]:
        text = shown(game, key)
        x = game.screen.cursor.x
        window = cursor_line(game)[x - x % 40 : x]
        assert len(window) >= 10 or text.endswith(f". {window}") or text == window, text


def test_windows_terminal_cannot_take_a_rank_for_the_echo_of_its_key(start):
    game = start("freecell", "--deal", 1, "--display", "text", env={"WT_SESSION": "1"})
    shown(game)
    written = len(game.output)
    text = shown(game, "3")
    assert text.startswith("2 of hearts") and game.output[written:] == b"\r\r\n " + text.encode()


@pytest.mark.parametrize("verbosity", ["normal", "brief"])
@pytest.mark.parametrize("language", ["en", "it"])
def test_no_width_splits_the_name_of_a_card(language, verbosity):
    seat = Seat(deal=8, variant="freecell", auto="safe", language=language, verbosity=verbosity)
    announcements = [seat.last, *(seat.press(key) and seat.last for key in "bbrkc5i")]
    suits = "hearts|spades|diamonds|clubs|cuori|picche|quadri|fiori"
    rank = r"\d|aces?|jack|queen|king|ass[oi]|otto|fante|donna|\bre"
    split = re.compile(rf"({rank})(\r\n((of|di) )?| (of|di)\r\n)({suits})", re.IGNORECASE)
    codes = Capabilities("xterm-256color")
    for width in [*range(24, 90, 3), 200]:
        written = []
        terminal = SimpleNamespace(codes=codes, size=(width, 500), write=written.append)
        display = TextDisplay(terminal, lambda: seat.settings, lambda: None)
        for announcement in announcements:
            display.show(announcement)
            text = written[-1].removeprefix(display.clear)
            assert not split.search(text), (width, text)
            assert text.replace("\r\n", " ").strip() == announcement.text
            assert max(map(len, text.splitlines())) < width


def test_an_answer_stays_on_one_line_while_it_is_typed(start):
    game = start(*TEXT)
    game.press("l", *"queen")
    game.wait_for_text("Find queen")
    assert game.text.count("Find q") == 1
