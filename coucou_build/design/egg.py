"""The curve of an egg, shared by the pawns and the artwork."""

from math import acos, cos, pi, radians, sin, sqrt, tan

from coucou_build.geometry import Point, smallest_where

ELONGATION = 1.34  # height over width, as a hen lays it
_TAPER = 0.17  # how much fuller the blunt end is than the pointed one
_WIDEST = (sqrt(1 + 8 * _TAPER**2) - 1) / (4 * _TAPER)  # the cosine of the angle there
_GIRTH = 2 * sqrt(1 - _WIDEST**2) * (1 + _TAPER * _WIDEST)


def point(angle: float) -> Point:
    """(radius, height) on an egg 1 wide, about its middle. 0 is the blunt end, and pi the tip."""
    return sin(angle) * (1 + _TAPER * cos(angle)) / _GIRTH, -cos(angle) * ELONGATION / 2


def arc(start: float, end: float, segments: int) -> list[Point]:
    return [point(start + (end - start) * index / segments) for index in range(segments + 1)]


def outline(width: float, segments: int = 48) -> list[Point]:
    return [(x * width, y * width) for x, y in arc(0, 2 * pi, segments)[:-1]]


def angle_at(height: float) -> float:
    """Where the curve passes a height, measured as in `point`."""
    return acos(-2 * height / ELONGATION)


def angle_leaning(degrees: float) -> float:
    """Where the lower wall leans out by this much from the vertical."""

    def steeper(angle: float) -> bool:
        (radius, height), (next_radius, next_height) = arc(angle, angle + 1e-4, 1)
        return next_radius - radius <= (next_height - height) * tan(radians(degrees))

    return smallest_where(0, pi / 2, 1e-6, steeper)
