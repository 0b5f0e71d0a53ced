"""Checks the pawns' STL files and the 3MF plates.

`between_lines` is the clear width of a square, on which a pawn must stand.
"""

from collections.abc import Sequence
from io import BytesIO
from math import atan2, degrees, radians, sin
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import numpy as np

from coucou_build.checks import laws
from coucou_build.checks.given import Given
from coucou_build.checks.measure import Measures, at_least, at_most, near, same
from coucou_build.checks.polygons import depth_in_hull, pairs_within
from coucou_build.checks.surface import Surface
from coucou_build.design.face import Face
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.design.pawns.plates import BED_MARGIN
from coucou_build.game import Side
from coucou_build.geometry import Point

_LARGEST_STL = 1_000_000
_OVERHANG = 45  # degrees
_TILT = 20
_ON_THE_BED = 1e-3


def stl(data: bytes, given: Given, pawn: Pawn, side: Side) -> Measures:
    yield at_most("file_size", _LARGEST_STL, len(data))
    yield from _pawn(Surface.from_stl(data), pawn, side, given.face)


def plate(data: bytes, given: Given, pawn: Pawn, side: Side, places: Sequence[Point]) -> Measures:
    with ZipFile(BytesIO(data)) as package:
        model = ElementTree.fromstring(package.read("3D/3dmodel.model"))
    yield same("millimetres", True, model.get("unit", "millimeter") == "millimeter")
    yield same("mesh_count", 1, len(model.findall(".//{*}mesh")))
    yield from _pawn(_surface(model), pawn, side, given.face)
    yield from _colour(model, side)
    yield from _places(model, pawn.diameter, len(places), given.settings.pawns.bed)


def _surface(model: Element) -> Surface:
    vertices = [[float(v.attrib[axis]) for axis in "xyz"] for v in model.iterfind(".//{*}vertex")]
    triangles = [
        [int(triangle.attrib[corner]) for corner in ("v1", "v2", "v3")]
        for triangle in model.iterfind(".//{*}triangle")
    ]
    return Surface(np.array(vertices), np.array(triangles, np.uint32))


def _colour(model: Element, side: Side) -> Measures:
    colours = [bytes.fromhex(c.attrib["color"][1:7]) for c in model.iterfind(".//{*}color")]
    yield same("colour", [side], ["green" if green > red else "red" for red, green, _ in colours])
    as_a_whole = all("pid" in shape.attrib for shape in model.iterfind(".//{*}object"))
    one_by_one = all("pid" in triangle.attrib for triangle in model.iterfind(".//{*}triangle"))
    yield same("coloured", True, as_a_whole or one_by_one)


def _places(model: Element, diameter: float, count: int, bed: Point) -> Measures:
    transforms = [item.get("transform", "").split() for item in model.iterfind(".//{*}item")]
    yield same("pawn_count", count, len(transforms))
    matrices = np.array(transforms, dtype=float).reshape(-1, 4, 3)
    turns, centres, heights = matrices[:, :3], matrices[:, 3, :2], matrices[:, 3, 2]
    yield same("upright", True, np.allclose(turns, np.eye(3)) and not heights.any())
    to_edges = float(min(centres.min(), (np.array(bed) - centres).min()))
    yield at_least("bed_margin", BED_MARGIN, round(to_edges - diameter / 2, 3))
    yield same("touching", 0, pairs_within(centres.tolist(), diameter))


def _pawn(surface: Surface, pawn: Pawn, side: Side, face: Face) -> Measures:
    yield same("watertight", True, surface.watertight)
    yield same("bodies", 1, surface.bodies)
    low, high = surface.vertices.min(axis=0), surface.vertices.max(axis=0)
    size, middle = (high - low).tolist(), (high + low) / 2
    yield near("pawn_size", (pawn.diameter, pawn.diameter, pawn.height), size)
    yield near("pawn_foot", (0, 0, 0), (middle[0], middle[1], low[2]))
    yield laws.pawn_fits(max(size[:2]), face.square, face.line_width)
    volume = pawn.volume(side)
    yield near("pawn_volume", volume, surface.volume, within=0.03 * volume)

    heights = surface.corners[:, :, 2]
    raised = heights.max(axis=1) > _ON_THE_BED
    lean = -surface.normals[raised, 2]
    yield at_most("overhang", _OVERHANG, degrees(np.arcsin(lean.max())))
    yield at_least("tilt", _TILT, _tipping_angle(surface))
    # A groove's roof is all that faces down above an egg's widest part.
    faces_down = lean > sin(radians(_OVERHANG - 15))
    high_up = heights[raised].mean(axis=1) > pawn.height / 3
    yield same("grooved", bool(pawn.grooves(side)), bool((faces_down & high_up).any()))


def _tipping_angle(surface: Surface) -> float:
    """In degrees: the tilt that brings the centre of mass over the edge of the foot."""
    foot = surface.vertices[surface.vertices[:, 2] < _ON_THE_BED]
    x, y, height = surface.centre_of_mass
    return degrees(atan2(depth_in_hull((x, y), foot[:, :2].tolist()), height))
