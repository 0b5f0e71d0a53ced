"""What a run has made, in a few lines."""

from coucou_build.cli.terminal import Terminal
from coucou_build.design import Design
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.listing import stock_lines
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.notice import Notice
from coucou_build.project import Settings

_MOST_ROWS = 12


def summarise(terminal: Terminal, settings: Settings, design: Design, paths: list[str]) -> None:
    face, wood = design.face, design.wood
    made = "pieces" if isinstance(wood, Woodwork) and len(wood.panel.pieces) > 1 else "one_piece"
    board = terminal.words(
        f"cli.summary.board.{made}",
        boards=design.boards,
        size=face.size,
        sections=face.sections,
        square=face.square,
        layout=wood.panel.layout,
    )
    terminal.show(board, bold=True)
    if "plan.pdf" in paths:
        for line in stock_lines(design.stock, _MOST_ROWS):
            terminal.say("cli.summary.stock", line=line)
        if isinstance(wood, Woodwork):
            _wood(terminal, design, wood)
        else:
            _blanks(terminal, design, wood)
    # A laser's plan needs no stencil, and no printed pawn if flat ones come with the board.
    by_laser = isinstance(wood, Laserwork) and "plan.pdf" in paths
    if not by_laser and "stencils/tiles.pdf" in paths:
        _stencils(terminal, settings, design)
    if "game.step" in paths and not (by_laser and design.pawns.source == "laser"):
        _pawns(terminal, design)


def _blanks(terminal: Terminal, design: Design, work: Laserwork) -> None:
    panel, pawn = work.panel, design.pawns.shown
    terminal.say(
        "cli.summary.blanks",
        count=work.blank_count,
        size=work.blanks[0].size,
        kind=work.kind,
        thickness=panel.thickness,
        kerf=work.kerf,
    )
    terminal.say("cli.summary.tiles", tiles=len(panel.tiles), strips=len(panel.strips))
    if design.pawns.source == "laser":
        terminal.say("cli.summary.flat_pawns", count=design.pawns.with_spares, size=pawn.diameter)
    if design.boards > 1:
        terminal.say("cli.summary.copies", boards=design.boards)


def _wood(terminal: Terminal, design: Design, wood: Woodwork) -> None:
    panel = wood.panel
    terminal.say(
        f"cli.summary.{'screws' if panel.screws else panel.fixing}",
        used=Notice(f"count.{wood.form}", count=len(wood.planks)),
        have=sum(row.count for row in design.stock),
        screws=wood.screw_count,
        length=panel.screws and panel.screws.length,
        plank=panel.thickness,
        batten=panel.battens.thickness,
    )


def _stencils(terminal: Terminal, settings: Settings, design: Design) -> None:
    tiles, marking = design.tiling.count, design.marking_kit.count
    terminal.say("cli.summary.stencils", tiles=tiles, marking=marking, paper=settings.paper)
    if design.boards > 1:
        terminal.say("cli.summary.laser", boards=design.boards)


def _pawns(terminal: Terminal, design: Design) -> None:
    figures = design.pawns.figures
    terminal.say("cli.summary.pawns", each=design.pawns.per_side, **figures)
    for number, plate in enumerate(design.plates, 1):
        terminal.say("cli.summary.plate", n=number, pawns=len(plate.places), copies=plate.copies)
    terminal.say("cli.summary.printing", **figures)
