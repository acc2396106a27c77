import threading
from types import SimpleNamespace
from unittest.mock import Mock, PropertyMock, call

import pytest

from solitario.speech import speaker
from solitario.speech.detection import Reader, detect_reader
from solitario.speech.message import Manner, Message, Problem
from tests.speech.fake_windows import LIBRARIES, ComError, windows  # noqa: F401
from tests.speech.waiting import eventually

ACE = Message("Asso di cuori.", braille="AC", language="it")
NOT_XML = 16


@pytest.fixture
def system(windows):  # noqa: F811
    return windows


def play(start, *messages, route="reader"):
    """A key, its messages and the end of the game. Returns the output's name."""
    voice = start(route)
    voice.cut()
    for message in messages:
        voice.say(message)
    name = voice.wait(10)
    voice.close()
    return name


def spoken(function):
    return [arguments[0] for arguments, _ in function.call_args_list]


CALLS = {
    ("NVDA", "nvda", "64bit"): [
        call.nvdaController_cancelSpeech(),
        call.nvdaController_speakText(ACE.text),
        call.nvdaController_brailleMessage("AC"),
    ],
    ("System Access", "saapi", "32bit"): [
        call.SA_StopAudio(),
        call.SA_SayW(ACE.text),
        call.SA_BrlShowTextW("AC"),
    ],
    ("Dolphin", "dolapi", "32bit"): [
        call.DolAccess_Action(141),
        call.DolAccess_Command(ACE.text, 30, 1),
    ],
    ("PC-Talker", "pctk", "64bit"): [call.PCTKVReset(), call.PCTKPRead(ACE.text.encode(), 0, 1)],
    ("ZDSR", "zdsr", "64bit"): [call.InitTTS(0, ""), call.StopSpeak(), call.Speak(ACE.text, False)],
}


@pytest.mark.parametrize(("name", "file", "bits"), CALLS)
def test_readers_with_a_library(system, start, name, file, bits):
    system.bits = bits
    library = system.run(file)
    assert play(start, ACE) == name
    probe = LIBRARIES[file][0][0]
    assert [c for c in library.method_calls if c[0] != probe] == CALLS[name, file, bits]


def test_jaws_gets_braille_as_one_string_of_its_script(system, start):
    jaws = system.install("FreedomSci.JawsApi", "SayString", "StopSpeech", "RunFunction")
    system.open_windows.add("JFWUI2")
    assert play(start, ACE._replace(braille='a")\nSayAll("\\')) == "JAWS"
    assert jaws.method_calls == [
        call.StopSpeech(),
        call.SayString(ACE.text, False),
        call.RunFunction("""BrailleString("a') SayAll('/")"""),
    ]


def test_window_eyes(system, start):
    eyes = system.install("gwspeak.speak", "SpeakString", "Silence")
    system.open_windows.add("GWMExternalControl")
    assert play(start, ACE) == "Window-Eyes"
    assert eyes.method_calls == [call.Silence(), call.SpeakString(ACE.text)]


def test_braille_shows_the_text_when_there_is_no_short_form(system, start):
    nvda = system.run("nvda")
    play(start, Message("Stock."))
    assert spoken(nvda.nvdaController_brailleMessage) == ["Stock."]


def test_a_library_that_fails_to_load_hides_no_other_reader(system, start):
    del system.libraries["nvda"]
    system.run("zdsr")
    assert play(start) == "ZDSR"


def test_with_no_reader_nothing_speaks(system, start):
    sapi = install_sapi(system, "409")
    system.install("FreedomSci.JawsApi", "SayString")  # installed, not running
    system.libraries["zdsr"].GetSpeakState.return_value = 1
    assert play(start, ACE).problem == Problem.NO_READER
    sapi.Speak.assert_not_called()


def test_a_reader_that_quits_is_reported_and_found_again(system, start, failures):
    nvda = system.run("nvda")
    voice = start("reader", "NVDA")
    assert voice.wait(10) == "NVDA"
    system.run("nvda", running=False)
    assert eventually(lambda: failures) == [(Problem.LOST, "NVDA")]
    system.run("nvda")
    assert eventually(lambda: voice.failure is None)
    voice.say(ACE)
    assert voice.wait(10) == "NVDA" and spoken(nvda.nvdaController_speakText) == [ACE.text]


