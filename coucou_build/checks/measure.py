"""One thing measured, beside what the design says it should be."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from coucou_build.text import INCH, Wording

TOLERANCE = 0.1  # mm


class Measure(NamedTuple):
    what: str  # its name in the catalogue's `check.what`
    expected: Any
    measured: Any
    agrees: bool
    where: str = ""


Measures = Iterator[Measure]


def printed_tolerance(words: Wording) -> float:
    """Rounding may move a printed position by this much: it is the sum of two rounded lengths."""
    return (INCH / 16 if words.imperial else 0.1) + 1e-3


def same(what: str, expected: Any, measured: Any, where: object = "") -> Measure:
    return Measure(what, expected, measured, bool(expected == measured), str(where))


def near(
    what: str,
    expected: float | Sequence[float],
    measured: float | Sequence[float],
    where: object = "",
    within: float = TOLERANCE,
) -> Measure:
    """Numbers, or lists of them. Of two long lists, the first pair that differs is kept."""
    wanted, found = _numbers(expected), _numbers(measured)
    apart = [(a, b) for a, b in zip(wanted, found, strict=False) if not abs(a - b) <= within]
    agrees = not apart and len(wanted) == len(found)
    if apart and len(wanted) == len(found) > 3:
        wanted, found = [apart[0][0]], [apart[0][1]]
    return Measure(what, _shown(wanted), _shown(found), agrees, str(where))


def at_least(what: str, least: float, measured: float, where: object = "") -> Measure:
    return Measure(what, f">= {least:g}", round(measured, 2), bool(measured >= least), str(where))


def at_most(what: str, most: float, measured: float, where: object = "") -> Measure:
    return Measure(what, f"<= {most:g}", round(measured, 2), bool(measured <= most), str(where))


def _numbers(value: float | Sequence[float]) -> list[float]:
    return [float(value)] if isinstance(value, int | float) else [float(item) for item in value]


def _shown(numbers: list[float]) -> float | list[float]:
    rounded = [round(number, 2) + 0.0 for number in numbers]
    return rounded[0] if len(rounded) == 1 else rounded
