"""A pawn as an STL, and a bed full of them as a 3MF."""

from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import NAMESPACE_OID, uuid5

import lib3mf
import numpy as np

from coucou_build.design import Design
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.drawing.theme import PAINT
from coucou_build.game import Side
from coucou_build.solids.pawn import pawn_solid

_DEVIATION = 0.04  # mm between the mesh and the solid
_ANGLE = 0.3  # radians between neighbouring triangles
_STL_HEADER = 84
_STL_TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def stl(design: Design, side: Side) -> bytes:
    model, mesh = _model(design.pawn, side)
    model.AddBuildItem(mesh, lib3mf.get_wrapper().GetIdentityTransform())
    return _written(model, "stl")


def plate(design: Design, side: Side, index: int) -> bytes:
    """One mesh, and a build item for each pawn. Identifiers are fixed, so that the bytes repeat."""
    model, mesh = _model(design.pawn, side)
    name = f"{design.pawn} {side} {index}"
    mesh.SetUUID(str(uuid5(NAMESPACE_OID, name)))
    model.SetBuildUUID(str(uuid5(NAMESPACE_OID, f"{name} build")))
    for number, (x, y) in enumerate(design.plates[index].places):
        item = model.AddBuildItem(mesh, lib3mf.get_wrapper().GetTranslationTransform(x, y, 0))
        item.SetUUID(str(uuid5(NAMESPACE_OID, f"{name} {number}")))
    return _written(model, "3mf")


def _model(pawn: Pawn, side: Side) -> tuple[Any, Any]:
    wrapper = lib3mf.get_wrapper()
    model = wrapper.CreateModel()
    colours = model.AddColorGroup()
    paint = colours.AddColor(wrapper.RGBAToColor(*bytes.fromhex(PAINT[side][1:]), 255))
    mesh = model.AddMeshObject()
    mesh.SetName(f"{side} {pawn.style}")
    mesh.SetGeometry(*_geometry(pawn, side))
    mesh.SetObjectLevelProperty(colours.GetUniqueResourceID(), paint)
    colour = lib3mf.TriangleProperties(colours.GetUniqueResourceID(), (paint,) * 3)
    mesh.SetAllTriangleProperties([colour] * mesh.GetTriangleCount())
    return model, mesh


@lru_cache(maxsize=2)
def _geometry(pawn: Pawn, side: Side) -> tuple[list[Any], list[Any]]:
    """Welded, and rid of the flat triangle that a revolved solid leaves at its pole."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "pawn.stl")
        pawn_solid(pawn, side).exportStl(
            str(path), _DEVIATION, _ANGLE, relative=False, parallel=False
        )
        corners = np.frombuffer(path.read_bytes(), _STL_TRIANGLE, offset=_STL_HEADER)["corners"]
    vertices, indices = np.unique(
        corners.reshape(-1, 3).round(4) + 0.0, axis=0, return_inverse=True
    )
    triangles = [tuple(t) for t in indices.reshape(-1, 3).tolist() if len(set(t)) == 3]
    return (
        [lib3mf.Position(tuple(vertex)) for vertex in vertices.tolist()],
        [lib3mf.Triangle(triangle) for triangle in triangles],
    )


def _written(model: Any, kind: str) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"model.{kind}")
        model.QueryWriter(kind).WriteToFile(str(path))
        return path.read_bytes()
