"""What a run has made, in a few lines."""

from coucou_build.cli.terminal import Terminal
from coucou_build.design import Design
from coucou_build.design.listing import stock_lines
from coucou_build.notice import Notice
from coucou_build.project import Settings

_MOST_ROWS = 12


def summarise(terminal: Terminal, settings: Settings, design: Design, paths: list[str]) -> None:
    face, panel = design.face, design.wood.panel
    made = "one_piece" if len(panel.pieces) == 1 else "pieces"
    board = terminal.words(
        f"cli.summary.board.{made}",
        boards=design.boards,
        size=face.size,
        sections=face.sections,
        square=face.square,
        layout=panel.layout,
    )
    terminal.show(board, bold=True)
    if "plan.pdf" in paths:
        _wood(terminal, design)
    if "stencils/tiles.pdf" in paths:
        _stencils(terminal, settings, design)
    if "game.step" in paths:
        _pawns(terminal, design)


def _wood(terminal: Terminal, design: Design) -> None:
    wood, panel = design.wood, design.wood.panel
    for line in stock_lines(design.stock, _MOST_ROWS):
        terminal.say("cli.summary.stock", line=line)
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
