"""Cues as miniaudio's own thread receives them, on its null backend."""

import math
import sys
from array import array

import miniaudio
import pytest

from solitario.speech.message import Cue, Failure, Problem
from solitario.speech.sounds import PERIOD_MILLISECONDS, RATE, Sounds, open_sounds
from tests.speech.waiting import eventually


class Recorder(miniaudio.PlaybackDevice):
    def __init__(self):
        super().__init__(
            sample_rate=RATE, buffersize_msec=PERIOD_MILLISECONDS, backends=[miniaudio.Backend.NULL]
        )
        self.chunks = []

    def start(self, stream):
        def tap():
            frames = yield b""
            while True:
                self.chunks.append(stream.send(frames))
                frames = yield self.chunks[-1]

        tapped = tap()
        next(tapped)
        super().start(tapped)


def record(*plays, volume=100):
    """The left and right channels, up to the silence that follows."""
    device = Recorder()
    sounds = Sounds(device)
    for cue, pan in plays:
        sounds.play(cue, pan, volume)
    assert eventually(lambda: any(device.chunks) and not device.chunks[-1])
    sounds.close()
    samples = array("h", b"".join(device.chunks))
    return samples[::2], samples[1::2]


def test_panning_moves_a_cue_without_changing_its_loudness():
    levels = [[math.hypot(*side) for side in record((Cue.EDGE, pan))] for pan in (-1, 0, 0.4, 1, 9)]
    left, centre, near, right, beyond = (r / l for l, r in levels)  # noqa: E741
    assert 0 < left < 0.2
    assert centre == pytest.approx(1, rel=0.001)
    assert 1.5 < near < right == beyond == pytest.approx(1 / left, rel=0.01)
    powers = [math.hypot(*pair) for pair in levels]
    assert min(powers) > 0.99 * max(powers)


def test_half_the_volume_is_a_quarter_of_the_amplitude():
    full, half = (max(record((Cue.EDGE, 0), volume=volume)[0]) for volume in (100, 50))
    assert half == pytest.approx(full / 4, rel=0.01)


def test_every_cue_is_short_audible_different_and_free_of_clicks():
    waves = [record((cue, 0))[0] for cue in Cue]
    assert len({wave.tobytes() for wave in waves}) == len(Cue)
    for wave in waves:
        assert len(wave) < RATE
        assert max(map(abs, wave)) > 3000
        assert abs(wave[0]) < 50 > abs(wave[-1])


def test_a_burst_of_cues_does_not_overflow():
    left, _ = record(*[(Cue.PUT_DOWN, -1)] * 50)
    assert 20000 < max(map(abs, left)) <= 32767


def test_opening_prints_nothing_and_never_settles_for_the_null_backend(capfd):
    sounds = open_sounds()
    if isinstance(sounds, Failure):
        assert sounds.problem == Problem.NO_SOUND_DEVICE
    else:
        assert sounds._device.backend != "Null"
        sounds.close()
    assert capfd.readouterr() == ("", "")


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    assert open_sounds().problem == Problem.NO_SOUND_EXTRA
