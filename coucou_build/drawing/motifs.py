"""The marks of the game, as outlines that never touch or nest: each can be a hole in a stencil."""

from functools import cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from coucou_build.design import egg
from coucou_build.drawing.shapes import Placement, Polygon
from coucou_build.game import Side, Zone

BANDS = ((-0.19, -0.06), (0.13, 0.26))  # the pale rings of Red's egg, as heights on an egg 1 wide
_BOLT = [(0.16, 0.36), (-0.27, -0.06), (-0.04, -0.06), (-0.16, -0.36), (0.27, 0.08), (0.04, 0.08)]


class CaseMotif(NamedTuple):
    """An egg, the ways that it may go, and a lightning bolt where it may go fast."""

    egg: Polygon
    marks: list[Polygon]


@cache
def case_motif(zone: Zone) -> CaseMotif:
    """One unit wide at most, two high, and centred on the origin."""
    hub = egg.outline(0.29, 24)
    marks = [_arrow(direction, alone=len(zone.directions) == 1) for direction in zone.directions]
    if zone.fast:
        marks.append(Placement.at((0, -0.60), 0.86).of(_BOLT))
    heights = [y for polygon in (hub, *marks) for _, y in polygon]
    centred = Placement.at((0, -(max(heights) + min(heights)) / 2))
    return CaseMotif(centred.of(hub), [centred.of(mark) for mark in marks])


@cache
def egg_motif(side: Side) -> list[Polygon]:
    """One unit wide. Green's is whole, and Red's is parted by its rings."""
    if side == "green":
        return [egg.outline(1)]
    edges = [-egg.ELONGATION / 2, *(edge for band in BANDS for edge in band), egg.ELONGATION / 2]
    return [_egg_slice(low, high) for low, high in zip(edges[::2], edges[1::2], strict=True)]


def _egg_slice(low: float, high: float) -> Polygon:
    start, end = egg.angle_at(low), egg.angle_at(high)
    right = egg.arc(start, end, max(3, round(8 * (end - start))))
    return right + [(-x, y) for x, y in reversed(right) if x > 1e-6]


def _arrow(direction: int, *, alone: bool) -> Polygon:
    tail, tip = 0.255, hypot(0.5, 0.5) if direction else 1.0
    shaft, barb, head = (0.10, 0.30, 0.36) if alone else (0.056, 0.165, 0.225)
    right = [(shaft, tail), (shaft, tip - head), (barb, tip - head)]
    upwards = [*right, (0, tip), *((-x, y) for x, y in reversed(right))]
    return Placement.at((0, 0), turn=-degrees(atan2(direction, 1))).of(upwards)
