"""The finished game, from above one corner."""

from coucou_build.design import egg
from coucou_build.design.face import Face
from coucou_build.design.laser.panel import TiledPanel
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.design.wood.panel import Laid, Panel
from coucou_build.drawing import artwork, theme
from coucou_build.drawing.camera import Camera
from coucou_build.drawing.engraving import burnt
from coucou_build.drawing.shapes import (
    Group,
    Path,
    Placement,
    Shape,
    Style,
)
from coucou_build.game import Position, Side
from coucou_build.geometry import Point


def finished_game(face: Face, panel: Panel | TiledPanel, pawn: Pawn, room: Point) -> Group:
    top = panel.thickness
    camera = Camera.fitting(face.size, top + pawn.height, room)
    shapes: list[Shape] = []
    # From the far corner forwards, and the battens first: what is drawn later hides the rest.
    for part, _, outline in sorted(panel.laid(face), key=_depth):
        bottom = -part.thickness if part.UNDERNEATH else 0
        shapes += camera.block(outline, bottom, bottom + part.thickness)
    shapes.append(camera.level(top)(finished_face(face, panel)))
    eggs = Position.start(board=face.board).eggs()
    feet = {camera.at(face.rect(square).centre, top): side for square, side in eggs.items()}
    for foot in sorted(feet, key=lambda foot: -foot[1]):
        shapes += _standing(pawn, camera, feet[foot], foot)
    return Group("picture", shapes)


def finished_face(face: Face, panel: Panel | TiledPanel) -> Group:
    if isinstance(panel, TiledPanel):
        return burnt(face, painted=True)
    return Group("", artwork.board_layers(face))


def _depth(laid: Laid) -> tuple[bool, int, float]:
    return not laid.part.UNDERNEATH, -laid.section, -laid.outline.x - laid.outline.y


def _standing(pawn: Pawn, camera: Camera, side: Side, foot: Point) -> list[Shape]:
    width = pawn.diameter * camera.scale
    if pawn.style == "egg":
        return [artwork.pawn(side, (foot[0], foot[1] + 0.36 * egg.ELONGATION * width), width)]
    style = Style(theme.PAINT[side], theme.INK, 0.04 * width)
    faces = (camera.level(z).of(pawn.outline(side)) for z in (0, pawn.height))
    return [Path(Placement.at(foot).of(face), style) for face in faces]
