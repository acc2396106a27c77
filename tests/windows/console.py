"""A program in a console window of its own: its keys, its screen and its end."""

import contextlib
import subprocess
import sys

import pywintypes
import win32api
import win32con
import win32console
import win32event
import win32file
import win32process

from tests.windows.waiting import until

# Windows' console turns an arrow into its sequence. Wine's does not, so it is sent ready made.
KEYS = {
    "enter": "\r",
    "up": "\x1b[A",
    "right": "\x1b[C",
}

# Stands for Explorer: a parent that has no part in the new console.
_LAUNCHER = """
import subprocess, sys
program = subprocess.Popen(sys.argv[1:], creationflags=subprocess.CREATE_NEW_CONSOLE)
print(program.pid, flush=True)
sys.stdin.read()
"""


class Console:
    def __init__(self, pid):
        self._pid = pid
        self._process = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, pid)
        # For as long as it runs, as a screen reader may do in order to read it.
        win32console.FreeConsole()
        until(self._attach, "the program's console")
        self._keys, self._screen = _open("CONIN$"), _open("CONOUT$")

    @classmethod
    def start(cls, command):
        with subprocess.Popen(
            [sys.executable, "-c", _LAUNCHER, *map(str, command)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=subprocess.DETACHED_PROCESS,
        ) as launcher:
            return cls(int(launcher.stdout.readline()))

    @property
    def title(self):
        return win32console.GetConsoleTitle()

    @property
    def text(self):
        """The whole screen, with each stretch of blanks as one space."""
        size = self._screen.GetConsoleScreenBufferInfo()["Size"]
        origin = win32console.PyCOORDType(0, 0)
        return " ".join(self._screen.ReadConsoleOutputCharacter(size.X * size.Y, origin).split())

    def shows(self, words):
        """Blanks aside, since a console breaks lines wherever they reach its edge."""
        return "".join(words.split()) in self.text.replace(" ", "")

    def press(self, key):
        records = []
        for character in KEYS.get(key, key):
            for down in (True, False):
                record = win32console.PyINPUT_RECORDType(win32console.KEY_EVENT)
                record.KeyDown, record.RepeatCount, record.Char = down, 1, character
                record.VirtualKeyCode = win32con.VK_RETURN if key == "enter" else 0
                records.append(record)
        self._keys.WriteConsoleInput(records)

    def ends_within(self, seconds):
        waited = win32event.WaitForSingleObject(self._process, int(seconds * 1000))
        return waited == win32event.WAIT_OBJECT_0

    def exit_status(self):
        until(lambda: self.ends_within(0), "the program to end")
        return win32process.GetExitCodeProcess(self._process)

    def close(self):
        print("Screen:", self.text)  # pytest shows it after a failure
        if not self.ends_within(0):
            win32api.TerminateProcess(self._process, 1)
            self.exit_status()
        self._keys.Close()
        self._screen.Close()
        win32console.FreeConsole()

    def _attach(self):
        with contextlib.suppress(pywintypes.error):
            win32console.AttachConsole(self._pid)
            return True
        assert not self.ends_within(0), "the program ended as soon as it started"
        return False


def _open(name):
    access = win32con.GENERIC_READ | win32con.GENERIC_WRITE
    sharing = win32con.FILE_SHARE_READ | win32con.FILE_SHARE_WRITE
    handle = win32file.CreateFile(name, access, sharing, None, win32con.OPEN_EXISTING, 0, None)
    return win32console.PyConsoleScreenBufferType(handle)


def processes_of(program):
    found = []
    for pid in win32process.EnumProcesses():
        with contextlib.suppress(pywintypes.error):  # it has ended, or is the system's
            process = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, pid)
            if win32process.GetModuleFileNameEx(process, 0).lower() == str(program).lower():
                found.append(pid)
    return found