def test_sleep_mode_is_not_taken_for_speech(system, start, failures):
    nvda = system.run("nvda")
    nvda.nvdaController_speakText.return_value = nvda.nvdaController_cancelSpeech.return_value = -1
    voice = start("reader", "NVDA")
    voice.say(ACE)
    assert voice.wait(10).problem == Problem.ASLEEP
    assert eventually(lambda: nvda.nvdaController_cancelSpeech.call_count > 3)
    assert voice.failure and len(failures) == 1
    nvda.nvdaController_cancelSpeech.return_value = 0
    assert eventually(lambda: voice.failure is None)


def test_the_detected_reader_is_tried_first(system, start):
    system.run("nvda")
    system.install("FreedomSci.JawsApi", "SayString")
    system.open_windows.add("JFWUI2")
    assert start("reader", "JAWS").wait(10) == "JAWS"


def test_a_detected_reader_that_would_not_open_is_named(system, start):
    problem, detail = start("reader", "JAWS").wait(10)
    assert problem == Problem.WOULD_NOT_OPEN and detail.startswith("JAWS: FreedomSci")


@pytest.fixture
def stuck(system, start):
    """A speaker whose NVDA is held in the middle of a call."""
    nvda, release = system.run("nvda"), threading.Event()
    nvda.nvdaController_speakText.side_effect = lambda text: 0 if release.wait(30) else 1

    def hold():
        voice = start("reader")
        voice.say(Message("first"))
        assert eventually(lambda: nvda.nvdaController_speakText.called)
        return voice, nvda, release

    yield hold
    release.set()


