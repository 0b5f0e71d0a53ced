"""Discs in a rectangle, in square or staggered rows."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from coucou_build.geometry import Point, how_many_fit


class Pattern(NamedTuple):
    """Rows of centres, from the origin. Every second row is shifted."""

    lengths: list[int]  # pawns in each row
    spacing: float
    shift: float
    rise: float
    turned: bool  # the rows run from front to back

    def place(self, row: int, index: int) -> Point:
        along, across = self.shift * (row % 2) + index * self.spacing, row * self.rise
        return (across, along) if self.turned else (along, across)

    def places(self) -> list[Point]:
        rows = enumerate(self.lengths)
        return [self.place(row, index) for row, length in rows for index in range(length)]

    def merit(self) -> tuple[int, float]:
        """More pawns first, then a tighter group."""
        reach = max(max(self.place(row, length - 1)) for row, length in enumerate(self.lengths))
        return sum(self.lengths), -reach


def patterns(room: Point, pitch: float, enough: int) -> list[Pattern]:
    """Ways to lay up to `enough` centres in the room, `pitch` apart or more. The best is first."""
    both_ways = (*_rows(room, pitch, enough, False), *_rows(room[::-1], pitch, enough, True))
    return sorted(both_ways, key=Pattern.merit, reverse=True)


def _rows(room: Point, pitch: float, enough: int, turned: bool) -> Iterator[Pattern]:
    width, depth = room
    for span, spacing, shift in _choices(width, pitch):
        rise = max(sqrt(max(0, pitch**2 - shift**2)), pitch / 2)
        full = how_many_fit(span, spacing) + 1, how_many_fit(span - shift, spacing) + 1
        lengths, left = [], enough
        for row in range(how_many_fit(depth, rise) + 1):
            lengths.append(min(full[row % 2], left))
            left -= lengths[-1]
            if not left:
                break
        yield Pattern(lengths, spacing, shift, rise, turned)


def _choices(width: float, pitch: float) -> list[tuple[float, float, float]]:
    """(span, spacing, shift) of rows: square, then staggered and spread over the whole width."""
    choices = [(n * pitch, pitch, 0.0) for n in range(how_many_fit(width, pitch) + 1)]
    halves = range(1, how_many_fit(width, pitch / 2) + 1)
    return choices + [(width, 2 * width / n, width / n) for n in halves]
