"""The design: everything that the outputs show, and that the checks measure against."""

from msgspec import Struct

from coucou_build.design.cautions import cautions
from coucou_build.design.face import Face
from coucou_build.design.job import Job, Pawns, SawnJob
from coucou_build.design.marking.cutouts import LaserSheet, MarkingKit, laser_sheets, marking_kit
from coucou_build.design.marking.sheets import Page, Tiling, page, poster, sheet, tile_board
from coucou_build.design.pawns.pawn import SPARES, size_pawn, suitable_diameters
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
    wood: Woodwork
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
        return SawnJob(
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
    face, wood = plan_woodwork(sizing)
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
        assumed=tuple((key, settings.value(key)) for key in _assumed(settings, wood)),
        cautions=(
            *cautions(sizing, face, wood),
            *plate_cautions(pawns.printed, settings.pawns.bed),
        ),
    )


def _pawns(settings: Settings, face: Face, wood: Woodwork) -> Pawns:
    pawn, source = size_pawn(settings, face), settings.pawns.source
    per_side = face.board.eggs_per_side * settings.boards
    with_spares = len(SIDES) * (per_side + SPARES * settings.boards)
    sawn = None
    if source in (None, "sawn"):
        sawn = saw_pawns(settings, face, wood, pawn.diameter, with_spares)
    return Pawns(source, pawn, per_side, with_spares, sawn, suitable_diameters(settings, face))


def _assumed(settings: Settings, wood: Woodwork) -> list[str]:
    """Only the design knows whether there are battens to ask about."""
    has_battens = bool(wood.panel.battens.starts)
    return [key for key in settings.assumed if has_battens or not key.startswith("battens.")]
