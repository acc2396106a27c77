"""Speech off the key path: a queue, a thread that speaks, and one that notices if that hangs."""

import contextlib
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitario.speech.channel import LAST_WORDS_SECONDS, Channel, SpeechError
from solitario.speech.message import Failure, Message, Problem, Voice, one_line

QUEUE_LIMIT = 512
OPEN_SECONDS = 15.0  # a server may have to start
CALL_SECONDS = 2.0
IDLE_SECONDS = 0.5  # between two checks that the channel is still there
BUSY_SECONDS = 0.02  # between two looks at a voice that is still speaking
OVERSLEPT_SECONDS = 0.2
RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 300.0
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")  # each has its remedies


class Target(NamedTuple):
    """Where speech is to go."""

    speech: str  # "reader" or "voice"
    reader: str = ""  # the one detected, if it takes speech directly


def open_channel(target: Target) -> Channel:
    platform: str = sys.platform  # as a plain string, so that every branch is type-checked
    if platform == "win32":
        from solitario.speech import sapi, windows

        return windows.open_reader(target.reader) if target.speech == "reader" else sapi.Sapi()
    if platform == "darwin":
        from solitario.speech import macos

        return macos.VoiceOver() if target.speech == "reader" else macos.Say()
    if target == Target("reader", "Orca"):
        from solitario.speech.orca import Orca

        return Orca()
    from solitario.speech.dispatcher import Dispatcher

    return Dispatcher()


