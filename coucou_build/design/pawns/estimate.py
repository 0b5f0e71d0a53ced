"""Filament and printing time, from the pawn's shape alone. docs/pawns.md has the method."""

from math import pi
from typing import NamedTuple

from coucou_build.design.pawns.pawn import Pawn
from coucou_build.game import SIDES, Side


class SlicerSettings(NamedTuple):
    layer: float = 0.2
    perimeters: int = 3
    infill: int = 15  # per cent
    density: float = 1.24  # of PLA, g/cm3


class Estimate(NamedTuple):
    grams: float
    hours: float


SLICER = SlicerSettings()
# Fitted to PrusaSlicer's own figures, at its default speeds.
_WALL = 1.1  # mm of plastic behind a wall
_SKIN = 0.9  # mm of plastic behind a floor or a roof
_TIGHT_RADIUS = 7  # the slicer slows down on a loop this small
_SOLID_AREA = 70  # mm2; it fills a smaller core solid
_QUICK, _SLOW = 0.15, 0.53  # seconds for a cubic millimetre
_SECONDS_PER_LAYER = 2.2  # travel and retraction, for each pawn


def estimate(pawn: Pawn, per_side: int) -> Estimate:
    plastic = seconds = 0.0
    for side in SIDES:
        quick, slow = _plastic(pawn, side)
        plastic += quick + slow
        seconds += quick * _QUICK + slow * _SLOW + pawn.height / SLICER.layer * _SECONDS_PER_LAYER
    return Estimate(per_side * plastic / 1000 * SLICER.density, per_side * seconds / 3600)


def _plastic(pawn: Pawn, side: Side) -> tuple[float, float]:
    """The volumes laid quickly (walls, sparse infill) and slowly (tight loops, solid fill)."""
    quick = slow = hollow = widest = 0.0
    for (lower, bottom), (upper, top) in pawn.slices(side):
        radius, height = (lower + upper) / 2, top - bottom
        core = pi * max(0, radius - _WALL) ** 2
        wall = (pi * radius**2 - core) * height
        widest = max(widest, core)
        if radius <= _TIGHT_RADIUS:
            slow += wall
        else:
            quick += wall
        if core < _SOLID_AREA:
            slow += core * height
        else:
            hollow += core * height
    skin = min(hollow, 2 * _SKIN * widest)
    return quick + (hollow - skin) * SLICER.infill / 100, slow + skin
