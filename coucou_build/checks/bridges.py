"""Whether a stencil card holds together once its holes are cut."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import dist
from typing import NamedTuple

from coucou_build.checks.polygons import Segment, cross, encloses, nearest_on, progress, segments
from coucou_build.geometry import EPSILON, Point, Rect

_THINNEST_BRIDGE = 0.3


class _Cut(NamedTuple):
    """One straight stretch of an outline, with the corners that come before and after it."""

    before: Point
    segment: Segment
    after: Point
    outline: int


def stays_whole(edge: Sequence[Point], holes: Sequence[Sequence[Point]]) -> bool:
    """Each hole is within the edge and clear of the others, and no bridge is too thin.

    A bridge is a place where the card narrows and widens again. A pointed corner is not one.
    """
    outlines = [[start for start, end in segments(path) if start != end] for path in (edge, *holes)]
    if any(len(outline) < 3 for outline in outlines):
        return False
    if not all(encloses(edge, hole[0]) for hole in holes):
        return False
    if any(encloses(one, other[0]) for one, other in permutations(holes, 2)):
        return False
    return not any(
        _meet(one, other) or _pinch(one, other, outlines) or _pinch(other, one, outlines)
        for one, other in _close_pairs(_cuts(outlines))
    )


def _cuts(outlines: list[list[Point]]) -> Iterator[_Cut]:
    for number, corners in enumerate(outlines):
        for index, after in enumerate(corners):
            segment = corners[index - 2], corners[index - 1]
            yield _Cut(corners[index - 3], segment, after, number)


def _close_pairs(cuts: Iterator[_Cut]) -> Iterator[tuple[_Cut, _Cut]]:
    """Those whose boxes are within a bridge of each other, in one sweep from left to right."""
    boxed = [(Rect.around(cut.segment), cut) for cut in cuts]
    in_reach: list[tuple[float, float, float, _Cut]] = []  # right, bottom and top, widened
    for box, cut in sorted(boxed, key=lambda entry: entry[0].x):
        left, bottom, top = box.x, box.y, box.top
        in_reach = [entry for entry in in_reach if entry[0] >= left]
        yield from [
            (cut, other) for _, low, high, other in in_reach if low <= top and bottom <= high
        ]
        reach = box.grown(_THINNEST_BRIDGE)
        in_reach.append((reach.right, reach.y, reach.top, cut))


def _meet(one: _Cut, other: _Cut) -> bool:
    """They cross or touch, other than where one follows on from the other."""
    return cross(one.segment, other.segment) or _starts_on(one, other) or _starts_on(other, one)


def _starts_on(cut: _Cut, other: _Cut) -> bool:
    corner = cut.segment[0]
    follows = cut.outline == other.outline and other.segment == (cut.before, corner)
    return not follows and dist(corner, nearest_on(other.segment, corner)) < EPSILON


def _pinch(cut: _Cut, other: _Cut, outlines: list[list[Point]]) -> bool:
    """There is a thin bridge between the corner where `cut` starts, and `other`."""
    corner = cut.segment[0]
    facing = nearest_on(other.segment, corner)
    if not EPSILON <= dist(corner, facing) < _THINNEST_BRIDGE:
        return False
    if _draws_nearer(cut, corner, facing) or _draws_nearer(other, facing, corner):
        return False
    middle = (corner[0] + facing[0]) / 2, (corner[1] + facing[1]) / 2
    edge, *holes = outlines
    return encloses(edge, middle) and not any(encloses(hole, middle) for hole in holes)


def _draws_nearer(cut: _Cut, point: Point, target: Point) -> bool:
    """From `point`, which is on `cut`, the outline leads closer to `target` one way or another."""
    start, end = cut.segment
    ways = {start: (cut.before, end), end: (start, cut.after)}.get(point, ())
    return any(progress(point, way, target) > EPSILON for way in ways)
