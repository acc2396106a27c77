"""Reading a deal's number, wherever it is typed."""

import re

# Full stop, comma, apostrophes and spaces: each marks the thousands somewhere.
_THOUSANDS = re.compile(r"(?<=[0-9])[.,'\u2019 \xa0\u2009\u202f](?=[0-9]{3}\b)")


def read_deal_number(text: str) -> int | None:
    """As in 11982, #11982 or 11.982. Whether the variant has such a deal is not asked."""
    digits = _THOUSANDS.sub("", text.strip().removeprefix("#").lstrip())
    return int(digits) if re.fullmatch(r"[0-9]{1,30}", digits) else None
