"""The real key loop and announcer, between a scripted terminal and a recording speaker."""

import contextlib
from types import SimpleNamespace

import pytest

from solitario.speech import lookout
from solitario.speech.detection import Reader
from solitario.speech.message import Cue, Failure, Problem
from solitario.tui import key_loop, still, switchboard
from solitario.tui.announcer import Announcer
from solitario.tui.endings import Endings
from solitario.tui.routes import Surroundings
from solitario.tui.terminal import Capabilities
from tests.deals import ROOMY, freecell
from tests.seat import Seat
from tests.terminal import KEYS

NEARLY_WON = freecell("KH", up="H-Q C-K D-K S-K")
CANCEL = ("cancel", "")


@pytest.fixture
def play(monkeypatch):
    """Keys, and between them seconds that pass, a Failure of speech, or None for its return.

    Returns all that the outside world was given.
    """

    def play(*script, reader="NVDA", voice=False, **options):
        seat, log, script = Seat(**(options or {"deal": 1})), [], list(script)
        speakers = []

        class Speaker:
            failure, voices, is_voice = None, (), voice

            def __init__(self, target, on_change):
                self.say = lambda message: log.append(("say", message.text))
                self.cut = lambda: log.append(CANCEL)
                self.close = lambda: log.append(("close", ""))
                speakers.append(self)

        class Terminal:
            codes = Capabilities("xterm-256color")
            size, unicode, wake, taken = (80, 24), True, None, contextlib.nullcontext
            disturbed = False

            def write(self, text):
                log.append(("write", text))

            def key_name(self, sequence):
                return next(name for name, keys in KEYS.items() if keys == sequence)

            def read(self, timeout):
                while (timeout is None or timeout > 1) and script:
                    if isinstance(step := script.pop(0), str):
                        return KEYS.get(step, step)
                    if step is None or isinstance(step, Failure):
                        speakers[-1].failure = step
                        return ""
                    seat.now += step
                if timeout is None:
                    raise EOFError
                return ""

        sounds = SimpleNamespace(play=lambda *cue: log.append(("sound", cue)), close=list)
        monkeypatch.setattr("solitario.tui.announcer.open_sounds", lambda: sounds)
        monkeypatch.setattr(switchboard, "Speaker", Speaker)
        monkeypatch.setattr(key_loop, "Terminal", Terminal)
        monkeypatch.setattr(key_loop, "NEWS_SECONDS", 600)  # so the next key always comes first
        monkeypatch.setattr(lookout, "detect_reader", lambda: None)
        monkeypatch.setattr(still, "time", SimpleNamespace(sleep=lambda s: log.append(("wait", s))))
        board = switchboard.Switchboard(Surroundings(True, Reader(reader, True), False))
        announcer = Announcer(seat.session, board, None, doctor=None)
        with contextlib.closing(announcer), contextlib.suppress(EOFError):
            key_loop.KeyLoop(seat.session, announcer, Endings()).run(seat.events)
        return log

    return play


def said(log):
    return [text for kind, text in log if kind == "say"]


def test_each_key_cancels_before_it_speaks(play):
    paste = "\x1b[200~abc\x1b[201~"
    keys = ["right", "enter", "space", "r", ",", "l", "7", "enter", paste, "~", "?", "down"]
    kinds = [kind for kind, _ in play(*keys) if kind in ("cancel", "say")]
    assert kinds == ["say", *["cancel", "say"] * len(keys)]


def test_an_urgent_message_cut_by_quick_keys_is_said_again_until_it_has_had_its_time(play):
    log = play("g", 0.1, "right", 0.1, "right", 2, "right", "right", board=NEARLY_WON)
    assert ["You won" in text for text in said(log)[1:]] == [True, True, True, False, False]
    assert said(log)[2].startswith("You won") and said(log)[2].endswith("column 2")
    assert log.count(CANCEL) == 5


@pytest.mark.parametrize("head_start", [0, 10**5], ids=["late", "at once"])
@pytest.mark.parametrize("key", ["u", "t"])
def test_a_block_is_not_told_after_a_quick_undo_has_left_it(play, monkeypatch, head_start, key):
    monkeypatch.setattr("solitario.play.table.notices.HEAD_START", head_start)
    _, _, move, after = said(play("2", "g", 0.1, key, board=ROOMY))
    assert ("is blocked" in move) is bool(head_start)
    assert ("is blocked" in after) is (key == "t")
    assert ("Ace of spades back" if key == "u" else "0 seconds") in after


def test_an_urgent_message_that_had_time_is_not_said_again(play):
    assert "You won" not in said(play("g", 3, "right", board=NEARLY_WON))[-1]


def test_asking_for_it_again_does_not_say_it_twice(play):
    assert said(play("g", "r", board=NEARLY_WON))[-1].count("You won") == 1


@pytest.mark.parametrize("keys", [["pagedown"], ["pageup"], ["pageup", "pagedown"]])
def test_speech_that_comes_back_repeats_a_part_and_skips_none(play, keys):
    before, after = said(play("b", *keys, Failure(Problem.LOST), None))[-2:]
    assert after == f"Speech is back. {before}"


def test_speech_that_comes_back_to_the_text_display_does_not_say_that_it_is_off(play):
    options = {"deal": 1, "display": "text", "speech": "voice"}
    before, after = said(play("space", Failure(Problem.LOST), None, voice=True, **options))[-2:]
    assert after == f"Speech is back. {before}"


def test_a_voice_finishes_an_urgent_message_so_it_is_not_repeated(play):
    assert "You won" not in said(play("g", "right", voice=True, board=NEARLY_WON))[-1]


def test_quitting_silences_the_echo_that_nvda_has_saved_up(play):
    log = play("s", "t", "q")
    at = log.index(("write", "."))
    assert log[at + 1 : at + 4] == [("wait", 0.15), CANCEL, ("say", "Game saved. Goodbye")]


def test_so_does_changing_to_a_display_that_nvda_reads(play):
    log = play("s", "escape", "o", "enter", "l", "enter", "enter", "3", "enter")
    at = log.index(("write", "."))
    assert log[at + 1 : at + 3] == [("wait", 0.15), CANCEL]
    assert any("Text, a line" in text for kind, text in log[at:] if kind == "write")
    assert not said(log[at:])


def test_the_cursor_moves_after_each_caret_key_for_nvda_alone(play):
    keys = ("right", "s", "left", "end", "enter", "q")
    written = [text for kind, text in play(*keys) if kind == "write"]
    assert written[1:5] == ["\x1b[2G", "\x1b[1G", "\x1b[2G", "."]
    assert [text for kind, text in play(*keys, reader="JAWS") if kind == "write"] == written[:1]


def test_sounds_play_during_a_game_at_the_pile(play):
    log = play("enter", "enter", "6", "enter", deal=1, sounds=True)
    cues = [cue for kind, cue in log if kind == "sound"]
    assert cues[:2] == [(Cue.PICK_UP, -1, 100), (Cue.PUT_DOWN, -1, 100)] and cues[2][1] > -1


def test_sounds_play_at_the_volume_chosen(play):
    assert ("sound", (Cue.PICK_UP, -1, 40)) in play("enter", deal=1, sounds=True, sound_volume=40)
