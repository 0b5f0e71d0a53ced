"""What a run has made, in a few lines."""

from coucou_build.cli.terminal import Terminal
from coucou_build.design import Design
from coucou_build.project import Settings


def summarise(terminal: Terminal, settings: Settings, design: Design, paths: list[str]) -> None:
    face, layout = design.face, design.wood.panel.layout
    board = terminal.words(
        "cli.summary.board", boards=design.boards, size=face.size, square=face.square, layout=layout
    )
    terminal.show(board, bold=True)
    if "plan.pdf" in paths:
        _wood(terminal, settings, design)
    if "stencils/tiles.pdf" in paths:
        _stencils(terminal, settings, design)
    if "game.step" in paths:
        _pawns(terminal, design)


def _wood(terminal: Terminal, settings: Settings, design: Design) -> None:
    wood, panel = design.wood, design.wood.panel
    used, have = len(wood.planks), len(settings.planks.pile)
    if panel.screws is None:
        terminal.say("cli.summary.bonded", used=used, have=have)
        return
    terminal.say(
        "cli.summary.screws",
        used=used,
        have=have,
        screws=wood.screw_count,
        length=panel.screws.length,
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
