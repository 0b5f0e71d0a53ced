"""A panel: pieces side by side, and what holds them. A board is one panel, or two alike."""

from typing import Literal

from msgspec import Struct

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
    screws: Screws | None  # None where the battens are bonded

    @property
    def size(self) -> Point:
        """As the face has it: across the board, then along it."""
        return by_layout(self.layout, self.across, self.along)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.pieces + self.battens.parts

    @property
    def fixing(self) -> Literal["screwed", "slotted", "bonded"]:
        """How the battens are held."""
        return "bonded" if self.screws is None else "slotted" if self.screws.slot else "screwed"

    def outlines(self) -> dict[Part, Rect]:
        """Where each part lies, seen from above in the face's own axes."""
        battens = self.battens
        laid = {piece: Rect(piece.offset, 0, piece.width, self.along) for piece in self.pieces}
        held = {b: Rect(battens.inset, b.start, b.length, b.width) for b in battens.parts}
        return {
            part: Rect.around(by_layout(self.layout, *corner) for corner in outline.corners)
            for part, outline in (*laid.items(), *held.items())
        }
