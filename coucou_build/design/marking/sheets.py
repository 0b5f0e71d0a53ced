"""Printed sheets that must come out true to size, and the board tiled over them."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from msgspec import Struct

from coucou_build.design.face import Face
from coucou_build.design.shop import shop
from coucou_build.geometry import EPSILON, Point, Rect, drop_noise, how_many_cover
from coucou_build.notice import ProjectError
from coucou_build.project import PAPERS, Settings

UNPRINTABLE = 6  # no ink comes nearer to a sheet's edge
_EDGE = UNPRINTABLE + 0.5  # still clear after the largest correction
_LEFT, _RIGHT, _BOTTOM, _TOP = 7, 4, 12, 15  # bands for the rulers, names and notices
_OVERLAP = 6
_CLEAR = 8  # between a trim line and a line of the grid; more is no better
_TRIALS = 8
_BLEED = 1  # around the face, so that its edge is printed whole
_WORST_PRINTER = 0.03


class Page(Struct, frozen=True):
    """A page of text. On large papers the same layout is enlarged by `zoom`."""

    paper: str
    size: Point
    zoom: float
    margin: float = 18.0  # before the zoom


class Sheet(Struct, frozen=True):
    size: Point  # of the paper, as it is turned
    shrink: Point  # what the printer makes of one millimetre, on each axis
    ruler: float

    @property
    def corrected(self) -> bool:
        return self.shrink != (1, 1)

    @property
    def printable(self) -> Rect:
        """In millimetres as they come out of the printer, like everything on a sheet."""
        width, height = (side * k for side, k in zip(self.size, self.shrink, strict=True))
        return Rect(0, 0, width, height).grown(-_EDGE)

    @property
    def window(self) -> Rect:
        """What the bands leave for the drawing."""
        area = self.printable
        width, height = area.width - _LEFT - _RIGHT, area.height - _BOTTOM - _TOP
        return Rect(area.x + _LEFT, area.y + _BOTTOM, width, height)


class Tile(NamedTuple):
    column: int
    row: int  # from the top, which is Red's end
    area: Rect  # the part of the board that it shows

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"


class Tiling(Struct, frozen=True):
    sheet: Sheet
    area: Rect  # on the board
    columns: int
    rows: int
    overlap: float
    window: Rect  # where a tile lies on its sheet

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def seams(self, axis: int) -> list[float]:
        """Where the trim lines cross the board's x axis (0) or y axis (1)."""
        start, side, count = (
            (self.area.x, self.window.width, self.columns),
            (self.area.y, self.window.height, self.rows),
        )[axis]
        return [start + self.overlap / 2 + n * (side - self.overlap) for n in range(1, count)]

    def tile(self, column: int, row: int) -> Tile | None:
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            return None
        width, height = self.window.width, self.window.height
        x = self.area.x + column * (width - self.overlap)
        y = self.area.top - height - row * (height - self.overlap)
        return Tile(column, row, Rect(x, y, width, height))

    def tiles(self) -> Iterator[Tile]:
        places = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return filter(None, (self.tile(*place) for place in places))


def page(settings: Settings) -> Page:
    size = PAPERS[settings.paper]
    return Page(settings.paper, size, max(1.0, drop_noise(size[0] / PAPERS["Letter"][0])))


def sheet(settings: Settings, *, landscape: bool = False) -> Sheet:
    ruler = shop(settings).ruler
    readings = {"short": settings.printer.short_ruler, "long": settings.printer.long_ruler}
    for edge, reading in readings.items():
        if reading and abs(reading / ruler - 1) > _WORST_PRINTER + EPSILON:
            off = abs(reading / ruler - 1) * 100
            raise ProjectError(
                "printer.reading",
                key=f"printer.{edge}_ruler",
                reading=reading,
                ruler=ruler,
                off=off,
            )
    short, long = (drop_noise((reading or ruler) / ruler) for reading in readings.values())
    width, height = PAPERS[settings.paper]
    if landscape:
        return Sheet((height, width), (long, short), ruler)
    return Sheet((width, height), (short, long), ruler)


def tile_board(settings: Settings, face: Face) -> Tiling:
    """In the orientation that takes fewer sheets."""
    tilings = [_tiling(sheet(settings, landscape=turned), face) for turned in (False, True)]
    return min(tilings, key=lambda tiling: tiling.count)


def _tiling(paper: Sheet, face: Face) -> Tiling:
    room = paper.window
    columns, x, across = _divide(face.width, room.width, face.ticks(0))
    rows, y, down = _divide(face.length, room.height, face.ticks(1))
    area = Rect(x, y, drop_noise(columns * across + _OVERLAP), drop_noise(rows * down + _OVERLAP))
    width, height = across + _OVERLAP, down + _OVERLAP
    window = Rect(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height)
    return Tiling(paper, area, columns, rows, float(_OVERLAP), window)


def _divide(side: float, room: float, lines: list[float]) -> tuple[int, float, float]:
    """The fewest tiles along one side of the face, where the first starts, and their pitch.

    Whatever paper is to spare goes to keeping the trim lines away from the grid's lines.
    """
    span, longest = side + 2 * _BLEED - _OVERLAP, room - _OVERLAP
    count = how_many_cover(span, longest)
    shares = [step / _TRIALS for step in range(_TRIALS + 1)]
    pitches = [span / count + share * (longest - span / count) for share in shares]
    trials = [
        (-_BLEED - share * (count * pitch - span), pitch) for pitch in pitches for share in shares
    ]

    def clearance(trial: Point) -> float:
        start, pitch = trial
        seams = (start + _OVERLAP / 2 + n * pitch for n in range(1, count))
        return min([_CLEAR, *(abs(seam - line) for seam in seams for line in lines)])

    start, pitch = max(trials, key=clearance)
    return count, drop_noise(start), drop_noise(pitch)
