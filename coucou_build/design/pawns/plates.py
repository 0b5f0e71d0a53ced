"""Places for the pawns on the print bed."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

from coucou_build.geometry import Point, drop_noise, how_many_cover, how_many_fit
from coucou_build.notice import ProjectError

BED_MARGIN = 5
_GAP = 2  # between two pawns


class Plate(Struct, frozen=True):
    """One side's pawns on one bed. The other side's plate is laid out the same."""

    places: tuple[Point, ...]
    copies: int


def lay_plates(count: int, diameter: float, bed: Point) -> tuple[Plate, ...]:
    """As few plates as will do, and as alike as they can be."""
    needed = diameter + 2 * BED_MARGIN
    if min(bed) < needed:
        raise ProjectError(
            "pawns.bed", key="pawns.bed", bed=bed, diameter=diameter, needed=(needed, needed)
        )
    room = bed[0] - needed, bed[1] - needed  # for the centres
    fullest = _fullest(room, diameter + _GAP, count)
    plates = how_many_cover(count, len(fullest))
    each, larger = divmod(count, plates)
    return tuple(
        Plate(_centred(fullest[:pawns], bed), copies)
        for pawns, copies in ((each + 1, larger), (each, plates - larger))
        if copies
    )


class _Pattern(NamedTuple):
    """Rows of centres, from the origin. Every second row is shifted."""

    lengths: list[int]  # pawns in each row
    spacing: float
    shift: float
    rise: float

    def place(self, row: int, index: int) -> Point:
        return self.shift * (row % 2) + index * self.spacing, row * self.rise

    def places(self) -> list[Point]:
        rows = enumerate(self.lengths)
        return [self.place(row, index) for row, length in rows for index in range(length)]

    def merit(self) -> tuple[int, float]:
        """More pawns first, then a tighter group."""
        reach = max(max(self.place(row, length - 1)) for row, length in enumerate(self.lengths))
        return sum(self.lengths), -reach


def _fullest(room: Point, pitch: float, enough: int) -> list[Point]:
    """The pattern that holds the most pawns; the tightest of those that hold enough."""
    across = max(_patterns(room, pitch, enough), key=_Pattern.merit)
    along = max(_patterns(room[::-1], pitch, enough), key=_Pattern.merit)
    if along.merit() > across.merit():
        return [(y, x) for x, y in along.places()]
    return across.places()


def _patterns(room: Point, pitch: float, enough: int) -> Iterator[_Pattern]:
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
        yield _Pattern(lengths, spacing, shift, rise)


def _choices(width: float, pitch: float) -> list[tuple[float, float, float]]:
    """(span, spacing, shift) of rows: square, then staggered and spread over the whole width."""
    choices = [(n * pitch, pitch, 0.0) for n in range(how_many_fit(width, pitch) + 1)]
    halves = range(1, how_many_fit(width, pitch / 2) + 1)
    return choices + [(width, 2 * width / n, width / n) for n in halves]


def _centred(places: list[Point], bed: Point) -> tuple[Point, ...]:
    dx, dy = ((bed[axis] - max(place[axis] for place in places)) / 2 for axis in (0, 1))
    return tuple((drop_noise(x + dx), drop_noise(y + dy)) for x, y in places)
