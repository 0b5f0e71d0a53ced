"""A position on part of the board, with arrows for moves that are allowed and that are not."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, dist

from coucou_build.design import Rect
from coucou_build.drawing import artwork, theme
from coucou_build.drawing.shapes import (
    Group,
    Label,
    Path,
    Placement,
    Shape,
    Style,
    box,
    line,
)
from coucou_build.game import SIDES, Move, Position, Side, Square
from coucou_build.notice import Failure


@dataclass(frozen=True)
class Diagram:
    """It cannot be made with an arrow that the engine disputes, or an egg out of view."""

    position: Position
    allowed: Sequence[Move] = ()
    forbidden: Sequence[Move] = ()
    view: tuple[Square, Square] | None = None  # opposite corners; None for the whole board

    def __post_init__(self) -> None:
        legal = self.position.legal_moves()
        disputed = [str(move) for move in self.allowed if move not in legal]
        disputed += [str(move) for move in self.forbidden if move in legal]
        disputed += [str(square) for square in self.position.eggs() if not self.shows(square)]
        if disputed:
            raise Failure("diagram.disputed", moves=disputed, position=str(self.position))

    @property
    def corners(self) -> tuple[Square, Square]:
        board = self.position.board
        return self.view or (Square(1, 1), Square(board.files, board.rows))

    def shows(self, square: Square) -> bool:
        low, high = self.corners
        return low.file <= square.file <= high.file and low.row <= square.row <= high.row

    def draw(
        self, cell: float, *, cases: Sequence[Side] = (), type_size: float = theme.TINY
    ) -> Group:
        """Squares of `cell` mm, with the movement cases of the sides in `cases`."""
        low, high = self.corners
        board = self.position.board

        def rect(square: Square) -> Rect:
            return Rect((square.file - low.file) * cell, (square.row - low.row) * cell, cell, cell)

        frame = Rect(0, 0, rect(high).right, rect(high).top)
        thin = Style(stroke=theme.RULE, width=0.2)
        files = [Square(file, low.row) for file in range(low.file, high.file + 1)]
        rows = [Square(low.file, row) for row in range(low.row, high.row + 1)]
        left = -1.2 - (0.62 * cell if "red" in cases else 0)
        shapes: list[Shape] = [
            box(frame, Style(fill=theme.TINT)),
            *(line(*rect(square).corners[::3], style=thin) for square in files[1:]),
            *(line((0, rect(s).y), (frame.right, rect(s).y), style=thin) for s in rows[1:]),
            *(artwork.nest(s, rect(board.nest(s))) for s in SIDES if self.shows(board.nest(s))),
            Group("frame", [box(frame, Style(stroke=theme.INK, width=0.3))]),
            *(
                Label(s.letter, (rect(s).centre[0], -0.3 * type_size), type_size, 0.5, theme.MUTED)
                for s in files
            ),
            *(
                Label(str(s.row), (left, rect(s).centre[1]), type_size, 1, theme.MUTED)
                for s in rows
            ),
        ]
        for side in cases:
            x = frame.right + 0.36 * cell if side == "green" else -0.36 * cell
            zones = ((board.zone(board.seen_by(side, s).row), rect(s).centre[1]) for s in rows)
            column = [artwork.case(zone, side, (x, y), 0.48 * cell) for zone, y in zones if zone]
            shapes.append(Group("cases", column))
        for square, side in self.position.eggs().items():
            if square in map(board.nest, SIDES):  # or the egg would be lost in the nest's motif
                shapes.append(box(rect(square).grown(-0.09 * cell), Style(fill=theme.WHITE)))
            shapes.append(artwork.pawn(side, rect(square).centre, 0.58 * cell))
        for name, moves in (("allowed", self.allowed), ("forbidden", self.forbidden)):
            for origin, target in (move.squares for move in moves if move.squares):
                occupied = target in self.position.eggs()
                shapes.append(_arrow(name, rect(origin), rect(target), occupied=occupied))
        return Group(f"diagram.{low}.{high}.{self.position.turn}", shapes)


def _arrow(name: str, origin: Rect, target: Rect, *, occupied: bool) -> Group:
    """Solid with a head if allowed; dashed with a cross if not. Its shaft is its first path."""
    (x, y), cell = origin.centre, origin.width
    place = Placement.at((x, y), cell, degrees(atan2(target.y - origin.y, target.x - origin.x)))
    end = dist(origin.centre, target.centre) / cell
    if name == "allowed":
        tip = end + (-0.08 if occupied else 0.12)
        shaft = line(
            *place.of([(0.3, 0), (tip - 0.26, 0)]), style=Style(None, theme.INK, cell / 13)
        )
        head = place.of([(tip - 0.34, 0.19), (tip, 0), (tip - 0.34, -0.19)])
        halo = Path(head, Style(theme.WHITE, theme.WHITE, cell / 12))
        return Group(name, [shaft, *[halo] * occupied, Path(head, Style(fill=theme.INK))])
    dashed = Style(None, theme.INK, cell / 20, (cell / 9, cell / 12))
    shaft = line(*place.of([(0.3, 0), (end - 0.2, 0)]), style=dashed)
    arm = [(0.06, 0.06), (0.06, 0.27), (-0.06, 0.27)]
    cross = [
        point
        for quarter in range(4)
        for point in Placement.at(target.centre, cell, 45 + 90 * quarter).of(arm)
    ]
    halo = Path(cross, Style(theme.WHITE, theme.WHITE, cell / 9))
    return Group(name, [shaft, halo, Path(cross, Style(fill=theme.INK))])
