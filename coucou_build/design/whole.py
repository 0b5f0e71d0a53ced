"""The design: everything that the outputs show, and that the checks measure against."""

from collections.abc import Iterator

from msgspec import Struct

from coucou_build.design.cautions import cautions
from coucou_build.design.face import Face
from coucou_build.design.job import Job, LaserJob, Pawns, SawnJob
from coucou_build.design.laser.sizing import plan_laserwork
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.marking.cutouts import LaserSheet, MarkingKit, laser_sheets, marking_kit
from coucou_build.design.marking.sheets import Page, Tiling, page, poster, sheet, tile_board
from coucou_build.design.pawns.pawn import SPARES, Pawn, size_pawn, suitable_diameters
from coucou_build.design.pawns.plates import Plate, lay_plates, plate_cautions
from coucou_build.design.pawns.sawn import saw_pawns
from coucou_build.design.wood.planks import pile_of
from coucou_build.design.wood.sizing import Sizing
from coucou_build.design.wood.woodwork import Woodwork, plan_woodwork
from coucou_build.game import SIDES, STANDARD, Board
from coucou_build.notice import Notice
from coucou_build.project import Settings
from coucou_build.project.stock import Row, rows


class Design(Struct, frozen=True):
    """It is never stored, so it is free to change."""

    face: Face
    boards: int
    stock: tuple[Row, ...]
    wood: Woodwork | Laserwork
    pawns: Pawns
    plates: tuple[Plate, ...]
    page: Page
    tiling: Tiling
    poster: Tiling | None
    marking_kit: MarkingKit
    laser: tuple[LaserSheet, ...]
    assumed: tuple[tuple[str, object], ...]  # the keys that nobody gave, with their values
    cautions: tuple[Notice, ...]

    @property
    def job(self) -> Job:
        kind: type[Job] = LaserJob if isinstance(self.wood, Laserwork) else SawnJob
        return kind(
            face=self.face,
            boards=self.boards,
            stock=self.stock,
            wood=self.wood,
            pawns=self.pawns,
            marking_sheets=self.marking_kit.count,
            tiles=self.tiling.count,
            stencil_files=sum(sheet.holds == "stencils" for sheet in self.laser),
            reference=self.laser[0].reference.width,
            plates=len(SIDES) * sum(plate.copies for plate in self.plates),
            assumed=self.assumed,
            cautions=self.cautions,
        )


def design(settings: Settings, board: Board = STANDARD) -> Design:
    """Raises a `ProjectError` if the project cannot be built."""
    stock = rows(settings)
    sizing = Sizing(settings, board, pile_of(stock))
    face, wood = plan_laserwork(sizing) if settings.saw.tool == "laser" else plan_woodwork(sizing)
    if settings.board.coordinates:
        face = face.with_coordinates()
    pawns = _pawns(settings, face, wood)
    return Design(
        face=face,
        boards=settings.boards,
        stock=stock,
        wood=wood,
        pawns=pawns,
        plates=lay_plates(pawns.per_side, pawns.printed, settings.pawns.bed),
        page=page(settings),
        tiling=tile_board(settings, face),
        poster=poster(settings, face),
        marking_kit=marking_kit(face, sheet(settings)),
        laser=laser_sheets(settings, face, pawns.printed),
        assumed=tuple(_assumed(settings, wood)),
        cautions=(
            *cautions(sizing, face, wood),
            *plate_cautions(pawns.printed, settings.pawns.bed),
        ),
    )


def _pawns(settings: Settings, face: Face, wood: Woodwork | Laserwork) -> Pawns:
    pawn, source = size_pawn(settings, face), settings.pawns.source
    per_side = face.board.eggs_per_side * settings.boards
    with_spares = len(SIDES) * (per_side + SPARES * settings.boards)
    sawn, shown = None, pawn
    if isinstance(wood, Woodwork) and source in (None, "sawn"):
        sawn = saw_pawns(settings, face, wood, pawn.diameter, with_spares)
    elif isinstance(wood, Laserwork) and source == "laser":
        shown = Pawn("token", pawn.diameter, wood.panel.thickness)
    suitable = suitable_diameters(settings, face)
    return Pawns(source, pawn, shown, per_side, with_spares, sawn, suitable)


def _assumed(settings: Settings, wood: Woodwork | Laserwork) -> Iterator[tuple[str, object]]:
    for key in settings.assumed:
        if key == "laser.kerf":
            yield key, settings.laser.board_kerf
        elif wood.bars or not key.startswith("battens."):  # there may be none to ask about
            yield key, settings.value(key)
