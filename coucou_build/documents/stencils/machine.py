"""The board in one piece, and the laser's sheets, for a print shop or a fablab."""

from coucou_build.design import Design
from coucou_build.design.marking.cutouts import LaserSheet
from coucou_build.drawing import theme
from coucou_build.drawing.artwork import board_layers
from coucou_build.drawing.shapes import Group, Path, Placement, Style
from coucou_build.drawing.stencils import outlines
from coucou_build.drawing.svg import svg

_HAIR = 0.025  # laser drivers cut a line this thin, and take a thicker one for a picture


def board_svg(design: Design) -> bytes:
    size = design.panel.size
    return _svg(design, "board", board_layers(design.board, design.panel), size)


def board_dxf(design: Design) -> bytes:
    return _dxf(board_layers(design.board, design.panel), design.panel.size)


def laser_svg(design: Design, index: int) -> bytes:
    sheet = design.laser[index]
    return _svg(design, "laser", _laser_layers(design, sheet), sheet.size)


def laser_dxf(design: Design, index: int) -> bytes:
    sheet = design.laser[index]
    return _dxf(_laser_layers(design, sheet), sheet.size)


def _svg(design: Design, name: str, layers: list[Group], size: tuple[float, float]) -> bytes:
    words = design.project.words
    title = words("language.title", document=words(f"stencils.{name}.title"))
    about = words(f"stencils.{name}.about", size=size, square=design.panel.square)
    return svg(layers, size, title, about)


def _dxf(layers: list[Group], size: tuple[float, float]) -> bytes:
    from coucou_build.drawing.dxf import dxf  # brings ezdxf and numpy, which an SVG does not need

    return dxf(layers, size)


def _laser_layers(design: Design, sheet: LaserSheet) -> list[Group]:
    """In working order: engrave, cut the holes, and last free the piece."""
    engrave, cut = (Style(stroke=colour, width=_HAIR) for colour in (theme.ENGRAVE, theme.CUT))
    engraved, cuts = [], []
    for cutout in sheet.cutouts:
        shape, place = outlines(design, cutout), Placement.at(cutout.at)
        engraved += [Path(place.of(polygon), engrave) for polygon in shape.engraved]
        cuts += [Path(place.of(polygon), cut) for polygon in (*shape.holes, shape.edge)]
    return [Group("engrave", engraved), Group("cut", cuts)]