class Speaker:
    """Speaks through one channel, and opens it again for as long as it fails.

    `say` and `cut` never block or raise. While there is a `failure`, what is said is dropped.
    `on_change` is called from another thread when `failure` comes or goes, or `voices` change.
    """

    def __init__(self, target: Target, on_change: Callable[[], None]) -> None:
        self.name = ""  # of the channel, once one has opened
        self.failure: Failure | None = None
        self.is_voice = False
        self.voices: Sequence[Voice] = ()
        self.unvoiced = ""  # the language being spoken, if none of `voices` is for it
        self._language = self._listed_for = ""  # of the last message, and of `voices`
        self._target, self._on_change = target, on_change
        self._changed = threading.Condition()
        self._queue: deque[Message | None] = deque()  # None stands for a cut
        # Speech Dispatcher is quick, and cancels exactly what we ask, so it is told everything.
        self._drops_stale = sys.platform in ("win32", "darwin") or bool(target.reader)
        self._idle = False  # all that was said has gone out
        self._sent = False  # a message has gone to the channel since it was last opened
        self._has_spoken = False  # and the channel was still well after it
        self._closing = False
        self._ended = False
        # macOS may first ask the player for permission.
        self._allow(OPEN_SECONDS * (4 if sys.platform == "darwin" else 1))
        threading.Thread(target=self._work, name="speech", daemon=True).start()
        threading.Thread(target=self._watch, name="speech watch", daemon=True).start()

    def say(self, message: Message) -> None:
        if message.text:
            with self._changed:
                self._enqueue(message)

    def cut(self) -> None:
        """A new key: what was said before it is stale."""
        with self._changed:
            if self._drops_stale:
                spared = (m for m in self._queue if m and m.urgent and self.is_voice)
                self._queue = deque(spared)
            if not self._queue or self._queue[-1]:
                self._enqueue(None)

    def wait(self, timeout: float) -> str | Failure:
        """Until the channel has taken all that was said. Returns its name, or why it has not."""
        with self._changed:
            if self._changed.wait_for(lambda: self._idle or self.failure, timeout):
                return self.failure or self.name
            return Failure(Problem.NOT_ANSWERING, self.name)

    def close(self) -> None:
        """Wait a few seconds at most for the last words to go out."""
        with self._changed:
            if not self._closing:
                self._closing = True
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._ended or self.failure, LAST_WORDS_SECONDS)
                self._queue.clear()

    def _enqueue(self, item: Message | None) -> None:
        if self.failure or self._closing:
            return
        self._idle = False
        self._queue.append(item)
        if len(self._queue) > QUEUE_LIMIT:
            spare = (i for i, m in enumerate(self._queue) if not (m and m.urgent))
            del self._queue[next(spare, 0)]
        self._changed.notify_all()

    def _work(self) -> None:
        pause = RETRY_SECONDS
        while not self._ended:
            opened = self._attempt()
            # Each return is announced, so a channel that opens only to fail is tried ever less.
            if opened:
                pause = RETRY_SECONDS if self._has_spoken else min(4 * pause, LONGEST_RETRY_SECONDS)
            with self._changed:
                self._ended = self._changed.wait_for(lambda: self._closing, pause)
                self._changed.notify_all()

    def _attempt(self) -> bool:
        """Open the channel, and speak through it until it fails. False if it did not open."""
        channel, opened = None, False
        try:
            channel = open_channel(self._target)
            if self.failure:
                channel.silence()  # shows that it obeys again, and stops what was stuck in it
            opened = True
            self._opened(channel)
            while self._step(channel):
                pass
        except SpeechError as error:
            self._fail(error.failure)
        except Exception as error:  # COM, ctypes and subprocess each have their own
            problem = Problem.LOST if opened else Problem.NOT_ANSWERING
            self._fail(Failure(problem, one_line(f"{type(error).__name__}: {error}")))
        if channel:
            self._allow(LAST_WORDS_SECONDS + CALL_SECONDS)
            with contextlib.suppress(Exception):
                channel.close()
        return opened

    def _opened(self, channel: Channel) -> None:
        with self._changed:
            self.name, self.is_voice = channel.name, channel.is_voice
            had_failed, self.failure = self.failure, None
            self._has_spoken = self._sent = False
            self._allow(CALL_SECONDS)
            self._changed.notify_all()
        if had_failed:
            self._on_change()

    def _step(self, channel: Channel) -> bool:
        """Send the next thing, or wait for one. False when this channel gets no more."""
        ready = channel.ready()
        self._has_spoken |= ready and self._sent
        if self._sent and not self._queue:  # a long list must not hold up the first words
            self._allow(OPEN_SECONDS)
            self._note_voices(channel.voices)
        with self._changed:
            if self.failure or (self._closing and not self._queue):
                return False
            if not self._queue or (not ready and None not in self._queue):
                self._idle = ready
                self._changed.notify_all()
                self._allow(IDLE_SECONDS + CALL_SECONDS)
                self._changed.wait(IDLE_SECONDS if ready else BUSY_SECONDS)
                self._allow(CALL_SECONDS)
                return True
            message = self._queue[0] if ready else None  # a busy voice can still be cut
            self._queue.remove(message)
            self._allow(CALL_SECONDS)
        if message:
            text = one_line(message.text)
            channel.say(message._replace(text=text, braille=one_line(message.braille) or text))
            self._sent, self._language = True, message.language
        else:
            channel.silence()
        return True

    def _note_voices(self, voices: Sequence[Voice]) -> None:
        """With no list, as from a screen reader, any language may be spoken."""
        if voices and (voices is not self.voices or self._language != self._listed_for):
            self.voices, self._listed_for = voices, self._language
            spoken = any(voice.language == self._language for voice in voices)
            self.unvoiced = "" if spoken else self._language
            self._on_change()

    def _allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        """A call into a DLL or COM has no time-out. The worker goes on when the call does."""
        while not self._ended:
            with self._changed:
                left = self._deadline - time.monotonic()
                if self.failure or left > 0:
                    due = self._deadline
                    self._changed.wait(None if self.failure and not self._ended else left)
                    # The whole program may have been stopped, and the worker with it.
                    if (now := time.monotonic()) > due + OVERSLEPT_SECONDS:
                        self._deadline = max(self._deadline, now + CALL_SECONDS)
                    continue
            self._fail(Failure(Problem.NOT_ANSWERING, self.name))

    def _fail(self, failure: Failure) -> None:
        with self._changed:
            if self.failure:
                return
            self.failure, self._idle = failure, False
            self._queue.clear()
            self._changed.notify_all()
        self._on_change()
