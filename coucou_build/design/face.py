"""The playing face, and where the drawing lies on it.

The origin is the datum corner, on Green's left; x runs along the rows and y towards Red.
"""

from math import hypot

from msgspec import Struct

from coucou_build.game import Board, Side, Square
from coucou_build.geometry import Point, Rect, drop_noise


def least_size(board: Board, square: float) -> Point:
    """Half a square on each side for the movement cases, and a quarter at each end."""
    return drop_noise((board.files + 1) * square), drop_noise((board.rows + 0.5) * square)


class Face(Struct, frozen=True):
    board: Board
    width: float
    length: float
    square: float
    grid: Rect
    line_width: float
    case: Rect  # Green's, from the corner where its row's near line meets the side of the grid
    sections: int  # 2 for halves, which meet on the middle line of the grid

    @classmethod
    def of(cls, board: Board, size: Point, square: float, sections: int = 1) -> "Face":
        width, length = size
        spans = drop_noise(board.files * square), drop_noise(board.rows * square)
        grid = Rect(drop_noise((width - spans[0]) / 2), drop_noise((length - spans[1]) / 2), *spans)
        line_width = max(1.0, round(square * 0.035, 1))  # a thick marker's
        room = grid.x - line_width / 2
        case_width = drop_noise(min(0.82 * room, 0.5 * square))
        gap = min((room - case_width) / 2, 0.3 * square)
        case = Rect(drop_noise(line_width / 2 + gap), 0.0, case_width, square)
        return cls(board, width, length, square, grid, line_width, case, sections)

    @property
    def size(self) -> Point:
        return self.width, self.length

    @property
    def outline(self) -> Rect:
        return Rect(0, 0, self.width, self.length)

    @property
    def diagonal(self) -> float:
        """Of the grid: the check for squareness."""
        return hypot(self.grid.width, self.grid.height)

    def on_section(self, section: int, point: Point) -> Point:
        """Where a point of Green's half (0) lies on either half. Red's is Green's, turned round."""
        return (self.width - point[0], self.length - point[1]) if section else point

    def ticks(self, axis: int) -> list[float]:
        """Where the grid's lines cross the x axis (0) or the y axis (1)."""
        start, span = ((self.grid.x, self.grid.width), (self.grid.y, self.grid.height))[axis]
        return [
            drop_noise(start + line * self.square) for line in range(round(span / self.square) + 1)
        ]

    def rect(self, square: Square) -> Rect:
        x, y = (square.file - 1) * self.square, (square.row - 1) * self.square
        return Rect(self.grid.x + x, self.grid.y + y, self.square, self.square)

    def nest(self, side: Side) -> Rect:
        return self.rect(self.board.nest(side))

    def case_origin(self, side: Side, own_row: int) -> Point:
        """The corner from which `case` is measured. Red's case is turned about it."""
        ahead = (own_row - 1) * self.square
        if side == "green":
            return self.grid.right, self.grid.y + ahead
        return self.grid.x, self.grid.top - ahead
