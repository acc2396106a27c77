"""Runs a stand-in for NVDA or JAWS, and keeps what it was sent."""

import re
import subprocess
import threading

from tests.windows.waiting import until


class StandIn:
    def __init__(self, program):
        self.calls = []
        self._process = subprocess.Popen(
            [program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            creationflags=subprocess.DETACHED_PROCESS,
        )
        threading.Thread(target=self._listen, daemon=True).start()
        until(lambda: self.calls, f"{program.name} to start")
        assert self._sent("state"), self.calls

    @property
    def speech(self):
        """With the games' names as written, and not as respelt for an Italian voice."""
        spoken = (text.strip() for text in self._sent("speech"))
        return [t.replace("Frissèl", "FreeCell").replace("Clòndaic", "Klondike") for t in spoken]

    @property
    def braille(self):
        """NVDA has a call for it, and JAWS a script function."""
        scripts = (re.fullmatch(r'BrailleString\("([^"]*)"\)', s) for s in self._sent("script"))
        return self._sent("braille") + [script[1] for script in scripts if script]

    def become(self, state):
        print(state, file=self._process.stdin, flush=True)
        until(lambda: self._sent("state")[-1] == state, f"the stand-in to be {state}")

    def close(self):
        print("Last heard:", self.speech[-20:])  # pytest shows it after a failure
        self._process.stdin.close()
        self._process.wait(30)

    def _sent(self, wanted):
        return [text for kind, text in self.calls if kind == wanted]

    def _listen(self):
        for line in self._process.stdout:
            kind, _, text = line.rstrip("\n").partition("\t")
            self.calls.append((kind, text))
