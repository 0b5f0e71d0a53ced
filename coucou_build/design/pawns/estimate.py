"""Filament and printing time, from the pawn's shape alone. docs/pawns.md has the method."""

from collections.abc import Iterator
from math import pi
from typing import NamedTuple

from coucou_build.design.pawns.pawn import Pawn
from coucou_build.game import SIDES, Side

_PLA = 1.24e-3  # grams in a cubic millimetre
# Fitted to PrusaSlicer's own figures, at its default speeds. They hold for `SLICER` alone.
_WALL = 0.88  # mm of plastic behind a wall
_FLOOR = 0.75
_ROOF = 1.17  # with the infill that holds it up
_TIGHT_RADIUS = 7  # the slicer slows down on a loop this small
_SOLID_AREA = 65  # mm2; it fills a smaller core solid
_WIDE_LOOP, _TIGHT_LOOP, _FILL = 0.38, 0.86, 0.47  # seconds for a cubic millimetre


class Estimate(NamedTuple):
    grams: float
    hours: float


def estimate(pawn: Pawn, per_side: int) -> Estimate:
    laid = [part for side in SIDES for part in _plastic(pawn, side)]
    plastic, seconds = sum(volume for volume, _ in laid), sum(v * pace for v, pace in laid)
    return Estimate(per_side * plastic * _PLA, per_side * seconds / 3600)


def _plastic(pawn: Pawn, side: Side) -> Iterator[tuple[float, float]]:
    """Volumes, each with the pace at which it is laid. The rest of the pawn is hollow."""
    slices = pawn.slices(side)
    (foot, _), (flat_top, _) = slices[0][0], slices[-1][1]
    yield _FLOOR * _core(foot), _FILL
    for (lower, bottom), (upper, top) in slices:
        radius, height = (lower + upper) / 2, top - bottom
        wall = (pi * radius**2 - _core(radius)) * height
        yield wall, _TIGHT_LOOP if radius <= _TIGHT_RADIUS else _WIDE_LOOP
        if _core(radius) < _SOLID_AREA:
            yield _core(radius) * height, _FILL
        elif lower - upper > height:  # flatter than 45 degrees: a dome, or the floor of a groove
            yield _ROOF * (_core(lower) - _core(upper)), _FILL
    yield _ROOF * _core(flat_top), _FILL


def _core(radius: float) -> float:
    """The area within the wall."""
    return pi * max(0, radius - _WALL) ** 2
