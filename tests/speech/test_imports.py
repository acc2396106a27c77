import subprocess
import sys


def test_nothing_heavy_is_imported_until_it_is_needed():
    script = """
import sys
before = set(sys.modules)
from solitario.speech import detection, lookout, message, sounds, speaker, transcript
print(*set(sys.modules) - before)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "solitario.speech.speaker" in loaded
    assert not loaded & {
        "accessible_output2",
        "miniaudio",
        "subprocess",
        "socket",
        "ctypes",
        "jeepney",
    }
