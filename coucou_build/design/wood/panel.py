"""A panel: pieces side by side, and what holds them. A board is one panel, or two alike."""

from math import hypot
from typing import Literal, NamedTuple

from msgspec import Struct

from coucou_build.design.face import Face
from coucou_build.design.wood.battens import Battens
from coucou_build.design.wood.fastening import Screws
from coucou_build.design.wood.parts import Part, Piece
from coucou_build.geometry import Point, Rect

LAYOUTS = ("lengthwise", "crosswise")  # in order of preference


def by_layout(layout: str, first: float, second: float) -> Point:
    """Turns the face's (x, y) into (across the pieces, along them), and back."""
    return (first, second) if layout == "lengthwise" else (second, first)


class Panel(Struct, frozen=True):
    layout: str
    across: float
    along: float
    thickness: float  # of its thinnest piece
    pieces: tuple[Piece, ...]
    battens: Battens
    screws: Screws | None  # None where the battens are bonded, or there are none

    @property
    def size(self) -> Point:
        """As the face has it: across the board, then along it."""
        return by_layout(self.layout, self.across, self.along)

    @property
    def diagonal(self) -> float:
        return hypot(self.across, self.along)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.pieces + self.battens.parts

    @property
    def fixing(self) -> Literal["screwed", "oversize", "slotted", "bonded", "none"]:
        """How the battens are held."""
        if self.screws is None:
            return "bonded" if self.battens.starts else "none"
        return "slotted" if self.screws.slot else "oversize" if self.screws.washer else "screwed"

    def laid(self, face: Face) -> list["Laid"]:
        """Every part of the whole board, seen from above."""
        battens = self.battens
        pieces = {piece: Rect(piece.offset, 0, piece.width, self.along) for piece in self.pieces}
        held = {b: Rect(battens.inset, b.start, b.length, b.width) for b in battens.parts}
        return [
            Laid(part, section, Rect.around(self.on_face(face, section, c) for c in rect.corners))
            for section in range(face.sections)
            for part, rect in (*pieces.items(), *held.items())
        ]

    def on_face(self, face: Face, section: int, point: Point) -> Point:
        """`point` is across the pieces, then along them."""
        return face.on_section(section, by_layout(self.layout, *point))


class Laid(NamedTuple):
    part: Part
    section: int
    outline: Rect

    @property
    def name(self) -> str:
        """Unique in a board."""
        return f"{self.part.name}-{self.section + 1}" if self.section else self.part.name
