"""How pawns are sawn from an offcut, and their two shapes."""

from coucou_build.design.pawns.sawn import Blank, SawnPawns
from coucou_build.drawing import theme
from coucou_build.drawing.drafting import OFFCUT, WOOD, Draft
from coucou_build.drawing.shapes import DASHED, Group, Path, Style
from coucou_build.geometry import Point, Rect, regular_polygon
from coucou_build.text import Wording

_MOST_BEYOND = 200  # of wood past the last pawn; a longer blank is drawn broken off


def pawn_blank(blank: Blank, side: float, kerf: float, words: Wording, room: Point) -> Group:
    places = (divmod(index, blank.per_strip) for index in range(blank.pawns))
    squares = [Rect(n * (side + kerf), strip * (side + kerf), side, side) for strip, n in places]
    used = max(square.right for square in squares)
    end, top = min(blank.length, used + _MOST_BEYOND), blank.width
    draft = Draft.fitting((end, top), room, words)
    jag = 1.5 / draft.scale if end < blank.length else 0
    far_end = [(end - jag * (step % 2), top * step / 6) for step in range(7)]
    return Group(
        "figure.blank",
        [
            Path([draft.at(*point) for point in [(0, 0), *far_end, (0, top)]], OFFCUT),
            *(Group("pawn", [draft.box(square, WOOD)]) for square in squares),
            draft.dimension((0, top), (used, top), 4),
            draft.dimension((0, 0), (side, 0), -4),
            draft.dimension((0, 0), (0, side), -4),
        ],
    )


def pawn_shapes(pawns: SawnPawns, words: Wording) -> Group:
    """Green's and Red's, side by side, from above."""
    side, corner = pawns.side, pawns.corner
    draft = Draft(26 / side, words)
    red = Rect(1.7 * side, 0, side, side)
    edges = [(corner, 0), (side - corner, 0), (side, corner), (side, side - corner)]
    octagon = edges + [(side - x, side - y) for x, y in edges]
    if pawns.sticks:
        green = regular_polygon(48, side / 2 * draft.scale, draft.at(side / 2, side / 2))
    else:
        green = [draft.at(*point) for point in octagon]
    shapes = [
        Path(green, Style(theme.PAINT["green"], theme.INK)),
        draft.box(red, Style(theme.PAINT["red"], theme.INK)),
        draft.dimension((0, side), (side, side), 4),
        draft.dimension((red.x, side), (red.right, side), 4),
    ]
    if corner:
        shapes.append(draft.box(Rect(0, 0, side, side), DASHED._replace(width=0.15)))
        shapes.append(draft.dimension((0, 0), (corner, 0), -4))
    return Group("figure.pawns", shapes)
