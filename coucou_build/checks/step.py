"""Checks `game.step`. Only the CAD kernel can read it."""

from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import cadquery as cq

from coucou_build.checks.measure import Measures, near, same
from coucou_build.design import Design
from coucou_build.design.panel import by_layout
from coucou_build.game import SIDES, Position
from coucou_build.geometry import Rect

_TOUCHING = 0.05  # mm of overlap that is no collision


class Solid(NamedTuple):
    plan: Rect
    bottom: float
    top: float
    bores: int  # a round hole has one curved face, and a slot two
    coloured: bool


def step(data: bytes, design: Design) -> Measures:
    solids, panel, board = _read(data), design.panel, design.board
    wood = [piece.name for piece in design.pieces] + design.battens.names
    eggs = Position.start(board=board).eggs()
    pawns = {f"{side} pawn {square}": square for square, side in eggs.items()}
    due = {*wood, *pawns, "grid", *(f"{side} nest" for side in SIDES)}
    yield same("parts", sorted(due - solids.keys()), sorted(solids.keys() - due))
    if due != solids.keys():
        return
    yield same("coloured", True, all(solid.coloured for solid in solids.values()))
    yield from _wood(solids, design)
    yield near("grid", _place(panel.grid.grown(panel.line_width / 2)), _place(solids["grid"].plan))
    for side in SIDES:
        nest = board.nest(side)
        yield near("nest_place", panel.rect(nest).centre, solids[f"{side} nest"].plan.centre, nest)
    pawn = design.pawn
    for name, square in pawns.items():
        plan, bottom, top, *_ = solids[name]
        yield near("pawn_place", (*panel.rect(square).centre, 0), (*plan.centre, bottom), square)
        size = plan.width, plan.height, top - bottom
        yield near("pawn_size", (pawn.diameter, pawn.diameter, pawn.height), size, square)
    # No part's box enters another's, so no part does.
    pairs = combinations([*wood, *pawns], 2)
    yield same("collisions", [], [f"{a} / {b}" for a, b in pairs if _collide(solids[a], solids[b])])


def _wood(solids: dict[str, Solid], design: Design) -> Measures:
    layout, battens = design.panel.layout, design.battens
    holes = design.screws.holes if design.screws else ()
    corners = {piece.name: (piece.offset, 0.0) for piece in design.pieces}
    corners |= {n: (battens.inset, at) for n, at in zip(battens.names, battens.starts, strict=True)}
    for name, corner in corners.items():
        plan, bottom, top, bores, _ = solids[name]
        across, along = by_layout(layout, plan.width, plan.height)
        is_batten = name in battens.names
        size = (across, along) if is_batten else (along, across)
        yield near("part_size", design.part_size(name), (*size, top - bottom), name)
        level = -design.project.planks.thickness if is_batten else 0
        yield near("part_place", (*by_layout(layout, *corner), level), (plan.x, plan.y, top), name)
        if is_batten:
            yield same("holes", sum(1 + hole.slotted for hole in holes), bores, name)
    pilots = sum(solids[piece.name].bores for piece in design.pieces)
    yield same("screw_count", len(holes) * len(battens.starts), pilots)


def _read(data: bytes) -> dict[str, Solid]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.step")
        path.write_bytes(data)
        game = cq.Assembly.importStep(str(path))
    boxes: dict[cq.Shape, cq.BoundBox] = {}  # the pawns share two shapes, which are slow to measure
    solids = {}
    for shape, name, location, colour in game:
        if shape not in boxes:
            boxes[shape] = shape.BoundingBox()
        box, (x, y, z) = boxes[shape], location.toTuple()[0]
        plan = Rect(box.xmin + x, box.ymin + y, box.xlen, box.ylen)
        bores = (
            sum(face.geomType() == "CYLINDER" for face in shape.Faces()) if " " not in name else 0
        )
        solids[name.rpartition("/")[2]] = Solid(
            plan, box.zmin + z, box.zmax + z, bores, bool(colour)
        )
    return solids


def _place(rect: Rect) -> tuple[float, ...]:
    return rect.x, rect.y, rect.width, rect.height


def _collide(first: Solid, second: Solid) -> bool:
    level = min(first.top, second.top) - max(first.bottom, second.bottom) > _TOUCHING
    return level and first.plan.grown(-_TOUCHING).meets(second.plan)
