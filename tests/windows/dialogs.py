"""The installer's windows, as a keyboard user meets them."""

import contextlib
import ctypes
import struct

import pywintypes
import win32con
import win32gui
import win32process

from tests.windows.waiting import until


def dialog_saying(pid, words):
    """Waits for a window of that process that shows those words."""

    def find():
        with contextlib.suppress(pywintypes.error):  # a window went while it was being read
            return next((window for window in _windows(pid) if words in _text(window)), None)

    return until(find, f"a dialog that says {words!r}")


def press(dialog, key):
    """To whichever control has the focus, so that a wrong default button shows."""
    focus = until(lambda: _focus(dialog), "a control to take the focus")
    code = {"enter": win32con.VK_RETURN, "escape": win32con.VK_ESCAPE}[key]
    win32gui.PostMessage(focus, win32con.WM_KEYDOWN, code, 0)


def _windows(pid):
    windows = []
    win32gui.EnumWindows(lambda window, _: windows.append(window), None)
    shown = filter(win32gui.IsWindowVisible, windows)
    return [window for window in shown if win32process.GetWindowThreadProcessId(window)[1] == pid]


def _text(window):
    controls = []
    win32gui.EnumChildWindows(window, lambda control, _: controls.append(control), None)
    return " ".join(map(win32gui.GetWindowText, filter(win32gui.IsWindowVisible, controls)))


def _focus(dialog):
    # GUITHREADINFO: its size, flags, six windows of which the second has the focus, a rectangle.
    layout = struct.Struct("2I6P4i")
    info = ctypes.create_string_buffer(struct.pack("I", layout.size), layout.size)
    thread, _ = win32process.GetWindowThreadProcessId(dialog)
    ctypes.windll.user32.GetGUIThreadInfo(thread, info)
    return layout.unpack(info.raw)[3]
