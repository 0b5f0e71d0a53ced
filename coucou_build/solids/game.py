"""`game.step`: the assembled game. The face is z = 0, with the datum corner at the origin."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cadquery as cq

from coucou_build.design.face import Face
from coucou_build.design.laser.panel import TiledPanel
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.design.wood.panel import Panel, by_layout
from coucou_build.design.wood.parts import Batten, Part, Piece
from coucou_build.drawing import theme
from coucou_build.game import SIDES, Position
from coucou_build.geometry import Point, Rect
from coucou_build.solids.pawn import pawn_solid, prism
from coucou_build.solids.repeatable import repeatable

_PAINT = 0.02  # the thickness of the lines and nests; a face with none flickers in a viewer


def step(face: Face, panel: Panel | TiledPanel, pawn: Pawn) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.step")
        assembly(face, panel, pawn).export(str(path), write_pcurves=False)
        return repeatable(path.read_text("utf-8")).encode()


def assembly(face: Face, panel: Panel | TiledPanel, pawn: Pawn) -> cq.Assembly:
    board = face.board
    game = cq.Assembly(name="coucou")

    def add(
        name: str, shape: cq.Shape, colour: str, at: Point = (0, 0), z: float = 0, turn: float = 0
    ) -> None:
        game.add(shape, name=name, color=cq.Color(colour), loc=cq.Location((*at, z), (0, 0, turn)))

    shapes = _parts(panel)
    for laid in panel.laid(face):
        corner = face.on_section(laid.section, (0, 0))
        colour = theme.WOOD_SIDE if laid.part.UNDERNEATH else theme.WOOD
        add(laid.name, shapes[laid.part], colour, corner, turn=180 if laid.section else 0)
    half = face.line_width / 2
    squares = [face.rect(square).grown(-half).corners for square in board.squares()]
    add("grid", prism(face.grid.grown(half).corners, _PAINT, squares), theme.INK)
    for side in SIDES:
        nest = prism(face.rect(board.nest(side)).grown(-half).corners, _PAINT)
        add(f"{side} nest", nest, theme.PAINT[side])
    pawns = {side: pawn_solid(pawn, side) for side in SIDES}
    for square, side in Position.start(board=board).eggs().items():
        height = _PAINT if square == board.nest(side) else 0
        add(
            f"{side} pawn {square}",
            pawns[side],
            theme.PAINT[side],
            face.rect(square).centre,
            height,
        )
    return game


def _parts(panel: Panel | TiledPanel) -> dict[Part, cq.Shape]:
    if isinstance(panel, Panel):
        pieces: dict[Part, cq.Shape] = {piece: _piece(panel, piece) for piece in panel.pieces}
        return pieces | {batten: _batten(panel, batten) for batten in panel.battens.parts}
    thickness = panel.thickness
    return {
        part: prism(part.outline.corners, thickness).translate(
            (0, 0, -2 * thickness if part.UNDERNEATH else -thickness)
        )
        for part in panel.parts
    }


def _piece(panel: Panel, piece: Piece) -> cq.Shape:
    thickness, battens, screws = panel.thickness, panel.battens, panel.screws
    plank = _block(panel, Rect(piece.offset, 0, piece.width, panel.along), thickness, 0)
    if screws is None:
        return plank
    pilots = [
        cq.Solid.makeCylinder(
            screws.gauge.pilot / 2,
            screws.length - battens.thickness,
            (*by_layout(panel.layout, across, start + battens.width / 2), -thickness),
        )
        for start in battens.starts
        for hole in screws.holes
        if 0 < (across := battens.inset + hole.position) - piece.offset < piece.width
    ]
    return plank.cut(*pilots)


def _batten(panel: Panel, part: Batten) -> cq.Shape:
    battens, screws, layout = panel.battens, panel.screws, panel.layout
    top = -panel.thickness
    outline = Rect(battens.inset, part.start, battens.length, battens.width)
    batten = _block(panel, outline, battens.thickness, top)
    if screws is None:
        return batten
    bores = cq.Workplane(origin=(0, 0, top))
    for hole in screws.holes:
        bores = bores.moveTo(*by_layout(layout, outline.x + hole.position, outline.centre[1]))
        if hole.slot:
            bores = bores.slot2D(hole.slot, hole.diameter, 0 if layout == "lengthwise" else 90)
        else:
            bores = bores.circle(hole.diameter / 2)
    return batten.cut(bores.extrude(-battens.thickness, clean=False).findSolid())


def _block(panel: Panel, outline: Rect, thickness: float, top: float) -> cq.Shape:
    """`outline` is across the pieces, then along them."""
    corner = by_layout(panel.layout, outline.x, outline.y)
    size = by_layout(panel.layout, outline.width, outline.height)
    return cq.Solid.makeBox(*size, thickness, (*corner, top - thickness))
