"""All the laser's work for a kit: the panel, and the blanks that give one game."""

from collections.abc import Iterator
from itertools import product, zip_longest
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from coucou_build.design.laser.panel import TiledPanel
from coucou_build.design.laser.supply import THICKEST
from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.planks import Plank
from coucou_build.geometry import Point, Rect
from coucou_build.notice import Notice


class Blank(Cutting, frozen=True):
    """What one file cuts. A part's length is its side along the bed's x axis, however it lies."""

    reference: Rect  # a bar of a stated length, by which to check the scale

    @property
    def size(self) -> Point:
        return self.plank.length, self.plank.width


class Laserwork(Struct, frozen=True):
    tool: ClassVar[str] = "laser"
    form: ClassVar[str] = "blank"
    profiled: ClassVar[bool] = False
    bars: ClassVar[tuple[Cutting, ...]] = ()
    screw_count: ClassVar[int] = 0

    kind: str
    kerf: float
    panel: TiledPanel
    blanks: tuple[Blank, ...]  # of one game
    boards: int = 1
    sources: tuple[Plank, ...] = ()  # the user's sheet for each blank, as far as they go

    @property
    def one_game(self) -> "Laserwork":
        """What the files are made of: they are cut once for each board, from any such sheet."""
        return Laserwork(self.kind, self.kerf, self.panel, self.blanks)

    @property
    def blank_count(self) -> int:
        return self.boards * len(self.blanks)

    @property
    def to_buy(self) -> int:
        return self.blank_count - len(self.sources)

    @property
    def planks(self) -> tuple[Cutting, ...]:
        """Every blank of every board, by its file's name. One that is bought is in no row."""
        copies = product(range(1, self.boards + 1), self.blanks)
        planks = []
        for number, ((board, blank), sheet) in enumerate(zip_longest(copies, self.sources), 1):
            ordinal, row = board if self.boards > 1 else 0, sheet.row if sheet else 0
            plank = replace(blank.plank, number=number, row=row, ordinal=ordinal)
            planks.append(Cutting(plank, blank.cuts, blank.offcut))
        return tuple(planks)

    def cautions(self) -> Iterator[Notice]:
        if self.sources and self.to_buy:
            yield Notice(
                "caution.few_blanks",
                size=self.blanks[0].size,
                needed=self.blank_count,
                have=len(self.sources),
                more=self.to_buy,
            )
        if self.panel.thickness > THICKEST:
            yield Notice("caution.thick_sheet", thickness=self.panel.thickness)
