"""The board in one piece, and the laser's sheets, for a print shop or a fablab."""

from coucou_build.design.face import Face
from coucou_build.design.marking.cutouts import LaserSheet
from coucou_build.drawing import theme
from coucou_build.drawing.artwork import board_layers
from coucou_build.drawing.shapes import Group, Path, Placement, Style
from coucou_build.drawing.stencils import outlines
from coucou_build.drawing.svg import svg
from coucou_build.text import Wording

_HAIR = 0.025  # laser drivers cut a line this thin, and take a thicker one for a picture


def board_svg(face: Face, words: Wording) -> bytes:
    return _svg(face, words, "board", board_layers(face), face.size)


def board_dxf(face: Face) -> bytes:
    return _dxf(board_layers(face), face.size)


def laser_svg(face: Face, sheet: LaserSheet, words: Wording) -> bytes:
    return _svg(face, words, "laser", _laser_layers(face, sheet), sheet.size)


def laser_dxf(face: Face, sheet: LaserSheet) -> bytes:
    return _dxf(_laser_layers(face, sheet), sheet.size)


def _svg(
    face: Face, words: Wording, name: str, layers: list[Group], size: tuple[float, float]
) -> bytes:
    title = words("language.title", document=words(f"stencils.{name}.title"))
    about = words(f"stencils.{name}.about", size=size, square=face.square)
    return svg(layers, size, title, about)


def _dxf(layers: list[Group], size: tuple[float, float]) -> bytes:
    from coucou_build.drawing.dxf import dxf  # brings ezdxf and numpy, which an SVG does not need

    return dxf(layers, size)


def _laser_layers(face: Face, sheet: LaserSheet) -> list[Group]:
    """In working order: engrave, cut the holes, and last free the piece."""
    engrave, cut = (Style(stroke=colour, width=_HAIR) for colour in (theme.ENGRAVE, theme.CUT))
    engraved, cuts = [], []
    for cutout in sheet.cutouts:
        shape, place = outlines(face, cutout), Placement.at(cutout.at)
        engraved += [Path(place.of(polygon), engrave) for polygon in shape.engraved]
        cuts += [Path(place.of(polygon), cut) for polygon in (*shape.holes, shape.edge)]
    return [Group("engrave", engraved), Group("cut", cuts)]
