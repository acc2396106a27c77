"""Speech off the key path: a queue, a thread that speaks, and one that notices if that hangs."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Literal

from solitario.speech.channel import LAST_WORDS_SECONDS, Channel, SpeechError
from solitario.speech.message import Failure, Message, Problem, one_line

Route = Literal["reader", "voice"]

QUEUE_LIMIT = 512
OPEN_SECONDS = 15.0  # a server may have to start, or COM wrappers to be generated
CALL_SECONDS = 2.0
IDLE_SECONDS = 0.5  # between two checks that the channel is still there
BUSY_SECONDS = 0.02  # between two looks at a voice that is still speaking


def _open_channel(route: Route) -> Channel:
    platform: str = sys.platform  # as a plain string, so that every branch is type-checked
    if platform == "win32":
        from solitario.speech import windows

        return windows.open_reader() if route == "reader" else windows.open_voice()
    if platform == "darwin":
        from solitario.speech import macos

        return macos.VoiceOver() if route == "reader" else macos.Say()
    from solitario.speech.dispatcher import Dispatcher

    return Dispatcher()


class Speaker:
    """`say` and `cut` never block or raise.

    `on_failure` is called at most once, from another thread, and not after `close`. From then on
    the speaker is mute: to try again, make another.
    """

    def __init__(self, route: Route, on_failure: Callable[[Failure], None]) -> None:
        self._on_failure = on_failure
        self._changed = threading.Condition()
        self._queue: deque[Message | None] = deque()  # None stands for a cut
        # Speech Dispatcher cancels exactly what we ask, so it can be told everything.
        self._drops_stale = sys.platform in ("win32", "darwin")
        self._name = ""
        self._failure: Failure | None = None
        self._deadline = time.monotonic() + OPEN_SECONDS
        self._closing = False
        self._ended = False
        threading.Thread(target=self._work, args=(route,), name="speech", daemon=True).start()
        threading.Thread(target=self._watch, name="speech watch", daemon=True).start()

    def say(self, message: Message) -> None:
        if message.text or message.braille:
            with self._changed:
                self._enqueue(message)

    def cut(self) -> None:
        """A new key: what was said before it is stale, unless urgent."""
        with self._changed:
            if self._drops_stale:
                self._queue = deque([None, *(m for m in self._queue if m and m.urgent)])
                self._changed.notify_all()
            elif not self._queue or self._queue[-1]:
                self._enqueue(None)

    def wait_ready(self, timeout: float) -> str | Failure:
        """The name of the output in use, or why there is none (any more)."""
        with self._changed:
            self._changed.wait_for(lambda: self._name or self._failure, timeout)
            return self._failure or self._name or Failure(Problem.NOT_ANSWERING)

    def close(self) -> None:
        """Wait a few seconds at most for the last words to go out."""
        with self._changed:
            if not self._closing:
                self._closing = True
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._ended, LAST_WORDS_SECONDS)
                self._queue.clear()

    def _enqueue(self, item: Message | None) -> None:
        if self._ended or self._closing:
            return
        self._queue.append(item)
        if len(self._queue) > QUEUE_LIMIT:
            spare = (i for i, m in enumerate(self._queue) if not (m and m.urgent))
            del self._queue[next(spare, 0)]
        self._changed.notify_all()

    def _work(self, route: Route) -> None:
        try:
            channel = _open_channel(route)
            try:
                with self._changed:
                    self._name = channel.name
                    self._allow(CALL_SECONDS)
                    self._changed.notify_all()
                while self._step(channel):
                    pass
            finally:
                self._allow(LAST_WORDS_SECONDS + CALL_SECONDS)
                channel.close()
        except SpeechError as error:
            self._end(error.failure)
        except Exception as error:  # COM, AppleScript and ctypes each have their own
            problem = Problem.LOST if self._name else Problem.NOT_ANSWERING
            self._end(Failure(problem, one_line(f"{type(error).__name__}: {error}")))
        else:
            self._end(None)

    def _step(self, channel: Channel) -> bool:
        """Send the next thing, or wait for one. False when there will be no more."""
        ready = channel.ready()
        with self._changed:
            if self._ended or (self._closing and not self._queue):
                return False
            if not self._queue or (self._queue[0] and not ready):
                self._allow(IDLE_SECONDS + CALL_SECONDS)
                self._changed.wait(BUSY_SECONDS if self._queue else IDLE_SECONDS)
                self._allow(CALL_SECONDS)
                return True
            message = self._queue.popleft()
            self._allow(CALL_SECONDS)
        if message:
            text = one_line(message.text)
            channel.say(message._replace(text=text, braille=one_line(message.braille) or text))
        else:
            channel.silence()
        return True

    def _allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        """A call into a DLL or COM has no time-out, so a stuck worker is left behind."""
        with self._changed:
            while not self._ended and (left := self._deadline - time.monotonic()) > 0:
                self._changed.wait(left)
        self._end(Failure(Problem.NOT_ANSWERING, self._name))

    def _end(self, failure: Failure | None) -> None:
        with self._changed:
            if self._ended:
                return
            self._ended = True
            self._failure = failure
            self._queue.clear()
            self._changed.notify_all()
            if self._closing:
                return
        if failure:
            self._on_failure(failure)
