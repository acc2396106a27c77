import threading

import pytest

from solitario.speech import speaker
from solitario.speech.speaker import Speaker, Target


@pytest.fixture
def failures():
    return []


@pytest.fixture
def start(failures, capfd, monkeypatch):
    """Starts speakers, closes them afterwards, and checks that none wrote to the terminal."""
    speakers = []
    monkeypatch.setattr(speaker, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0.05)

    def start(*target):
        known = threading.Event()

        def note():
            known.wait()
            failures.extend(filter(None, [made.failure]))

        speakers.append(made := Speaker(Target(*target), note))
        known.set()
        return made

    yield start
    for started in speakers:
        started.close()
    assert capfd.readouterr() == ("", "")
