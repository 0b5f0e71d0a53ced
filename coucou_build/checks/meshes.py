"""Checks the pawns' STL files and the 3MF plates, with trimesh."""

from io import BytesIO
from math import atan2, degrees, radians, sin
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import trimesh
from shapely import MultiPoint, Point, STRtree

from coucou_build.checks.measure import Measures, at_least, at_most, near, same
from coucou_build.design import Design
from coucou_build.design.pawns.plates import BED_MARGIN
from coucou_build.game import Side

_LARGEST_STL = 1_000_000
_OVERHANG = 45  # degrees
_TILT = 20
_ON_THE_BED = 1e-3


def stl(data: bytes, design: Design, side: Side) -> Measures:
    yield at_most("file_size", _LARGEST_STL, len(data))
    yield from _pawn(trimesh.load_mesh(BytesIO(data), file_type="stl"), design, side)


def plate(data: bytes, design: Design, side: Side, index: int) -> Measures:
    with ZipFile(BytesIO(data)) as package:
        model = ElementTree.fromstring(package.read("3D/3dmodel.model"))
    yield same("millimetres", True, model.get("unit", "millimeter") == "millimeter")
    yield same("mesh_count", 1, len(model.findall(".//{*}mesh")))
    triangles = model.findall(".//{*}triangle")
    vertices = [[float(v.attrib[axis]) for axis in "xyz"] for v in model.iterfind(".//{*}vertex")]
    faces = [[int(t.attrib[corner]) for corner in ("v1", "v2", "v3")] for t in triangles]
    yield from _pawn(trimesh.Trimesh(vertices, faces, process=False), design, side)

    colours = [bytes.fromhex(c.attrib["color"][1:7]) for c in model.iterfind(".//{*}color")]
    yield same("colour", [side], ["green" if green > red else "red" for red, green, _ in colours])
    whole = all("pid" in shape.attrib for shape in model.iterfind(".//{*}object"))
    yield same("coloured", True, whole or all("pid" in triangle.attrib for triangle in triangles))

    placements = [item.get("transform", "").split() for item in model.iterfind(".//{*}item")]
    yield same("pawn_count", len(design.plates[index].places), len(placements))
    matrices = np.array(placements, dtype=float).reshape(-1, 4, 3)
    yield same(
        "upright", True, np.allclose(matrices[:, :3], np.eye(3)) and not matrices[:, 3, 2].any()
    )
    centres, diameter = matrices[:, 3, :2], design.pawn.diameter
    to_edges = min(centres.min(), (np.array(design.project.pawns.bed) - centres).min())
    yield at_least("bed_margin", BED_MARGIN, round(to_edges - diameter / 2, 3))
    places = [Point(centre) for centre in centres]
    touching = STRtree(places).query(places, "dwithin", diameter)
    yield same("touching", 0, (touching.shape[1] - len(centres)) // 2)


def _pawn(mesh: trimesh.Trimesh, design: Design, side: Side) -> Measures:
    pawn = design.pawn
    yield same("watertight", True, bool(mesh.is_watertight and mesh.is_winding_consistent))
    yield same("bodies", 1, int(mesh.body_count))
    yield near("pawn_size", (pawn.diameter, pawn.diameter, pawn.height), mesh.extents.tolist())
    yield near("pawn_foot", (0, 0, 0), [*mesh.bounds.mean(axis=0)[:2], mesh.bounds[0, 2]])
    yield at_most("pawn_fits", design.panel.square - design.panel.line_width, max(mesh.extents[:2]))
    yield near(
        "pawn_volume", pawn.volume(side), float(mesh.volume), within=0.03 * pawn.volume(side)
    )

    raised = mesh.triangles[:, :, 2].max(axis=1) > _ON_THE_BED
    lean = -mesh.face_normals[raised, 2]
    yield at_most("overhang", _OVERHANG, degrees(np.arcsin(lean.max())))
    foot = MultiPoint(mesh.vertices[mesh.vertices[:, 2] < _ON_THE_BED, :2]).convex_hull
    x, y, height = mesh.center_mass
    yield at_least("tilt", _TILT, degrees(atan2(foot.boundary.distance(Point(x, y)), height)))
    # A groove's roof is all that faces down above an egg's widest part.
    roofs = (lean > sin(radians(_OVERHANG - 15))) & (
        mesh.triangles_center[raised, 2] > pawn.height / 3
    )
    yield same("grooved", bool(pawn.grooves(side)), bool(roofs.any()))