def test_a_reader_that_hangs_is_reported_once(stuck, failures, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(speaker, "time", clock)
    monkeypatch.setattr(speaker, "CALL_SECONDS", 0.05)
    voice, _, release = stuck()
    clock.monotonic = lambda: 0.06
    assert eventually(lambda: failures) == [(Problem.NOT_ANSWERING, "NVDA")]
    release.set()
    assert eventually(lambda: voice.failure is None) and len(failures) == 1


def test_closing_does_not_wait_for_a_reader_that_hangs(stuck, monkeypatch):
    monkeypatch.setattr(speaker, "CALL_SECONDS", 60)
    monkeypatch.setattr(speaker, "LAST_WORDS_SECONDS", 0.05)
    voice, nvda, _ = stuck()
    voice.close()
    nvda.nvdaController_brailleMessage.assert_not_called()  # so it is still stuck


def test_a_key_drops_what_is_queued_and_always_cancels(stuck):
    """The announcer says an urgent message again."""
    voice, nvda, release = stuck()
    voice.say(Message("stale"))
    voice.say(Message("won", urgent=True))
    voice.cut()
    voice.say(Message("fresh"))
    release.set()
    voice.close()
    assert spoken(nvda.nvdaController_speakText) == ["first", "fresh"]
    assert nvda.nvdaController_cancelSpeech.call_count == 1


def test_a_full_queue_loses_the_oldest_that_is_not_urgent(stuck, monkeypatch):
    monkeypatch.setattr(speaker, "QUEUE_LIMIT", 3)
    voice, nvda, release = stuck()
    voice.say(Message("won", urgent=True))
    for number in range(10):
        voice.say(Message(str(number)))
    release.set()
    voice.close()
    assert spoken(nvda.nvdaController_speakText) == ["first", "won", "8", "9"]


def install_sapi(system, *languages):
    """Each voice is named after its language. The first is the player's own."""

    def voice(language):
        def attribute(name):
            if not language:
                raise ComError(name)
            return language

        return SimpleNamespace(GetDescription=lambda: language, GetAttribute=attribute)

    sapi = system.install("SAPI.SPVoice", "GetVoices", "Speak", "WaitUntilDone", "AudioOutput")
    voices = [voice(language) for language in languages]
    sapi.GetVoices.return_value = voices[::-1]
    sapi.Rate, sapi.Volume = 2, 90
    sapi.Voice = voices[0] if voices else None
    return sapi


@pytest.mark.parametrize(
    ("installed", "used"),
    [
        (["809", "409;9", "410", ""], ["410", "809"]),
        (["407", "409;9"], ["407", "409;9"]),
    ],
)
def test_sapi_takes_a_voice_of_the_language_if_there_is_one(system, start, installed, used):
    sapi, voices = install_sapi(system, *installed), []
    sapi.Speak.side_effect = lambda text, _: text and voices.append(sapi.Voice.GetDescription())
    assert play(start, ACE, Message("Ace."), route="voice") == "SAPI"
    assert voices == used


def voices_heard(sapi, broken=None):
    """Each message's voice. The broken one is listed, but has no engine."""
    heard = []

    def speak(text, _):
        if (name := sapi.Voice.GetDescription()) == broken:
            raise ComError(name)
        heard.extend([name] if text else [])

    sapi.Speak.side_effect = speak
    return heard


@pytest.mark.parametrize("damaged", [0, 1], ids=["the player's own", "another"])
def test_a_damaged_sapi_entry_loses_no_other_voice(system, start, damaged):
    sapi = install_sapi(system, "409", "809", "410")
    sapi.GetVoices()[::-1][damaged].GetDescription = Mock(side_effect=ComError)
    heard = voices_heard(sapi)
    assert play(start, ACE, Message("Ace."), route="voice") == "SAPI"
    assert heard == ["410", "409" if damaged else "809"]


def test_a_default_sapi_voice_that_is_gone_loses_no_other(system, start):
    sapi = install_sapi(system, "409")
    type(sapi).Voice = PropertyMock(side_effect=[ComError, None])
    assert play(start, Message("Ace."), route="voice") == "SAPI"
    assert spoken(sapi.Speak) == ["Ace."]


@pytest.mark.parametrize(("broken", "used", "unvoiced"), [("410", "409", "it"), ("409", "410", "")])
def test_a_sapi_voice_with_no_engine_gives_way(system, start, broken, used, unvoiced):
    heard = voices_heard(install_sapi(system, "409", "410"), broken)
    voice = start("voice")
    voice.cut()
    voice.say(Message("Ace."))
    voice.say(ACE)
    assert voice.wait(10) == "SAPI" and heard == [used, used] and voice.unvoiced == unvoiced


@pytest.mark.parametrize(("added", "unvoiced"), [("410", ""), ("407", "it")])
def test_sapi_looks_among_the_voices_added_in_settings(system, start, added, unvoiced):
    tokens = install_sapi(system, added).GetVoices()
    category = system.install("SAPI.SpObjectTokenCategory", "SetId", "EnumerateTokens")
    category.EnumerateTokens.return_value = tokens
    heard = voices_heard(install_sapi(system, "409"))
    voice = start("voice")
    voice.say(ACE)
    assert voice.wait(10) == "SAPI" and heard == ["409" if unvoiced else added]
    assert voice.unvoiced == unvoiced and "Speech_OneCore" in category.SetId.call_args[0][0]


def test_sapi_gets_text_as_text_and_time_to_say_it(system, start):
    sapi = install_sapi(system, "409")
    play(start, Message("<silence/> &amp;"), route="voice")
    assert spoken(sapi.Speak)[-1] == "<silence/> &amp;" and sapi.Speak.call_args[0][1] & NOT_XML
    assert spoken(sapi.WaitUntilDone)[-1] > 0


def test_sapi_is_not_purged_during_an_urgent_message(system, start):
    sapi = install_sapi(system, "409")
    voice = start("voice")
    voice.say(Message("won", urgent=True))
    assert eventually(lambda: sapi.Speak.called)
    sapi.WaitUntilDone.return_value = False
    for text in ("stale", "fresh"):
        voice.cut()
        voice.say(Message(text))
    sapi.WaitUntilDone.return_value = True
    voice.close()
    assert spoken(sapi.Speak) == ["won", "fresh"]


def test_sapi_takes_a_manner_and_goes_back_to_the_systems(system, start):
    sapi, manners = install_sapi(system, "409", "809", "410"), []
    sapi.Speak.side_effect = lambda text, _: (
        text and manners.append((sapi.Rate, sapi.Volume, sapi.Voice.GetDescription()))
    )
    chosen = Manner(100, "809")
    messages = Message("a", manner=chosen), ACE._replace(manner=chosen), Message("b")
    play(start, *messages, route="voice")
    assert manners == [(10, 90, "809"), (10, 90, "410"), (2, 90, "409")]


def test_no_sapi_or_no_voices(system, start):
    assert play(start, route="voice").problem == Problem.NO_VOICE
    install_sapi(system)
    assert play(start, route="voice").problem == Problem.NO_VOICE


def test_detection(system):
    system.run("zdsr")
    assert detect_reader() is None  # no library is asked without a sign
    system.user32.SystemParametersInfoW.side_effect = lambda _, __, flag, ___: flag.__setitem__(
        0, 1
    )
    assert detect_reader() == Reader("ZDSR", direct=True)
    system.run("zdsr", running=False)
    assert detect_reader() is None  # the flag alone, so the first run asks
    system.kernel32.OpenMutexW.return_value = 4
    assert detect_reader() == Reader("Narrator", direct=False)
    system.open_windows.add("JFWUI2")
    assert detect_reader() == Reader("JAWS", direct=True)
    system.open_windows.add("wxWindowClassNR")
    assert detect_reader() == Reader("NVDA", direct=True)
