"""Places for the pawns on the print bed."""

from math import sqrt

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
        raise ProjectError("pawns.bed", bed=bed, diameter=diameter, needed=(needed, needed))
    room = bed[0] - needed, bed[1] - needed  # for the centres
    fullest = _fullest(room, diameter + _GAP, count)
    plates = how_many_cover(count, len(fullest))
    each, larger = divmod(count, plates)
    return tuple(
        Plate(_centred(fullest[:pawns], bed), copies)
        for pawns, copies in ((each + 1, larger), (each, plates - larger))
        if copies
    )


def _fullest(room: Point, pitch: float, enough: int) -> list[Point]:
    """The pattern that holds the most pawns; the tightest of those that hold enough."""
    patterns = [_rows(room, pitch, *choice, enough) for choice in _choices(room[0], pitch)]
    patterns += [
        [(y, x) for x, y in _rows(room[::-1], pitch, *choice, enough)]
        for choice in _choices(room[1], pitch)
    ]
    return max(patterns, key=lambda places: (len(places), -max(map(max, places))))


def _choices(width: float, pitch: float) -> list[tuple[float, float, float]]:
    """(span, spacing, shift) of rows: square, then staggered and spread over the whole width."""
    choices = [(n * pitch, pitch, 0.0) for n in range(how_many_fit(width, pitch) + 1)]
    halves = range(1, how_many_fit(width, pitch / 2) + 1)
    return choices + [(width, 2 * width / n, width / n) for n in halves]


def _rows(
    room: Point, pitch: float, span: float, spacing: float, shift: float, enough: int
) -> list[Point]:
    rise = max(sqrt(max(0, pitch**2 - shift**2)), pitch / 2)
    places: list[Point] = []
    for row in range(how_many_fit(room[1], rise) + 1):
        start = shift * (row % 2)
        places += [
            (start + n * spacing, row * rise)
            for n in range(how_many_fit(span - start, spacing) + 1)
        ]
        if len(places) >= enough:
            break
    return places[:enough]


def _centred(places: list[Point], bed: Point) -> tuple[Point, ...]:
    dx, dy = ((bed[axis] - max(place[axis] for place in places)) / 2 for axis in (0, 1))
    return tuple((drop_noise(x + dx), drop_noise(y + dy)) for x, y in places)
