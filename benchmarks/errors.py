"""Figures with their 95% intervals."""

import resource
from collections.abc import Sequence
from math import ceil, floor, sqrt

Z = 1.96


def share(count: int, total: int) -> str:
    """With Wilson's interval, which holds near 0% and 100% too."""
    middle = (count + Z**2 / 2) / (total + Z**2)
    error = Z * sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    return f"{count / total:.1%} ({middle - error:.1%} to {middle + error:.1%})"


def quantile(values: Sequence[float], part: float, unit: str = "") -> str:
    """With the two values whose ranks bound it. The unit "ms" takes seconds."""
    ordered = sorted(1000 * value if unit == "ms" else value for value in values)
    rank, error = part * len(ordered), Z * sqrt(len(ordered) * part * (1 - part))
    value, low, high = (
        _short(ordered[max(0, min(at, len(ordered) - 1))])
        for at in (int(rank), floor(rank - error), ceil(rank + error))
    )
    return f"{value} {unit}".rstrip() + ("" if part == 1 else f" ({low} to {high})")


def spread(seconds: Sequence[float]) -> str:
    parts = {"median": 0.5, "p95": 0.95, "p99": 0.99, "slowest": 1}
    return ", ".join(f"{name} {quantile(seconds, part, 'ms')}" for name, part in parts.items())


def _short(value: float) -> str:
    return f"{value:.2g}" if value < 10 else f"{value:.0f}"


def peak() -> str:
    return f"Peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB"
