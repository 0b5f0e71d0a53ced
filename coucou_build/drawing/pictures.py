"""Views from above one corner: the finished game, and its parts pulled apart."""

from math import cos, radians, sin
from typing import NamedTuple

from coucou_build.design import egg
from coucou_build.design.face import Face
from coucou_build.design.pawns.pawn import Pawn
from coucou_build.design.wood.panel import Laid, Panel
from coucou_build.design.wood.parts import Piece
from coucou_build.drawing import artwork, theme
from coucou_build.drawing.shapes import (
    SOLID,
    Group,
    Label,
    Path,
    Placement,
    Shape,
    Style,
    circle,
    line,
)
from coucou_build.game import Position, Side
from coucou_build.geometry import Point, Rect

_TURN = radians(27)
_FORESHORTENING = 0.52  # the sine of the eye's height above the table
_UPRIGHT = (1 - _FORESHORTENING**2) ** 0.5


class Camera(NamedTuple):
    scale: float

    @classmethod
    def fitting(cls, size: Point, height: float, room: Point) -> "Camera":
        seen = Rect.around(cls(1).level(0).of(Rect(0, 0, *size).corners))
        return cls(min(room[0] / seen.width, room[1] / (seen.height + height * _UPRIGHT)))

    def level(self, z: float) -> Placement:
        """Lays a drawing flat at a height."""
        c, s = self.scale * cos(_TURN), self.scale * sin(_TURN)
        return Placement(
            c, s * _FORESHORTENING, -s, c * _FORESHORTENING, 0, z * self.scale * _UPRIGHT
        )

    def at(self, point: Point, z: float) -> Point:
        return self.level(z).of([point])[0]

    def block(self, plan: Rect, bottom: float, top: float, colour: str = theme.WOOD) -> list[Shape]:
        """The three faces that show: left, front and top."""
        low, high = self.level(bottom).of(plan.corners), self.level(top).of(plan.corners)
        faces = (
            ([low[3], low[0], high[0], high[3]], theme.WOOD_END),
            ([low[0], low[1], high[1], high[0]], theme.WOOD_SIDE),
            (high, colour),
        )
        return [Path(face, Style(fill, theme.MUTED, 0.15)) for face, fill in faces]


def finished_game(face: Face, panel: Panel, pawn: Pawn, room: Point) -> Group:
    top = panel.thickness
    camera = Camera.fitting(face.size, top + pawn.height, room)
    shapes: list[Shape] = []
    # From the far corner forwards, and the battens first: what is drawn later hides the rest.
    for part, _, outline in sorted(panel.laid(face), key=_depth):
        bottom = 0 if isinstance(part, Piece) else -part.thickness
        shapes += camera.block(outline, bottom, bottom + part.thickness)
    shapes.append(camera.level(top)(Group("", artwork.board_layers(face))))
    eggs = Position.start(board=face.board).eggs()
    feet = {camera.at(face.rect(square).centre, top): side for square, side in eggs.items()}
    for foot in sorted(feet, key=lambda foot: -foot[1]):
        shapes += _standing(pawn, camera, feet[foot], foot)
    return Group("picture", shapes)


def exploded(panel: Panel, room: Point) -> Group:
    """Face down, as it is assembled: the pieces, the battens over them, the screws above."""
    battens, plank = panel.battens, panel.thickness
    gap = 0.1 * panel.across / len(panel.pieces)
    spread = gap * (len(panel.pieces) - 1)
    lift = plank + 0.13 * panel.along
    surface = lift + battens.thickness
    heads = surface + 0.09 * panel.along
    camera = Camera.fitting((panel.along, panel.across + spread), heads, room)
    guide = Style(None, theme.INK, 0.12, (0.7, 0.7))
    shapes: list[Shape] = []
    for index, piece in reversed(list(enumerate(panel.pieces))):
        outline = Rect(0, piece.offset + index * gap, panel.along, piece.width)
        shapes += camera.block(outline, 0, plank)
        if index in (0, len(panel.pieces) - 1) or piece.width * camera.scale > 8:
            x, y = camera.at((0, outline.centre[1]), 0)
            shapes.append(Label(piece.name, (x - 2.5, y - 1), anchor=1, font=theme.BOLD))
    for batten in reversed(battens.parts):
        outline = Rect(batten.start, battens.inset + spread / 2, battens.width, battens.length)
        middle = outline.centre[0]
        for end in ((middle, outline.y), (middle, outline.top)):
            shapes.append(line(camera.at(end, plank), camera.at(end, lift), style=guide))
        shapes += camera.block(outline, lift, surface, theme.TINT)
        x, y = camera.at((outline.x, outline.top), surface)
        shapes.append(Label(batten.name, (x - 1, y + 1.5), anchor=1, font=theme.BOLD))
        for hole in panel.screws.holes if panel.screws else ():
            centre = middle, outline.y + hole.position
            x, y = camera.at(centre, heads)
            screw = [(-0.8, 0), (-0.3, -0.6), (-0.3, -2.6), (0, -3.3), (0.3, -2.6), (0.3, -0.6)]
            shapes += [
                line((x, y), camera.at(centre, surface), style=guide),
                circle(camera.at(centre, surface), 0.3, SOLID),
                Path(Placement.at((x, y)).of([*screw, (0.8, 0)]), SOLID),
            ]
    return Group("", shapes)


def _depth(laid: Laid) -> tuple[bool, int, float]:
    return isinstance(laid.part, Piece), -laid.section, -laid.outline.x - laid.outline.y


def _standing(pawn: Pawn, camera: Camera, side: Side, foot: Point) -> list[Shape]:
    width = pawn.diameter * camera.scale
    if pawn.style == "egg":
        return [artwork.pawn(side, (foot[0], foot[1] + 0.36 * egg.ELONGATION * width), width)]
    style = Style(theme.PAINT[side], theme.INK, 0.04 * width)
    faces = (camera.level(z).of(pawn.outline(side)) for z in (0, pawn.height))
    return [Path(Placement.at(foot).of(face), style) for face in faces]
