"""The real program beside a stand-in for Orca's service, on a private bus."""

import sys

import pytest

from tests.speech.private_orca import private_desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Orca is for Linux")

HINT = "move with Tab"


@pytest.fixture
def desktop():
    with private_desktop() as desktop:
        yield desktop


@pytest.fixture
def play(start, desktop):
    def play(*flags, **env):
        return start("--deal", 1, *flags, env=desktop.env | env)

    return play


def heard(game, orca, key):
    """Press it, and wait until Orca has been given its answer."""
    count = len(orca.spoken)
    text = game.press(key)
    game.wait_for(lambda: any(said.endswith(text) for said in orca.spoken[count:]))
    return text


def told(game, words):
    game.wait_for(lambda: any(words in text for text in game.said))
    return sum(words in text for text in game.said)


def before_cursor(game):
    """How many characters a screen reader finds there."""
    last = game.output.decode().rpartition("\x1b[H\x1b[J")[2]
    return len(last.replace("\r", ""))


@pytest.mark.parametrize("version", ["50.1", "50.2 (rev 4f3a)"])
def test_orca_50_gets_each_announcement_once_and_the_screen_stays_still(desktop, play, version):
    orca = desktop.start_orca(version)
    game = play()
    game.wait_for(lambda: orca.spoken)
    for key in ("right", "left", "end", "enter", "space", "q"):
        heard(game, orca, key)
    assert game.exit_status() == 0 and not game.text.strip()
    each = [call for text in game.said for call in (("cancel",), ("PresentMessage", text))]
    assert orca.calls == each[1:]


def test_orca_51_gets_speech_and_a_lasting_short_form_apart(desktop, play):
    orca = desktop.start_orca("51.beta")
    game = play()
    game.wait_for(lambda: len(orca.calls) == 2)
    text = heard(game, orca, "right")
    game.press("q")
    assert game.exit_status() == 0
    short = ("DisplayMessage", "2Cl, col 2, 5 down", True)
    assert orca.calls[2:5] == [("cancel",), ("SpeakMessage", text), short]
    assert orca.calls[-1] == ("DisplayMessage", "", False)


@pytest.mark.parametrize("version", [None, "49.1", "50.0.9"])
def test_an_older_orca_reads_the_terminal_as_ever(desktop, play, version):
    orca = desktop.start_orca(version) if version else desktop.run_process("orca")
    game = play()
    game.wait_for_text(game.press("right"))
    assert "deal 1" in game.text and HINT not in game.said[0]
    assert not version or orca.calls == []


@pytest.mark.parametrize("cause", ["no bus", "ssh", "muted", "frozen"])
def test_with_no_service_in_reach_the_cursor_is_steady_and_tab_is_advised(desktop, play, cause):
    orca = desktop.start_orca()
    orca.only_displayed_text = cause == "muted"
    if cause == "frozen":
        orca.awake.clear()
    game = play(
        DBUS_SESSION_BUS_ADDRESS=desktop.address.replace("/bus,", "/gone,")
        if cause == "no bus"
        else desktop.address,
        SSH_CONNECTION="afar" if cause == "ssh" else None,
        TEST_GLANCE="0.1" if cause == "frozen" else None,
    )
    offsets = set()
    for key in ("right", "b", "left", "up", "s"):
        game.wait_for_text(game.press(key)[:30])
        offsets.add((before_cursor(game), game.screen.cursor.y))
    assert len(offsets) == 1 and told(game, HINT) == 1 and orca.calls == []


@pytest.mark.parametrize(("user", "printed"), [(None, True), (54321, False)])
def test_a_brltty_that_reads_the_terminal_keeps_it(desktop, play, user, printed):
    """The system's own BRLTTY cannot see a desktop terminal, and only serves Orca."""
    orca = desktop.start_orca()
    desktop.run_process("brltty", user)
    game = play()
    text = game.press("right")
    game.wait_for(lambda: text in game.text or text in orca.spoken)
    assert (text in game.text, bool(orca.spoken)) == (printed, not printed)
    assert HINT not in game.said[0]


def test_in_gnome_console_brltty_does_not_keep_the_game_from_orca(desktop, play):
    orca = desktop.start_orca()
    desktop.run_process("brltty")
    game = play(TERM_PROGRAM="kgx")
    heard(game, orca, "right")
    assert not game.text.strip()


