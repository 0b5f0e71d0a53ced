"""Places for the pawns on the print bed. The origin is its front left corner."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import cos, radians, sin
from sys import maxsize
from typing import NamedTuple

from msgspec import Struct

from coucou_build.design.pawns.patterns import patterns
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.geometry import EPSILON, Point, Rect, drop_noise, how_many_cover, smallest_where
from coucou_build.notice import Notice, ProjectError

BED_MARGIN = 5  # beside a pawn's widest part
SKIRT = 8  # beside its foot: PrusaSlicer draws a line 0.7 wide, a little over 6 away
CORNER = (18, 28)  # at the front left, where Bambu's P1 and X1 cannot print
BED_WITH_CORNER = (256, 256)  # theirs
_GAP = 2  # between two pawns
_WAYS_OUT = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 91, 5)]


class Plate(Struct, frozen=True):
    """One side's pawns on one bed. The other side's plate is laid out the same."""

    places: tuple[Point, ...]
    copies: int


def lay_plates(count: int, pawn: Pawn, size: Point) -> tuple[Plate, ...]:
    """As few plates as will do, and as alike as they can be."""
    needed = pawn.diameter + 2 * BED_MARGIN
    if min(size) < needed:
        raise ProjectError(
            "pawns.bed", key="pawns.bed", bed=size, diameter=pawn.diameter, needed=(needed, needed)
        )
    pitch, margin = pawn.diameter + _GAP, _margin(pawn)
    room = max(0, size[0] - 2 * margin), max(0, size[1] - 2 * margin)
    fullest = patterns(room, pitch, count)[0].places()
    fewest = how_many_cover(count, len(fullest))
    each = how_many_cover(count, fewest)
    bare = (pawn.diameter + _GAP) / 2
    # The corner is spared the pawns and their skirt if it can be, or else the pawns alone.
    for berth in (max(bare, pawn.foot + SKIRT), bare):
        bed = _Bed(size, room, berth)
        group = fullest[:each]
        if not bed.is_clear(bed.slid(group, 1)):
            group = bed.fullest_clear(pitch, each)
        if len(group) == each or (group and size == BED_WITH_CORNER):
            return _shared(count, group, bed)
    return _shared(count, fullest, bed)


def plate_cautions(pawn: Pawn, size: Point) -> Iterator[Notice]:
    if min(size) < (needed := 2 * _margin(pawn)) - EPSILON:
        yield Notice("caution.no_skirt", bed=size, needed=(needed, needed))


def _margin(pawn: Pawn) -> float:
    """From a centre to the bed's edge. A bed too narrow for it has its pawns down the middle."""
    return max(pawn.diameter / 2 + BED_MARGIN, pawn.foot + SKIRT)


class _Bed(NamedTuple):
    size: Point
    room: Point  # for the centres, in the middle of the bed
    berth: float  # between the corner and the hull of the centres, as a skirt follows the hull

    def place(self, group: Sequence[Point]) -> tuple[Point, ...]:
        """In the middle, or as near to it as clears the corner."""
        places = self.slid(group, 0)
        if not self.is_clear(places) and self.is_clear(self.slid(group, 1)):
            share = smallest_where(0, 1, 1 / 16, lambda s: self.is_clear(self.slid(group, s)))
            places = self.slid(group, share)
        return tuple((drop_noise(x), drop_noise(y)) for x, y in places)

    def slid(self, group: Sequence[Point], share: float) -> list[Point]:
        """At a share of the way from the middle of the bed to the back right of the room."""
        box = Rect.around(group)
        dx, dy = (
            (size + share * (room - span)) / 2 - middle
            for size, room, span, middle in zip(
                self.size, self.room, (box.width, box.height), box.centre, strict=True
            )
        )
        return [(x + dx, y + dy) for x, y in group]

    def is_clear(self, places: Sequence[Point]) -> bool:
        return any(len(self._beyond(way, places)) == len(places) for way in _WAYS_OUT)

    def fullest_clear(self, pitch: float, enough: int) -> list[Point]:
        """Of the patterns that fill the bed, or all but a strip, the most that a corner leaves."""
        width, depth = self.room
        beside, behind = (
            max(0, min(room, (size + room) / 2 - corner - self.berth))
            for size, room, corner in zip(self.size, self.room, CORNER, strict=True)
        )
        best: list[Point] = []
        for room in (self.room, (beside, depth), (width, behind)):
            for pattern in patterns(room, pitch, maxsize):
                if len(best) >= min(enough, sum(pattern.lengths)):
                    break
                for x_way, y_way in product((1, -1), repeat=2):
                    places = self.slid([(x * x_way, y * y_way) for x, y in pattern.places()], 1)
                    best = max(best, *(self._beyond(way, places) for way in _WAYS_OUT), key=len)
        return best[:enough]

    def _beyond(self, way: Point, places: Sequence[Point]) -> list[Point]:
        """Those that are a berth or more past the corner's tip, measured along `way`."""
        right, back = way
        least = CORNER[0] * right + CORNER[1] * back + self.berth - EPSILON
        return [(x, y) for x, y in places if x * right + y * back >= least]


def _shared(count: int, group: Sequence[Point], bed: _Bed) -> tuple[Plate, ...]:
    plates = how_many_cover(count, len(group))
    each, larger = divmod(count, plates)
    return tuple(
        Plate(bed.place(group[:pawns]), copies)
        for pawns, copies in ((each + 1, larger), (each, plates - larger))
        if copies
    )
