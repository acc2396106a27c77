"""Short synthesised cues, panned to the pile's place."""

import contextlib
import math
import os
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from time import monotonic, sleep
from typing import Any, NamedTuple

from solitario.speech.message import Cue, Failure, Problem

RATE = 22050
PERIOD_MILLISECONDS = 25
MOST_AT_ONCE = 4
PEAK = 32767 // MOST_AT_ONCE  # so that no mix clips, and speech stays on top


class Tone(NamedTuple):
    start: float  # seconds
    length: float
    pitch: float  # hertz
    glide: float = 1.0  # the last pitch over the first


# Each has its own shape as well as its own pitch: rising, falling, a flick, a chime, two knocks.
TONES = {
    Cue.PICK_UP: [Tone(0, 0.09, 440, 1.5)],
    Cue.PUT_DOWN: [Tone(0, 0.09, 392, 0.67)],
    Cue.TURN: [Tone(0, 0.025, 1175), Tone(0.03, 0.025, 1397)],
    Cue.FOUNDATION: [Tone(0, 0.12, 784), Tone(0.07, 0.2, 1047)],
    Cue.REFUSAL: [Tone(0, 0.08, 196), Tone(0.1, 0.11, 185)],
    Cue.EDGE: [Tone(0, 0.04, 262)],
    Cue.WIN: [Tone(0, 0.2, 523), Tone(0.11, 0.2, 659), Tone(0.22, 0.2, 784), Tone(0.33, 0.4, 1047)],
    # News. The first and last start late, so as to follow the cue of the move that brings them.
    Cue.PLAYABLE: [Tone(0.14, 0.05, 1568), Tone(0.19, 0.12, 2093)],
    Cue.TURNED_OVER: [Tone(0.025 * n, 0.02, 988 - 90 * n) for n in range(6)],
    Cue.BLOCKED: [Tone(0.15, 0.2, 330), Tone(0.33, 0.2, 277), Tone(0.51, 0.3, 208)],
}


def _synthesise(tones: list[Tone]) -> list[float]:
    wave = [0.0] * (int(max(tone.start + tone.length for tone in tones) * RATE) + 1)
    for tone in tones:
        first, count, phase = int(tone.start * RATE), int(tone.length * RATE), 0.0
        for i in range(count):
            done = i / count
            phase += math.tau * tone.pitch * tone.glide**done / RATE
            # A 4 ms attack and a fall to nothing avoid clicks. The overtone helps small speakers.
            envelope = min(1.0, i / (0.004 * RATE)) * (1 - done) ** 2
            wave[first + i] += envelope * (math.sin(phase) + 0.3 * math.sin(2 * phase))
    scale = PEAK / max(map(abs, wave))
    return [sample * scale for sample in wave]


@contextlib.contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA and JACK write straight to the descriptor."""
    try:
        saved = os.dup(2)
    except OSError:  # closed, so quiet already
        yield
        return
    sink = os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(sink)


class Sounds:
    def __init__(self, device: Any) -> None:
        """Starts `device`, a stereo 16-bit miniaudio device at RATE."""
        self._device = device
        self._waves = {cue: _synthesise(tones) for cue, tones in TONES.items()}
        self._asked: deque[tuple[list[float], float]] = deque(maxlen=MOST_AT_ONCE)
        self._quiet_at = 0.0
        stream = self._stream()
        next(stream)
        device.start(stream)

    def play(self, cue: Cue, pan: float = 0.0, volume: int = 100) -> None:
        gain = (volume / 100) ** 2  # the ear hears equal steps of this, not of the amplitude
        wave = self._waves[cue] if gain == 1 else [gain * sample for sample in self._waves[cue]]
        self._asked.append((wave, max(-1.0, min(1.0, pan))))
        self._quiet_at = max(self._quiet_at, monotonic() + len(wave) / RATE + 0.1)

    def close(self) -> None:
        """Lets the last cue ring out, which takes under a second."""
        sleep(max(0.0, self._quiet_at - monotonic()))
        with _quiet_stderr():
            self._device.close()

    def _stream(self) -> Generator[bytes, int, None]:
        """Runs in miniaudio's thread, which fills with silence whatever it is not given."""
        playing: list[tuple[list[float], float]] = []
        frames = yield b""
        while True:
            while self._asked:
                playing.append(self._asked.popleft())
            del playing[:-MOST_AT_ONCE]
            mix = array("h", bytes(4 * frames if playing else 0))
            for wave, pan in playing:
                # Equal power, but never one ear alone: some players have only one earphone in.
                angle = (1 + 0.85 * pan) * math.pi / 4
                left, right = math.cos(angle), math.sin(angle)
                for i, sample in enumerate(wave[:frames]):
                    mix[2 * i] += int(sample * left)
                    mix[2 * i + 1] += int(sample * right)
            playing = [(wave[frames:], pan) for wave, pan in playing if len(wave) > frames]
            frames = yield mix.tobytes()


def open_sounds() -> Sounds | Failure:
    try:
        import miniaudio
    except ImportError as error:
        return Failure(Problem.NO_SOUND_EXTRA, str(error))
    # The null backend opens anywhere and plays to nobody.
    backends = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    with _quiet_stderr():
        try:
            return Sounds(
                miniaudio.PlaybackDevice(
                    sample_rate=RATE,
                    buffersize_msec=PERIOD_MILLISECONDS,
                    backends=backends,
                    app_name="solitario",
                )
            )
        except miniaudio.MiniaudioError as error:
            return Failure(Problem.NO_SOUND_DEVICE, " ".join(map(str, error.args)))
