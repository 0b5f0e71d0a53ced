"""How the battens lie and are fixed. The pieces run from left to right, with A1 at the bottom."""

from coucou_build.design.wood.fastening import Hole, Screws
from coucou_build.design.wood.panel import Panel
from coucou_build.drawing import theme
from coucou_build.drawing.drafting import BATTEN, WOOD, Draft
from coucou_build.drawing.shapes import SOLID, Group, Label, Path, Shape, Style, box, circle
from coucou_build.geometry import Point, Rect
from coucou_build.text import Wording

_STEEL = Style(theme.RULE, theme.INK)
_SHANK, _HEAD = 1.75, 3.5  # radii of a 3.5 mm or number 6 screw


def underside(panel: Panel, words: Wording, room: Point) -> Group:
    battens = panel.battens
    draft = Draft.fitting((panel.along, panel.across), room, words)
    shapes: list[Shape] = []
    first, second = battens.starts[:2] or (0, panel.along)
    between_battens = (first + battens.width + second) / 2
    for piece in panel.pieces:
        outline = Rect(0, piece.offset, panel.along, piece.width)
        shapes.append(Group("piece", [draft.box(outline, WOOD)]))
        if piece.width * draft.scale > 3 or piece is panel.pieces[0]:
            at = draft.at(between_battens, outline.centre[1])
            shapes.append(Label(piece.name, at, font=theme.BOLD))
    for batten in battens.parts:
        outline = Rect(batten.start, battens.inset, battens.width, battens.length)
        x = outline.centre[0]
        shapes.append(Group("batten", [draft.box(outline, BATTEN)]))
        shapes.append(
            Label(batten.name, (x * draft.scale, panel.across * draft.scale + 2.6), font=theme.BOLD)
        )
        for hole in panel.screws.holes if panel.screws else ():
            shapes.append(_hole(hole, draft.at(x, battens.inset + hole.position), (0.55, 1.3)))
    joints = [*(piece.offset for piece in panel.pieces), panel.across]
    corner = panel.along, panel.across
    return Group(
        "figure.underside",
        [
            *shapes,
            *draft.running(0, [0, *battens.starts], 0),
            *draft.running(1, joints, 0),
            draft.dimension((0, panel.across), corner, 7),
            draft.dimension((panel.along, 0), corner, 5),
        ],
    )


def drilled_batten(panel: Panel, screws: Screws, words: Wording, width: float) -> Group:
    battens = panel.battens
    draft = Draft.fitting((battens.length, battens.width), (width, 16), words)
    middle = battens.width / 2
    corner = battens.length, battens.width
    return Group(
        "figure.batten",
        [
            draft.box(Rect(0, 0, *corner), BATTEN),
            *(_hole(hole, draft.at(hole.position, middle), (1.6, 0.6)) for hole in screws.holes),
            *draft.running(0, [0, *(hole.position for hole in screws.holes)], 0),
            draft.dimension((0, battens.width), corner, 4),
            draft.dimension((battens.length, 0), (battens.length, middle), 4),
        ],
    )


def section(panel: Panel, words: Wording, room: Point) -> Group:
    """Through a batten, with the board face down as it is on the bench."""
    plank, battens, screws = panel.thickness, panel.battens, panel.screws
    top, half = plank + battens.thickness, min(battens.width / 2, 24)
    reach = half + 7
    draft = Draft.fitting((2 * reach, top), room, words)
    shapes = [
        draft.box(Rect(-reach, 0, 2 * reach, plank), WOOD),
        draft.box(Rect(-half, plank, 2 * half, battens.thickness), BATTEN),
        draft.dimension((-reach, 0), (-reach, plank), -4),
        draft.dimension((-reach, plank), (-reach, top), -4),
        Label(words("plan.figure.face"), (0, -3), colour=theme.MUTED),
    ]
    if screws is None:
        beads = (Rect(x - half / 4, plank - 0.5, half / 2, 1) for x in (-half / 2, half / 2))
        return Group("figure.section", [*shapes, *(draft.box(bead, SOLID) for bead in beads)])
    point = top - screws.length
    bore = Rect(-screws.clearance / 2, plank, screws.clearance, battens.thickness)
    return Group(
        "figure.section",
        [
            *shapes,
            draft.box(bore, Style(theme.WHITE, theme.INK, 0.15)),
            Path([draft.at(x, top + y) for x, y in _screw(screws)], _STEEL),
            draft.line((0, point), (reach, point), Style(None, theme.MUTED, 0.15, (1, 0.7))),
            draft.dimension((reach, point), (reach, top), 4),
            draft.dimension((reach, 0), (reach, point), 4),
        ],
    )


def _hole(hole: Hole, centre: Point, slot: Point) -> Group:
    """A symbol, larger than life. `slot` is half the size of the one for a slot."""
    outline = Rect(centre[0] - slot[0], centre[1] - slot[1], 2 * slot[0], 2 * slot[1])
    return Group("hole", [box(outline, SOLID) if hole.slotted else circle(centre, 0.65, SOLID)])


def _screw(screws: Screws) -> list[Point]:
    """From the batten's surface down: countersunk, or for slots a round head on a washer."""
    right = [(_HEAD, 0.0), (_SHANK, -2.0)]
    if screws.slot:
        right = [(1.2, 3.1), (2.7, 2.4), (_HEAD, 0.8), (5, 0.8), (5, 0), (_SHANK, 0)]
    depths = range(4, int(screws.length) - 1)
    right += [(_SHANK if depth % 2 == 0 else 1.1, -depth) for depth in depths]
    return [*right, (0, -screws.length), *((-x, y) for x, y in reversed(right))]
