from pathlib import Path

import pytest

from solitario.speech.transcript import Transcript


def test_each_message_is_appended_at_once_as_one_line(tmp_path):
    path = tmp_path / "game.txt"
    path.write_bytes(b"earlier\n")
    transcript = Transcript(path)
    transcript.say("È l'asso.\nPoi\x1b il\u2028re.")
    assert path.read_bytes() == "earlier\nÈ l'asso. Poi  il re.\n".encode()
    transcript.close()


def test_a_file_that_cannot_be_opened(tmp_path):
    with pytest.raises(OSError):
        Transcript(tmp_path / "missing" / "game.txt")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_fails_on_saying_and_not_again_on_closing():
    transcript = Transcript("/dev/full")
    with pytest.raises(OSError):
        transcript.say("Ace.")
    transcript.close()