@pytest.mark.parametrize("fate", ["freezes", "restarts", "is upgraded"])
def test_speech_comes_back_by_itself_and_no_key_waits(desktop, play, fate):
    orca = desktop.start_orca()
    game = play()
    heard(game, orca, "right")
    orca.awake.clear() if fate == "freezes" else orca.leave()
    game.burst(["right"] * 5)  # answered although Orca answers nothing
    told(game, "Speech is off"), told(game, "column 7")
    game.wait_for_text(last := game.press("space"))
    if fate == "freezes":
        orca.awake.set()
    else:
        orca = desktop.start_orca("51.0" if fate == "is upgraded" else "50.2")
    game.wait_for(lambda: f"Speech is back. {last}" in orca.spoken)
    heard(game, orca, "left")
    assert told(game, "Speech is off") == told(game, "Speech is back") == 1
    assert not game.text.strip()


def test_a_display_chosen_while_speech_was_off_stays(desktop, play):
    orca = desktop.start_orca()
    game = play()
    orca.leave()
    game.wait_for_text("Speech is off")
    assert game.press("f2").startswith("Board display")
    orca = desktop.start_orca()
    told(game, "Speech is back")
    game.wait_for_text(heard(game, orca, "right"))
    assert "♣" in game.text


@pytest.mark.parametrize("answer", ["ask", "yes", "no"])
def test_an_orca_that_starts_late_is_taken_up(desktop, play, home, answer):
    home.mkdir()
    (home / "settings.toml").write_text(f'screen_reader = "{answer}"')
    game = play()
    orca = desktop.start_orca()
    game.wait_for(lambda: orca.spoken)
    assert orca.spoken[0].startswith("Now playing with Orca") and "deal 1" in orca.spoken[0]
    heard(game, orca, "right")
    assert told(game, "Now playing") == 1 and not game.text.strip()


def test_a_late_orca_leaves_a_chosen_text_display_alone(desktop, play):
    game = play("--display", "text")
    orca = desktop.start_orca()
    game.wait_for(lambda: game.press("right") and "deal 1" not in game.text)  # steady by now
    game.wait_for_text(game.press("left"))
    assert orca.calls == [] and not any("Now playing" in text for text in game.said)


@pytest.mark.parametrize("leaves", [False, True])
def test_doctor_in_the_menu_reports_the_speech_in_use(desktop, play, leaves):
    orca = desktop.start_orca()
    game = play()
    heard(game, orca, "right")
    if leaves:
        orca.leave()
        told(game, "Speech is off")
    assert game.press("?", "8", "enter").startswith("Check-up")
    report = " ".join(game.press("down") for _ in range(12))
    assert ("Orca is taking the announcements" in report) is not leaves
    assert "Games stored: 1" in report


def test_doctor_speaks_through_orca(desktop, solitario):
    orca = desktop.start_orca()
    report = solitario("doctor", env=desktop.env).stdout
    assert "display still, speech reader" in report and "Orca took" in report
    assert orca.spoken == ["This is solitario speaking"]
    assert "muted" not in report


@pytest.mark.parametrize("version", ["50.2", "51.0"])
@pytest.mark.parametrize(("setting", "value"), [("muted", True), ("speech_enabled", False)])
def test_doctor_says_that_orca_is_muted(desktop, solitario, version, setting, value):
    setattr(desktop.start_orca(version), setting, value)
    report = solitario("doctor", env=desktop.env).stdout
    assert "Orca's speech is muted" in report and "Speech test" not in report


def test_a_muted_orca_still_gets_braille_and_the_menus_doctor_says_so(desktop, play):
    orca = desktop.start_orca()
    orca.muted = True
    game = play()
    heard(game, orca, "right")
    game.press("?", "8", "enter")
    report = " ".join(game.press("down") for _ in range(12))
    assert "Orca's speech is muted" in report and "is taking" not in report


def test_doctor_names_muting_for_an_orca_too_old_to_tell(desktop, solitario):
    desktop.run_process("orca")
    assert "Orca may be muted" in solitario("doctor", env=desktop.env).stdout
