"""Filament and printing time, from the pawn's shape alone. docs/pawns.md has the method."""

from math import pi
from typing import NamedTuple

from coucou_build.design.pawn import Pawn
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
# Fitted to PrusaSlicer's own figures for full plates, at its default speeds.
_WALL = 1.3  # mm of plastic behind a wall
_SKIN = 0.7  # mm of plastic behind a floor or a roof
_SECONDS_PER_SHELL = 0.3  # for a cubic millimetre
_SECONDS_PER_INFILL = 0.2
_SECONDS_PER_LAYER = 1.0  # travel and retraction, for each pawn


def estimate(pawn: Pawn, per_side: int) -> Estimate:
    plastic = seconds = 0.0
    for side in SIDES:
        walls, flats = surfaces(pawn, side)
        shell = min(pawn.volume(side), walls * _WALL + flats * _SKIN)
        infill = (pawn.volume(side) - shell) * SLICER.infill / 100
        plastic += shell + infill
        seconds += shell * _SECONDS_PER_SHELL + infill * _SECONDS_PER_INFILL
        seconds += pawn.height / SLICER.layer * _SECONDS_PER_LAYER
    return Estimate(per_side * plastic / 1000 * SLICER.density, per_side * seconds / 3600)


def surfaces(pawn: Pawn, side: Side) -> tuple[float, float]:
    """The pawn's area as seen from the side all round, and as seen from above and below."""
    slices = pawn.slices(side)
    walls = sum(pi * (a + b) * (z1 - z0) for (a, z0), (b, z1) in slices)
    return walls, 2 * pi * max(radius for (radius, _), _ in slices) ** 2
