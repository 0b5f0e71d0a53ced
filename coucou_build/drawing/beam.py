"""The layers of a laser's file."""

from collections.abc import Iterable

from coucou_build.drawing import theme
from coucou_build.drawing.offsets import grown
from coucou_build.drawing.shapes import Group, Path, Polygon, Style, box
from coucou_build.drawing.stencils import Outlines
from coucou_build.geometry import Rect

_HAIR = 0.025  # laser drivers cut a line this thin, and take a thicker one for a picture
_CUT = Style(stroke=theme.CUT, width=_HAIR)
TRACED = Style(stroke=theme.ENGRAVE, width=_HAIR)
FILLED = Style(fill=theme.ENGRAVE)


def layers(
    parts: Iterable[Outlines], engraving: Style, kerf: float, reference: Rect
) -> list[Group]:
    """In working order: engrave, cut the holes, and last free the part.

    The beam's middle passes half a kerf from the part, which so keeps its size.
    """
    engraved: list[Polygon] = []
    cuts: list[Polygon] = []
    for part in parts:
        engraved += part.engraved
        cuts += [*(grown(hole, -kerf / 2) for hole in part.holes), grown(part.edge, kerf / 2)]
    return [
        Group("reference", [box(reference, Style(fill=theme.REFERENCE))]),
        Group("engrave", [Path(outline, engraving) for outline in engraved]),
        Group("cut", [Path(outline, _CUT) for outline in cuts]),
    ]
