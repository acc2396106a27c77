"""Windows's DLLs and COM objects, under accessible-output2's real classes."""

import ctypes
import importlib
import platform
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from accessible_output2.outputs import base

MODULES = ("nvda", "jaws", "sapi5", "window_eyes", "system_access", "dolphin", "pc_talker", "zdsr")

# For each library: the call that tells whether its reader runs, its no and its yes, and the rest.
LIBRARIES = {
    "nvda": (
        ("nvdaController_testIfRunning", 1722, 0),
        [
            "nvdaController_speakText",
            "nvdaController_brailleMessage",
            "nvdaController_cancelSpeech",
        ],
    ),
    "saapi": (("SA_IsRunning", 0, 1), ["SA_SayW", "SA_BrlShowTextW", "SA_StopAudio"]),
    "dolapi": (("DolAccess_GetSystem", 0, 4), ["DolAccess_Command", "DolAccess_Action"]),
    "pctk": (("PCTKStatus", 0, 1), ["PCTKPRead", "PCTKVReset"]),
    "zdsr": (("GetSpeakState", 2, 4), ["InitTTS", "Speak", "StopSpeak"]),
}


class ComError(Exception):
    pass


class Windows:
    def __init__(self):
        self.bits = "64bit"
        self.objects = {}
        self.open_windows = set()
        self.libraries = {}
        for name, ((probe, no, _), calls) in LIBRARIES.items():
            self.libraries[name] = MagicMock(spec=[probe, *calls])
            for call in calls:
                getattr(self.libraries[name], call).return_value = 0
            getattr(self.libraries[name], probe).return_value = no

    def run(self, name, running=True):
        probe, no, yes = LIBRARIES[name][0]
        getattr(self.libraries[name], probe).return_value = yes if running else no
        return self.libraries[name]

    def install(self, name, *members):
        self.objects[name] = MagicMock(spec=members)
        return self.objects[name]

    def load_library(self, file, cdll=False):
        for name, library in self.libraries.items():
            if file.lower().startswith(name):
                return library
        raise OSError(f"cannot load {file}")

    def load_com(self, *names):
        raise AssertionError("this goes through the cache of generated wrappers")

    def dispatch(self, name):
        if name not in self.objects:
            raise ComError(name)
        return self.objects[name]

    def find_window(self, kind, title):
        return int(kind in self.open_windows)


@pytest.fixture
def windows(monkeypatch):
    system = Windows()
    for name, module in {
        "pythoncom": SimpleNamespace(CoInitialize=lambda: None),
        "pywintypes": SimpleNamespace(com_error=ComError),
        "win32gui": SimpleNamespace(FindWindow=system.find_window),
        "win32com.client.dynamic": SimpleNamespace(Dispatch=system.dispatch),
        "libloader.com": SimpleNamespace(load_com=system.load_com),
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(base, "load_library", system.load_library)
    monkeypatch.setattr(platform, "architecture", lambda: (system.bits, ""))
    for name in MODULES:
        module = importlib.import_module(f"accessible_output2.outputs.{name}")
        monkeypatch.setattr(module, "load_com", system.load_com, raising=False)
        monkeypatch.setattr(module, "pywintypes", sys.modules["pywintypes"], raising=False)

    system.user32 = MagicMock(FindWindowW=system.find_window)
    system.kernel32 = MagicMock(**{"OpenMutexW.return_value": 0})
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: getattr(system, name), raising=False)
    for module in ("speaker", "detection"):
        monkeypatch.setattr(f"solitario.speech.{module}.sys", SimpleNamespace(platform="win32"))
    return system
