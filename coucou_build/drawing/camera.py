"""The view from above one corner."""

from math import cos, radians, sin
from typing import NamedTuple

from coucou_build.drawing import theme
from coucou_build.drawing.shapes import Path, Placement, Shape, Style
from coucou_build.geometry import Point, Rect

_TURN = radians(27)
_FORESHORTENING = 0.52  # the sine of the eye's height above the table
_UPRIGHT = (1 - _FORESHORTENING**2) ** 0.5


class Look(NamedTuple):
    """The colours of a block's left, front and top, and its outline."""

    left: str
    front: str
    top: str
    ink: str
    width: float


TIMBER = Look(theme.WOOD_END, theme.WOOD_SIDE, theme.WOOD, theme.MUTED, 0.15)
BOLD = TIMBER._replace(ink=theme.INK, width=0.35)
PALE = Look(theme.TINT, theme.TINT, theme.WHITE, theme.MUTED, 0.15)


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

    def of_paper(self, length: float) -> float:
        """The length of wood that is drawn this long."""
        return length / self.scale

    def flat(self, plan: Rect, z: float, style: Style) -> Shape:
        return Path(self.level(z).of(plan.corners), style)

    def block(
        self, plan: Rect, bottom: float, top: float, look: Look = TIMBER, rise: float = 0
    ) -> list[Shape]:
        """The three faces that show. Its near side is lifted by `rise`."""

        def corners(z: float) -> list[Point]:
            lifts = rise, rise, 0, 0
            return [self.at(at, z + lift) for at, lift in zip(plan.corners, lifts, strict=True)]

        low, high = corners(bottom), corners(top)
        faces = (
            ([low[3], low[0], high[0], high[3]], look.left),
            ([low[0], low[1], high[1], high[0]], look.front),
            (high, look.top),
        )
        return [Path(face, Style(fill, look.ink, look.width)) for face, fill in faces]
