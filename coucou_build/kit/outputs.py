"""Every file of a kit: what it is made of, its writer and its check."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from coucou_build.design import Design
from coucou_build.design.face import Face
from coucou_build.design.laser.work import Blank, Laserwork
from coucou_build.game import SIDES, STANDARD, Side
from coucou_build.kit.file import File, Output
from coucou_build.kit.lazy import Lazy
from coucou_build.project import Settings
from coucou_build.text import Wording

if TYPE_CHECKING:
    from coucou_build.checks import blanks as check_blanks
    from coucou_build.checks import cutlist as check_cutlist
    from coucou_build.checks import machine as check_machine
    from coucou_build.checks import meshes as check_meshes
    from coucou_build.checks import plan as check_plan
    from coucou_build.checks import rules as check_rules
    from coucou_build.checks import sheets as check_sheets
    from coucou_build.checks import step as check_step
    from coucou_build.documents import blanks, cutlist, plan
    from coucou_build.documents.rules import one_page, rulebook
    from coucou_build.documents.stencils import machine, marking_kit, tiles
    from coucou_build.solids import game, meshes
else:  # so that a command loads only the libraries that its own files need
    check_blanks = Lazy("checks.blanks")
    check_cutlist = Lazy("checks.cutlist")
    check_machine = Lazy("checks.machine")
    check_meshes = Lazy("checks.meshes")
    check_plan = Lazy("checks.plan")
    check_rules = Lazy("checks.rules")
    check_sheets = Lazy("checks.sheets")
    check_step = Lazy("checks.step")
    blanks = Lazy("documents.blanks")
    cutlist = Lazy("documents.cutlist")
    plan = Lazy("documents.plan")
    one_page = Lazy("documents.rules.one_page")
    rulebook = Lazy("documents.rules.rulebook")
    machine = Lazy("documents.stencils.machine")
    marking_kit = Lazy("documents.stencils.marking_kit")
    tiles = Lazy("documents.stencils.tiles")
    game = Lazy("solids.game")
    meshes = Lazy("solids.meshes")

AnyOutput = Output[*tuple[Any, ...]]


def _blanks(settings: Settings, design: Design) -> list[tuple[Face, Laserwork, Blank, Wording]]:
    if not isinstance(design.wood, Laserwork):
        return []
    work = design.wood.one_game
    return [(design.face, work, blank, settings.words) for blank in work.blanks]


_PLAN: list[AnyOutput] = [
    Output(
        "plan.pdf",
        lambda settings, design: [(design.job, settings.words, design.page)],
        plan.plan,
        check_plan.plan,
    ),
    Output(
        "cutlist.csv",
        lambda settings, design: [(design.wood, settings.words)],
        cutlist.cutlist,
        check_cutlist.cutlist,
    ),
    Output("laser/board-{n}.svg", _blanks, blanks.svg, check_blanks.svg),
    Output("laser/board-{n}.dxf", _blanks, blanks.dxf, check_blanks.dxf),
]
_STENCILS: list[AnyOutput] = [
    Output(
        "stencils/marking-kit.pdf",
        lambda settings, design: [(design.face, design.marking_kit, settings.words, design.page)],
        marking_kit.marking_kit,
        check_sheets.marking_kit,
    ),
    Output(
        "stencils/tiles.pdf",
        lambda settings, design: [(design.face, design.tiling, settings.words, design.page)],
        tiles.tiles,
        check_sheets.tiles,
    ),
    Output(
        "stencils/board.pdf",
        lambda settings, design: [(design.face, design.poster, settings.words)],
        tiles.board_pdf,
        check_sheets.board_pdf,
    ),
    Output(
        "stencils/board.svg",
        lambda settings, design: [(design.face, settings.words)],
        machine.board_svg,
        check_machine.board_svg,
    ),
    Output(
        "stencils/board.dxf",
        lambda _, design: [(design.face,)],
        machine.board_dxf,
        check_machine.board_dxf,
    ),
    Output(
        "stencils/laser-{n}.svg",
        lambda settings, design: [(design.face, sheet, settings.words) for sheet in design.laser],
        machine.laser_svg,
        check_machine.laser_svg,
    ),
    Output(
        "stencils/laser-{n}.dxf",
        lambda settings, design: [(design.face, sheet, settings.words) for sheet in design.laser],
        machine.laser_dxf,
        check_machine.laser_dxf,
    ),
]


def _pawn(side: Side) -> AnyOutput:
    return Output(
        f"pawns/{side}.stl",
        lambda _, design: [(design.pawns.printed, side)],
        meshes.stl,
        check_meshes.stl,
        written_by_kernel=True,
    )


def _plates(side: Side) -> AnyOutput:
    return Output(
        f"pawns/plate-{side}-{{n}}.3mf",
        lambda _, design: [(design.pawns.printed, side, plate.places) for plate in design.plates],
        meshes.plate,
        check_meshes.plate,
        written_by_kernel=True,
    )


_PAWNS: list[AnyOutput] = [
    *map(_pawn, SIDES),
    *map(_plates, SIDES),
    Output(
        "game.step",
        lambda _, design: [(design.face, design.wood.panel, design.pawns.shown)],
        game.step,
        check_step.step,
        written_by_kernel=True,
        read_by_kernel=True,
    ),
]
_RULES: list[AnyOutput] = [
    Output(
        "rules.pdf",
        lambda settings, design: [
            (design.face.board, settings.rules.in_force, Wording(settings.lang), design.page)
        ],
        one_page.rules,
        check_rules.rules,
    ),
    Output(
        "rulebook.pdf",
        lambda settings, design: [
            (board, settings.rules.in_force, Wording(settings.lang), design.page)
            for board in {design.face.board} & {STANDARD}  # its lessons are set on that board
        ],
        rulebook.rulebook,
        check_rules.rulebook,
    ),
]
# By part: the command that makes them.
OUTPUTS = {"plan": _PLAN, "stencil": _STENCILS, "pawns": _PAWNS, "rules": _RULES}
PARTS = tuple(OUTPUTS)


def files(settings: Settings, design: Design, parts: Iterable[str] = PARTS) -> list[File]:
    outputs = [(part, output) for part in PARTS if part in parts for output in OUTPUTS[part]]
    return [file for part, output in outputs for file in output.files(part, settings, design)]


def part_of(path: str) -> str | None:
    """None for a path that no command writes."""
    writing = (part for part in PARTS if any(o.could_write(path) for o in OUTPUTS[part]))
    return next(writing, None)
