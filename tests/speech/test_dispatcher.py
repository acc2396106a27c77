"""The speaker against a real Speech Dispatcher."""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from solitario.speech.message import Message, Problem
from tests.speech.private_speechd import (
    ENGLISH,
    Server,
    configure,
    private_speechd,
    require_speechd,
    speechd,  # noqa: F401
)
from tests.speech.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is for Linux")


def use(server, monkeypatch):
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    return server


@pytest.fixture
def server(speechd, monkeypatch):  # noqa: F811
    return use(speechd, monkeypatch)


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="sd") as name:  # short enough for a socket
        yield Path(name)


def problems(failures):
    return [failure.problem for failure in eventually(lambda: failures)]


@pytest.mark.parametrize("route", ["reader", "voice"])
def test_each_message_is_spoken_in_its_language(server, start, failures, route):
    speaker = start(route)
    said = [("en", "Ace of hearts."), ("it", "L'asso è già lì."), ("en", "King & queen <3")]
    for language, text in said:
        speaker.say(Message(text, braille="AH", language=language))
    assert speaker.wait(10) == "Speech Dispatcher"
    speaker.close()
    eventually(lambda: len(server.spoken()) == 3)
    assert server.spoken() == said
    assert failures == []


def test_text_never_becomes_a_command(server, start):
    speaker = start("voice")
    for text in [".", "..two", "one\r\n.\r\nQUIT", "bell\a\0\udc80", "last"]:
        speaker.say(Message(text))
    speaker.close()
    assert server.received() == [".", "..two", "one  .  QUIT", "bell  ?", "last"]


def test_the_server_receives_every_message_however_fast_the_keys(server, start):
    speaker = start("voice")
    texts = [f"Column {number}." for number in range(60)]
    for text in texts:
        speaker.cut()
        speaker.say(Message(text))
    assert eventually(lambda: server.received() == texts)
    assert eventually(lambda: ("en", texts[-1]) in server.spoken())


def test_a_key_cuts_stale_speech_but_not_urgent_speech(server, start):
    speaker = start("voice")
    speaker.say(Message("endless"))
    speaker.say(Message("won", urgent=True))
    speaker.say(Message("queued"))
    assert eventually(lambda: len(server.received()) == 3 and (server.root / "begun").exists())
    speaker.cut()
    speaker.cut()
    speaker.say(Message("fresh"))
    speaker.close()
    eventually(lambda: ("en", "fresh") in server.spoken())
    assert server.spoken() == [("en", "won"), ("en", "fresh")]


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_frozen_server_is_reported_once(server, start, failures, from_the_start):
    if from_the_start:
        server.process.send_signal(signal.SIGSTOP)
    speaker = start("voice")
    if not from_the_start:
        assert speaker.wait(10) == "Speech Dispatcher"
        server.process.send_signal(signal.SIGSTOP)
    for _ in range(2000):
        speaker.cut()
        speaker.say(Message("Is anybody there?" * 20))
    assert problems(failures) == [Problem.NOT_ANSWERING]
    speaker.say(Message("Too late."))
    speaker.close()
    assert [speaker.wait(0)] == failures


def test_a_frozen_server_is_spoken_to_again_when_it_thaws(server, start, failures):
    speaker = start("voice")
    assert speaker.wait(10) == "Speech Dispatcher"
    server.process.send_signal(signal.SIGSTOP)
    assert problems(failures) == [Problem.NOT_ANSWERING]
    speaker.say(Message("Stale by then."))
    server.process.send_signal(signal.SIGCONT)
    assert eventually(lambda: speaker.failure is None)
    speaker.say(Message("Back."))
    assert eventually(server.received) == ["Back."] and len(failures) == 1


def test_a_server_that_starts_late_is_found(server, start, failures):
    socket = server.root / "socket"
    hidden = socket.rename(server.root / "hidden")
    speaker = start("voice")
    assert problems(failures) == [Problem.NOT_ANSWERING]
    hidden.rename(socket)
    assert eventually(lambda: speaker.failure is None)


def test_a_killed_server_is_reported_without_waiting_for_a_key(server, start, failures):
    assert start("voice").wait(10) == "Speech Dispatcher"
    server.process.kill()
    assert problems(failures) == [Problem.LOST]


@pytest.mark.parametrize(
    ("address", "command", "problem"),
    [
        ("unix_socket:{}/socket", "/nonexistent/speech-dispatcher", Problem.NO_DISPATCHER),
        ("unix_socket:{}/socket", "false", Problem.NOT_ANSWERING),
        ("carrier pigeon", "false", Problem.NOT_ANSWERING),
    ],
)
def test_an_absent_server(folder, monkeypatch, start, failures, address, command, problem):
    monkeypatch.setenv("SPEECHD_ADDRESS", address.format(folder))
    monkeypatch.setenv("SPEECHD_CMD", command)
    assert start("reader").wait(10).problem == problem
    assert problems(failures) == [problem]


def test_a_server_with_no_synthesiser_is_no_voice(monkeypatch, start):
    require_speechd()
    with private_speechd(synthesiser=False) as mute:
        use(mute, monkeypatch)
        assert start("voice").wait(10).problem == Problem.NO_VOICE


def test_a_server_that_is_not_running_is_started_at_the_usual_address(folder, monkeypatch, start):
    require_speechd()
    configure(folder)
    command = folder / "spawn"
    command.write_text(
        f'#!/bin/sh\nexec speech-dispatcher -C {folder} -L {folder} -P {folder}/pid -t 5 "$@"\n'
    )
    command.chmod(0o755)
    monkeypatch.delenv("SPEECHD_ADDRESS", raising=False)
    monkeypatch.setenv("SPEECHD_CMD", str(command))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("HOME", str(folder))
    speaker = start("voice")
    speaker.say(Message("Ciao.", language="it"))
    assert speaker.wait(10) == "Speech Dispatcher"
    try:
        assert eventually(Server(folder, None).spoken) == [("it", "Ciao.")]
        speaker.close()
    finally:
        os.killpg(os.getpgid(int((folder / "pid").read_text())), signal.SIGKILL)


@pytest.mark.parametrize(("apart", "unvoiced"), [(False, ["", "it", ""]), (True, ["", "", ""])])
def test_a_synthesiser_kept_for_one_language_counts(monkeypatch, start, apart, unvoiced):
    require_speechd()
    with private_speechd(languages=ENGLISH, italian_apart=apart) as server:
        use(server, monkeypatch)
        speaker, found = start("voice"), []
        for language in ("en", "it", "en"):
            speaker.say(Message("Solitario.", language=language))
            assert speaker.wait(10) == "Speech Dispatcher"
            found.append(speaker.unvoiced)
        assert found == unvoiced


def test_time_for_which_the_game_was_stopped_is_not_held_against_the_server(
    server, start, failures, monkeypatch
):
    stopped = [0]
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + stopped[0])
    monkeypatch.setattr("solitario.speech.speaker.time", clock)
    speaker = start("voice")
    assert speaker.wait(10) == "Speech Dispatcher"
    for count in range(1, 6):
        time.sleep(0.05)  # for both threads to be waiting
        stopped[0] += 100
        speaker.say(Message("Again."))
        assert eventually(lambda count=count: len(server.received()) == count) and not failures
