"""Where deal numbers come from."""

import hashlib
import secrets
from collections.abc import Iterator
from datetime import date
from itertools import count

from solitario.engine.rules import Rules


def random_numbers(rules: Rules) -> Iterator[int]:
    while True:
        yield secrets.randbelow(rules.last_random_deal) + 1


def daily_numbers(rules: Rules, day: date) -> Iterator[int]:
    """The first is the day's deal. The others stand by in case it has to be winnable."""
    for attempt in count():
        digest = hashlib.sha256(f"{day.isoformat()}:{attempt}".encode()).digest()
        yield int.from_bytes(digest) % rules.last_random_deal + 1
