import pytest

from solitario.speech.speaker import Speaker


@pytest.fixture
def failures():
    return []


@pytest.fixture
def start(failures, capfd):
    """Starts speakers, closes them afterwards, and checks that none wrote to the terminal."""
    speakers = []

    def start(route):
        speakers.append(Speaker(route, failures.append))
        return speakers[-1]

    yield start
    for speaker in speakers:
        speaker.close()
    assert capfd.readouterr() == ("", "")
