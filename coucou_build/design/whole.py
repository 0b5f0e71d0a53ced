"""The design: everything that the outputs show, and that the checks measure against."""

from typing import Literal

from msgspec import Struct

from coucou_build.design.marking.cutouts import LaserSheet, MarkingKit, laser_sheets, marking_kit
from coucou_build.design.marking.sheets import Page, Tiling, page, sheet, tile_board
from coucou_build.design.panel import Panel
from coucou_build.design.pawns.estimate import Estimate, estimate
from coucou_build.design.pawns.pawn import SPARES, Pawn, size_pawn
from coucou_build.design.pawns.plates import Plate, lay_plates
from coucou_build.design.pawns.sawn import SawnPawns, saw_pawns
from coucou_build.design.wood.battens import Battens, lay_battens
from coucou_build.design.wood.cutting import Stock
from coucou_build.design.wood.fastening import Screws, choose_screws
from coucou_build.design.wood.pieces import Piece, lay_pieces
from coucou_build.design.wood.sizing import Sizing
from coucou_build.game import STANDARD, Board, Rules
from coucou_build.project import Settings


class Design(Struct, frozen=True):
    """`kit.json` stores it whole: a field added here or below needs a default, or a migration."""

    project: Settings
    board: Board
    panel: Panel
    pieces: tuple[Piece, ...]
    planks: tuple[Stock, ...]  # those that are cut into
    battens: Battens
    screws: Screws | None  # None for a bonded board
    pawn: Pawn
    plates: tuple[Plate, ...]
    sawn_pawns: SawnPawns
    page: Page
    tiling: Tiling
    marking_kit: MarkingKit
    laser: tuple[LaserSheet, ...]

    @property
    def rules(self) -> Rules:
        return self.project.rules.in_force

    @property
    def fixing(self) -> Literal["screwed", "slotted", "bonded"]:
        """How the battens are held."""
        return "bonded" if self.screws is None else "slotted" if self.screws.slot else "screwed"

    @property
    def pawns_per_side(self) -> int:
        """For all the boards."""
        return self.board.eggs_per_side * self.project.boards

    @property
    def printing(self) -> Estimate:
        return estimate(self.pawn, self.pawns_per_side)

    def part_size(self, name: str) -> tuple[float, float, float]:
        """The length, width and thickness of a piece or a batten."""
        for piece in self.pieces:
            if piece.name == name:
                return self.panel.along, piece.width, self.project.planks.thickness
        return self.battens.length, self.battens.width, self.battens.thickness


def design(project: Settings, board: Board = STANDARD) -> Design:
    """Raises a `ProjectError` if the project cannot be built."""
    sizing = Sizing(project, board)
    panel = sizing.panel()
    pieces = lay_pieces(project.planks, sizing.pieces_across(panel.across), panel.across)
    parts = [piece.name for piece in pieces] * project.boards
    pile = tuple(sizing.saw.cut(sizing.pile, panel.along, parts))
    battens = lay_battens(project, panel)
    pawn = size_pawn(project, panel)
    sawn = 2 * (board.eggs_per_side + SPARES) * project.boards
    return Design(
        project=project,
        board=board,
        panel=panel,
        pieces=pieces,
        planks=tuple(plank for plank in pile if plank.cuts),
        battens=battens,
        screws=choose_screws(project, pieces, battens),
        pawn=pawn,
        plates=lay_plates(board.eggs_per_side * project.boards, pawn.diameter, project.pawns.bed),
        sawn_pawns=saw_pawns(project, pile, pawn.diameter, sawn),
        page=page(project),
        tiling=tile_board(project, panel),
        marking_kit=marking_kit(board, panel, sheet(project)),
        laser=laser_sheets(board, panel, pawn, project.laser.bed),
    )
