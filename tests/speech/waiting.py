import time


def eventually(condition, seconds=10):
    """What `condition` returns once that is true, or at the end of a generous wait."""
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.005)
    return result
